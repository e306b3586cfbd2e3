//! The parts `gegner` and `stufe1` to `stufe4`.

use nim_core::Ending;
use rayon::prelude::*;

use super::known::Known;
use super::levels::{Levels, Series, Side, part_of};
use super::{misere, people};
use crate::nim::finding::{Flaw, Outcome, Problem, Unseen};
use crate::nim::game::Game;
use crate::nim::settings;
use crate::nim::sheet::{Function, Player};
use crate::nim::user::{Approach, Choice, User};

/// For each side and each pair of sizes.
const GAMES: usize = 12;

/// Whether the computer makes a legal first move as this player. A faulty one may need several tries.
fn opens(known: &Known, approach: &Approach, player: Player) -> Outcome {
    let sizes = people::usual_sizes(known.program, approach)[0];
    let mut outcome = Ok(());
    for seed in 0..4 {
        let (user, manner) =
            (&mut User::new(known.program, approach, seed), &mut known.manner.clone());
        let game = &mut Game::start(user, manner, sizes, Ending::Normal)?;
        let before = if player == Player::Two {
            game.open().and_then(|()| game.type_move(1))
        } else {
            Ok(())
        };
        let tried = before.and_then(|()| game.computer_moves(|_| None));
        let Err(flaw) = tried else { return Ok(()) };
        let is_costly = flaw.is_costly();
        outcome = outcome.and(Err(flaw));
        if is_costly {
            break;
        }
    }
    outcome
}

/// The side that a choice gives the computer, if any.
fn side_for(known: &Known, choice: &Choice) -> Outcome<Option<Side>> {
    let approach = known.approach.with(choice);
    if people::follow(known.program, &approach, known.manner.clone()).is_ok() {
        return Ok(None);
    }
    let (first, second) = rayon::join(
        || opens(known, &approach, Player::One),
        || opens(known, &approach, Player::Two),
    );
    let player = match (first, second) {
        // Where Enter passes for a move, the computer seems to begin on either side.
        (Ok(()), Ok(())) if known.flaw.is_some() && choice.result == Some(2) => Player::Two,
        (Ok(()), _) => Player::One,
        (_, Ok(())) => Player::Two,
        (Err(first), Err(second)) => {
            return Err(if choice.result == Some(1) { first } else { second });
        }
    };
    let mut side = Side { approach, player, number: player };
    // A program that only lets the computer begin may still call it player 2.
    if player == Player::One && choice.result != Some(1) && known.returns_the_winner() {
        let few = Series::play(known, std::slice::from_ref(&side), 0, Ending::Normal, 1);
        side.number = if few.wrong_winner.is_some() { Player::Two } else { player };
    }
    Ok(Some(side))
}

/// The sides that the computer takes, and why it does not take both.
fn sides(known: &Known) -> (Vec<Side>, Outcome) {
    let choices = match known.choices(&known.approach, Function::InputGegner, 3) {
        Ok(choices) => choices,
        Err(flaw) => return (Vec::new(), Err(flaw)),
    };
    let tried: Vec<_> = choices.par_iter().map(|choice| side_for(known, choice)).collect();
    let taken =
        |player| tried.iter().flatten().flatten().find(|side| side.player == player).cloned();
    let Some(lacking) = Player::BOTH.into_iter().find(|&player| taken(player).is_none()) else {
        return (Player::BOTH.into_iter().filter_map(taken).collect(), Ok(()));
    };
    let player = lacking as i32;
    // By the sheet, the function returns the computer's number.
    let meant = choices.iter().position(|choice| choice.result == Some(player));
    let broken = meant
        .map(|index| &tried[index])
        .into_iter()
        .chain(&tried)
        .find_map(|one| one.as_ref().err());
    let flaw = broken.cloned().unwrap_or_else(|| {
        let choice = &choices[meant.unwrap_or_default()];
        known.lacks(choice, Problem::SideNeverTaken { player }, Unseen::NoSideFound { player })
    });
    (Player::BOTH.into_iter().filter_map(taken).collect(), Err(flaw))
}

