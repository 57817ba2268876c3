//! The files that drawhall keeps, and the computer's fonts.

pub(crate) mod fonts;
mod header;
mod night;
mod records;

pub(crate) use night::{NightFile, Retry};
pub(crate) use records::HallIdentity;
