//! One line of the book. Pool files hold these types, so a name here must never change.

use serde::{Deserialize, Serialize};

use super::draw_name::DrawName;
use super::photo::Photo;
use super::results::{Results, Verdict};
use super::tickets::Tickets;
use crate::check::Span;
use crate::lottery::Issue;
use crate::{Date, Money};

/// Stays the same when a name is corrected.
pub(crate) type MemberId = u32;

/// An entry's number is its place in the book, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    pub(crate) written: Date,
    /// The entry that it corrects.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) replaces: Option<u32>,
    /// It takes that entry back, as if it had never been made.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_undo: bool,
    /// None in a correction that voids. Its key must be there even then.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(crate) fact: Option<Fact>,
    /// A game's id and its rule file, where that isn't built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rules: Option<Box<(String, String)>>,
    /// What was judged because of this entry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) verdicts: Vec<Verdict>,
    /// Who got the odd cents of the draws that it settled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) odd_cents: Vec<OddCents>,
    /// What it did to each balance, if it moved money that was settled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) moved: Vec<(MemberId, Money)>,
    /// On an import's first entry: what its sheet didn't say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sheet: Option<SheetTerms>,
    /// On a change's last entry: what its sender called it, so that it is known if it comes again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) key: Option<String>,
}

/// What the user said about a sheet of weeks, which is proposed for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SheetTerms {
    pub(crate) start: Option<Date>,
    /// What a tick stands for.
    pub(crate) tick: Option<Money>,
}

impl Entry {
    pub(crate) fn photos(&self) -> impl Iterator<Item = &Photo> {
        let tickets = if let Some(Fact::Tickets(tickets)) = &self.fact { Some(tickets) } else { None };
        tickets.into_iter().flat_map(Tickets::photos)
    }

    pub(super) fn new(written: Date, replaces: Option<u32>, fact: Option<Fact>) -> Self {
        let (verdicts, odd_cents, moved) = Default::default();
        Self {
            written,
            replaces,
            is_undo: false,
            fact,
            rules: None,
            verdicts,
            odd_cents,
            moved,
            sheet: None,
            key: None,
        }
    }
}

/// Which members got a cent more than their part, rounded down, of one draw's cost or winnings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OddCents {
    pub(crate) game: String,
    /// Its issue, or else its date.
    pub(crate) draw: String,
    pub(crate) side: Side,
    /// It holds only while this amount is split among this many shares.
    pub(crate) amount: Money,
    pub(crate) shares: u64,
    /// Those in these ranges whose part wasn't a whole number of cents.
    pub(crate) members: Vec<Span<MemberId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Cost,
    Won,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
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
    DrawDay(DrawDay),
    /// No later issue was drawn in that one's year.
    YearEnd {
        game: String,
        last: Issue,
    },
    /// The game wasn't drawn on these days.
    NoDraws {
        game: String,
        dates: Span<Date>,
    },
}

/// The day on which an issue is drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DrawDay {
    pub(crate) game: String,
    pub(crate) issue: Issue,
    pub(crate) date: Date,
}

impl Fact {
    pub(crate) fn member(&self) -> Option<MemberId> {
        match self {
            Self::Join { member, .. } | Self::Leave { member, .. } => Some(*member),
            Self::SitOut(absence) => Some(absence.member),
            Self::Pay(payment) | Self::Payout(payment) => Some(payment.member),
            Self::Tickets(_) | Self::Results(_) | Self::Prize { .. } | Self::Tax { .. } => None,
            Self::DrawDay(_) | Self::YearEnd { .. } | Self::NoDraws { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Payment {
    pub(crate) member: MemberId,
    pub(crate) date: Date,
    pub(crate) amount: Money,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) note: String,
}

/// The draws that a member sits out: those that fit all that is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