fn levels(known: &Known, sides: &[Side], gegner: &Outcome) -> Levels {
    let Some(first) = sides.first() else {
        let why = if matches!(gegner, Err(Flaw::Missing)) {
            Flaw::Missing
        } else {
            Unseen::NeedsPart { part: "gegner" }.into()
        };
        return [(); 4].map(|()| Err(why.clone()));
    };
    let choices = known.choices(&first.approach, Function::InputSchwierigkeit, 4);
    let found = settings::levels(choices.as_deref().unwrap_or_default());
    std::array::from_fn(|level| match (&found[level], &choices) {
        (Some(choice), _) => Ok(sides
            .iter()
            .map(|side| Side { approach: side.approach.with(choice), ..side.clone() })
            .collect()),
        // The sheet starts at level 1.
        _ if level == 0 && found.iter().all(Option::is_none) => Ok(sides.to_vec()),
        (None, Ok(choices)) => {
            let (level, unseen) = (level + 1, Unseen::NoLevelFound { level: level + 1 });
            // Where the results are not the sheet's numbers, it is not known which level is lacking.
            let is_known = found.iter().any(Option::is_some)
                || choices.iter().all(|one| one.result == choices[0].result);
            let typed = Choice { answers: vec![level.to_string()], ..choices[0].clone() };
            Err(if is_known {
                known.lacks(&typed, Problem::LevelNotOffered { level }, unseen)
            } else {
                unseen.into()
            })
        }
        (None, Err(flaw)) => Err(flaw.clone()),
    })
}

/// A fault that a lower level has too is that level's.
fn judge_level(all: &[Outcome<Series>], level: usize) -> Outcome {
    let series = all[level].as_ref().map_err(Clone::clone)?;
    let lower = |has: &dyn Fn(&Series, usize) -> bool| {
        (0..level).find(|&lower| all[lower].as_ref().is_ok_and(|series| has(series, lower)))
    };
    let blocked =
        |by: Option<usize>, flaw: Flaw| by.map_or(flaw, |by| Flaw::Blocked(vec![part_of(by)]));
    let illegal_below = lower(&|series, _| series.illegal.is_some());
    if let (Some(flaw), None) = (&series.illegal, illegal_below) {
        return Err(flaw.clone());
    }
    series.judge_wins(level)?;
    series.illegal.clone().map_or(Ok(()), |flaw| Err(blocked(illegal_below, flaw)))?;
    series.judge_chance(level).map_err(|flaw| {
        let never_varies =
            |flaw: &Flaw| matches!(flaw.problem(), Some(Problem::NeverVaries { .. }));
        let by = lower(&|series, level| {
            series.judge_chance(level).is_err_and(|flaw| never_varies(&flaw))
        });
        blocked(by.filter(|_| never_varies(&flaw)), flaw)
    })
}

/// `gegner`, the four levels and `misere`.
pub fn all(known: &Known) -> Vec<Outcome> {
    let (sides, both_sides) = sides(known);
    let levels = levels(known, &sides, &both_sides);
    let play = |(level, sides): (usize, &Outcome<Vec<Side>>)| {
        Ok(Series::play(known, sides.as_ref().map_err(Clone::clone)?, level, Ending::Normal, GAMES))
    };
    let series: Vec<_> = levels.par_iter().enumerate().map(play).collect();
    let mut verdicts: Vec<_> = (0..4).map(|level| judge_level(&series, level)).collect();
    // Without a choice of levels, a computer that is not random may be meant as another level.
    if levels[1].is_err()
        && verdicts[0].as_ref().is_err_and(|flaw| {
            matches!(
                flaw.problem(),
                Some(Problem::NeverVaries { .. } | Problem::PlaysTooWell { .. })
            )
        })
    {
        verdicts[0] = Err(Unseen::NoLevelFound { level: 1 }.into());
    }

    let first = |pick: fn(&Series) -> &Option<Flaw>| {
        series
            .iter()
            .enumerate()
            .find_map(|(level, series)| Some((level, pick(series.as_ref().ok()?).clone()?)))
    };
    let illegal = first(|series| &series.illegal);
    let gegner = both_sides.and(match (illegal.clone(), first(|series| &series.wrong_winner)) {
        (Some((0, flaw)), _) | (_, Some((_, flaw))) => Err(flaw),
        (Some((level, _)), None) => Err(Flaw::Blocked(vec![part_of(level)])),
        (None, None) => series[0].as_ref().map_or(Ok(()), |series| series.judge_wins(0)),
    });
    let misere = misere::judge(known, &levels, &series);
    [gegner].into_iter().chain(verdicts).chain([misere]).collect()
}
