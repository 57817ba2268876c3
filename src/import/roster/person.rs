//! What a pool organiser's spreadsheet says.

use crate::lottery::DateOrder;
use crate::pool::SheetTerms;
use crate::{Date, Message, Money};

#[derive(Clone, Debug, Default)]
pub(crate) struct RosterOptions {
    /// The day on which the sheet starts, for whatever in it has no date or no year.
    pub(crate) date: Option<Date>,
    /// What a tick stands for.
    pub(crate) amount: Option<Money>,
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) last_sheet: SheetTerms,
    /// The names that the book has.
    pub(crate) members: Vec<String>,
}

pub(crate) struct Roster {
    /// Each once, in the order first met.
    pub(crate) people: Vec<Person>,
    pub(crate) start: Option<Date>,
    /// Its payments have no dates of their own, so theirs follow from the start.
    pub(crate) is_dated_by_start: bool,
    /// For a sheet of weeks that needed any.
    pub(crate) terms: Option<SheetTerms>,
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
    /// It is all that the member has paid so far, as the table of members gives it.
    pub(crate) is_sum: bool,
    pub(crate) note: String,
}

impl Person {
    pub(super) fn add(&mut self, row: Self) -> Result<(), Message> {
        fn agree<T: PartialEq + Copy>(own: &mut Option<T>, other: Option<T>) -> bool {
            *own = own.or(other);
            other.is_none() || *own == other
        }
        if !(agree(&mut self.shares, row.shares)
            && agree(&mut self.joined, row.joined)
            && agree(&mut self.left, row.left))
        {
            refuse!("pool-import-twice", name = row.name);
        }
        self.payments.extend(row.payments);
        Ok(())
    }
}
