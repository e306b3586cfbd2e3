//! The project that a student starts from.

use std::path::Path;

use serde::Serialize;

use crate::language::{Language, Message};
use crate::starter::{self, Advice, Error};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    NextStepsInNim { folder: String },
}

/// Writes a project into `folder`. Its Makefile checks with `program`.
pub fn write(folder: &Path, program: &Path, language: Language) -> Result<Advice, Error> {
    let [code, readme, template] =
        starter::texts!(language, "nim", "nim.c" "README.md" "Makefile.in");
    let makefile = starter::makefile(template, &[("NIM_GAME", program)])?;
    let files = [
        ("nim.c", code),
        ("README.md", readme),
        ("Makefile", &makefile),
        (".gitignore", "/nim\n*.exe\n"),
    ];
    starter::write(folder, &files)?;
    let next_steps = Message::of(Words::NextStepsInNim { folder: folder.display().to_string() });
    Ok(Advice { next_steps, warning: None })
}
