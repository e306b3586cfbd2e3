//! What the later parts build on.

use super::people;
use crate::nim::finding::{Excerpt, Flaw, Outcome, Problem, Unseen};
use crate::nim::game::Manner;
use crate::nim::program::Program;
use crate::nim::routes::Routes;
use crate::nim::settings;
use crate::nim::sheet::Function::{self, InputGegner};
use crate::nim::user::{Approach, Choice, User};

/// What is known of a program once two people have played.
pub struct Known<'a> {
    pub program: &'a Program<'a>,
    /// It gets a game between two people.
    pub approach: Approach,
    pub routes: Routes,
    pub manner: Manner,
    /// What is wrong with `spiele`.
    pub flaw: Option<Flaw>,
}

impl Known<'_> {
    pub fn returns_the_winner(&self) -> bool {
        !self.flaw.as_ref().is_some_and(people::is_about_the_winner)
    }

    /// No answer has had some effect. That is a fault, unless another key might have it.
    pub fn lacks(&self, choice: &Choice, problem: Problem, unseen: Unseen) -> Flaw {
        let mut user = User::new(self.program, &self.approach.with(choice), 0);
        user.choose();
        let shown = user.run.last_call(choice.function, 0).map_or(Excerpt::From(0), Excerpt::Call);
        if self.routes.has_others { unseen.into() } else { user.flaw(problem, shown) }
    }

    /// The ways to make a setting. Its key may work only while the computer plays.
    pub fn choices(
        &self,
        approach: &Approach,
        function: Function,
        values: usize,
    ) -> Outcome<Vec<Choice>> {
        if !self.program.defines(function) {
            return Err(Flaw::Missing);
        }
        let mut route = self.routes.found.get(&function).cloned();
        if route.is_none() && function != InputGegner && !approach.choices.is_empty() {
            route = Routes::explore(self.program, approach).found.remove(&function);
        }
        match route {
            Some(route) => settings::choices(self.program, approach, function, &route, values),
            None if self.routes.has_others => Err(Unseen::NoRoute { function }.into()),
            None => Err(flaw_in_menu(self.program, approach, Problem::NoKeyCalls { function })),
        }
    }
}

/// A problem for which the menu itself is all that there is to show.
fn flaw_in_menu(program: &Program, approach: &Approach, problem: Problem) -> Flaw {
    let mut user = User::new(program, &Approach { choices: Vec::new(), ..approach.clone() }, 0);
    user.settle();
    user.flaw(problem, Excerpt::From(0))
}
