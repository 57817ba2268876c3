//! What a pool organiser's spreadsheet says, and what is asked about it.

use crate::lottery::DateOrder;
use crate::{Date, Message, Money};

#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RosterOptions {
    /// The day on which the sheet starts, for whatever in it has no date or no year.
    pub(crate) date: Option<Date>,
    /// What a tick stands for.
    pub(crate) amount: Option<Money>,
    pub(crate) date_order: Option<DateOrder>,
}

pub(crate) struct Roster {
    /// Each once, in the order first met.
    pub(crate) people: Vec<Person>,
    pub(crate) start: Option<Date>,
    pub(crate) notes: Vec<Message>,
    /// Readings that could be wrong, and need a yes.
    pub(crate) questions: Vec<Message>,
}

#[derive(Default)]
pub(crate) struct Person {
    pub(crate) name: String,
    pub(crate) shares: Option<u32>,
    pub(crate) joined: Option<Date>,
    pub(crate) left: Option<Date>,
    pub(crate) payments: Vec<Paid>,
}

pub(crate) struct Paid {
    pub(crate) date: Date,
    pub(crate) amount: Money,
    pub(crate) is_payout: bool,
    pub(crate) note: String,
}
