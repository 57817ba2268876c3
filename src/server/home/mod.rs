//! The home page, for those who type no commands. It listens on loopback alone, and apart from any
//! night, so that no phone can reach it. Its routes serve its own pages and are no interface.

mod balls;
mod cards;
mod catalogue;
mod check;
mod inputs;
mod lines;
mod nights;
mod odds;
mod play;
mod pools;
mod questions;
mod routes;
mod start;
mod state;
mod verdicts;

pub(crate) use start::{HomeServer, Started};
