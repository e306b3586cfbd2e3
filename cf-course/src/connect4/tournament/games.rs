//! The games between two entrants.

use cf_core::play::{Accuracy, Opening};
use cf_core::{Game, Player as Side, Solver};

use super::entrants::Kind;
use super::{Entrant, Rules};
use crate::connect4::player::{Answer, Player};
use crate::language::Language;
use crate::running::{Error, Settings};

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
        opening: &Opening,
    ) -> Result<Played, Error> {
        let (mut game, mut forfeit) = (opening.game.clone(), None);
        while !game.position().is_over() && forfeit.is_none() {
            let who = game.position().mover() as usize;
            match self.ask(entrants[who], &mut processes[who], &game, opening.seed)? {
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
            accuracy: Accuracy::of(&game, Opening::MOVES, query).map_err(|_| Error::Interrupted)?,
            game,
            forfeit,
        })
    }
}
