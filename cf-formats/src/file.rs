//! Reading a whole file: first a look ahead for what it leaves open, and then each position in turn.

use std::collections::HashSet;
use std::io::{self, Read};

use crate::dialect::{Dialect, Options, Within};
use crate::fault::{Error, Fault, Note, Scope};
use crate::items::{Content, Items};
use crate::records::Records;
use crate::rows::Row;
use crate::text::{LOOK_AHEAD, Need, Pace, Place, Text};
use crate::writer::TableWriter;
use crate::{form, literal};

/// More notes of one file would help nobody, and are not kept.
const MAX_NOTES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<T> {
    Position(T),
    /// Something that should have been a position.
    Bad(Fault),
    Note(Note),
    /// The header of a table whose cells are kept. Its rows follow.
    Header(TableWriter),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<T> {
    /// Where it begins, counted from 1.
    pub line: u64,
    pub event: Event<T>,
    /// The whole row, if it is one of a table whose cells are kept.
    pub row: Option<Box<Row>>,
}

/// Hands each record of a file to `sink`, as soon as its reading is certain.
pub fn read<D: Dialect>(
    input: impl Read,
    dialect: &D,
    options: &Options,
    sink: impl FnMut(Record<D::Position>) -> io::Result<()>,
) -> Result<(), Error> {
    let mut text = Text::new(input, options.pace);
    text.refuse_binary()?;
    read_text(text, dialect, options, Within::Line, sink)
}

pub fn read_text<D: Dialect>(
    mut text: Text,
    dialect: &D,
    options: &Options,
    within: Within,
    mut sink: impl FnMut(Record<D::Position>) -> io::Result<()>,
) -> Result<(), Error> {
    let mut send = |line, event, row| sink(Record { line, event, row }).map_err(Error::Output);
    let table = form::decide(&mut text, dialect, options, |line, note| {
        send(line, Event::Note(note), None)
    })?;
    let (start, first) = (text.place, text.first);
    let header = table.as_ref().filter(|_| options.keep_cells).map(|table| {
        (TableWriter::new(&table.header, table.rows.delimiter, first), table.header.clone())
    });
    if options.keep_cells && header.is_none() {
        return Err(Fault::NoTable.at(start.line));
    }
    let items = Items { text, table, dialect, options, within };
    let mut reader =
        Reader { items, evidence: D::Evidence::default(), surveyed: start, has_doubt: false };
    // A trial run refuses the file before any answer is given, if its start already shows a doubt.
    if options.pace != Pace::Conversation && within == Within::Line {
        reader.survey(start, Need::Check, |_| false);
        if reader.has_doubt
            && let Err(Error::Refused { line, fault, .. }) =
                reader.run(Some(reader.surveyed), &mut |_, _, _| Ok(()))
        {
            return Err(fault.at(line));
        }
        reader.items.text.place = start;
    }
    header
        .map_or(Ok(()), |(writer, row)| send(row.line, Event::Header(writer), Some(row.into())))?;
    let has_any = reader.run(None, &mut send)?;
    if has_any || start.offset == 0 { Ok(()) } else { Err(Fault::NoPosition.at(start.line)) }
}

type Sink<'a, T> = &'a mut dyn FnMut(u64, Event<T>, Option<Box<Row>>) -> Result<(), Error>;

struct Reader<'a, D: Dialect> {
    items: Items<'a, D>,
    evidence: D::Evidence,
    /// The end of what has been learnt from.
    surveyed: Place,
    /// Whether that has a fault, or a draft whose reading depends on the others.
    has_doubt: bool,
}

