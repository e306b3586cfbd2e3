//! Working the menu, as a patient person would.

use serde::Serialize;

use super::finding::{Excerpt, Flaw, Outcome, Problem, Unseen};
use super::program::Program;
use super::run::{Run, State};
use super::sheet::{Function, Sizes};
use crate::language::Message;

/// How often something is typed before it is taken to have no effect. A pause may swallow a try or two.
pub const TRIES: usize = 3;
/// For a question of the student's own, such as whether to play again.
pub const FILLERS: [&str; 5] = ["n", "j", "y", "1", "0"];

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    WithBrackets { start: Message },
    InLaterGame { game: usize, start: Message },
    TheProgram,
    AfterKeys { keys: String },
    DirectCall { function: Function, arguments: String },
}

/// The keys that lead from the menu to a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub keys: String,
    /// Whether they go on to start a game.
    pub plays: bool,
}

/// One way to set the opponent, the level or the ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub function: Function,
    pub route: Route,
    pub answers: Vec<String>,
    /// A function that asks nothing goes on to its next value with each call.
    pub calls: usize,
    pub result: Option<i32>,
}

/// How to get a game from this program.
#[derive(Clone, Debug, Default)]
pub struct Approach {
    /// Whether `spiele` is called by the checker, since `main` cannot be used.
    pub is_direct: bool,
    /// Whether `a` and `m` work.
    pub sets_sizes: bool,
    /// The faulty functions whose place the checker takes.
    pub stand_ins: Vec<Function>,
    pub choices: Vec<Choice>,
    /// The key that leaves a submenu.
    pub back: String,
    /// An index into [`FILLERS`].
    pub filler: usize,
}

impl Approach {
    pub fn with(&self, choice: &Choice) -> Self {
        let others = self.choices.iter().filter(|other| other.function != choice.function);
        let mut choices: Vec<_> = others.chain([choice]).cloned().collect();
        choices.sort_by_key(|choice| choice.function);
        Self { choices, ..self.clone() }
    }
}

pub struct User<'a> {
    pub run: Run<'a>,
    pub approach: Approach,
    /// What `a` and `m` should have set.
    pub sizes: Sizes,
    /// How often the program has asked something that the sheet does not have.
    pub other_questions: usize,
    call: Option<Message>,
    seed: i32,
}

impl<'a> User<'a> {
    pub fn new(program: &'a Program<'a>, approach: &Approach, seed: i32) -> Self {
        let run = Run::start(program, None, &approach.stand_ins, seed);
        Self {
            run,
            approach: approach.clone(),
            sizes: Sizes::DEFAULT,
            other_questions: 0,
            call: None,
            seed,
        }
    }

    /// One who calls a function without `main`.
    pub fn calling(program: &'a Program<'a>, function: Function, sizes: Sizes) -> Self {
        let run = Run::start(program, Some((function, [sizes.start, sizes.max])), &[], 0);
        let has_parameters = program.signature(function).parameters > 0;
        let arguments =
            if has_parameters { format!("{}, {}", sizes.start, sizes.max) } else { String::new() };
        Self {
            run,
            approach: Approach { is_direct: true, ..Approach::default() },
            sizes: if has_parameters { sizes } else { Sizes::DEFAULT },
            other_questions: 0,
            call: Some(Message::of(Words::DirectCall { function, arguments })),
            seed: 0,
        }
    }

    /// One who is about to play with these sizes.
    pub fn for_games(
        program: &'a Program<'a>,
        approach: &Approach,
        sizes: Sizes,
        seed: i32,
    ) -> Self {
        if approach.is_direct {
            Self::calling(program, Function::Spiele, sizes)
        } else {
            Self::new(program, approach, seed)
        }
    }

    pub fn flaw(&self, problem: Problem, shown: Excerpt) -> Flaw {
        let choices = self.approach.choices.iter().flat_map(|choice| {
            let keys = choice.route.keys.repeat(choice.calls);
            keys.chars().map(String::from).chain(choice.answers.clone()).collect::<Vec<_>>()
        });
        let Sizes { start, max } = self.sizes;
        let sizes = (self.sizes != Sizes::DEFAULT).then(|| format!("a {start} m {max}"));
        let keys = choices.chain(sizes).collect::<Vec<_>>().join(" ");
        let mut words = if keys.is_empty() { Words::TheProgram } else { Words::AfterKeys { keys } };
        let game = self.run.calls.iter().filter(|call| call.function == Function::Spiele).count();
        if game > 1 {
            words = Words::InLaterGame { game, start: Message::of(words) };
        }
        Flaw::of(
            problem,
            &self.run,
            Message::of(Words::WithBrackets {
                start: self.call.clone().unwrap_or_else(|| Message::of(words)),
            }),
            shown,
        )
    }

    /// A program without a function `menue` may still have a menu.
    pub fn is_at_menu(&self) -> bool {
        let is_unnamed = !self.run.program.defines(Function::Menue);
        self.run.waits_in(Function::Menue)
            || (is_unnamed && self.run.waits() && self.run.call().is_none())
    }

