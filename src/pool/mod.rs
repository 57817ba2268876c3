//! A pool's book: entries that are only ever added to, and the statement that follows from them.
//!
//! The entries hold all that the statement needs, so no later change to a rule file can move money.

mod book;
mod calendar;
mod change;
mod draws;
mod entry;
mod judge;
mod members;
mod results;
mod statement;
#[cfg(test)]
mod tests;
mod tickets;

pub(crate) use book::Book;
pub(crate) use calendar::{Calendar, Schedule};
pub(crate) use change::{Change, Draft, Effect};
pub(crate) use draws::{PoolDraw, PrizeRow};
pub(crate) use entry::{Absence, DrawName, Entry, Fact, MemberId, Payment};
pub(crate) use members::{MOST_SHARES, checked_name};
pub(crate) use results::{Certainty, Outcome, Results};
pub(crate) use statement::{Account, Statement};
pub(crate) use tickets::{End, Lot, MOST_DRAWS, PoolBet, Run, Tickets};
