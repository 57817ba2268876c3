//! The hall: a night's guards, routes, events and pages.
//!
//! An action goes from a route to the `Hall`, which applies it to the `Night`, commits it to
//! the `NightFile`, and only then answers and tells the screens.

mod caller;
mod downloads;
mod events;
mod guard;
mod limits;
mod network;
mod pages;
mod planning;
mod problem;
mod routes;
mod snapshot;
mod start;
mod state;
mod views;

pub(crate) use start::{Options, Server};
