//! The C library, its headers and its installation, as C programs use them.
//!
//! The files beside this one make a single program, which is linked once and keeps every core busy.

mod drivers;
mod exhausted;
mod headers;
mod install;
mod library;
mod nim;
mod released;
mod student_bugs;
mod support;
mod symbols;
mod unloading;
