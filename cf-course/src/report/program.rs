//! The C program that shows a failure in a debugger.

use serde::Serialize;

use super::{Report, Verdict};
use crate::language::{Language, Message};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words<'a> {
    NothingToShow { function: &'a str },
    OfferOfProgram { function: &'a str },
}

impl Report {
    fn examples(&self) -> impl Iterator<Item = (&'static str, &(Message, String))> {
        self.verdicts.iter().filter_map(|(function, verdict)| match verdict {
            Verdict::Fail(failure) => {
                Some((*function, failure.example.as_ref()?.program.as_ref()?))
            }
            _ => None,
        })
    }

    /// The program for a function, or the words for why there is none.
    pub fn program(&self, function: &str, language: Language) -> Result<String, String> {
        let found = self.examples().find(|&(name, _)| name == function);
        let (_, (manual, code)) =
            found.ok_or_else(|| language.say(Words::NothingToShow { function }))?;
        let comment = textwrap::indent(&language.say(manual).replace("*/", "* /"), " * ");
        Ok(format!("/*{} */\n{code}", &comment[2..]))
    }

    /// How to get one, if any failure has one.
    pub fn offer_of_a_program(&self, language: Language) -> Option<String> {
        self.examples().next().map(|(function, _)| language.say(Words::OfferOfProgram { function }))
    }
}
