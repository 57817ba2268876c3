//! A night's jobs. An action goes from a route to the `Hall`, which applies it to the `Night`, commits
//! it to the `NightFile`, and only then answers and tells the screens.

mod actions;
mod caller;
mod downloads;
mod feed;
mod fundraiser;
mod handouts;
mod lists;
mod lookup;
mod opening;
mod passes;
mod phones;
mod planning;
mod raffles;
mod rates;
mod results;
mod routes;
mod show;
mod snapshot;
mod state;
mod titles;
mod views;

#[cfg(feature = "web")]
pub(crate) use caller::NextCall;
pub(crate) use feed::Feed;
pub(crate) use opening::NightOptions;
pub(crate) use snapshot::Snapshot;
pub(crate) use state::{Hall, Venue};
#[cfg(test)]
pub(super) use views::{HostView, SeatView};
