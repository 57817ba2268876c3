//! One line of the book. These types are format 1 of the pool file, so a name here must never change.

use serde::{Deserialize, Serialize};

use super::results::{Results, Verdict};
use super::tickets::Tickets;
use crate::check::Span;
use crate::lottery::Issue;
use crate::{Date, Money};

/// Stays the same when a name is corrected.
pub(crate) type MemberId = u32;

/// An entry's number is its place in the book, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) written: Date,
    /// The entry that it corrects.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) replaces: Option<u32>,
    /// None in a correction that voids.
    pub(crate) fact: Option<Fact>,
    /// A game's id and its rule file, where that isn't built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rules: Option<Box<(String, String)>>,
    /// What was judged because of this entry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) verdicts: Vec<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact {
    /// From this day on, the member has these shares.
    Join {
        member: MemberId,
        name: String,
        date: Date,
        shares: u32,
    },
    /// From this day on, they are in no draw.
    Leave {
        member: MemberId,
        date: Date,
    },
    SitOut(Absence),
    Pay(Payment),
    Payout(Payment),
    Tickets(Tickets),
    Results(Results),
    /// All that a draw's lines won in one tier. It holds only while that many lines win it.
    Prize {
        game: String,
        draw: DrawName,
        tier: String,
        lines: u64,
        amount: Money,
    },
    /// All the tax that was withheld from a draw's winnings.
    Tax {
        game: String,
        draw: DrawName,
        amount: Money,
    },
}

impl Fact {
    pub(crate) fn member(&self) -> Option<MemberId> {
        match self {
            Self::Join { member, .. } | Self::Leave { member, .. } => Some(*member),
            Self::SitOut(absence) => Some(absence.member),
            Self::Pay(payment) | Self::Payout(payment) => Some(payment.member),
            Self::Tickets(_) | Self::Results(_) | Self::Prize { .. } | Self::Tax { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Payment {
    pub(crate) member: MemberId,
    pub(crate) date: Date,
    pub(crate) amount: Money,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) note: String,
}

/// The draws that a member sits out: those that fit all that is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Absence {
    pub(crate) member: MemberId,
    pub(crate) game: Option<String>,
    pub(crate) issues: Option<Span<Issue>>,
    pub(crate) dates: Option<Span<Date>>,
}

impl Absence {
    pub(crate) fn covers(&self, game: &str, draw: DrawName) -> bool {
        self.dates.is_none_or(|(first, last)| (first..=last).contains(&draw.date))
            && self.issues.is_none_or(|(first, last)| (Some(first)..=Some(last)).contains(&draw.issue))
            && self.game.as_ref().is_none_or(|own| own == game)
    }
}

/// Which of a game's draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DrawName {
    pub(crate) issue: Option<Issue>,
    pub(crate) date: Date,
    /// The date was worked out from the issue and the draw days, which know nothing of holidays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_estimated: bool,
}

impl DrawName {
    pub(crate) fn is_same(self, other: Self) -> bool {
        match self.issue.zip(other.issue) {
            Some((own, other)) => own == other,
            None => self.date == other.date && !self.is_estimated && !other.is_estimated,
        }
    }

    /// Its issue, or else its date.
    pub(crate) fn label(self) -> String {
        self.issue.map_or_else(|| self.date.to_string(), |issue| issue.to_string())
    }
}
