//! The checker's verdicts.
//!
//! The files beside this one make a single program, which is linked once and keeps every core busy.

mod causes;
mod dialects;
mod mutants;
mod mutation;
mod names;
mod nim;
mod solutions;
mod support;
mod verdicts;
