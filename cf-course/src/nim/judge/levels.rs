//! Many games against the computer at one level, and what they show.

use std::collections::BTreeMap;

use nim_core::{Amounts, Ending, Level, Rules};

use super::known::Known;
use super::people;
use crate::nim::drawing;
use crate::nim::finding::{Flaw, Outcome, Problem, Unseen};
use crate::nim::game::Game;
use crate::nim::sheet::{ASSIGNMENT, Player, Sizes};
use crate::nim::user::{Approach, User};

pub const LEVELS: [Level; 4] = [Level::Random, Level::WinInOne, Level::WinInTwo, Level::Perfect];
/// A program may refuse these, so they count only where `spiele` is seen to get them.
const UNUSUAL: [Sizes; 2] = [Sizes::new(25, 5), Sizes::new(6, 1)];
/// After so many games with an illegal move, there is no more to learn.
const MOST_BROKEN_GAMES: usize = 30;
/// How unlikely it must be for random moves to look as they did, before they are said not to be random.
const CHANCE: f64 = 1e-9;

/// How the computer is given one side.
#[derive(Clone)]
pub struct Side {
    pub approach: Approach,
    pub player: Player,
    /// The number that `spiele` returns when the computer wins.
    pub number: Player,
}

/// The computer at each level, as far as it can be set.
pub type Levels = [Outcome<Vec<Side>>; 4];

pub fn part_of(level: usize) -> &'static str {
    ASSIGNMENT.parts[6 + level]
}

/// The first fault of each kind.
#[derive(Default)]
pub struct Series {
    pub illegal: Option<Flaw>,
    pub wrong_winner: Option<Flaw>,
    missed_win: Option<Flaw>,
    lost_track: Option<Flaw>,
    wins_taken: usize,
    /// The moves at each heap at which the level has a free choice.
    free: BTreeMap<(Sizes, i32), Vec<i32>>,
    /// A dialogue with such a move, and one in which the next level has no choice.
    examples: [Option<Flaw>; 2],
    /// For each number in the output after a person's move: in how many moves it was the computer's.
    announcements: BTreeMap<(String, usize), Option<Vec<i32>>>,
}

/// How many matches a level must take, if it has no choice.
fn required(level: Level, max: i32, ending: Ending, heap: i32) -> Option<i32> {
    let rules = Rules::new(Amounts::up_to(max as u64).ok()?, ending).ok()?;
    let win = level.sees_win(&mut nim_core::Game::new(rules), &[heap as u64]).ok()??;
    win.take.try_into().ok()
}

/// Each number of a text, with its line without digits and its place among those of such lines.
fn numbers_in_context(text: &str) -> Vec<((String, usize), i32)> {
    let mut found: Vec<((String, usize), i32)> = Vec::new();
    for line in text.lines().take(50) {
        let words = line.replace(|c: char| c.is_ascii_digit() || "|- ".contains(c), "");
        for number in drawing::numbers(line).take(10) {
            let place = found.iter().filter(|((other, _), _)| *other == words).count();
            found.push(((words.clone(), place), number));
        }
    }
    found
}

impl Series {
    pub fn play(known: &Known, sides: &[Side], level: usize, ending: Ending, games: usize) -> Self {
        let (mut series, mut manner, mut broken) = (Self::default(), known.manner.clone(), 0);
        for side in sides {
            let usual = people::usual_sizes(known.program, &side.approach);
            let user = &mut User::new(
                known.program,
                &side.approach,
                (4 * level) as i32 + side.player as i32,
            );
            for sizes in
                usual.iter().copied().chain(UNUSUAL.into_iter().filter(|_| usual.len() > 1))
            {
                let mut visits = vec![0; sizes.start as usize];
                for _ in 0..if sizes.max == 1 { 1 } else { games } {
                    let mut game = match Game::start(user, &mut manner, sizes, ending) {
                        Ok(game) if usual.contains(&sizes) || game.got_its_sizes() => game,
                        Err(flaw) if usual.contains(&sizes) => {
                            series.lost_track = Some(if flaw.is_costly() {
                                flaw
                            } else {
                                Unseen::NeedsPart { part: "main" }.into()
                            });
                            return series;
                        }
                        _ => break,
                    };
                    let Err(flaw) = series.one_game(known, &mut game, side, level, &mut visits)
                    else {
                        continue;
                    };
                    broken += 1;
                    let is_enough = broken == MOST_BROKEN_GAMES || flaw.is_costly();
                    let kept = if flaw.problem().is_some() {
                        &mut series.illegal
                    } else {
                        &mut series.lost_track
                    };
                    kept.get_or_insert(flaw);
                    if is_enough {
                        return series;
                    }
                }
            }
        }
        series
    }

