//! What a reader of tickets finds.

use super::wanted::Wanted;
use crate::{Message, Money};

/// A bet as written. It is checked once the rules of its draws are known.
#[derive(Clone, Debug)]
pub(crate) struct Ticket {
    pub(crate) text: String,
    pub(crate) owner: Option<String>,
    pub(crate) wanted: Wanted,
    /// What its row says that it cost.
    pub(crate) stated_cost: Option<Money>,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Ticket(Ticket),
    /// A printed total, which a slip must match and a sheet should.
    Total {
        amount: Money,
        is_binding: bool,
    },
    Bad(Message),
    Aside(Aside),
}

/// Something for the report's notes.
#[derive(Clone, Debug)]
pub(crate) enum Aside {
    /// Words that are no bet, which the report mentions.
    Passed,
    /// A bet that takes its owner from the row above, as a merged cell would.
    OwnerFromAbove,
    Note(Message),
}
