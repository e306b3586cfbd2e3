//! Links to a position: those of online solvers, and those of this project's web page.

use super::error::{Excerpt, ParseError};
use super::moves;
use super::settings::Numbering;
use super::setup::Setup;
use super::words::Words;
use crate::rules::{Game, Size};

pub(super) fn is_link(word: &str) -> bool {
    word.contains("pos=") || word.contains("://")
}

/// The game in `pos`, up to the move `at`, on the board that `size` and `connect` state. If its first
/// moves are `given`, the page has made them up to build a board, and so it is only a board.
pub(super) fn read(link: &str, usual: Size) -> Result<Setup, ParseError> {
    let field = |name: &str| {
        link.split(['?', '&']).find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    };
    let unclear = |name: &str| {
        let value = field(name).unwrap_or_default();
        ParseError::LinkSetting(Excerpt::of(name.chars().chain(['=']).chain(value.chars())))
    };
    // The page, whose links name a view, leaves out the size of the standard board.
    let usual = if field("view").is_some() { Size::STANDARD } else { usual };
    let size: Size = field("size").map_or(Ok(usual), str::parse).map_err(|_| unclear("size"))?;
    let connect = field("connect").map_or(Ok(usual.connect()), str::parse).ok();
    let size = connect.and_then(|length| size.with_connect(length).ok());
    let size = size.ok_or_else(|| unclear("connect"))?;

    let game = match field("pos").ok_or(ParseError::LinkWithoutMoves)? {
        "" | "start" => Game::new(size),
        text if text.starts_with(char::is_alphabetic) => moves::letters(&mut Words(text), size)?.0,
        text => moves::digits(text, size, Numbering::FromOne)?.game(None)?,
    };
    // A game that is being played is always shown at its end.
    let game = match field("at").filter(|_| field("view") != Some("play")).map(str::parse) {
        None => game,
        Some(Ok(count)) if count <= game.moves().len() => game.until(count),
        Some(_) => return Err(unclear("at")),
    };
    Ok(if field("given").is_some() { Setup::Board(*game.position()) } else { Setup::Moves(game) })
}
