//! Tickets as the book keeps them: checked, priced, and with the draws that they were bought for.

use serde::{Deserialize, Serialize};

use super::draw_name::DrawName;
use super::photo::Photo;
use crate::lottery::{Issue, Schedule};
use crate::{Date, Money};

/// In one run.
pub(crate) const MOST_DRAWS: u32 = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tickets {
    pub(crate) game: String,
    /// The game's full name.
    pub(crate) title: String,
    pub(crate) lots: Vec<Lot>,
    /// Those of format 1 don't until their draws are settled, so that an old book opens as it was.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) carries_odd_cents: bool,
}

impl Tickets {
    pub(crate) fn photos(&self) -> impl Iterator<Item = &Photo> {
        self.lots.iter().flat_map(|lot| &lot.photos)
    }
}

/// Bets for the same draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lot {
    pub(crate) run: Run,
    pub(crate) bets: Vec<PoolBet>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) photos: Vec<Photo>,
}

impl Lot {
    /// For one draw.
    pub(crate) fn cost(&self) -> Money {
        self.bets.iter().map(|bet| bet.cost).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PoolBet {
    /// In the plain form; empty for raffle codes alone.
    pub(crate) numbers: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) codes: Vec<String>,
    /// For one draw.
    pub(crate) cost: Money,
}

impl PoolBet {
    pub(crate) fn text(&self) -> String {
        [std::slice::from_ref(&self.numbers), &self.codes].concat().join(" ").trim().to_owned()
    }
}

/// Draws in a row. Which they are is worked out afresh from the results, since only those show
/// a holiday's break, or which issue ends a year.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Run {
    pub(crate) first: DrawName,
    /// How many draws are passed over before it begins, when it follows another run.
    #[serde(default)]
    pub(crate) skip: u32,
    pub(crate) end: End,
    pub(crate) schedule: Schedule,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum End {
    Count(u32),
    Issue(Issue),
    Date(Date),
}
