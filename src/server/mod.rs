//! Carries the application over HTTP, with its guards and events. A night's hall and the home page
//! each have a server of their own.

mod addresses;
mod carry;
mod connections;
mod events;
mod guard;
mod hall;
mod home;
mod network;
mod pages;
mod twemoji;

pub(crate) use hall::HallServer;
pub(crate) use home::{HomeServer, Started};
