//! The games between two entrants.

use cf_core::play::Accuracy;
use cf_core::{Board, Game, Lookahead, Outcome, Player as Side, Solver};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::entrants::Kind;
use super::{Entrant, Rules};
use crate::connect4::player::{Answer, Player};
use crate::language::Language;
use crate::running::{Error, Settings};

const OPENING_MOVES: usize = 6;

pub struct Played {
    /// The entrants who moved first and second.
    pub entrants: [usize; 2],
    pub game: Game,
    pub winner: Option<Side>,
    /// Why the loser made no move.
    pub forfeit: Option<String>,
    pub accuracy: [Accuracy; 2],
}

pub struct Referee<'a> {
    pub entrants: &'a [Entrant<'a>],
    pub rules: &'a Rules,
    pub settings: &'a Settings,
    pub solver: &'a Solver,
}

impl<'a> Referee<'a> {
    /// Random moves to a position that is a draw with best play, and where no move is forced yet.
    fn opening(&self, rng: &mut Pcg64) -> Game {
        loop {
            let mut game = Game::default();
            for _ in 0..OPENING_MOVES {
                Board::COLUMNS.into_iter().choose(rng).and_then(|column| game.play(column).ok());
            }
            let is_safe = |(_, next): (_, _)| {
                Lookahead::new(1).value(&next, i32::MIN, i32::MAX) < Lookahead::WIN
            };
            if self.solver.query().outcome(game.position()) == Ok(Outcome::Draw)
                && game.position().moves().all(is_safe)
            {
                return game;
            }
        }
    }

    fn ask(
        &self,
        entrant: usize,
        process: &mut Option<Player<'a>>,
        game: &Game,
        seed: u64,
    ) -> Result<Answer, Error> {
        let player = match (&self.entrants[entrant].kind, process) {
            (Kind::Level(level), _) => {
                let query = self.solver.query().cancel_on(&self.settings.interrupted);
                let column = level.choose(game.position(), query, seed).ok().flatten();
                return column.map(|chosen| Answer::Move(chosen.column)).ok_or(Error::Interrupted);
            }
            (_, Some(player)) => player,
            (Kind::Command(command), process) => {
                process.insert(Player::of_command(command, self.rules.move_time, self.settings)?)
            }
            (Kind::Code(build), process) => {
                process.insert(Player::of_code(build, &self.rules.thinking)?)
            }
        };
        player.ask(game)
    }

    /// Each opening with both colours. The two get fresh processes, so that what a program
    /// remembers between moves cannot depend on how the pairs were shared among the cores.
    pub fn play(&self, pair: [usize; 2], openings: u32) -> Result<Vec<Played>, Error> {
        let rng = &mut Pcg64::seed_from_u64(self.rules.seed);
        rng.advance(((pair[0] as u128) << 96) + ((pair[1] as u128) << 64));
        let (mut processes, mut played) = ([None, None], Vec::new());
        for _ in 0..openings {
            let opening = self.opening(rng);
            for first in 0..2 {
                let (mut game, mut forfeit, seed) = (opening.clone(), None, rng.random());
                while !game.position().is_over() && forfeit.is_none() {
                    let who = first ^ game.position().mover() as usize;
                    match self.ask(pair[who], &mut processes[who], &game, seed)? {
                        Answer::Move(column) => {
                            game.play(column).expect("a player's move is legal")
                        }
                        Answer::Forfeit(reason) => {
                            (forfeit, processes[who]) = (Some(Language::English.say(reason)), None);
                        }
                    }
                }
                let query = self.solver.query().cancel_on(&self.settings.interrupted);
                played.push(Played {
                    entrants: [pair[first], pair[1 - first]],
                    winner: game
                        .position()
                        .winner()
                        .or(forfeit.as_ref().map(|_| game.position().mover().opponent())),
                    accuracy: Accuracy::of(&game, OPENING_MOVES, query)
                        .map_err(|_| Error::Interrupted)?,
                    game,
                    forfeit,
                });
            }
        }
        Ok(played)
    }
}
