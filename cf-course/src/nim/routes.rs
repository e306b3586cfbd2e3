//! Finding the keys for the opponent, the level and misère, by seeing which key calls which function.

use std::collections::BTreeMap;

use super::program::Program;
use super::run::State;
use super::sheet::Function;
use super::user::{Approach, Route, User};

const MOST_SUBMENUS: usize = 4;

#[derive(Clone, Default)]
pub struct Routes {
    pub found: BTreeMap<Function, Route>,
    /// The key that leaves a submenu.
    pub back: String,
    /// Whether some key does something that the checker does not understand, which may be a setting.
    pub has_others: bool,
}

/// The characters that stand alone in a text, as keys in a menu do.
pub fn single_keys(text: &str) -> Vec<char> {
    let words = text.split(|c: char| !c.is_alphanumeric()).chain(text.split_whitespace());
    let keys =
        words.filter(|word| word.len() == 1).flat_map(str::chars).filter(char::is_ascii_graphic);
    without_repeats(keys.flat_map(|key| [key.to_ascii_lowercase(), key]))
}

fn without_repeats(keys: impl Iterator<Item = char>) -> Vec<char> {
    keys.fold(Vec::new(), |mut all, key| {
        all.extend((!all.contains(&key)).then_some(key));
        all
    })
}

impl Routes {
    pub fn explore(program: &Program, approach: &Approach) -> Self {
        let fresh = || {
            let mut user = User::new(program, approach, 0);
            user.choose();
            user
        };
        let (mut routes, mut user, mut submenus, mut hangs) =
            (Self::default(), fresh(), Vec::new(), 0);
        user.settle();
        let shown = single_keys(user.run.screen()).into_iter().chain('a'..='z').chain('!'..='`');
        // The sheet's own keys come last, since they may ask for a setting besides.
        for key in without_repeats(shown.filter(|key| !"amse".contains(*key)).chain("sam".chars()))
        {
            hangs += usize::from(
                matches!(&user.run.state, State::Stopped((crash, _)) if crash.is_costly()),
            );
            if !user.is_at_menu() {
                user = fresh();
            }
            if hangs > 2 || !user.settle() {
                break;
            }
            let (earlier, menu) = (user.run.calls.len(), menu_text(&user));
            user.press(key);
            let question = (user.run.waits() && user.run.call().is_none())
                .then(|| user.run.screen().to_owned());
            let questions = user.other_questions;
            user.settle();
            if routes.note(&user, &key.to_string(), earlier)
                || "ams".contains(key.to_ascii_lowercase())
            {
                continue;
            }
            // Enter gets past a pause, and leaves the menu as it was.
            let is_idle = user.other_questions <= questions + 2
                && (!user.run.waits() || (user.is_at_menu() && menu_text(&user) == menu));
            routes.has_others |= !is_idle;
            let is_new = |text: &String| {
                submenus.iter().all(|(other, known): &(char, String)| {
                    known.replace([key, *other], "") != text.replace([key, *other], "")
                })
            };
            if let Some(text) = question.filter(is_new) {
                submenus.push((key, text));
            }
        }
        for (key, text) in submenus.iter().take(MOST_SUBMENUS) {
            let is_lacking =
                |function| program.defines(function) && !routes.found.contains_key(&function);
            if !Function::SETTINGS.into_iter().any(is_lacking) {
                break;
            }
            let (known, mut back) = (routes.found.len(), None);
            for second in single_keys(text).into_iter().take(20) {
                let mut user = fresh();
                user.settle();
                let earlier = user.run.calls.len();
                user.press(*key);
                user.run.answer(&second.to_string());
                let is_back = user.is_at_menu();
                user.settle();
                if !routes.note(&user, &format!("{key}{second}"), earlier) && is_back {
                    back = Some(second);
                }
            }
            routes
                .back
                .extend(back.filter(|_| routes.found.len() > known && routes.back.is_empty()));
        }
        routes
    }

    /// Tells whether the keys have called any of the settings' functions.
    fn note(&mut self, user: &User, keys: &str, earlier: usize) -> bool {
        let was_called = |function: &Function| user.run.last_call(*function, earlier).is_some();
        let route = Route { keys: keys.to_owned(), plays: was_called(&Function::Spiele) };
        for function in Function::SETTINGS.into_iter().filter(was_called) {
            self.found.entry(function).or_insert_with(|| route.clone());
        }
        Function::SETTINGS.iter().any(was_called)
    }
}

/// What the menu that waits has shown.
pub fn menu_text(user: &User) -> String {
    user.run
        .call()
        .map_or(user.run.screen(), |call| {
            let first_answer = user.run.answers.get(call.answers.start);
            &user.run.output[call.output.start..first_answer.map_or(call.output.end, |&(at, _)| at)]
        })
        .to_owned()
}
