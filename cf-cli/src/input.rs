//! Positions from arguments and files.

use std::io::{self, Read};

use cf_core::notation::{Numbering, Setup};
use cf_core::{Game, Position, Score, Size, Solver};
use cf_formats::connect4::ConnectFour;
use cf_formats::{Problem, Record};
use cli_support::{Failure, note, with_advice};

#[derive(clap::Args, Clone, Default)]
pub struct Notation {
    /// The board's columns and rows [default: 7x6]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// How many discs make a line, from 3 to 8 [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=8))]
    connect: Option<u8>,
    /// Count columns from 0. They are still printed from 1
    #[arg(long)]
    zero_based: bool,
    /// On a board, the symbol of the player who moved first
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    first: Option<String>,
}

/// From the book, or from a moment's search.
fn quick_score(position: &Position) -> Option<i32> {
    Solver::up_to(16).ok()?.query().node_limit(1_000_000).score(position).ok().map(Score::get)
}

impl Notation {
    pub fn size(&self) -> Size {
        let size = self.size.unwrap_or_default();
        self.connect.and_then(|connect| size.with_connect(connect.into()).ok()).unwrap_or(size)
    }

    fn dialect(&self) -> ConnectFour<'static> {
        let numbering = if self.zero_based { Numbering::FromZero } else { Numbering::FromOne };
        ConnectFour::new(numbering, self.first.as_deref(), &quick_score)
            .on(self.size(), self.size.is_some())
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
        self.parse(arguments)?
            .to_game()
            .ok_or(Failure::new("no order of moves was found that builds this board"))
    }

    pub fn read(
        &self,
        input: impl Read,
        options: &cf_formats::Options,
        sink: impl FnMut(Record<Setup>) -> io::Result<()>,
    ) -> Result<(), cf_formats::Error> {
        cf_formats::read(input, self.dialect(), options, sink)
    }
}
