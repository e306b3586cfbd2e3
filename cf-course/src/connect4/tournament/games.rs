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

/// A position to start from, and the seed for the choices of the levels.
pub type Opening = (Game, u64);

/// Random moves to positions that are draws with best play, and where no move is forced yet.
pub fn openings(count: u32, seed: u64, solver: &Solver) -> Vec<Opening> {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let attempt = || {
        let mut game = Game::default();
        for _ in 0..OPENING_MOVES {
            Board::COLUMNS.into_iter().choose(rng).and_then(|column| game.play(column).ok());
        }
        (game, rng.random())
    };
    let is_safe =
        |(_, next): (_, _)| Lookahead::new(1).value(&next, i32::MIN, i32::MAX) < Lookahead::WIN;
    let is_even = |(game, _): &Opening| {
        solver.query().outcome(game.position()) == Ok(Outcome::Draw)
            && game.position().moves().all(is_safe)
    };
    std::iter::repeat_with(attempt).filter(is_even).take(count as usize).collect()
}

impl<'a> Referee<'a> {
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

    /// Each opening with both colours. For each colour the two get fresh processes, so that what a
    /// program remembers between moves depends neither on its name nor on the order of the pairs.
    pub fn play(&self, [a, b]: [usize; 2], openings: &[Opening]) -> Result<Vec<Played>, Error> {
        let mut played = Vec::new();
        for entrants in [[a, b], [b, a]] {
            let mut processes = [None, None];
            for opening in openings {
                played.push(self.play_one(entrants, &mut processes, opening)?);
            }
        }
        Ok(played)
    }

    fn play_one(
        &self,
        entrants: [usize; 2],
        processes: &mut [Option<Player<'a>>; 2],
        (start, seed): &Opening,
    ) -> Result<Played, Error> {
        let (mut game, mut forfeit) = (start.clone(), None);
        while !game.position().is_over() && forfeit.is_none() {
            let who = game.position().mover() as usize;
            match self.ask(entrants[who], &mut processes[who], &game, *seed)? {
                Answer::Move(column) => game.play(column).expect("a player's move is legal"),
                Answer::Forfeit(reason) => {
                    (forfeit, processes[who]) = (Some(Language::English.say(reason)), None)
                }
            }
        }
        let (position, query) =
            (game.position(), self.solver.query().cancel_on(&self.settings.interrupted));
        Ok(Played {
            entrants,
            winner: position.winner().or(forfeit.as_ref().map(|_| position.mover().opponent())),
            accuracy: Accuracy::of(&game, OPENING_MOVES, query).map_err(|_| Error::Interrupted)?,
            game,
            forfeit,
        })
    }
}
