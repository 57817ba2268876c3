//! One draw, as some results list it.

use super::clue::Clue;
use crate::fault::Origin;
use crate::lottery::{Draw, Issue, Lottery, Numbering, Payouts, Rules};
use crate::{Date, Message, Money};

/// One row of results.
#[derive(Clone)]
pub(crate) struct Listing<'a> {
    pub(crate) issue: Option<Issue>,
    pub(crate) date: Option<Date>,
    /// What is known of a draw that has neither.
    pub(crate) clue: Option<Clue>,
    pub(crate) origin: Origin,
    pub(crate) line: usize,
    pub(crate) state: State<'a>,
}

impl<'a> Listing<'a> {
    pub(crate) fn drawn(&self) -> Option<&Drawn<'a>> {
        if let State::Drawn(drawn) = &self.state { Some(drawn) } else { None }
    }

    pub(super) fn doubts(&self) -> &[Doubt] {
        self.drawn().map_or(&[], |drawn| &drawn.doubts)
    }

    /// Its date, or else a day that its issue can't have been drawn before.
    pub(super) fn earliest_date(&self, lottery: &Lottery) -> Option<Date> {
        let by_issue = || {
            let number = self.issue.filter(|_| lottery.numbering == Numbering::Yearly)?.number();
            let a_week = lottery.versions.iter().map(|rules| rules.draw_days.len() as u32).max()?;
            let weeks = (number % 1000).saturating_sub(1).checked_div(a_week)?;
            Date::new((number / 1000) as u16, 1, 1)?.plus_days(7 * weeks as i32)
        };
        self.date.or_else(by_issue)
    }

    /// Whether it fits a clue, unless too little is known about it to say.
    pub(super) fn fits(&self, clue: Clue) -> Option<bool> {
        match (self.date, self.clue, clue) {
            (.., Clue::IssueInYear(number)) => Some(self.issue?.number() % 1000 == number),
            (Some(date), ..) => Some(clue.fits_date(date)),
            (None, Some(Clue::Day { month, day, .. }), Clue::Day { .. }) => Some(clue.has_day(month, day)),
            _ => None,
        }
    }

    /// Its issue, or else its date.
    pub(crate) fn name(&self) -> String {
        self.issue
            .map(|issue| issue.to_string())
            .or(self.date.map(|date| date.to_string()))
            .unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) enum State<'a> {
    Drawn(Drawn<'a>),
    /// Older than the game's known rules.
    TooOld,
    /// Listed without numbers.
    Empty,
    /// Its numbers are no draw, for this reason.
    Faulty(Message),
    /// Listed again, differently, on this line.
    Disputed(usize),
}

#[derive(Clone)]
pub(crate) struct Drawn<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) draw: Draw,
    pub(crate) payouts: Payouts,
    pub(crate) doubts: Vec<Doubt>,
}

/// What the report should say about a draw's published prizes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Promotion,
    /// Above today's ceiling, in the years before there was one.
    MaybePromoted,
    AboveCeiling {
        tier: String,
        amount: Money,
        ceiling: Money,
    },
    Unreadable {
        tier: String,
        text: String,
    },
    Disputed {
        tier: String,
        other_line: usize,
    },
    OutOfOrder {
        tier: String,
        amount: Money,
    },
    Rounded {
        tier: String,
        text: String,
    },
    /// A fixed tier, published with another amount.
    NotAsFixed {
        tier: String,
        amount: Money,
        fixed: Money,
    },
}
