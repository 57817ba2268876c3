//! The hall: a night's guards, routes, events and pages. `home` serves the home page in the same way.
//!
//! An action goes from a route to the `Hall`, which applies it to the `Night`, commits it to
//! the `NightFile`, and only then answers and tells the screens.

mod actions;
mod addresses;
mod caller;
mod connections;
mod dictionary;
mod downloads;
mod events;
mod fundraiser;
mod guard;
pub(crate) mod home;
mod limits;
mod lists;
mod network;
mod night_lists;
mod pages;
mod passes;
mod phones;
mod planning;
mod problem;
mod results;
mod routes;
mod snapshot;
mod start;
mod state;
mod titles;
mod views;

pub(crate) use start::{Options, Server};
