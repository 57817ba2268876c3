//! The members of a pool, among whom its winnings are split.

use crate::{Date, Fault, Money};

#[derive(Default)]
pub(crate) struct Members {
    /// Each one's name and contribution.
    pub(crate) shares: Vec<(String, Money)>,
    pub(crate) joined: Option<Joined>,
}

/// The latest date that the list gives a member. It is harmless if every draw is that late.
pub(crate) struct Joined {
    pub(crate) date: Date,
    /// The refusal, if some draw isn't.
    pub(crate) fault: Fault,
}