impl<D: Dialect> Reader<'_, D> {
    /// Hands `take` each draft of an item, with the number of its line.
    fn each(
        &mut self,
        (mut line, content): (u64, Content<D::Draft>),
        mut take: impl FnMut(&mut Self, u64, Result<D::Draft, Fault>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Items { dialect, options, within, .. } = self.items;
        let (text, mut counted) = match content {
            Content::One(draft) => return take(self, line, draft),
            Content::Skipped(_) => return Ok(()),
            Content::Value(text) => (text, 0),
        };
        let take = |part: &str, draft| {
            let offset = part
                .as_ptr()
                .addr()
                .saturating_sub(text.as_ptr().addr())
                .clamp(counted, text.len());
            line +=
                text[std::mem::replace(&mut counted, offset)..offset].matches('\n').count() as u64;
            take(self, line, draft)
        };
        let value =
            literal::unwrapped(literal::split_first(&text).map_or(&text, |(value, _)| value));
        let within = if within == Within::Line { Within::List } else { within };
        Records { dialect, columns: &options.columns, take }.read(value, within, &[])
    }

    /// Learns from the items after `from`, until `is_enough` or as far as the reader may look.
    /// A fault in them is left for their turn.
    fn survey(&mut self, from: Place, need: Need, is_enough: impl Fn(&D::Evidence) -> bool) {
        let here = self.items.text.place;
        self.surveyed = if self.surveyed.offset > from.offset { self.surveyed } else { from };
        self.items.text.place = self.surveyed;
        while self.surveyed.offset - from.offset < LOOK_AHEAD && !is_enough(&self.evidence) {
            let Ok(Some((line, content, _))) = self.items.next(need) else { break };
            _ = self.each((line, content), |this, _, draft| {
                let dialect = this.items.dialect;
                this.has_doubt |= !draft.as_ref().is_ok_and(|draft| dialect.is_certain(draft));
                _ = draft.map(|draft| dialect.learn(&mut this.evidence, &draft));
                Ok(())
            });
            self.surveyed = self.items.text.place;
        }
        self.items.text.place = here;
    }

    /// The position in a draft of the item at `start`. If that is open, later lines may decide it.
    fn settle(&mut self, start: Place, draft: D::Draft) -> Result<D::Position, Fault> {
        let dialect = self.items.dialect;
        dialect.learn(&mut self.evidence, &draft);
        let need = match dialect.settle(&self.evidence, draft.clone()) {
            Err(Fault::CountsFromZero(_)) => Need::Check,
            Err(fault) if fault.about().0 == Scope::Undecided => Need::Doubt,
            settled => return settled,
        };
        self.survey(start, need, |evidence| dialect.settle(evidence, draft.clone()).is_ok());
        dialect.settle(&self.evidence, draft)
    }

    /// Sends every record, or in a trial those before `end`, and says whether there was any.
    fn run(&mut self, end: Option<Place>, send: Sink<D::Position>) -> Result<bool, Error> {
        let (mut notes, mut has_positions, mut has_any) = (HashSet::new(), false, false);
        while end.is_none_or(|end| self.items.text.place.offset < end.offset) {
            if end.is_none() {
                self.items.text.forget();
            }
            let start = self.items.text.place;
            let Some((line, content, mut row)) = self.items.next(Need::Rest)? else { break };
            has_any = true;
            if let Content::Skipped(note) = &content {
                send(line, Event::Note(note.clone()), row.take())?;
            }
            self.each((line, content), |this, line, draft| {
                let position = match draft.and_then(|draft| this.settle(start, draft)) {
                    Ok(position) => position,
                    Err(fault) => {
                        return send(line, this.bad(line, fault, has_positions)?, row.take());
                    }
                };
                has_positions = true;
                let is_new = |note: &Note| notes.len() < MAX_NOTES && notes.insert(note.clone());
                if let Some(note) = this.items.dialect.note(&position).filter(is_new) {
                    send(line, Event::Note(note), None)?;
                }
                send(line, Event::Position(position), row.take())
            })?;
        }
        Ok(has_any)
    }

    /// A fault is a bad line, or else the end of the file.
    fn bad(
        &self,
        line: u64,
        fault: Fault,
        has_positions: bool,
    ) -> Result<Event<D::Position>, Error> {
        match (fault.about().0, has_positions) {
            (Scope::Line, _) | (Scope::FirstRecords, true) => Ok(Event::Bad(fault)),
            _ if self.items.options.pace == Pace::Conversation => Ok(Event::Bad(fault)),
            (scope, _) => Err(Error::Refused {
                line,
                fault,
                is_late: has_positions && scope == Scope::Earlier,
            }),
        }
    }
}
