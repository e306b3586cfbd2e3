//! What stands on Windows for the commands that run students' code.

use std::ffi::OsString;

use crate::exit::Failure;

/// Any arguments.
#[derive(clap::Args)]
pub struct Refused {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    ignored: Vec<OsString>,
}

impl Refused {
    /// # Errors
    /// Always.
    pub fn run(&self) -> Result<(), Failure> {
        Err(Failure::new(
            "this command needs Linux or macOS; on Windows, run it in WSL (wsl --install)",
        ))
    }
}
