//! `cf.h`: the assignment's types and its 16 functions.

pub mod game;
pub mod generation;
pub mod opponent;
pub mod rules;
pub mod show;
pub mod types;