    /// Answers whatever the program asks that is neither the menu's key nor a move.
    pub fn answer_aside(&mut self, tries: usize) {
        let call = self.run.call().map(|call| (call.function, call.asked));
        let chosen =
            |function| self.approach.choices.iter().find(|choice| choice.function == function);
        let Sizes { start, max } = self.sizes;
        let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
        let (answers, index) = match call {
            Some((function, asked)) if Function::SETTINGS.contains(&function) => {
                match chosen(function) {
                    Some(choice) => (choice.answers.clone(), asked),
                    None => (words(&["0", "1", "2", "n", "j"]), asked),
                }
            }
            // A number may need a confirmation. If it is refused, the sheet's follows.
            Some((Function::InputStart, asked)) => {
                (words(&[&start.to_string(), "", "j", "y", "13"]), asked)
            }
            Some((Function::InputMax, asked)) => {
                (words(&[&max.to_string(), "", "j", "y", "3"]), asked)
            }
            _ => {
                self.other_questions += 1;
                let filler = FILLERS[self.approach.filler];
                (words(&["", &self.approach.back, filler, "", filler]), tries)
            }
        };
        self.run.answer(answers.get(index).map_or("", String::as_str));
    }

    /// Answers all questions until the menu or a game waits. Tells whether it is the menu.
    pub fn settle(&mut self) -> bool {
        for tries in 0..12 {
            if self.is_at_menu() || self.run.waits_in(Function::Spiele) {
                break;
            }
            self.answer_aside(tries);
        }
        self.is_at_menu()
    }

    /// Presses a key at the menu, and again if the same menu still waits.
    pub fn press(&mut self, key: char) {
        let calls = self.run.calls.len();
        for _ in 0..TRIES {
            self.run.answer(&key.to_string());
            if self.run.calls.len() > calls || !self.run.waits_in(Function::Menue) {
                break;
            }
        }
    }

    pub fn follow(&mut self, route: &Route) {
        let mut keys = route.keys.chars();
        keys.next().inspect(|&key| self.press(key));
        keys.for_each(|key| self.run.answer(&key.to_string()));
        self.settle();
    }

    /// Uses `a` or `m`.
    pub fn set(&mut self, function: Function, number: i32) {
        let is_start = function == Function::InputStart;
        *(if is_start { &mut self.sizes.start } else { &mut self.sizes.max }) = number;
        self.press(if is_start { 'a' } else { 'm' });
        if !self.run.program.defines(function) && self.run.call().is_none() {
            self.run.answer(&number.to_string());
        }
        self.settle();
    }

    /// Makes the choices that have not been made in this run.
    pub fn choose(&mut self) {
        for choice in self.approach.choices.clone().iter().filter(|choice| !choice.route.plays) {
            let made =
                self.run.calls.iter().filter(|call| call.function == choice.function).count();
            for _ in made..choice.calls {
                if self.settle() {
                    self.follow(&choice.route);
                }
            }
        }
    }

    /// Starts a game, with these sizes if the program takes them. Gives the index of the call of `spiele`.
    pub fn start_game(&mut self, sizes: Sizes) -> Outcome<usize> {
        let program = self.run.program;
        let is_used = self.run.last_call(Function::Spiele, 0).is_some();
        if self.approach.is_direct {
            if is_used && !self.run.answers.is_empty() {
                *self = Self::calling(program, Function::Spiele, sizes);
            }
            return Ok(0);
        }
        if is_used && !self.settle() {
            *self = Self::new(program, &self.approach, self.seed + 100);
        }
        let is_fresh = self.run.last_call(Function::Spiele, 0).is_none();
        self.choose();
        if !self.approach.choices.is_empty() && matches!(self.run.state, State::Ended) {
            return Err(Unseen::NeedsPart { part: "main" }.into());
        }
        let wanted = [
            (Function::InputStart, sizes.start, self.sizes.start),
            (Function::InputMax, sizes.max, self.sizes.max),
        ];
        for (function, number, present) in wanted {
            if self.approach.sets_sizes && (is_fresh || number != present) && self.settle() {
                self.set(function, number);
            }
        }
        let call = self.play()?;
        // If `main` forgets the sizes after a game, that is no fault of the next one.
        let is_forgotten = program.can_call(Function::Spiele)
            && self.sizes_passed(call).is_some_and(|passed| passed != self.sizes);
        if is_forgotten && !is_fresh {
            *self = Self::new(program, &self.approach, self.seed + 100);
            return self.start_game(sizes);
        }
        Ok(call)
    }

    /// Presses the key that starts a game.
    pub fn play(&mut self) -> Outcome<usize> {
        let is_at_menu = self.settle();
        let earlier = self.run.calls.len();
        let playing =
            self.approach.choices.iter().map(|choice| &choice.route).find(|route| route.plays);
        if is_at_menu {
            self.follow(&playing.cloned().unwrap_or(Route { keys: "s".to_owned(), plays: true }));
        }
        let problem = Problem::KeyDoesNotCall { key: 's', function: Function::Spiele };
        let call = self.run.last_call(Function::Spiele, earlier);
        call.ok_or_else(|| self.flaw(problem, Excerpt::From(earlier.saturating_sub(1))))
    }

    /// The first two arguments of a call, if the function has two.
    pub fn sizes_passed(&self, call: usize) -> Option<Sizes> {
        let call = &self.run.calls[call];
        let has_two = self.run.program.signature(call.function).parameters >= 2;
        has_two.then(|| Sizes::new(call.arguments[0], call.arguments[1]))
    }
}
