//! Users' files become checked values. Every reader starts from an `Input`, so that
//! encodings, line ends and workbooks are handled once.

#[macro_use]
mod pattern;

pub(crate) mod amount;
mod book;
pub(crate) mod calls;
pub(crate) mod cards;
mod cell;
pub(crate) mod codes;
pub(crate) mod currency;
pub(crate) mod dates;
mod delimiter;
pub(crate) mod encoding;
mod headings;
mod input;
pub(crate) mod items;
mod json;
pub(crate) mod lines;
pub(crate) mod names;
mod people;
#[cfg(any(feature = "app", feature = "photo"))]
pub(crate) mod picture;
mod prize_headings;
pub(crate) mod reading;
pub(crate) mod receipt;
pub(crate) mod replay;
pub(crate) mod results;
mod roles;
#[cfg(feature = "app")]
pub(crate) mod roster;
mod rows;
mod runs;
mod scan;
pub(crate) mod shares;
mod sheet;
#[cfg(any(feature = "app", feature = "photo"))]
pub(crate) mod slip_photo;
mod source;
mod table;
pub(crate) mod tickets;
pub(crate) mod wanted;
mod workbook;

pub(crate) use input::Input;
pub use source::Source;
