//! Following one call of `spiele`, move by move.
//!
//! A program may wait for Enter anywhere, and the checker cannot tell such a pause from a request for a
//! move. So it types its move until another heap is drawn: a pause swallows what is typed, and the heap
//! is drawn before each move of a person.

use nim_core::Ending;

use super::drawing::{self, Style};
use super::finding::{Excerpt, Flaw, Outcome, Problem, Unseen};
use super::sheet::{Function, Player, Sizes};
use super::user::{TRIES, User};

/// How a program shows and ends a game. Games between two people reveal it.
#[derive(Clone, Debug)]
pub struct Manner {
    /// Those that have read every heap rightly so far.
    pub styles: Vec<Style>,
    pub has_moved: bool,
    /// Whether it ends a game with one match left, since the rest is clear.
    pub stops_at_one: bool,
}

impl Default for Manner {
    fn default() -> Self {
        Self { styles: vec![Style::PLAIN], has_moved: false, stops_at_one: false }
    }
}

pub struct Game<'u, 'a> {
    pub user: &'u mut User<'a>,
    manner: &'u mut Manner,
    call: usize,
    pub sizes: Sizes,
    pub ending: Ending,
    pub heap: i32,
    pub mover: Player,
}

impl<'u, 'a> Game<'u, 'a> {
    /// A game with these sizes, if they can be set.
    pub fn start(
        user: &'u mut User<'a>,
        manner: &'u mut Manner,
        sizes: Sizes,
        ending: Ending,
    ) -> Outcome<Self> {
        let call = user.start_game(sizes)?;
        Ok(Self::of(user, manner, call, ending))
    }

    /// One that has just started.
    pub fn of(user: &'u mut User<'a>, manner: &'u mut Manner, call: usize, ending: Ending) -> Self {
        let sizes = user.sizes;
        Self { user, manner, call, sizes, ending, heap: sizes.start, mover: Player::One }
    }

    /// Whether `main` is known to have passed the sizes on.
    pub fn got_its_sizes(&self) -> bool {
        self.user.sizes_passed(self.call) == Some(self.sizes)
    }

    pub fn flaw(&self, problem: Problem) -> Flaw {
        self.user.flaw(problem, Excerpt::Call(self.call))
    }

    pub fn most(&self) -> i32 {
        self.heap.min(self.sizes.max)
    }

    pub fn has_returned(&self) -> bool {
        self.user.run.calls.get(self.call).is_some_and(|call| call.has_returned)
    }

    pub fn result(&self) -> Option<i32> {
        self.user.run.calls.get(self.call)?.result
    }

    fn waits(&self) -> bool {
        self.user.run.waits() && !self.has_returned()
    }

    /// What the game has printed since so many answers were given.
    pub fn output_since(&self, answers: usize) -> &str {
        let run = &self.user.run;
        let Some(call) = run.calls.get(self.call) else { return "" };
        let start = answers.checked_sub(1).map_or(0, |last| run.answers[last].0);
        &run.output[start.clamp(call.output.start, call.output.end)..call.output.end]
    }

    fn screen(&self) -> &str {
        self.output_since(self.user.run.answers.len())
    }

    fn drawn(&self) -> Option<i32> {
        self.manner.styles[0].read(self.screen())
    }

    /// Whether this heap is drawn, in any style that is still possible.
    fn shows(&mut self, heap: i32) -> bool {
        let styles =
            self.manner.styles.iter().filter(|style| style.read(self.screen()) == Some(heap));
        let styles: Vec<_> = styles.cloned().collect();
        let is_shown = !styles.is_empty();
        if is_shown {
            self.manner.styles = styles;
        }
        is_shown
    }

    fn answer(&mut self, text: &str) {
        if self.waits() {
            self.user.run.answer(text);
        }
        if self.waits() && !self.user.run.waits_in(Function::Spiele) {
            self.user.settle();
        }
    }

    /// Gets past any questions before the first heap, such as for the players' names.
    fn skip_questions(&mut self) {
        for text in ["", "1", "1", "1", "1", "1"] {
            if !self.output_since(0).contains('|') {
                self.answer(text);
            }
        }
    }

    /// Waits until the first player, who is a person, sees the whole heap.
    pub fn open(&mut self) -> Outcome {
        let heap = self.heap;
        let unanswered =
            (!self.screen().contains('|')).then(|| self.flaw(Problem::NoHeapDrawn { heap }));
        self.skip_questions();
        let flaw = match Style::PLAIN.read(self.screen()) {
            Some(_) if !drawing::ends_with_a_row(self.screen()) => Unseen::HeapUnreadable.into(),
            Some(drawn) => self.flaw(Problem::OtherHeapDrawn { heap, drawn }),
            None => unanswered.unwrap_or_else(|| self.flaw(Problem::NoHeapDrawn { heap })),
        };
        // None of these is a move.
        for text in ["", "", "n", "n", "", ""] {
            if !self.manner.has_moved {
                self.manner.styles = Style::all(self.screen());
            }
            if self.waits() && self.shows(heap) {
                return Ok(());
            }
            self.answer(text);
        }
        Err(flaw)
    }

