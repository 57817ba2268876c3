//! Adding to the book: what the new entries would do, worked out before anything is saved.

use super::book::Book;
use super::cent_records;
use super::dating::DateDoubt;
use super::effects::{self, Effect};
use super::entry::{Entry, Fact, SheetTerms};
use super::judge::missing_verdicts;
use super::statement::Statement;
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::{Date, Message, Money};

const MOST_ENTRIES: usize = 1_000_000;

/// Entries that somebody wants to make.
#[derive(Clone, Default)]
pub(crate) struct Draft {
    /// Each with the entry that it replaces, if it is a correction.
    pub(crate) facts: Vec<(Option<u32>, Option<Fact>)>,
    /// Its corrections take their entries back, as if those had never been made.
    pub(crate) is_undo: bool,
    pub(crate) sheet: Option<SheetTerms>,
    /// The rules that its tickets or results were read by.
    pub(crate) lottery: Option<Lottery>,
    pub(crate) notes: Vec<Message>,
    pub(crate) questions: Vec<Message>,
    /// The dates that it asks for, and whose proposed answers are among its facts.
    pub(crate) date_doubts: Vec<DateDoubt>,
}

impl Draft {
    pub(crate) fn of(fact: Fact) -> Self {
        Self::replacing(None, fact)
    }

    pub(crate) fn replacing(entry: Option<u32>, fact: Fact) -> Self {
        Self { facts: vec![(entry, Some(fact))], ..Self::default() }
    }

    pub(crate) fn nothing(why: Message) -> Self {
        Self { notes: vec![why], ..Self::default() }
    }

    /// The book with its entries at the end, and their tickets judged.
    pub(crate) fn added_to(&self, book: &Book, today: Date) -> Result<Book, Message> {
        let (mut book, since) = (book.clone(), book.len());
        if since as usize + self.facts.len() > MOST_ENTRIES {
            refuse!("pool-too-many-entries", most = Arg::count(MOST_ENTRIES));
        }
        let is_known = |own: &&Lottery| book.lottery(own.id()).is_ok_and(|known| known.toml() == own.toml());
        let new_rules = self.lottery.as_ref().filter(|own| !is_known(own));
        let mut rules = new_rules.map(|own| Box::new((own.id().into(), own.toml().into())));
        let mut sheet = self.sheet;
        for (replaces, fact) in self.facts.iter().cloned() {
            let is_undo = self.is_undo && replaces.is_some();
            book.push(Entry {
                rules: rules.take(),
                is_undo,
                sheet: sheet.take(),
                ..Entry::new(today, replaces, fact)
            })
            .ok_or_else(|| message!("pool-no-entry", number = replaces.unwrap_or_default()))?;
        }
        let verdicts = missing_verdicts(&book)?;
        if let Some(last) = book.new_entries(since).last_mut() {
            last.verdicts = verdicts;
        }
        Ok(book)
    }
}

pub(crate) struct Change {
    /// With the new entries at its end.
    pub(crate) book: Book,
    /// How many entries it had before.
    pub(crate) since: u32,
    pub(crate) notes: Vec<Message>,
    /// It is to be saved only if there are none of these, or they were answered with a yes.
    pub(crate) questions: Vec<Message>,
    pub(crate) date_doubts: Vec<DateDoubt>,
    pub(crate) effects: Vec<Effect>,
}

impl Change {
    /// `after` is the statement of the book that the draft was added to.
    pub(crate) fn new(before: &Statement<'_>, after: &Statement<'_>, draft: Draft) -> Result<Self, Message> {
        let Draft { notes, mut questions, date_doubts, .. } = draft;
        let (mut book, since) = (after.book.clone(), before.book.len());
        // Cents move between settled draws only in a change that asks about settled money anyway.
        let odd_cents = cent_records::records(before, after, !effects::effects(before, after).is_empty());
        if let Some(last) = book.new_entries(since).last_mut() {
            last.odd_cents = odd_cents;
        }
        let after = Statement::of(&book)?;
        let effects = effects::effects(before, &after);
        questions.extend(effects::questions(before, &after, &effects));
        drop(after);
        if let Some(first) = book.new_entries(since).first_mut() {
            let moved = effects.iter().map(|own| (own.member, own.after - own.before));
            first.moved = moved.filter(|&(_, amount)| amount != Money::ZERO).collect();
        }
        Ok(Self { book, since, notes, questions, date_doubts, effects })
    }

    /// The change that came after so many entries with this key, if it has been saved.
    pub(crate) fn saved_as(book: &Book, since: u32, key: &str) -> Option<Self> {
        let later = book.entries().get(since as usize..)?;
        let count = 1 + later.iter().position(|entry| entry.key.as_deref() == Some(key))?;
        let (notes, questions, date_doubts, effects) = Default::default();
        Some(Self { book: book.as_of(since + count as u32), since, notes, questions, date_doubts, effects })
    }

    /// `next` must have been proposed for this one's book.
    pub(crate) fn add(&mut self, next: Self) {
        self.book = next.book;
        self.notes.extend(next.notes);
        self.questions.extend(next.questions);
        self.date_doubts.extend(next.date_doubts);
        self.effects.extend(next.effects);
    }

    pub(crate) fn set_key(&mut self, key: Option<String>) {
        if let Some(last) = self.book.new_entries(self.since).last_mut() {
            last.key = key;
        }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.book.entries()[self.since as usize..]
    }
}
