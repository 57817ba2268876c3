//! A prize tier.

use std::fmt;

use super::Payment;
use crate::Money;

/// A prize tier: the matches that win it and what it pays.
#[derive(Clone, Debug)]
pub struct Tier {
    pub(crate) id: String,
    /// Its place among the tier ids of all the game's versions, for totals across them.
    pub(crate) slot: usize,
    /// The matches as the rule file words them.
    pub(crate) wording: String,
    pub(crate) matches: Vec<Match>,
    pub(crate) prize: Payment,
    /// What it pays in place of its fixed prize when prizes are raised.
    pub(crate) raised: Option<Money>,
    /// By an option's slot: what a line that has the option is paid in place of the prize, and beside it.
    pub(crate) instead: Vec<(u8, Payment)>,
    pub(crate) extra: Vec<(u8, Payment)>,
    /// Multipliers apply to it, as they do to a version's own fixed prizes and to no others.
    pub(crate) is_multiplied: bool,
    /// The most that a floating prize can be; a published figure above it is a typo.
    pub(crate) ceiling: Option<Money>,
    pub(crate) is_special: bool,
}

impl Tier {
    /// A tier that pays just this, and is known by the prize's key.
    pub(super) fn new(prize: Payment, wording: String, matches: Vec<Match>) -> Self {
        Self {
            id: prize.key.clone(),
            slot: 0,
            wording,
            matches,
            prize,
            raised: None,
            instead: Vec::new(),
            extra: Vec::new(),
            is_multiplied: false,
            ceiling: None,
            is_special: false,
        }
    }

    /// `"1"` for the top tier and so on down, or a name such as `"fuyun"`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The money for a line, before any multiplier; `None` if it floats.
    pub fn fixed_prize(&self) -> Option<Money> {
        (!self.prize.floats).then_some(self.prize.fixed)
    }

    /// What it gives that is no money, such as a free line.
    pub fn item(&self) -> Option<&str> {
        self.prize.item.as_deref()
    }

    /// Its prize, and what options pay in its place or beside it.
    pub(crate) fn payments(&self) -> impl Iterator<Item = &Payment> {
        std::iter::once(&self.prize).chain(self.instead.iter().chain(&self.extra).map(|(_, payment)| payment))
    }

    /// Whether it pays only in a special period.
    pub fn is_special(&self) -> bool {
        self.is_special
    }
}

/// Shows the matches that win the tier: `5+0, 4+1`.
impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wording)
    }
}

/// Exactly how a line met a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    /// The hits in each pool.
    pub(crate) hits: Vec<u8>,
    /// Whether the line also holds the bonus ball.
    pub(crate) bonus: bool,
}
