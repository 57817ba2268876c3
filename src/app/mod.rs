//! Every job of the pages: a typed request in, a typed reply out.
//!
//! A carrier takes the routes of a [`Home`] or a [`Hall`], finds out who is asking, and hands each
//! [`Request`] to its [`Route`]. It also hands in the date, randomness, fonts, storage and downloads.

pub(crate) mod dictionary;
mod given;
pub(crate) mod hall;
pub(crate) mod home;
mod links;
mod lists;
mod printing;
mod problem;
mod questions;
mod readings;
mod reply;
mod request;
mod route;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;

pub(crate) use hall::Hall;
pub(crate) use home::Home;
#[cfg(feature = "cli")]
pub(crate) use lists::drawing_path;
pub(crate) use problem::Problem;
pub(crate) use request::{Request, Sender, page_language};
pub(crate) use route::{Access, BodyLimit, Route};
