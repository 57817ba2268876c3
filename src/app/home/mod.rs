//! The home page's jobs, for those who type no commands. Its routes serve its own pages and are no interface.

mod cards;
mod carrier;
mod catalogue;
mod check;
mod decks;
mod inputs;
mod kept_photos;
mod lines;
mod list_library;
mod nights;
mod odds;
mod order;
#[cfg(feature = "cli")]
mod photos;
mod play;
mod pools;
mod routes;
mod state;
mod tickets;
mod verdicts;

pub(crate) use carrier::{Carrier, RunningNight};
pub(crate) use state::Home;
