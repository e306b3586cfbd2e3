//! The part `main`: what the four keys do.

use nim_core::Ending;

use super::known::Known;
use super::{inputs, people};
use crate::nim::finding::{Excerpt, Flaw, Outcome, Problem, Unseen};
use crate::nim::game::{Game, Manner};
use crate::nim::program::Program;
use crate::nim::sheet::Function::{self, InputMax, InputStart, Menue, Spiele};
use crate::nim::sheet::Sizes;
use crate::nim::user::{Approach, FILLERS, User};

fn has_menu(program: &Program) -> bool {
    Function::ALL[1..].iter().any(|&function| program.defines(function))
}

/// No stand-in, and then one for each faulty function. What a stand-in for `menue` does not read could
/// upset the functions after it, so they get one too.
fn stand_ins(faulty: &[Function]) -> Vec<Vec<Function>> {
    let more = [InputStart, InputMax].into_iter().filter(|_| faulty.contains(&Menue));
    let all = faulty.iter().copied().chain(more).collect();
    [Vec::new()].into_iter().chain((!faulty.is_empty()).then_some(all)).collect()
}

/// Whether a game that has started has the sizes that were set, if that can be seen.
fn plays_with_its_sizes(user: &mut User, call: usize, plan: people::Plan) -> bool {
    user.sizes_passed(call) == Some(user.sizes) || {
        let (manner, max) = (&mut Manner::default(), user.sizes.max);
        let game = &mut Game::of(user, manner, call, Ending::Normal);
        // The largest move is taken, and one more is not.
        game.open()
            .and_then(|()| game.try_illegal(max + 1, 1))
            .and_then(|()| game.take(max))
            .is_ok()
            && people::play_on(game, plan).is_ok()
    }
}

/// How to start a game from the menu, if that is possible.
pub fn approach(program: &Program, faulty: &[Function]) -> Option<Approach> {
    let with = |sets_sizes| {
        stand_ins(faulty).into_iter().map(move |stand_ins| Approach {
            sets_sizes,
            stand_ins,
            ..Approach::default()
        })
    };
    let works = |approach: &Approach| {
        let user = &mut User::new(program, approach, 0);
        let sizes = if approach.sets_sizes { &Sizes::REQUIRED[..] } else { &[Sizes::DEFAULT] };
        sizes.iter().all(|&sizes| {
            let Ok(call) = user.start_game(sizes) else { return false };
            let is_wrong = program.can_call(Spiele)
                && user.sizes_passed(call).is_some_and(|passed| passed != sizes);
            let is_right = if approach.sets_sizes {
                plays_with_its_sizes(user, call, people::ONES)
            } else {
                !is_wrong
            };
            *user = User::new(program, approach, 0);
            is_right
        })
    };
    with(true)
        .chain(with(false))
        .filter(|_| has_menu(program) && program.build.has_main())
        .find(works)
}

struct Trial<'k, 'a> {
    user: User<'a>,
    known: Option<&'k Known<'a>>,
    menue_works: bool,
}

impl Trial<'_, '_> {
    /// After a key, only its own function may have been called, and the menu must be back.
    fn check_return(&mut self, key: char, own: Function, earlier: usize) -> Outcome {
        let (user, shown) = (&mut self.user, Excerpt::From(earlier.saturating_sub(1)));
        let is_back = user.settle();
        let run = &user.run;
        // Before a game the program may ask for any setting, but afterwards only the menu is due.
        let after = if own == Spiele {
            run.last_call(own, earlier).map_or(0, |call| run.calls[call].answers.end)
        } else {
            0
        };
        let mut others = run.calls[earlier..]
            .iter()
            .filter(|call| ![own, Menue].contains(&call.function) && call.answers.start >= after);
        if let Some(call) = others.next() {
            return Err(user.flaw(Problem::KeyAlsoCalls { key, function: call.function }, shown));
        }
        match (is_back, user.run.waits()) {
            (true, _) => Ok(()),
            (false, true) if user.run.call().is_none() => {
                Err(Unseen::OtherQuestions { key }.into())
            }
            _ => Err(user.flaw(Problem::NoMenuAfter { key }, shown)),
        }
    }

    fn set(&mut self, key: char, function: Function, number: i32) -> Outcome {
        let earlier = self.user.run.calls.len();
        self.user.set(function, number);
        let (user, shown) = (&self.user, Excerpt::From(earlier.saturating_sub(1)));
        if user.run.program.defines(function) && user.run.last_call(function, earlier).is_none() {
            return Err(user.flaw(Problem::KeyDoesNotCall { key, function }, shown));
        }
        self.check_return(key, function, earlier)
    }

