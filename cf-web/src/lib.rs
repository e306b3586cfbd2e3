//! The cores for the web page. `make web` generates the page's binding and its TypeScript types from the
//! functions and structs here. A refusal becomes an exception with its cause.
#![allow(clippy::needless_pass_by_value, reason = "JavaScript hands arguments over by value")]

mod answer;
mod connect4;
mod nim;
