//! A raffle's people, with what their list says about each.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::labels;
use crate::text::{folded, name_key};

/// What stands between a name and whatever tells it from another's.
pub(crate) const NAMESAKE_MARK: &str = " · ";

/// One column of details.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Heading {
    pub(crate) name: String,
    /// It goes with a winner's name. Any other, such as a phone number, is the host's alone.
    pub(crate) is_shown: bool,
    /// It is a number that no two people share, such as a staff number.
    #[serde(default)]
    pub(crate) identifies: bool,
    /// Its values, if they are few and so part the list.
    pub(crate) groups: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    pub(crate) headings: Vec<Heading>,
    pub(crate) people: Vec<Entry>,
}

impl Roster {
    /// As a page's box holds it.
    pub(crate) fn lines(&self) -> String {
        self.people.iter().map(|entry| Person { entry, headings: &self.headings }.line()).collect()
    }
}

/// A shorter number is more likely a place in a class or at a table.
fn is_long_code(value: &str) -> bool {
    value.contains('@') || value.matches(char::is_numeric).count() > 2
}

fn plain(code: &str) -> String {
    folded(code).trim_start_matches('0').to_owned()
}

/// An entry with the headings of its list.
#[derive(Clone, Copy)]
pub(crate) struct Person<'r> {
    pub(crate) entry: &'r Entry,
    pub(crate) headings: &'r [Heading],
}

impl<'r> Person<'r> {
    fn details(self) -> impl Iterator<Item = labels::Label<'r>> {
        self.headings.iter().zip(&self.entry.details).map(|(heading, value)| (&*heading.name, &**value))
    }

    pub(crate) fn line(self) -> String {
        format!("{}, {}{}\n", self.entry.name, self.entry.count, labels::written(self.details()))
    }

    pub(crate) fn shown_details(self) -> impl Iterator<Item = labels::Label<'r>> {
        let shown = self.details().zip(self.headings).filter(|(_, heading)| heading.is_shown);
        shown.map(|(label, _)| label).filter(|(_, value)| !value.is_empty())
    }

    /// Empty if the list has no such heading, or if that is kept from the room and not asked for even so.
    pub(crate) fn detail(self, heading: &str, even_if_hidden: bool) -> &'r str {
        let column =
            self.headings.iter().position(|own| own.name == heading && (own.is_shown || even_if_hidden));
        column.and_then(|column| self.entry.details.get(column)).map_or("", |value| value)
    }

    fn name_and_mark(self) -> (&'r str, Option<&'r str>) {
        let name = &self.entry.name;
        name.split_once(NAMESAKE_MARK).map_or((name, None), |(name, mark)| (name, Some(mark)))
    }

    /// Without what tells them from a namesake, where one of their shown details says that too.
    pub(crate) fn name_beside_details(self) -> &'r str {
        match self.name_and_mark() {
            (name, Some(mark)) if self.shown_details().any(|own| own.1 == mark) => name,
            _ => &self.entry.name,
        }
    }

    /// Those that are kept from the room, if the name alone doesn't say who this is.
    pub(crate) fn private_details_of_namesake(self) -> Option<String> {
        let hidden = self.details().zip(self.headings).filter(|(_, heading)| !heading.is_shown);
        let values = Vec::from_iter(hidden.map(|((_, value), _)| value).filter(|value| is_long_code(value)));
        let is_numbered =
            self.name_and_mark().1.is_some_and(|mark| self.shown_details().all(|own| own.1 != mark));
        (is_numbered && !values.is_empty()).then(|| values.join(NAMESAKE_MARK))
    }

    /// Each such number with its heading. It is the same in every list, however the name is spelt.
    pub(crate) fn own_numbers(self) -> impl Iterator<Item = (String, String)> {
        let own = self
            .details()
            .zip(self.headings)
            .filter(|((_, value), own)| own.identifies && is_long_code(value));
        own.map(|((heading, value), _)| (folded(heading), plain(value)))
    }

    /// The same for everybody of one name.
    pub(crate) fn key(self) -> String {
        name_key(self.name_and_mark().0)
    }

    /// Whether somebody with the same key is known to be another person: by a number or an address that both
    /// lists have, or else by what tells each from a namesake. A department may just have changed.
    pub(crate) fn differs_from(self, namesake: Person<'_>) -> bool {
        let compared =
            self.details().filter(|(_, value)| is_long_code(value)).filter_map(|(heading, value)| {
                let (_, theirs) = namesake.details().find(|(other, _)| folded(other) == folded(heading))?;
                (!theirs.is_empty()).then(|| plain(theirs) != plain(value))
            });
        let marks = self.name_and_mark().1.zip(namesake.name_and_mark().1);
        compared.reduce(|a, b| a && b).unwrap_or_else(|| marks.is_some_and(|(a, b)| plain(a) != plain(b)))
    }
}
