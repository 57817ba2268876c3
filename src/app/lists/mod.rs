//! A list of words or pictures as a page makes it, for the home page and the hall alike.

mod order;
mod starters;
mod typed;
mod uploads;

pub(super) use order::{CardsPreview, ListOrder, Picture};
pub(super) use starters::Starter;
#[cfg(feature = "cli")]
pub(crate) use starters::drawing_path;
pub(super) use typed::{ListLines, as_lines, settled};
pub(super) use uploads::{TakesUploads, Uploads, routes};
