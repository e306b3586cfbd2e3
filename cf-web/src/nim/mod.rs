//! The page's questions about Nim. Sizes travel as text, since JavaScript's numbers end at 2^53.

mod searches;
mod table;
