//! Whether the code was compiled with the types and constants of the course's `CF.h`.
//!
//! Many students hand in a header of their own. What the compiler made of it is in the debugging
//! information, so comments, formatting and harmless changes such as a renamed field do not count.

use std::collections::BTreeMap;
use std::fs;

use addr2line::gimli::{
    self, AttributeValue, DebuggingInformationEntry, Dwarf, DwarfSections, EndianSlice,
    LittleEndian, UnitOffset, UnitRef,
};
use object::{Object, ObjectSection};
use serde::Serialize;

use super::function::{Function, Functions};
use crate::language::Message;
use crate::running::Error;
use crate::running::build::{Build, Mode};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "id")]
pub enum Difference {
    ExtraField { name: String },
    MissingField { name: String },
    OtherField { name: String },
    OtherType { name: &'static str },
    OtherConstant { name: String, found: i64, expected: i64 },
    OtherSignature,
}

#[derive(Serialize)]
#[serde(tag = "id")]
enum Words {
    UseTheCoursesHeader,
}

pub fn advice() -> Message {
    Message::of(Words::UseTheCoursesHeader)
}

/// The shape of a type is a letter: `v` for void, `s` for a structure, or `i` and its size for any
/// kind of integer. Each pointer puts a `*` in front.
const FIELDS: [(&str, &str); 5] = [
    ("board", "**i4"),
    ("currentPlayer", "i4"),
    ("movesDone", "i4"),
    ("lastRow", "i4"),
    ("lastColumn", "i4"),
];
const PLAYERS: [(&str, i64); 3] = [("None", 0), ("One", 1), ("Two", 2)];
const CONSTANTS: [(&str, i64); 2] = [("cfCOLUMNS", 7), ("cfROWS", 6)];

/// The first letter of the shape of the result, and of each parameter.
fn signature(function: Function) -> &'static str {
    match function {
        Function::NextPlayer => "ii",
        Function::NewCF => "s",
        Function::DeleteCF => "vs",
        Function::ShowCF | Function::MkNextGeneration => "*s",
        Function::ShowCFIn | Function::NextGeneration => "vs*",
        Function::IsMove | Function::State => "isi",
        Function::MakeMove | Function::BestMove => "ssi",
        Function::DeleteGeneration => "v*",
        Function::HasWinner | Function::Finished | Function::EvalState => "is",
        Function::AlphaBeta => "isiii",
    }
}

#[derive(Default)]
pub struct Header {
    /// For the name of each type that differs.
    types: BTreeMap<&'static str, Difference>,
    other_signatures: Functions,
}

type Bytes<'a> = EndianSlice<'a, LittleEndian>;
type Entry<'a> = DebuggingInformationEntry<Bytes<'a>>;

impl Header {
    /// Without debugging information, as on macOS, it finds no difference.
    pub fn of(build: &Build) -> Self {
        let mut header = Self::default();
        header.read(&fs::read(build.library(Mode::Plain)).unwrap_or_default());
        header
    }

    /// A type that the function works with, and that is not the course's.
    pub fn other_type(&self, function: Function) -> Option<Difference> {
        use Function::{DeleteGeneration, MkNextGeneration, NextGeneration, NextPlayer};
        let names: &[_] = match function {
            NextPlayer => &["Player"],
            MkNextGeneration | NextGeneration | DeleteGeneration => &["Player", "CF", "Generation"],
            _ => &["Player", "CF"],
        };
        names.iter().find_map(|name| self.types.get(name)).cloned()
    }

    pub fn other_signature(&self, function: Function) -> Option<Difference> {
        self.other_signatures.contains(function).then_some(Difference::OtherSignature)
    }

    fn read(&mut self, library: &[u8]) -> Option<()> {
        let file = object::File::parse(library).ok()?;
        let section = |id: gimli::SectionId| {
            let data = file.section_by_name(id.name()).map(|section| section.uncompressed_data());
            data.transpose().map(Option::unwrap_or_default)
        };
        let sections = DwarfSections::load(section).ok()?;
        let dwarf: Dwarf<Bytes> = sections.borrow(|bytes| EndianSlice::new(bytes, LittleEndian));
        let mut units = dwarf.units();
        while let Some(unit) = units.next().ok()? {
            let unit = dwarf.unit(unit).ok()?;
            let types = Types(unit.unit_ref(&dwarf));
            for entry in types.children(None) {
                self.compare(&types, &entry);
            }
        }
        Some(())
    }

    fn compare<'a>(&mut self, types: &Types<'_, 'a>, entry: &Entry<'a>) {
        let name = types.name(entry);
        if entry.tag() == gimli::DW_TAG_typedef {
            let found = match name.as_str() {
                "CF" => ("CF", types.other_state(entry)),
                "Player" => ("Player", types.other_player(entry)),
                "Generation" => ("Generation", types.other_shape(entry, "Generation", "**s")),
                _ => return,
            };
            self.types.extend(found.1.map(|difference| (found.0, difference)));
        } else if let Some(function) = Function::ALL.into_iter().find(|one| one.name() == name)
            && !entry.has_attr(gimli::DW_AT_declaration)
        {
            let mut parts = types.children(Some(entry.offset()));
            parts.retain(|part| part.tag() == gimli::DW_TAG_formal_parameter);
            let shapes = [entry].into_iter().chain(&parts).map(|part| types.shape(part, 0));
            if shapes.map(|shape| shape[..1].to_owned()).collect::<String>() != signature(function)
            {
                self.other_signatures = self.other_signatures | function;
            }
        }
    }
}

