//! The list of entries, and which of them stand.

use super::entry::{Entry, Fact, SheetTerms};
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::{Message, Money};

#[derive(Clone, Debug)]
pub(crate) struct Book {
    pub(crate) name: String,
    pub(crate) currency: String,
    entries: Vec<Entry>,
    /// For each entry, the correction that replaced it.
    successors: Vec<Option<u32>>,
}

impl Book {
    /// `None` if some correction replaces an entry that wasn't there to be replaced, or none at all.
    pub(crate) fn new(name: String, currency: String, entries: Vec<Entry>) -> Option<Self> {
        let mut book = Self { name, currency, successors: vec![None; entries.len()], entries };
        (1..=book.len()).try_for_each(|number| book.link(number))?;
        Some(book)
    }

    fn link(&mut self, number: u32) -> Option<()> {
        let entry = self.entry(number)?;
        let Some(replaced) = entry.replaces else { return entry.fact.as_ref().map(drop) };
        let successor =
            (1..number).contains(&replaced).then(|| &mut self.successors[replaced as usize - 1])?;
        successor.replace(number).is_none().then_some(())
    }

    pub(super) fn push(&mut self, entry: Entry) -> Option<()> {
        self.entries.push(entry);
        self.successors.push(None);
        self.link(self.len())
    }

    /// The entries that came after so many, which aren't saved yet.
    pub(super) fn new_entries(&mut self, since: u32) -> &mut [Entry] {
        &mut self.entries[since as usize..]
    }

    /// The book as it was when this entry was its last.
    pub(crate) fn as_of(&self, number: u32) -> Self {
        let entries = self.entries[..number as usize].to_vec();
        Self::new(self.name.clone(), self.currency.clone(), entries).expect("a correction follows its entry")
    }

    pub(crate) fn len(&self) -> u32 {
        self.entries.len() as u32
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn entry(&self, number: u32) -> Option<&Entry> {
        self.entries.get(number.checked_sub(1)? as usize)
    }

    pub(crate) fn successor(&self, number: u32) -> Option<u32> {
        *self.successors.get(number.checked_sub(1)? as usize)?
    }

    /// The last of an entry's corrections, or the entry itself.
    pub(crate) fn latest(&self, number: u32) -> u32 {
        std::iter::successors(self.successor(number), |&later| self.successor(later)).last().unwrap_or(number)
    }

    /// An entry that is to be corrected, which must not have been corrected already.
    pub(crate) fn uncorrected(&self, number: u32) -> Result<&Entry, Message> {
        let entry = self.entry(number).ok_or_else(|| message!("pool-no-entry", number))?;
        match self.latest(number) {
            later if later != number => refuse!("pool-entry-corrected", number, later),
            _ => Ok(entry),
        }
    }

    /// The facts that stand and their numbers. A correction takes the place of what it corrects.
    pub(crate) fn standing(&self) -> impl Iterator<Item = (u32, &Fact)> {
        let originals = (1..).zip(&self.entries).filter(|(_, entry)| entry.replaces.is_none());
        originals.filter_map(|(number, _)| {
            let last = self.latest(number);
            Some((last, self.entry(last)?.fact.as_ref()?))
        })
    }

    /// The rules by which new tickets and results of a game are judged.
    pub(crate) fn lottery(&self, id: &str) -> Result<Lottery, Message> {
        let own =
            self.entries.iter().rev().filter_map(|entry| entry.rules.as_deref()).find(|own| own.0 == id);
        let lottery = own.map_or_else(|| Lottery::built_in(id), |own| Lottery::from_toml(&own.1).ok());
        lottery.ok_or_else(|| message!("no-such-game", name = crate::text::excerpt(id)))
    }

    pub(crate) fn money(&self, amount: Money) -> Arg {
        Arg::money(amount, &self.currency)
    }

    /// Those of the last import that had any, and wasn't undone.
    pub(crate) fn last_sheet(&self) -> SheetTerms {
        let stands = |number: &u32| self.entry(self.latest(*number)).is_some_and(|own| !own.is_undo);
        (1..=self.len()).rev().filter(stands).find_map(|number| self.entry(number)?.sheet).unwrap_or_default()
    }
}
