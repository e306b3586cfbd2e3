//! What stands on Windows for the commands that run students' code.

use std::ffi::OsString;

use cli_support::Failure;

pub(crate) use self::refusal::{self as check, self as grade, self as tournament};

pub mod refusal {
    use super::{Failure, OsString};

    #[derive(clap::Args)]
    pub struct Options {
        #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
        ignored: Vec<OsString>,
    }

    pub fn run(_: &Options) -> Result<(), Failure> {
        Err(Failure::new(
            "this command needs Linux or macOS; on Windows, run it in WSL (wsl --install)",
        ))
    }
}
