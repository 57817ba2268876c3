//! What some words say about a draw, short of naming it.

use crate::message::Arg;
use crate::{Date, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Clue {
    /// A date without its year. In `7/8`, the day and the month may be either way round.
    Day {
        month: u8,
        day: u8,
        weekday: Option<u8>,
        may_be_swapped: bool,
    },
    /// An issue without its year.
    IssueInYear(u32),
    /// From 0 for Monday.
    Weekday(u8),
    Month {
        year: u16,
        month: u8,
    },
    /// A ticket plays the first draw after it was bought.
    BoughtOn(Date),
    /// `last night` or `next week`, which depends on when it was written.
    Relative,
}

impl Clue {
    /// Whether it can choose a draw. The others can only show that the newest is the wrong one.
    pub(crate) fn names_one_draw(self) -> bool {
        matches!(self, Self::Day { .. } | Self::IssueInYear(_))
    }

    pub(crate) fn fits_date(self, date: Date) -> bool {
        match self {
            Self::Day { weekday, .. } => {
                self.has_day(date.month(), date.day())
                    && weekday.is_none_or(|weekday| weekday == date.weekday())
            }
            Self::Weekday(weekday) => weekday == date.weekday(),
            Self::Month { year, month } => (year, month) == (date.year(), date.month()),
            Self::BoughtOn(bought) => bought <= date,
            Self::IssueInYear(_) => true,
            Self::Relative => false,
        }
    }

    pub(super) fn has_day(self, other_month: u8, other_day: u8) -> bool {
        let Self::Day { month, day, may_be_swapped, .. } = self else { return false };
        (month, day) == (other_month, other_day)
            || (may_be_swapped && (day, month) == (other_month, other_day))
    }
}

impl From<Clue> for Message {
    fn from(clue: Clue) -> Self {
        match clue {
            Clue::Day { month, day, .. } => message!("clue-day", month = message!("month", month), day),
            Clue::IssueInYear(number) => message!("clue-issue", number = format!("{number:03}")),
            Clue::Weekday(day) => message!("weekday", day),
            Clue::Month { year, month } => message!("clue-month", month = message!("month", month), year),
            Clue::BoughtOn(date) => message!("clue-bought", date),
            Clue::Relative => message!("clue-relative"),
        }
    }
}

to_arg!(Clue: |clue| Arg::Message((*clue).into()));
