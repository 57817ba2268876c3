//! A list of words or pictures as a page makes it, for the home page and the hall alike.

mod drawings;
mod order;
mod starters;
mod typed;
mod uploads;

pub(super) use order::{CardsPreview, ListOrder, Picture};
pub(super) use starters::Starter;
pub(super) use typed::{ListLines, as_lines, settled};
pub(super) use uploads::{TakesUploads, Uploads, routes};