    fn one_game(
        &mut self,
        known: &Known,
        game: &mut Game,
        side: &Side,
        level: usize,
        visits: &mut [u32],
    ) -> Outcome {
        let is_swapped = side.number != side.player;
        let numbered = |player: Player| if is_swapped { player.other() } else { player };
        let winner_for =
            |result| Player::BOTH.into_iter().find(|&player| numbered(player) as i32 == result);
        if side.player == Player::Two {
            game.open()?;
        }
        let mut answers = None;
        // A game that is over at once has had a move of the computer all the same.
        while game.heap > 0 && (game.mover == side.player || !game.has_returned()) {
            let heap = game.heap;
            if game.mover == side.player {
                let took = game.computer_moves(winner_for)?;
                answers
                    .map_or(Ok(()), |answers| self.check_announcement(game, answers, heap, took))?;
                self.note(game, level, heap, took);
            } else {
                // The computer should meet every heap about equally often.
                let take = (1..=game.most())
                    .min_by_key(|take| visits[(heap - take) as usize])
                    .unwrap_or(1);
                visits[(heap - take) as usize] += 1;
                answers = Some(game.user.run.answers.len() + 1);
                game.type_move(take)?;
            }
        }
        game.close()?;
        if known.returns_the_winner() && self.wrong_winner.is_none() {
            self.wrong_winner = game.check_winner(numbered(game.winner())).err();
        }
        Ok(())
    }

    /// Taking more matches than are left draws the same as taking them all. But most programs say what the
    /// computer takes, and the moves that can be seen show which number that is.
    fn check_announcement(&mut self, game: &Game, answers: usize, heap: i32, took: i32) -> Outcome {
        let numbers = numbers_in_context(game.output_since(answers));
        for (index, &(ref context, number)) in numbers.iter().enumerate() {
            // A program may refuse its own computer's move, and let it try again.
            let is_mended = numbers[index..]
                .iter()
                .any(|(later, number)| later.0 == context.0 && *number == took);
            let moves = self.announcements.entry(context.clone()).or_insert(Some(Vec::new()));
            match moves {
                Some(moves) if game.heap == 0 => {
                    let is_sure = moves.len() >= 12 && moves.iter().any(|&one| one != moves[0]);
                    if is_sure && !is_mended && (heap + 1..=game.sizes.max).contains(&number) {
                        return Err(game.flaw(Problem::ComputerTakes {
                            heap,
                            took: number,
                            most: heap,
                        }));
                    }
                }
                Some(moves) if number == took => moves.push(took),
                _ => *moves = None,
            }
        }
        Ok(())
    }

    fn note(&mut self, game: &Game, level: usize, heap: i32, took: i32) {
        let must = |level| required(level, game.sizes.max, game.ending, heap);
        match must(LEVELS[level]) {
            Some(take) if take == took => self.wins_taken += 1,
            Some(take) => {
                let problem = Problem::MissesTheWin { heap, took, take, leaves: heap - take };
                self.missed_win.get_or_insert_with(|| game.flaw(problem));
            }
            None if heap > 1 && game.sizes.max > 1 => {
                self.free.entry((game.sizes, heap)).or_default().push(took);
                let is_telling = LEVELS.get(level + 1).is_some_and(|&next| must(next).is_some());
                self.examples[usize::from(is_telling)]
                    .get_or_insert_with(|| game.flaw(Problem::GameGoesOn));
            }
            None => {}
        }
    }

    /// Whether the level takes the wins that it should see.
    pub fn judge_wins(&self, level: usize) -> Outcome {
        let enough = if level == 0 { self.free.len() } else { self.wins_taken } >= 4;
        let too_few =
            (!enough).then(|| self.lost_track.clone().unwrap_or(Unseen::TooFewMoves.into()));
        self.missed_win.clone().or(too_few).map_or(Ok(()), Err)
    }

    /// Whether the other moves are random, as they must be below level 4.
    pub fn judge_chance(&self, level: usize) -> Outcome {
        let Some(&next) = LEVELS.get(level + 1) else { return Ok(()) };
        let example = |index: usize, problem| {
            self.examples[index].clone().map_or(Ok(()), |flaw| Err(flaw.reworded(problem)))
        };
        let repeats: usize = self.free.values().map(|moves| moves.len() - 1).sum();
        if self.free.values().all(|moves| moves.iter().all(|&took| took == moves[0])) {
            let is_sure = 0.5_f64.powf(repeats as f64) < CHANCE;
            let moves = repeats + self.free.len();
            return if is_sure {
                example(0, Problem::NeverVaries { moves })
            } else {
                Err(Unseen::TooFewMoves.into())
            };
        }
        let (mut chance, mut moves) = (1.0, 0);
        for (&(Sizes { max, .. }, heap), taken) in &self.free {
            let Some(win) = required(next, max, Ending::Normal, heap) else { continue };
            if taken.iter().any(|&took| took != win) {
                return Ok(());
            }
            // A random number that is cut down to the heap takes it all more often than anything else.
            let each = f64::from(if win == heap { max - heap + 1 } else { 1 }) / f64::from(max);
            (chance, moves) = (chance * each.powf(taken.len() as f64), moves + taken.len());
        }
        if chance < CHANCE {
            example(1, Problem::PlaysTooWell { level: level + 2, moves })
        } else {
            Ok(())
        }
    }
}
