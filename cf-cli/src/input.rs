//! Positions from arguments and files.

use cf_core::notation::{Layout, Numbering, Setup};
use cf_core::{Game, Size};
use cf_formats::connect4::{ConnectFour, Settings, Symbol};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli_support::{Failure, note, with_flags};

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
    /// Count columns from 1, also in lists such as [4, 4, 5, 3]
    #[arg(long, conflicts_with = "zero_based")]
    one_based: bool,
    /// The order in which a board's cells are listed
    #[arg(long, value_name = "ORDER")]
    #[arg(value_parser = PossibleValuesParser::new(Layout::ALL.map(Layout::name)).try_map(|name| Layout::named(&name).ok_or("no layout")))]
    layout: Option<Layout>,
    /// On a board, the symbol of an empty cell
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    empty: Option<String>,
    /// On a board, the symbol of the player who moved first
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    first: Option<String>,
}

impl Notation {
    pub fn size(&self) -> Size {
        let size = self.size.unwrap_or_default();
        self.connect.and_then(|connect| size.with_connect(connect.into()).ok()).unwrap_or(size)
    }

    pub fn dialect(&self) -> ConnectFour {
        let from_one = self.one_based.then_some(Numbering::FromOne);
        let settings = Settings {
            size: self.size(),
            is_size_stated: self.size.is_some(),
            numbering: self.zero_based.then_some(Numbering::FromZero).or(from_one),
            layout: self.layout,
            empty: self.empty.as_deref().map(Symbol::of),
            first: self.first.as_deref().map(Symbol::of),
            ..Settings::default()
        };
        ConnectFour { settings, lists: None }
    }

    /// The position in a command's arguments, which need no quotes around them.
    pub fn parse(&self, arguments: &[String]) -> Result<Setup, Failure> {
        let read = self.dialect().one(&arguments.join(" "));
        let setup = read.map_err(|fault| Failure::new(with_flags(&fault)))?;
        if setup.position().size() != self.size() {
            note(cf_formats::Note::Size(setup.position().size()));
        }
        Ok(setup)
    }

    /// The game in the arguments, or for a board one of the games that reach it.
    pub fn game(&self, arguments: &[String]) -> Result<Game, Failure> {
        self.parse(arguments)?
            .to_game()
            .ok_or(Failure::new("no order of moves was found that builds this board"))
    }
}
