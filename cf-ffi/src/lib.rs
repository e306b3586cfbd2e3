//! The C boundary. It translates, and holds no game logic.
//!
//! A program may define any of the course's functions itself, so no exported function here calls
//! another. The doc comments of exported items become the comments in `include/`.
//!
//! The library is a guest in a C program. So a function runs inside `failure::shield`, touches
//! the program's memory through `foreign`, and allocates only in ways that can report a failure.
//!
//! # Safety
//!
//! One rule covers every exported function: a pointer, also one inside a `CF`, is NULL or points
//! to as much valid memory as the header says, and nobody else writes to it during the call.
#![allow(unsafe_code, non_snake_case, non_upper_case_globals)]
#![allow(clippy::missing_safety_doc, clippy::doc_markdown, reason = "the comments are C's")]

mod blocks;
mod course;
mod errno;
mod extensions;
mod failure;
mod foreign;
mod loan;
mod nim;
mod rating;
mod state;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod unload;
