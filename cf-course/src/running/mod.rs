//! Finding, compiling and confining a student's code. Nothing here knows an exercise.

mod assignment;
pub(crate) mod build;
mod compiler;
pub(crate) mod crash;
mod diagnostic;
mod digest;
mod error;
pub(crate) mod harness;
pub(crate) mod linker;
pub(crate) mod places;
pub(crate) mod process;
mod sandbox;
mod scratch;
mod settings;
pub(crate) mod submission;
mod toolchain;
mod usage;
mod windows;
pub(crate) mod workers;

pub use assignment::{Assignment, Functions};
pub(crate) use digest::digest;
pub use error::Error;
pub use sandbox::{Confinement, Sandbox};
pub(crate) use scratch::{Scratch, with_room};
pub use settings::Settings;
pub use submission::Submission;
pub(crate) use toolchain::SHIM;
pub use toolchain::Toolchain;
