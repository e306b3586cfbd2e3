//! Files as people have them. They are one program, since each takes a while to link.

mod boards;
mod certainty;
mod json;
mod limits;
mod lines;
mod nim;
mod pipes;
mod support;
mod tables;
