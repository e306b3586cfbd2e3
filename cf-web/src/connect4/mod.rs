//! The page's questions about Connect Four.

mod board;
mod reading;
mod searches;
mod shapes;
