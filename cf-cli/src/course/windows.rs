//! What stands on Windows for the commands that run students' code.

pub use cli_support::course::{Refused as Check, Refused as Grade, Refused as Tournament};
