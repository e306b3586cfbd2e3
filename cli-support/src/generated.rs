//! Shell completions and the man page.

use std::io::{self, Write};

use crate::Failure;

/// The subcommands that print what is generated from the command line's definition.
#[derive(clap::Subcommand, Clone, Copy)]
pub enum Generate {
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

impl Generate {
    /// # Errors
    /// If standard output cannot be written.
    pub fn print(self, mut command: clap::Command) -> Result<(), Failure> {
        let name = command.get_name().to_owned();
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut command, name, &mut text);
            }
            Self::Man => {
                let mut command = command.disable_help_subcommand(true);
                command.build();
                let page = clap_mangen::Man::new(command.clone());
                page.render_title(&mut text)?;
                page.render_name_section(&mut text)?;
                page.render_synopsis_section(&mut text)?;
                // One page holds every command, since only one is installed.
                for sub in command.get_subcommands_mut().filter(|sub| !sub.is_hide_set()) {
                    writeln!(text, ".SH {}\n.nf", sub.get_name().to_uppercase())?;
                    let help = sub.clone().term_width(72).render_long_help().to_string();
                    for line in help.lines() {
                        writeln!(text, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
                    }
                    writeln!(text, ".fi")?;
                }
                page.render_extra_section(&mut text)?;
            }
        }
        Ok(io::stdout().write_all(&text)?)
    }
}
