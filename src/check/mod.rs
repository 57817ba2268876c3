//! Tickets against a history of draws. [`TicketCheck`](crate::TicketCheck) runs a check, and
//! these are its results.

mod checker;
mod clue;
mod coverage;
mod eras;
mod gaps;
mod history;
mod judged;
mod listing;
mod members;
mod merge;
mod notes;
mod observations;
mod playing;
mod printed_total;
mod prize_notes;
mod questions;
mod refusals;
mod sample;
mod summary;
mod tally;
mod ticket;
mod typed_prizes;
mod wanted;

pub(crate) use checker::{Answers, Checker};
pub(crate) use clue::Clue;
pub(crate) use coverage::Choice;
pub(crate) use history::History;
pub use judged::{JudgedBet, Play, Status};
pub(crate) use listing::{Doubt, Drawn, Listing, State};
pub(crate) use members::{Joined, Members};
#[cfg(feature = "app")]
pub(crate) use printed_total::RunningCost;
pub use summary::{PlayedDraw, Share, Summary};
pub use tally::Tally;
pub(crate) use ticket::{Aside, Item, Numbers, Owner, Ticket};
pub(crate) use wanted::{Span, Wanted};
