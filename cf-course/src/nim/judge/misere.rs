//! The part `misere`.

use nim_core::Ending;
use rayon::prelude::*;

use super::known::Known;
use super::levels::{Levels, Series, Side, part_of};
use super::people;
use crate::language::Message;
use crate::nim::finding::{Flaw, Outcome, Problem, Unseen};
use crate::nim::game::{Game, Manner};
use crate::nim::sheet::Function;
use crate::nim::user::{Choice, User};

/// Whether the last match loses with this choice.
fn is_misere(known: &Known, user: &mut User, ending: Ending) -> Outcome {
    let sizes = people::usual_sizes(known.program, &user.approach)[0];
    let manner = &mut known.manner.clone();
    let game = &mut Game::start(user, manner, sizes, ending)?;
    people::play(game, people::ONES)?;
    game.check_winner(game.winner())
}

/// The choice that switches misère on. Another must switch it off again.
fn find(known: &Known) -> Outcome<Choice> {
    let mut choices = known.choices(&known.approach, Function::InputMisere, 2)?;
    // By the sheet, the function returns 1 for misère.
    choices.sort_by_key(|choice| choice.result != Some(1));
    let user = |choice: &Choice| User::new(known.program, &known.approach.with(choice), 0);
    let tried: Vec<_> = choices
        .par_iter()
        .map(|choice| is_misere(known, &mut user(choice), Ending::Misere))
        .collect();
    let Some(on) = tried.iter().position(Result::is_ok).map(|index| &choices[index]) else {
        return Err(match tried.into_iter().find_map(Result::err) {
            Some(flaw) if !people::is_about_the_winner(&flaw) => flaw,
            _ => known.lacks(&choices[0], Problem::NeverMisere, Unseen::NoMisereFound),
        });
    };
    let switch_back = |off: &Choice| {
        let user = &mut user(on);
        user.choose();
        user.approach =
            user.approach.with(&Choice { calls: off.calls.max(on.calls + 1), ..off.clone() });
        is_misere(known, user, Ending::Normal)
    };
    let mut tries = choices.iter().filter(|&choice| choice != on).chain([on]).map(switch_back);
    match tries.next() {
        Some(Err(flaw)) if !known.routes.has_others && !tries.any(|outcome| outcome.is_ok()) => {
            Err(flaw.reworded(Problem::AlwaysMisere))
        }
        _ => Ok(on.clone()),
    }
}

/// `normal` has each level's games in normal play.
pub fn judge(known: &Known, levels: &Levels, normal: &[Outcome<Series>]) -> Outcome {
    if !known.program.defines(Function::InputMisere) {
        return Err(Flaw::Missing);
    } else if !known.returns_the_winner() {
        return Err(Unseen::NeedsPart { part: "spiele" }.into());
    }
    let on = find(known)?;
    let (approach, mut manner) =
        (known.approach.with(&on), Manner { stops_at_one: false, ..known.manner.clone() });
    let for_people = people::judge(known.program, &approach, &mut manner, Ending::Misere);
    // A fault that normal play has too is not this part's.
    let mut by = Vec::new();
    match for_people {
        Err(Flaw::Fails(_)) if known.flaw.is_some() => by.push("spiele"),
        other => other?,
    }

    let known = &Known { manner, approach, routes: known.routes.clone(), flaw: None, ..*known };
    let play = |(level, sides): (usize, &Outcome<Vec<Side>>)| {
        let with = |side: &Side| Side { approach: side.approach.with(&on), ..side.clone() };
        let sides: Vec<_> = sides.as_ref().ok()?.iter().map(with).collect();
        Some(Series::play(known, &sides, level, Ending::Misere, if level == 3 { 12 } else { 6 }))
    };
    let all: Vec<_> = levels.par_iter().enumerate().map(play).collect();
    let first_normal =
        |has: fn(&Series) -> bool| normal.iter().position(|series| series.as_ref().is_ok_and(has));
    for series in all.iter().flatten() {
        if let Some(flaw) = &series.illegal {
            by.push(part_of(
                first_normal(|series| series.illegal.is_some()).ok_or_else(|| flaw.clone())?,
            ));
        }
        if let Some(flaw) = &series.wrong_winner {
            first_normal(|series| series.wrong_winner.is_some()).ok_or_else(|| flaw.clone())?;
            by.push("gegner");
        }
    }
    let Some(perfect) = &all[3] else {
        let because = Message::of(Unseen::NeedsPart {
            part: if levels[0].is_ok() { "stufe4" } else { "gegner" },
        });
        return Err(Unseen::OnlyForPeople { because }.into());
    };
    perfect.judge_wins(3)?;
    by.sort_unstable();
    by.dedup();
    if by.is_empty() { Ok(()) } else { Err(Flaw::Blocked(by)) }
}