/// The debugging information of one C file.
struct Types<'u, 'a>(UnitRef<'u, Bytes<'a>>);

impl<'a> Types<'_, 'a> {
    /// The entries inside one, or those of the whole file.
    fn children(&self, parent: Option<UnitOffset>) -> Vec<Entry<'a>> {
        let mut found = Vec::new();
        if let Ok(mut tree) = self.0.entries_tree(parent)
            && let Ok(root) = tree.root()
        {
            let mut children = root.children();
            while let Ok(Some(child)) = children.next() {
                found.push(child.entry().clone());
            }
        }
        found
    }

    fn name(&self, entry: &Entry<'a>) -> String {
        let name =
            entry.attr_value(gimli::DW_AT_name).and_then(|name| self.0.attr_string(name).ok());
        name.map_or(String::new(), |name| name.to_string_lossy().into_owned())
    }

    /// The type of an entry, behind any typedefs and qualifiers. There is none for void.
    fn type_of(&self, entry: &Entry<'a>) -> Option<Entry<'a>> {
        let next = |entry: &Entry<'a>| match entry.attr_value(gimli::DW_AT_type)? {
            AttributeValue::UnitRef(offset) => self.0.entry(offset).ok(),
            _ => None,
        };
        let aliases = [
            gimli::DW_TAG_typedef,
            gimli::DW_TAG_const_type,
            gimli::DW_TAG_volatile_type,
            gimli::DW_TAG_restrict_type,
        ];
        std::iter::successors(next(entry), next).take(100).find(|one| !aliases.contains(&one.tag()))
    }

    fn shape(&self, entry: &Entry<'a>, pointers: usize) -> String {
        let Some(kind) = self.type_of(entry) else { return "v".to_owned() };
        match kind.tag() {
            gimli::DW_TAG_pointer_type if pointers < 9 => {
                format!("*{}", self.shape(&kind, pointers + 1))
            }
            gimli::DW_TAG_structure_type => "s".to_owned(),
            gimli::DW_TAG_base_type | gimli::DW_TAG_enumeration_type => {
                let size =
                    kind.attr_value(gimli::DW_AT_byte_size).and_then(|size| size.udata_value());
                format!("i{}", size.unwrap_or_default())
            }
            _ => "?".to_owned(),
        }
    }

    fn other_shape(
        &self,
        typedef: &Entry<'a>,
        name: &'static str,
        shape: &str,
    ) -> Option<Difference> {
        (self.shape(typedef, 0) != shape).then_some(Difference::OtherType { name })
    }

    fn parts(&self, typedef: &Entry<'a>) -> Vec<Entry<'a>> {
        self.type_of(typedef).map_or(Vec::new(), |kind| self.children(Some(kind.offset())))
    }

    fn other_player(&self, typedef: &Entry<'a>) -> Option<Difference> {
        let other_value = |constant: &Entry<'a>| {
            let value = constant.attr_value(gimli::DW_AT_const_value)?;
            differing(&PLAYERS, &self.name(constant), value.sdata_value()?)
        };
        let other_size = self.other_shape(typedef, "Player", "i4");
        other_size.or_else(|| self.parts(typedef).iter().find_map(other_value))
    }

    fn other_state(&self, typedef: &Entry<'a>) -> Option<Difference> {
        if let Some(difference) = self.other_shape(typedef, "CF", "s") {
            return Some(difference);
        }
        let members =
            self.parts(typedef).into_iter().filter(|one| one.tag() == gimli::DW_TAG_member);
        let fields: Vec<_> = members.map(|one| (self.name(&one), self.shape(&one, 0))).collect();
        let is_ours = |name: &str| FIELDS.iter().any(|&(ours, _)| ours == name);
        if fields.len() > FIELDS.len() {
            let (name, _) = fields.iter().rfind(|(name, _)| !is_ours(name))?;
            return Some(Difference::ExtraField { name: name.clone() });
        }
        // A file may know the structure only by name.
        if (1..FIELDS.len()).contains(&fields.len()) {
            let (name, _) =
                FIELDS.iter().find(|(ours, _)| fields.iter().all(|(name, _)| name != ours))?;
            return Some(Difference::MissingField { name: (*name).to_owned() });
        }
        let mut pairs = fields.into_iter().zip(FIELDS);
        let differs = |((name, shape), ours): &((String, String), (&str, &str))| {
            shape != ours.1 || (name != ours.0 && is_ours(name))
        };
        pairs.find(differs).map(|((name, _), _)| Difference::OtherField { name })
    }
}

fn differing(ours: &[(&str, i64)], name: &str, found: i64) -> Option<Difference> {
    let &(_, expected) = ours.iter().find(|&&(known, value)| known == name && value != found)?;
    Some(Difference::OtherConstant { name: name.to_owned(), found, expected })
}

/// A macro for the size of the board that has another value.
pub fn other_constant(build: &Build) -> Result<Option<Difference>, Error> {
    Ok(build.macros()?.iter().find_map(|(name, text)| {
        differing(&CONSTANTS, name, text.trim_matches(['(', ')', ' ', 'u', 'U']).parse().ok()?)
    }))
}
