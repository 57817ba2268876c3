//! The things in some words that could change an answer.

use std::ops::Range;

use crate::check::Clue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mention {
    /// A whole date, still to be read in its file's order of day and month.
    Date(Sense),
    /// An issue, still to be read. `is_labelled` is false for digits that merely look like one.
    Issue {
        is_labelled: bool,
    },
    Clue(Clue, Sense),
    /// Several draws, without saying which.
    Run,
    OwnGame,
    OtherGame,
    /// The game's own add-on: yes, no, or just its name.
    AddOn(Option<bool>),
    /// An option that the game's rules don't have, which isn't declined.
    OtherOption,
    /// A multiplier other than 1.
    Multiplier,
    Amount,
    OtherCurrency,
    /// Something wasn't paid for, or was called off.
    Unsettled,
    Paid,
    /// A spreadsheet's error.
    Broken,
}

/// What a date is the date of, by the words around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    Draw,
    /// The purchase, the printing or the message.
    Stamp,
    /// A deadline, a birthday or the next draw.
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub(crate) mention: Mention,
    /// Where it stands, in bytes.
    pub(crate) span: Range<usize>,
}
