//! A pool's book: entries that are only ever added to, and the statement that follows from them.
//!
//! The entries hold all that the statement needs, so no later change to a rule file can move money.

mod book;
mod calendar;
mod cent_records;
mod change;
mod dating;
mod draw_name;
mod draws;
mod effects;
mod entry;
mod judge;
mod members;
mod odd_cents;
mod photo;
mod prize_row;
mod prizes;
mod results;
mod split;
mod statement;
mod superseded;
mod tickets;

pub(crate) use book::Book;
pub(crate) use calendar::Calendar;
pub(crate) use change::{Change, Draft};
pub(crate) use dating::DateDoubt;
pub(crate) use draw_name::DrawName;
pub(crate) use draws::PoolDraw;
pub(crate) use effects::Effect;
pub(crate) use entry::{Absence, DrawDay, Entry, Fact, MemberId, Payment, SheetTerms};
pub(crate) use members::{MOST_SHARES, Members, checked_name};
pub(crate) use photo::{MOST_PHOTOS, Photo, PhotoFiles};
pub(crate) use prize_row::PrizeRow;
pub(crate) use results::{Certainty, Outcome, PoolWin, Results};
pub(crate) use statement::{Account, Statement};
pub(crate) use tickets::{End, Lot, MOST_DRAWS, PoolBet, Run, Tickets};
