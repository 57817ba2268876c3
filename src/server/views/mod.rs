//! What each screen is told. No view holds a game's secret or a ball still to come.

mod host;
mod paper;
mod public;
mod raffle;
mod seat;
mod verdicts;

pub(super) use host::HostView;
pub(super) use public::{calls, public};
pub(super) use seat::SeatView;
pub(super) use verdicts::{lookup, verdict};
