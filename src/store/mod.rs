//! The files that drawhall keeps, and the computer's fonts.

pub(crate) mod download;
pub(crate) mod fonts;
mod header;
mod night;
mod parts;
mod records;
pub(crate) mod shelf;
mod whereabouts;

pub(crate) use night::{NightFile, Retry};
pub(crate) use records::HallIdentity;
pub(crate) use whereabouts::newer_rescue;
