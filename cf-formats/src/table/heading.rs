//! A line of words above the data, which is a table's header or a mere title.

use super::rows::{Table, split};
use super::{Header, names};
use crate::record::Out;
use crate::{Dialect, Error, Line, Lines, Options, Problem};

const DELIMITERS: [u8; 5] = *b"\t;,| ";
const MOST_COLUMNS: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Line,
    Comment,
    Arff,
}

pub struct Heading {
    line: u64,
    text: String,
    pub header: Header,
    origin: Origin,
}

fn header(text: &str) -> Header {
    let fields = |delimiter| {
        split(text, delimiter).iter().map(|name| name.trim().to_owned()).collect::<Vec<_>>()
    };
    let filled = |delimiter: &u8| fields(*delimiter).iter().filter(|name| !name.is_empty()).count();
    // Spaces count only where nothing else separates, since names may have them too.
    let marked = DELIMITERS[..4]
        .iter()
        .filter(|&&delimiter| fields(delimiter).len() > 1)
        .rev()
        .max_by_key(|delimiter| filled(delimiter));
    let delimiter = marked.copied().unwrap_or(b' ');
    Header { names: fields(delimiter), delimiter, has_mark: false }
}

impl Heading {
    /// `None` if the line is data.
    pub fn of(line: u64, text: &str, dialect: &impl Dialect, options: &Options) -> Option<Self> {
        let header = header(text);
        let is_chosen =
            !options.columns.is_empty() && names::chosen(&header.names, &options.columns).is_some();
        let is_literal = text.trim_start().starts_with(['{', '[']) || crate::literal::is_call(text);
        // pandas indents the names that it prints, to leave room for its index.
        let is_printed = text.starts_with("  ")
            && header.delimiter == b' '
            && dialect.is_header(&[&[String::new()], &header.names[..]].concat());
        let is_words = !is_literal
            && (is_chosen
                || is_printed
                || dialect.is_header(&header.names)
                || dialect.is_title(text));
        is_words.then(|| Self { line, text: text.to_owned(), header, origin: Origin::Line })
    }

    /// The same, for a line that is surely a header.
    pub fn of_table(line: u64, text: &str, dialect: &impl Dialect) -> Option<Self> {
        let header = text
            .contains([',', ';', '\t'])
            .then(|| header(text))
            .filter(|header| dialect.is_header(&header.names))?;
        Some(Self { line, text: text.to_owned(), header, origin: Origin::Line })
    }

    pub fn in_comment(line: u64, text: &str, dialect: &impl Dialect) -> Option<Self> {
        let header = header(text.trim_start().strip_prefix('#')?);
        let is_header = header.delimiter != b' '
            && header.names.iter().all(|name| !name.contains(' '))
            && dialect.is_header(&header.names);
        is_header.then(|| Self { line, text: String::new(), header, origin: Origin::Comment })
    }

    /// Reads the attributes of an ARFF file, down to its `@data`.
    pub fn of_arff(lines: &mut Lines) -> Result<Self, Error> {
        let mut names = Vec::new();
        for line in lines {
            let Line { number, text } = line?;
            let text = text.map_err(|error| Error::at(number, error))?;
            let (keyword, rest) =
                text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
            if keyword.eq_ignore_ascii_case("@data") {
                return Ok(Self {
                    line: number,
                    text: String::new(),
                    header: Header { names, delimiter: b',', has_mark: false },
                    origin: Origin::Arff,
                });
            }
            if keyword.eq_ignore_ascii_case("@attribute") && names.len() < MOST_COLUMNS {
                let mut parts = rest.trim().split(['\'', '"']);
                let name = match parts.next() {
                    Some("") => parts.next(),
                    _ => rest.trim().split([' ', '\t', '{']).next(),
                };
                names.push(name.unwrap_or_default().to_owned());
            }
        }
        Err(Error::Refused(Problem::new("this ARFF file has no @data")))
    }

    /// Whether this line is the header, so that the one above it was a title.
    pub fn replaces(&self, above: &Self, dialect: &impl Dialect) -> bool {
        above.origin != Origin::Arff && dialect.is_header(&self.header.names)
    }

    pub fn skip_as_title<D: Dialect>(
        self,
        dialect: &mut D,
        out: &mut Out<D::Position>,
    ) -> Result<(), Error> {
        if self.origin == Origin::Comment {
            Ok(())
        } else {
            dialect.title(self.line, &self.text, out)
        }
    }

    /// The table that this heads, if the line below it is its first row.
    pub fn table<D: Dialect>(
        &self,
        line: u64,
        text: &str,
        dialect: &D,
        options: &Options,
        out: &mut Out<D::Position>,
    ) -> Result<Option<Table<D::Plan>>, Error> {
        let mut header = self.header.clone();
        let row = split(text, header.delimiter);
        // pandas prints its index without a name above it.
        let has_index = header.delimiter == b' '
            && self.text.starts_with(' ')
            && row.len() == header.names.len() + 1;
        if has_index {
            header.names.insert(0, String::new());
        }
        let is_named = dialect.is_header(&header.names);
        let chosen = names::chosen(&header.names, &options.columns);
        let must = self.origin == Origin::Arff
            || (is_named && options.keep_cells)
            || chosen.as_ref().is_some_and(|chosen| !chosen.is_empty());
        // Words with spaces between them are mostly a sentence, and a comment is mostly a comment.
        let fits = row.len() == header.names.len();
        let may_be = match (self.origin, header.delimiter) {
            (Origin::Comment, _) => fits,
            (_, b' ') => fits && (is_named || (has_index && row[0] == "0")) && row.len() > 1,
            _ => {
                is_named
                    || (fits && !dialect.is_title(text))
                    || (fits && header.names.iter().all(|name| !name.contains(' ')))
            }
        };
        if !must && !may_be {
            return Ok(None);
        }
        let Some(chosen) = chosen else {
            let all: Vec<_> = (0..header.names.len()).collect();
            let cause = format!(
                "not all the chosen columns are in the header, which has {}",
                names::list(&header.names, &all)
            );
            return Err(Error::Refused(Problem::new(cause)));
        };
        if header.names.len() == 1 {
            header.delimiter = b',';
        }
        let must = must || options.keep_cells;
        let Some((plan, note)) =
            dialect.plan(&header.names, &row, &chosen, must).map_err(Error::Refused)?
        else {
            return Ok(None);
        };
        note.map_or(Ok(()), |note| out.note_once(self.line, note))?;
        Ok(Some(Table {
            header,
            plan,
            first: (line, text.to_owned()),
            is_arff: self.origin == Origin::Arff,
        }))
    }
}