    /// Types a number that is no legal move, so many times.
    pub fn try_illegal(&mut self, take: i32, times: usize) -> Outcome {
        let heap = self.heap;
        for _ in 0..times {
            self.answer(&take.to_string());
            match self.drawn() {
                _ if !self.waits() => return Err(self.flaw(Problem::GameEndsEarly { heap })),
                Some(drawn) if !self.shows(heap) => {
                    return Err(self.flaw(Problem::OtherHeapDrawn { heap, drawn }));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Types a person's move until the game has moved on.
    pub fn type_move(&mut self, take: i32) -> Outcome {
        let (heap, mut screens, mut first) = (self.heap, Vec::new(), None);
        (self.heap, self.mover) = (heap - take, self.mover.other());
        // So many tries also end a game that goes on without being drawn.
        for tries in 0..heap as usize + TRIES {
            self.answer(&take.to_string());
            let is_done = self.heap == 0 || (self.waits() && self.shows(self.heap));
            if is_done || self.drawn().is_some_and(|drawn| drawn != heap) {
                self.manner.has_moved = true;
                return Ok(());
            }
            if !self.waits() {
                let went_on_unseen = tries > TRIES && self.has_returned();
                return first.filter(|_| went_on_unseen).map_or(Ok(()), Err);
            }
            first.get_or_insert_with(|| self.flaw(Problem::MoveNotMade { take, heap }));
            screens.push(self.screen().to_owned());
        }
        // Without a single move so far, the program may want something else, such as a confirmation.
        let is_drawn = |screen: &String| self.manner.styles[0].read(screen).is_some();
        let repeats_itself = matches!(&screens[..], [.., before, last] if before == last)
            || screens.iter().all(is_drawn);
        Err(first
            .filter(|_| self.manner.has_moved || repeats_itself)
            .unwrap_or(Unseen::NoMoveTaken.into()))
    }

    /// A move after which a person is to move, if the game goes on.
    pub fn take(&mut self, take: i32) -> Outcome {
        self.type_move(take)?;
        let heap = self.heap;
        if heap == 0 || (heap == 1 && self.has_returned()) || (self.waits() && self.shows(heap)) {
            return Ok(());
        }
        let screen = self.screen();
        if self.waits() && Style::all(screen).iter().any(|style| style.read(screen) == Some(heap)) {
            return Err(Unseen::HeapUnreadable.into());
        }
        Err(self.flaw(match self.drawn() {
            Some(drawn) if self.waits() => Problem::OtherHeapDrawn { heap, drawn },
            _ => Problem::GameEndsEarly { heap },
        }))
    }

    /// Who wins if the game ends now, with one match left or none.
    pub fn winner(&self) -> Player {
        let takes_the_last = if self.heap == 1 { self.mover } else { self.mover.other() };
        if self.ending == Ending::Normal { takes_the_last } else { takes_the_last.other() }
    }

    pub fn is_over(&self) -> bool {
        self.heap == 0 || self.has_returned()
    }

    /// Waits for `spiele` to return.
    pub fn close(&mut self) -> Outcome {
        let flaw = (!self.has_returned()).then(|| self.flaw(Problem::GameGoesOn));
        for text in ["", "", "", "n", ""] {
            self.answer(text);
        }
        self.manner.stops_at_one |= self.heap == 1;
        flaw.filter(|_| !self.has_returned()).map_or(Ok(()), Err)
    }

    pub fn check_winner(&self, winner: Player) -> Outcome {
        let (winner, misere) = (winner as i32, self.ending == Ending::Misere);
        match self.result() {
            Some(returned) if returned == winner => Ok(()),
            Some(returned) => Err(self.flaw(Problem::WrongWinner { winner, returned, misere })),
            None => Err(self.flaw(Problem::ReturnsNothing {
                function: Function::Spiele,
                wanted: winner.to_string(),
            })),
        }
    }

    /// Gives how many matches the computer takes. A last move is not drawn, so where two fit, the one
    /// counts after which the player `returned` as the winner would be that.
    pub fn computer_moves(&mut self, winner_for: impl Fn(i32) -> Option<Player>) -> Outcome<i32> {
        let (heap, most, mut flaw) = (self.heap, self.most(), None);
        if heap == self.sizes.start {
            self.skip_questions();
        }
        for text in ["", "", "", "n", ""] {
            match self.drawn().map(|drawn| heap - drawn) {
                _ if !self.waits() => break,
                Some(took) if (1..=most).contains(&took) => {
                    (self.heap, self.mover) = (heap - took, self.mover.other());
                    return Ok(took);
                }
                Some(took) if took > 0 => flaw
                    .get_or_insert_with(|| self.flaw(Problem::ComputerTakes { heap, took, most })),
                _ => {
                    flaw.get_or_insert_with(|| self.flaw(Problem::ComputerTakesNone { heap, most }))
                }
            };
            self.answer(text);
        }
        if !self.has_returned() {
            return Err(
                flaw.unwrap_or_else(|| self.flaw(Problem::ComputerTakesNone { heap, most }))
            );
        }
        (self.heap, self.mover) = (1, self.mover.other());
        let may_leave_one = self.manner.stops_at_one && (1..=most).contains(&(heap - 1));
        let leaves_one = may_leave_one
            && (heap > most || self.result().and_then(winner_for) == Some(self.winner()));
        self.heap = leaves_one.into();
        match heap - self.heap {
            took if took <= most => Ok(took),
            took => Err(self.flaw(Problem::ComputerTakes { heap, took, most })),
        }
    }
}
