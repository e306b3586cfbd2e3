//! The positions in a record or a list. A record is read as a table of one row, with its keys as the header.

use crate::dialect::{Dialect, Heading, Within};
use crate::fault::{Error, Fault, quoted};
use crate::literal::{self, MAX_FIELDS};
use crate::names::{self, Name};

/// Under these keys, a record holds more of its own fields.
const PARTS: &str = "observation configuration config settings rules openspielgameparameters";
/// Under these, it holds a list of positions.
const LISTS: &str = "games positions boards openings records data items spiele partien jogos";

type Field<'a> = (Name, &'a str);

fn add_fields<'a>(record: &'a str, fields: &mut Vec<Field<'a>>) -> Result<(), Fault> {
    for (key, value) in literal::fields(record)? {
        match Name::of(&literal::text(key)) {
            name if literal::is_record(value) && name.is(PARTS) => add_fields(value, fields)?,
            _ if fields.len() == MAX_FIELDS => return Err(Fault::TooMany("keys", MAX_FIELDS)),
            name => fields.push((name, value)),
        }
    }
    Ok(())
}

/// Hands `take` each draft in a value, with the part of the value where it starts.
pub struct Records<'a, D, F> {
    pub dialect: &'a D,
    pub columns: &'a [String],
    pub take: F,
}

impl<D: Dialect, F: FnMut(&str, Result<D::Draft, Fault>) -> Result<(), Error>> Records<'_, D, F> {
    /// `stated` is what the records around the value state, such as the size of its boards.
    pub fn read<'a>(
        &mut self,
        value: &'a str,
        within: Within,
        stated: &[Field<'a>],
    ) -> Result<(), Error> {
        let draft = if literal::is_record(value) {
            let mut fields = Vec::new();
            match add_fields(value, &mut fields) {
                Ok(()) => return self.record(value, [stated, &fields].concat()),
                Err(fault) => Err(fault),
            }
        } else if !stated.is_empty() {
            self.row(&[stated, &[(Name::of("position"), value)]].concat(), &["position".to_owned()])
        } else if let Some(draft) = self.dialect.text(value, within) {
            draft
        } else if literal::is_list(value) {
            return literal::items(value)
                .try_for_each(|item| self.read(item, Within::List, stated));
        } else {
            Err(Fault::OutOfPlace(quoted(value)))
        };
        (self.take)(value, draft)
    }

    fn row(&self, fields: &[Field], columns: &[String]) -> Result<D::Draft, Fault> {
        let (names, values): (Vec<_>, Vec<_>) = fields.iter().cloned().unzip();
        let (chosen, sample) = (&names::chosen(&names, columns)?, &[values]);
        let (plan, _) = self.dialect.plan(&Heading { names: &names, chosen, sample })?;
        self.dialect.row(&plan, &sample[0])
    }

    /// A record that is no position may wrap one list of them.
    fn record(&mut self, record: &str, mut fields: Vec<Field>) -> Result<(), Error> {
        let fault = match self.row(&fields, self.columns) {
            Err(fault) => fault,
            draft => return (self.take)(record, draft),
        };
        let get = |key: &str| fields.iter().find(|(name, _)| name.is(key)).map(|&(_, value)| value);
        let has_none = matches!(fault, Fault::NoColumn(_) | Fault::UnknownColumn(..));
        let is_wrapped = |(name, value): &&Field| {
            let is_named =
                (name.is(LISTS) || self.columns.contains(&name.text)) && literal::is_list(value);
            let has_records = literal::items(value).next().is_some_and(literal::is_record);
            (has_records && has_none)
                || (is_named && self.dialect.text(value, Within::List).is_none())
        };
        let is_column = |(_, value): &Field| literal::field(value, "0").is_some();
        let fault = match (&fields.iter().filter(is_wrapped).collect::<Vec<_>>()[..], get("error"))
        {
            // In pandas' "split" form, the rows under `data` have their header under `columns`.
            (&[&(_, list)], _) if !get("columns").is_some_and(literal::is_list) => {
                fields.retain(|(name, _)| self.dialect.is_statement(name));
                return literal::items(list)
                    .try_for_each(|item| self.read(item, Within::List, &fields));
            }
            (_, Some(cause)) => Fault::EarlierError(quoted(&literal::text(cause))),
            _ if !fields.is_empty() && fields.iter().all(is_column) => Fault::ByColumns,
            _ => fault,
        };
        (self.take)(record, Err(fault))
    }
}
