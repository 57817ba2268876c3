//! What a reader of tickets finds.

use std::cell::Cell;
use std::rc::Rc;

use super::clue::Clue;
use super::wanted::Wanted;
use crate::lottery::{Bet, Rules};
use crate::{Message, Money};

#[derive(Clone, Debug)]
pub(crate) struct Ticket {
    pub(crate) numbers: Numbers,
    /// Its raffle codes.
    pub(crate) codes: Vec<String>,
    pub(crate) owner: Option<Rc<Owner>>,
    pub(crate) wanted: Wanted,
    /// What its row says that it cost.
    pub(crate) stated_cost: Option<Money>,
}

/// A bet is checked once the rules of its draws are known.
#[derive(Clone, Debug)]
pub(crate) enum Numbers {
    Written(String),
    /// Already read under the newest rules, which nearly always are its draws' too.
    Read(Bet),
    /// The ticket is raffle codes alone.
    None,
}

impl Numbers {
    pub(crate) fn text(&self, newest: &Rules) -> String {
        match self {
            Self::Written(text) => text.clone(),
            Self::Read(bet) => bet.notation(newest),
            Self::None => String::new(),
        }
    }
}

/// A name as it is written. A reader shares one among all its bets.
#[derive(Debug)]
pub(crate) struct Owner {
    pub(crate) name: String,
    /// Its place among the owners' totals, once that has been looked up.
    pub(super) place: Cell<Option<usize>>,
}

impl Owner {
    pub(crate) fn named(name: &str) -> Rc<Self> {
        Rc::new(Self { name: name.to_owned(), place: Cell::new(None) })
    }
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

/// Something that is no bet, and bears on the report.
#[derive(Clone, Debug)]
pub(crate) enum Aside {
    /// A bet that takes its owner from the row above, as a merged cell would.
    OwnerFromAbove,
    /// Words that the newest draw must fit, if any bet is to play it for want of another.
    Hint(Clue),
}