    /// Gives what was printed from the last move on.
    fn play(&mut self, plan: people::Plan) -> Outcome<String> {
        let user = &mut self.user;
        let (sizes @ Sizes { start, max }, earlier) = (user.sizes, user.run.calls.len());
        if self.menue_works
            && !user.approach.stand_ins.contains(&Menue)
            && !inputs::shows(user, sizes)
        {
            return Err(user.flaw(
                Problem::OtherSizesShown { start, max },
                Excerpt::From(earlier.saturating_sub(1)),
            ));
        }
        let call = user.play()?;
        let wrong_sizes = user.flaw(
            Problem::OtherSizesPlayed { start, max },
            Excerpt::From(earlier.saturating_sub(1)),
        );
        if !plays_with_its_sizes(user, call, plan) {
            let has_the_sheets_parameters =
                user.run.program.can_call(Spiele) && user.sizes_passed(call).is_some();
            let is_sure =
                has_the_sheets_parameters || self.known.is_some_and(|known| known.flaw.is_none());
            return Err(if is_sure {
                wrong_sizes
            } else {
                Unseen::NeedsPart { part: "spiele" }.into()
            });
        }
        for ply in 0..60 {
            if !user.run.calls[call].has_returned {
                user.run.answer(&if ply < 40 {
                    plan(ply, max).to_string()
                } else {
                    "n".to_owned()
                });
            }
        }
        if !user.run.calls[call].has_returned {
            return Err(Unseen::NeedsPart { part: "spiele" }.into());
        }
        let last_move = user.run.calls[call].answers.end.saturating_sub(1);
        self.check_return('s', Spiele, earlier)?;
        let run = &self.user.run;
        Ok(run.output[run.answers[last_move].0..].to_owned())
    }

    fn end(&mut self) -> Outcome {
        let (questions, user) = (self.user.other_questions, &mut self.user);
        let shown = Excerpt::From(user.run.calls.len().saturating_sub(1));
        user.press('e');
        user.settle();
        match user.run.state {
            crate::nim::run::State::Ended => Ok(()),
            _ if user.run.waits() && user.other_questions > questions + 1 => {
                Err(Unseen::OtherQuestions { key: 'e' }.into())
            }
            _ => Err(user.flaw(Problem::DoesNotEnd, shown)),
        }
    }

    fn start(&mut self) -> Outcome {
        self.user.choose();
        if self.user.settle() {
            Ok(())
        } else {
            Err(self.user.flaw(Problem::NoMenuAtFirst, Excerpt::From(usize::MAX)))
        }
    }

    fn keys(&mut self) -> Outcome {
        let first = self.play(people::ONES)?;
        // Players who are asked for their names may have got the same one.
        let run = &self.user.run;
        let game = &run.calls[run.last_call(Spiele, 0).unwrap_or_default()];
        let before_game = &run.answers[..game.answers.start];
        let draws_at_once = run
            .answers
            .get(game.answers.start)
            .is_some_and(|&(at, _)| run.output[game.output.start..at].contains('|'));
        let is_nameless = draws_at_once && before_game.iter().all(|(_, answer)| answer == "s");
        let winner = |trial: &Self| {
            trial
                .user
                .run
                .last_call(Spiele, 0)
                .map(|call| (call, trial.user.run.calls[call].result))
        };
        let before = winner(self);
        let is_the_same = self.play(people::TWO_FIRST)? == first && is_nameless;
        if let (Some((_, before)), Some((call, after)), true) = (before, winner(self), is_the_same)
            && before != after
        {
            return Err(self.user.flaw(Problem::WinnerNotShown, Excerpt::From(call)));
        }
        for Sizes { start, max } in Sizes::REQUIRED {
            self.set('a', InputStart, start)?;
            self.set('m', InputMax, max)?;
            self.play(people::ONES)?;
        }
        self.play(people::ONES).map(drop)
    }
}

pub fn main(
    program: &Program,
    known: Option<&Known>,
    faulty: &[Function],
    menue_works: bool,
) -> Outcome {
    if !has_menu(program) {
        return Err(Flaw::Missing);
    } else if !program.build.has_main() {
        return Err(Unseen::NoMainFunction.into());
    } else if !program.defines(Spiele) {
        return Err(Unseen::NeedsFunction { function: Spiele }.into());
    }
    let choices = known
        .map(|known| known.approach.clone())
        .filter(|approach| !approach.is_direct)
        .unwrap_or_default();
    let mut outcome = Ok(());
    for stand_ins in stand_ins(faulty) {
        // A question of the student's own, such as whether to end, needs the right answer.
        let with_any_filler = |part: fn(&mut Trial) -> Outcome| {
            let mut first = None;
            for filler in 0..FILLERS.len() {
                let approach = Approach { stand_ins: stand_ins.clone(), filler, ..choices.clone() };
                let mut trial =
                    Trial { user: User::new(program, &approach, 0), known, menue_works };
                let Err(flaw) = part(&mut trial) else { return Ok(()) };
                let is_final = trial.user.other_questions == 0 || flaw.is_costly();
                first.get_or_insert(flaw);
                if is_final {
                    break;
                }
            }
            first.map_or(Ok(()), Err)
        };
        outcome =
            with_any_filler(|trial| trial.start().and_then(|()| trial.keys())).and_then(|()| {
                with_any_filler(|trial| {
                    trial.start()?;
                    trial.play(people::ONES)?;
                    trial.end()
                })
            });
        if outcome.is_ok() {
            let by: Vec<_> = faulty.iter().map(|function| function.name()).collect();
            return if stand_ins.is_empty() { Ok(()) } else { Err(Flaw::Blocked(by)) };
        }
    }
    // A step that is half done is no fault.
    match [Menue, InputStart, InputMax].into_iter().find(|&function| !program.defines(function)) {
        Some(function) => Err(Unseen::NeedsFunction { function }.into()),
        None => outcome,
    }
}
