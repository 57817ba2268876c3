//! One draw, as some results list it.

use crate::fault::Origin;
use crate::lottery::{Draw, Issue, Payouts, Rules};
use crate::{Date, Message, Money};

/// One row of results.
#[derive(Clone)]
pub(crate) struct Listing<'a> {
    pub(crate) issue: Option<Issue>,
    pub(crate) date: Option<Date>,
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
}
