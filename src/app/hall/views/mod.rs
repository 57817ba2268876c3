//! What each screen is told. No view holds a game's secret or a ball still to come.

mod check;
mod host;
mod paper;
mod plan;
mod public;
mod raffle;
mod raffle_plan;
mod seat;
mod verdicts;

pub(super) use host::HostWriter;
pub(super) use public::{PublicView, calls};
pub(super) use raffle::TicketFace;
pub(super) use seat::SeatWriter;
pub(super) use verdicts::{ClaimVerdict, Holder, Lookup, lookup, verdict};
#[cfg(test)]
pub(in crate::app) use {host::HostView, seat::SeatView};
