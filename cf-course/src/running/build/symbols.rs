//! The global names of compiled code.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use object::{Object, ObjectSymbol};
use serde::Serialize;

use crate::running::{Error, linker};

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    UnreadableObject { cause: String },
}

/// Those of one file, or of several.
#[derive(Default)]
pub struct Symbols {
    pub defined: BTreeSet<String>,
    wanted: BTreeSet<String>,
}

impl Symbols {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = fs::read(path)?;
        let file = object::File::parse(&*bytes)
            .map_err(|error| Error::setup(Words::UnreadableObject { cause: error.to_string() }))?;
        let mut symbols = Self::default();
        // An object file has only the first table. In a shared object, the second is the true one.
        let is_linked = file.dynamic_symbols().next().is_some();
        let table = if is_linked { file.dynamic_symbols() } else { file.symbols() };
        for symbol in table.filter(ObjectSymbol::is_global) {
            let set =
                if symbol.is_undefined() { &mut symbols.wanted } else { &mut symbols.defined };
            set.extend(symbol.name().map(|name| linker::c_name(name).to_owned()));
        }
        Ok(symbols)
    }

    /// The names that are used, but not defined.
    pub fn lacking(&self) -> impl Iterator<Item = &str> {
        self.wanted.difference(&self.defined).map(String::as_str)
    }

    pub fn add(&mut self, other: Self) {
        self.defined.extend(other.defined);
        self.wanted.extend(other.wanted);
    }
}
