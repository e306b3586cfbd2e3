//! Positions from arguments and files.

use std::io;

use cf_core::notation::{Numbering, Setup};
use cf_core::{Book, Game, Position, Score};
use cf_formats::connect4::ConnectFour;
use cf_formats::{Problem, Record};
use cli_support::{Failure, Source, note, with_advice};

#[derive(clap::Args, Clone, Default)]
pub struct Notation {
    /// Read columns as 0 to 6. They are still printed as 1 to 7
    #[arg(long)]
    zero_based: bool,
    /// On a board, the symbol of the player who moved first
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    first: Option<String>,
}

fn in_book(position: &Position) -> Option<i32> {
    Book::built_in()?.get(position).map(Score::get)
}

impl Notation {
    fn dialect(&self) -> ConnectFour<'static> {
        let numbering = if self.zero_based { Numbering::FromZero } else { Numbering::FromOne };
        ConnectFour::new(numbering, self.first.as_deref(), &in_book)
    }

    pub fn position(&self, text: &str) -> Result<(Setup, Option<Problem>), Problem> {
        self.dialect().one(text)
    }

    /// The position in a command's arguments, which need no quotes around them.
    pub fn parse(&self, arguments: &[String]) -> Result<Setup, Failure> {
        let (setup, assumed) = self
            .position(&arguments.join(" "))
            .map_err(|problem| Failure::new(with_advice(&problem)))?;
        assumed.inspect(|assumed| note(with_advice(assumed)));
        Ok(setup)
    }

    /// The game in the arguments, or for a board one of the games that reach it.
    pub fn game(&self, arguments: &[String]) -> Result<Game, Failure> {
        self.parse(arguments)?.to_game().ok_or(Failure::new("no game reaches this position"))
    }

    pub fn read(
        &self,
        source: &Source,
        options: &cf_formats::Options,
        sink: impl FnMut(Record<Setup>) -> io::Result<()>,
    ) -> Result<(), cf_formats::Error> {
        cf_formats::read(source.open()?, self.dialect(), options, sink)
    }
}
