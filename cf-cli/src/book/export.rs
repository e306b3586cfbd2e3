//! `connect4 book export`. The Python module gets its book this way.

use std::io::{self, IsTerminal, Write};

use cf_core::Book;
use cli_support::Failure;

pub fn run() -> Result<(), Failure> {
    let book = Book::built_in().ok_or(Failure::new("this build has no built-in book"))?;
    let mut out = io::stdout();
    if out.is_terminal() {
        return Err(Failure::new("a book is not text; use connect4 book export > FILE"));
    }
    out.write_all(book.as_bytes())?;
    Ok(out.flush()?)
}
