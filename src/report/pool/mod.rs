//! A pool's book as text, JSON and CSV, and the message and the page for its group.

pub(crate) mod balances;
pub(crate) mod change;
pub(crate) mod draws;
pub(crate) mod export;
pub(crate) mod history;
pub(crate) mod member;
pub(crate) mod message;
pub(crate) mod numbers;
pub(crate) mod shared_page;
pub(crate) mod statement;
mod words;

use crate::pool::Statement;
use crate::wording::figures;
use crate::{Date, Language, Message, Money};

/// A statement, and the language and the day to tell it in.
#[derive(Clone, Copy)]
pub(crate) struct Telling<'s, 'b> {
    pub(crate) now: &'s Statement<'b>,
    pub(crate) language: Language,
    pub(crate) today: Date,
}

impl Telling<'_, '_> {
    pub(crate) fn money(self, amount: Money) -> String {
        figures::money(amount, &self.now.book.currency)
    }

    /// With its sign, whichever it is.
    fn difference(self, amount: Money) -> String {
        format!("{}{}", if amount > Money::ZERO { "+" } else { "" }, self.money(amount))
    }

    fn say(self, message: &Message) -> String {
        self.language.say(message)
    }

    /// A message that holds a table's headings, with bars between them.
    fn headings(self, message: &Message) -> Vec<String> {
        self.say(message).split('|').map(|heading| heading.trim().to_owned()).collect()
    }
}
