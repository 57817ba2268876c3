//! The one scanner: it finds the dates, issues, amounts and rule files' words in some text, and
//! makes nothing of the rest.

mod cursor;
mod figures;
mod mention;
mod when;
mod words;

use std::ops::Range;

use cursor::Cursor;
pub(super) use cursor::is_spaced_letter;
pub(super) use mention::{Found, Mention};
pub(super) use when::{Boldness, Day, When};

use super::roles::{Role, roles_in};
use crate::lottery::Lottery;
use crate::text::{has_digit, plain};

/// Takes the place of each byte that was recognised, and keeps the words on its two sides apart.
pub(super) const TAKEN: char = '\u{1}';

pub(super) struct Scanned<'t> {
    /// It must be `plain`.
    pub(super) text: &'t str,
    /// The same, with `TAKEN` for all that was found.
    pub(super) rest: String,
    /// In the order of the text.
    pub(super) found: Vec<Found>,
}

/// What a date or an issue is of, by the label before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    Draw,
    /// The purchase, the printing or the message.
    Stamp,
    /// A deadline or the next draw.
    Other,
}

impl<'t> Scanned<'t> {
    /// Only what has digits, so that no name is taken for anything.
    pub(super) fn figures(text: &'t str, lottery: Option<&Lottery>, boldness: Boldness) -> Self {
        let mut scanned = Self { text, rest: text.into(), found: Vec::new() };
        if has_digit(text) {
            scanned.find(|cursor| figures::read(cursor, lottery, boldness));
        }
        scanned
    }

    /// For text that is no name.
    pub(super) fn all(text: &'t str, lottery: &Lottery) -> Self {
        let mut scanned = Self::figures(text, Some(lottery), Boldness::Usual);
        scanned.find(|cursor| words::read(cursor, lottery));
        scanned.found.sort_by_key(|found| found.span.start);
        scanned
    }

    fn find(&mut self, read: impl Fn(&mut Cursor<'_>) -> Option<Mention>) {
        let known = self.found.len();
        let mut cursor = Cursor { text: &self.rest, at: 0 };
        while let Some(first) = cursor.rest().chars().next() {
            let start = cursor.at;
            let may_start = !first.is_ascii() || first.is_ascii_alphanumeric() || first == '$';
            match may_start.then(|| cursor.attempt(&read)).flatten() {
                Some(mention) => self.found.push(Found { mention, span: start..cursor.at }),
                None if first.is_ascii_digit() => drop(cursor.run(|c| c.is_ascii_digit())),
                None if is_spaced_letter(first) => drop(cursor.word()),
                None => cursor.at += first.len_utf8(),
            }
        }
        for index in known..self.found.len() {
            self.take(self.found[index].span.clone());
        }
    }

    pub(super) fn take(&mut self, span: Range<usize>) {
        self.rest.replace_range(span.clone(), &TAKEN.to_string().repeat(span.len()));
    }

    pub(super) fn words(&self, found: &Found) -> &'t str {
        self.text[found.span.clone()].trim()
    }

    pub(super) fn within(&self, span: Range<usize>) -> impl Iterator<Item = &Found> {
        self.found.iter().filter(move |found| span.contains(&found.span.start))
    }

    pub(super) fn names_game(&self) -> bool {
        self.found.iter().any(|found| matches!(found.mention, Mention::Game { .. }))
    }

    pub(super) fn other_game(&self) -> Option<&Found> {
        self.found.iter().find(|found| found.mention == Mention::Game { is_own: false })
    }

    /// The words before something, back to the last thing found or the start of their sentence.
    pub(super) fn label(&self, found: &Found) -> &str {
        let before =
            &self.rest[self.rest.floor_char_boundary(found.span.start.saturating_sub(60))..found.span.start];
        let clause = before.rsplit([TAKEN, '。', ';', '!', '\n']).next().unwrap_or_default();
        clause.rsplit(". ").next().unwrap_or_default()
    }

    pub(super) fn sense(&self, found: &Found) -> Sense {
        let roles =
            roles_in(self.label(found), &[Role::Next, Role::Date, Role::Issue, Role::Stamp, Role::Paid]);
        let is_of_draw = !roles_in(self.label(found), &[Role::DrawLabel]).is_empty();
        match found.mention {
            _ if roles.contains(&Role::Next) => Sense::Other,
            Mention::Date(_) if roles.contains(&Role::Stamp) || roles.contains(&Role::Paid) => Sense::Stamp,
            Mention::Date(When { has_time: true, .. }) if !is_of_draw => Sense::Stamp,
            _ => Sense::Draw,
        }
    }
}

/// The folded words that it finds, or that start a date.
pub(super) fn known_words(lottery: &Lottery) -> Vec<String> {
    let of_rules = lottery.current_rules().words().map(String::from);
    let names = [lottery.name()].into_iter().chain(when::names()).map(crate::text::folded);
    words::GAMES.keys().cloned().chain(of_rules).chain(names).collect()
}

/// The Chinese numeral that a text starts with, and the rest.
pub(super) fn numeral(text: &str) -> Option<(u32, &str)> {
    let mut cursor = Cursor { text, at: 0 };
    words::number(&mut cursor).map(|number| (number, cursor.rest()))
}

/// The day that a whole cell names.
pub(super) fn day_of(cell: &str) -> Option<When> {
    let text = plain(cell);
    let mut cursor = Cursor { text: &text, at: 0 };
    cursor.eat(&["the "]);
    when::read(&mut cursor, Boldness::Whole).filter(|_| cursor.rest().trim_matches([' ', '.']).is_empty())
}

/// From 1 for January, if the whole cell is a month's name.
pub(super) fn month_of(cell: &str) -> Option<u8> {
    let mut cursor = Cursor { text: cell, at: 0 };
    let in_chinese = |own: &mut Cursor<'_>| {
        own.digits(1..=2).filter(|month| (1..=12).contains(month) && own.eat(&["月份", "月"]).is_some())
    };
    let month = when::month(&mut cursor).or_else(|| in_chinese(&mut cursor).map(|month| month as u8));
    month.filter(|_| cursor.rest().trim_matches('.').is_empty())
}

/// From 0 for Monday, if the whole cell is a weekday.
pub(super) fn weekday_of(cell: &str) -> Option<u8> {
    let cell = cell.trim_matches(['(', ')', '.']);
    let numeral = (cell.chars().count() == 1).then(|| format!("周{cell}"));
    let mut cursor = Cursor { text: numeral.as_deref().unwrap_or(cell), at: 0 };
    when::weekday(&mut cursor).filter(|_| cursor.rest().is_empty())
}
