//! The `connect4` program as its users run it.
//!
//! The files beside this one make a single program, which is linked once and keeps every core busy.

mod adjust;
mod boards;
mod book;
mod check;
mod confinement;
mod files;
mod grade;
mod init;
mod mishaps;
mod platforms;
mod play;
mod reasons;
mod released;
mod screen;
mod solve;
mod support;
mod tournament;
