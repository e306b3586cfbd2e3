//! `nim.h`.
#![allow(non_camel_case_types)]

pub mod game;
pub mod play;
pub mod split;
pub mod status;
pub mod theory;
