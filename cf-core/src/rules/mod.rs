//! The game itself: cells, discs, legal moves, and what a result is worth.

pub(crate) mod bitboard;
pub(crate) mod board;
pub(crate) mod coordinates;
pub(crate) mod custom;
pub(crate) mod game;
pub(crate) mod geometry;
pub(crate) mod player;
pub(crate) mod position;
pub(crate) mod score;
