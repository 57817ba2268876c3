//! A prize that is for a part of the list only.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::labels;
use super::roster::Heading;
use crate::Message;
use crate::text::{excerpt, folded};

/// Those who can win it. Receipts and night files hold this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Part {
    /// Its labels, like `Department: Sales | Department: IT`.
    pub(crate) name: String,
    /// Their places in the drum, from 0.
    pub(crate) entries: Vec<u32>,
}

/// So many prizes in a row that are for one part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reserved {
    /// The first one's number, from 1.
    pub(crate) at: usize,
    pub(crate) count: usize,
    pub(crate) part: Part,
}

/// For each of some columns, the values of which a person must have one.
pub(crate) struct Test(Vec<(usize, Vec<String>)>);

/// The labels in a part's name.
pub(crate) fn labels_of(name: &str) -> Vec<(String, String)> {
    labels::split(&format!("|{name}")).1.into_iter().map(|(a, b)| (a.into(), b.into())).collect()
}

/// `Sales, IT`, for the room.
pub(crate) fn short_name(name: &str) -> String {
    Vec::from_iter(labels_of(name).into_iter().map(|(_, value)| value)).join(", ")
}

impl Test {
    /// A value that nobody on the list has is more likely a slip than meant.
    pub(crate) fn new<'e>(
        name: &str,
        headings: &[Heading],
        people: impl Iterator<Item = &'e Entry> + Clone,
    ) -> Result<Self, Message> {
        let mut test = Self(Vec::new());
        for (heading, text) in labels_of(name) {
            let column = headings.iter().position(|own| folded(&own.name) == folded(&heading));
            let column =
                column.ok_or_else(|| message!("raffle-no-such-detail", heading = excerpt(&heading)))?;
            let is_known = |value: &str| people.clone().any(|entry| has(entry, column, value));
            let values = match is_known(&text) {
                true => vec![&*text],
                false => text.split([',', '，', '、']).map(str::trim).collect(),
            };
            if let Some(value) = values.iter().find(|value| !is_known(value)) {
                refuse!("raffle-nobody-has", heading = excerpt(&heading), value = excerpt(value));
            }
            let values = values.into_iter().map(String::from);
            match test.0.iter_mut().find(|(own, _)| *own == column) {
                Some((_, earlier)) => earlier.extend(values),
                None => test.0.push((column, values.collect())),
            }
        }
        Ok(test)
    }

    pub(crate) fn admits(&self, entry: &Entry) -> bool {
        self.0.iter().all(|(column, values)| values.iter().any(|value| has(entry, *column, value)))
    }
}

fn has(entry: &Entry, column: usize, value: &str) -> bool {
    entry.details.get(column).is_some_and(|own| own.eq_ignore_ascii_case(value))
}

impl Part {
    pub(crate) fn of<'e>(name: &str, test: &Test, entries: impl Iterator<Item = &'e Entry>) -> Self {
        let admitted = (0..).zip(entries).filter(|(_, entry)| test.admits(entry));
        Self { name: name.into(), entries: admitted.map(|(place, _)| place).collect() }
    }

    /// What a fingerprint takes from it.
    pub(super) fn texts(&self) -> [String; 2] {
        [self.name.clone(), with_commas(&self.entries)]
    }
}

pub(super) fn with_commas(numbers: &[impl ToString]) -> String {
    Vec::from_iter(numbers.iter().map(ToString::to_string)).join(",")
}
