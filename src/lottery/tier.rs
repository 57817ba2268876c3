//! A prize tier.

use std::fmt;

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
    pub(crate) fixed_prize: Option<Money>,
    /// What it pays, in place of a multiplied prize, on a line with the add-on.
    pub(crate) add_on_prize: Option<Money>,
    /// The most that a floating prize can be; a published figure above it is a typo.
    pub(crate) ceiling: Option<Money>,
    pub(crate) is_special: bool,
}

impl Tier {
    /// `"1"` for the top tier and so on down, or a name such as `"fuyun"`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The prize for a line, before any multiplier; `None` if it floats.
    pub fn fixed_prize(&self) -> Option<Money> {
        self.fixed_prize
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
