//! Games between two people.

use nim_core::Ending;

use crate::language::Message;
use crate::nim::finding::{Flaw, Outcome, Problem};
use crate::nim::game::{Game, Manner};
use crate::nim::program::Program;
use crate::nim::sheet::{Function, Sizes};
use crate::nim::user::{Approach, TRIES, User};

/// A program may refuse these, so they count only where `spiele` is seen to get them.
const UNUSUAL: [Sizes; 5] =
    [Sizes::new(29, 7), Sizes::new(11, 9), Sizes::new(6, 1), Sizes::new(4, 3), Sizes::new(2, 3)];

/// How many matches to take at each ply, given the most that a move may take.
pub type Plan = fn(i32, i32) -> i32;
pub const ONES: Plan = |_, _| 1;
/// With this first move, the other player wins.
pub const TWO_FIRST: Plan = |ply, _| if ply == 0 { 2 } else { 1 };
const RISING: Plan = |ply, max| 1 + ply / 2 % max;
const FALLING: Plan = |ply, max| max - ply / 2 % max;

/// Plays to the end, without looking at the winner.
pub fn play(game: &mut Game, plan: Plan) -> Outcome {
    game.open()?;
    play_on(game, plan)
}

pub fn play_on(game: &mut Game, plan: Plan) -> Outcome {
    play_down_to(game, plan, 0)?;
    game.close()
}

fn play_down_to(game: &mut Game, plan: Plan, heap: i32) -> Outcome {
    let mut ply = 0;
    while !game.is_over() && game.heap > heap {
        game.take(plan(ply, game.sizes.max).min(game.most()))?;
        ply += 1;
    }
    Ok(())
}

/// Learns how the program draws, or finds that it does not play two people's game at all.
pub fn follow(program: &Program, approach: &Approach, mut manner: Manner) -> Outcome<Manner> {
    // Sizes that were typed do not depend on `main` having the right ones at first.
    let sizes = if approach.sets_sizes { Sizes::REQUIRED[0] } else { Sizes::DEFAULT };
    let user = &mut User::for_games(program, approach, sizes, 0);
    for plan in [ONES, FALLING] {
        play(&mut Game::start(user, &mut manner, sizes, Ending::Normal)?, plan)?;
    }
    Ok(manner)
}

pub fn is_about_the_winner(flaw: &Flaw) -> bool {
    matches!(flaw.problem(), Some(Problem::WrongWinner { .. } | Problem::ReturnsNothing { .. }))
}

/// The sizes that every game is tried with.
pub fn usual_sizes(program: &Program, approach: &Approach) -> Vec<Sizes> {
    let has_parameters = program.signature(Function::Spiele).parameters > 0;
    let can_set = approach.sets_sizes || (approach.is_direct && has_parameters);
    let others = Sizes::REQUIRED.into_iter().filter(|_| can_set);
    // After the others, the sheet's sizes are typed too.
    others.chain([Sizes::DEFAULT]).collect()
}

/// Legal moves only.
pub fn judge_moves(user: &mut User, manner: &mut Manner, ending: Ending) -> Outcome {
    let usual = usual_sizes(user.run.program, &user.approach);
    let unusual = UNUSUAL.into_iter().filter(|_| usual.len() > 1);
    for sizes in usual.iter().copied().chain(unusual) {
        let plans = if usual.contains(&sizes) {
            &[ONES, TWO_FIRST, RISING, FALLING][..]
        } else {
            &[FALLING]
        };
        for &plan in plans {
            let game = Game::start(user, manner, sizes, ending);
            if !usual.contains(&sizes) && !game.as_ref().is_ok_and(Game::got_its_sizes) {
                continue;
            }
            let game = &mut game?;
            play(game, plan)?;
            game.check_winner(game.winner())?;
        }
    }
    Ok(())
}

/// Each player may have code of their own, so each makes each slip.
pub fn judge_slips(user: &mut User, manner: &mut Manner, ending: Ending) -> Outcome {
    let usual = usual_sizes(user.run.program, &user.approach);
    // A turn that is lost twice comes back, and a pause may swallow a try.
    let repeated = (2..=TRIES).map(|times| (Sizes::DEFAULT, times));
    for (sizes @ Sizes { start, max }, times) in
        usual.iter().map(|&sizes| (sizes, 1)).rev().chain(repeated)
    {
        let early = [0, max + 1, -1]
            .into_iter()
            .flat_map(|take| [(ONES, take, start), (ONES, take, start - 1)]);
        let late = [(ONES, 3, 2), (TWO_FIRST, 3, 2)];
        let needed = |&(_, take, _): &(_, i32, _)| {
            (take == max + 1 || sizes == Sizes::DEFAULT) && (take >= 0 || times == 1)
        };
        for (plan, take, heap) in early.chain(late).filter(needed) {
            let game = &mut Game::start(user, manner, sizes, ending)?;
            game.open().and_then(|()| play_down_to(game, plan, heap))?;
            let tried = game.try_illegal(take, times);
            // A lost turn shows only at the end, but the student must see where it was lost.
            let shown = game.flaw(Problem::GameGoesOn);
            let played = tried.and_then(|()| play_on(game, ONES));
            let Err(flaw) = played.and_then(|()| game.check_winner(game.winner())) else {
                continue;
            };
            return Err(match flaw.problem().cloned() {
                // Code that reads single characters takes -1 for 1.
                Some(Problem::OtherHeapDrawn { drawn, .. }) if take < 0 && drawn < heap => continue,
                None | Some(Problem::ProgramStops { .. } | Problem::ProgramFloods) => flaw,
                Some(then) => shown.reworded(Problem::IllegalMoveCounts {
                    take,
                    most: heap.min(max),
                    then: Message::of(then),
                }),
            });
        }
    }
    Ok(())
}

pub fn judge(
    program: &Program,
    approach: &Approach,
    manner: &mut Manner,
    ending: Ending,
) -> Outcome {
    let user = || User::for_games(program, approach, usual_sizes(program, approach)[0], 0);
    let mut other = manner.clone();
    let (moves, slips) = rayon::join(
        || judge_moves(&mut user(), manner, ending),
        || judge_slips(&mut user(), &mut other, ending),
    );
    moves.and(slips)
}
