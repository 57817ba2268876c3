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
    /// One of the game's own options, by its slot: yes, no, or just its name.
    Option(u8, Option<bool>),
    /// One of a draw's drawings whose name is no option's, by its number.
    Drawing(usize),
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

impl Mention {
    /// Whether it says that something doesn't count, or is another game's.
    pub(crate) fn takes_back(self) -> bool {
        matches!(self, Self::Unsettled | Self::OtherGame)
    }

    /// Whether it could change a bet, or who shares in one.
    pub(crate) fn bears_on_bets(self) -> bool {
        match self {
            Self::Date(sense) | Self::Clue(_, sense) => sense == Sense::Draw,
            _ => !matches!(
                self,
                Self::OwnGame | Self::Amount | Self::Paid | Self::Option(_, Some(false)) | Self::Drawing(_)
            ),
        }
    }

    pub(crate) fn names_any_game(self) -> bool {
        matches!(self, Self::OwnGame | Self::OtherGame)
    }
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
