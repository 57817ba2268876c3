//! What each screen is told. No view holds a game's secret or a ball still to come.

mod host;
mod public;
mod seat;
mod verdicts;

pub(super) use host::{host, winners};
pub(super) use public::{calls, public};
pub(super) use seat::Seat;
pub(super) use verdicts::{lookup, verdict};
