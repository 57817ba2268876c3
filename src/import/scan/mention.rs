//! The things that a reader knows when it meets them among words.

use std::ops::Range;

use super::when::When;
use crate::lottery::Issue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Mention {
    Date(When),
    Time,
    Weekday(u8),
    /// `None` in a game whose draws are known by their dates.
    Issue(Option<Issue>),
    IssueInYear(u32),
    /// So many draws.
    Draws(u32),
    Amount,
    Game {
        is_own: bool,
    },
    /// One of the game's options, and whether a yes stands with its name.
    Option {
        slot: u8,
        is_sure: bool,
    },
    /// An option with a no.
    Declined,
    /// One of a draw's drawings whose name is no option's, by its number.
    Drawing(usize),
    /// `2倍` is surely a stake, and `x2` may be anything.
    Times {
        count: u32,
        is_stake: bool,
    },
}

#[derive(Clone, Debug)]
pub(in crate::import) struct Found {
    pub(in crate::import) mention: Mention,
    /// Where it stands, in bytes.
    pub(in crate::import) span: Range<usize>,
}
