//! How one input was read: the roles of its rows and columns, what stayed unread, and what is unsure.
//! A reader asks it, and goes on with the answer that was given or else with the one that it proposed.

mod at;
mod listing;
mod question;
mod state;

pub(crate) use at::At;
pub(crate) use listing::RowRole;
pub(crate) use question::UnsureRow;
#[cfg(feature = "app")]
pub(crate) use question::{Decisions, Question};

#[cfg(feature = "app")]
pub(crate) use state::Asker;
pub(crate) use state::Reading;
pub(super) use state::SeenSlip;
