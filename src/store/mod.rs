//! The files that drawhall keeps, and the computer's fonts.

mod connection;
pub(crate) mod doorbell;
pub(crate) mod download;
pub(crate) mod fonts;
mod header;
mod lists;
mod night;
mod parts;
pub(crate) mod pictures;
mod pool;
pub(crate) mod private;
mod records;
pub(crate) mod shelf;
mod whereabouts;

pub(crate) use night::{NightFile, Retry};
pub(crate) use pool::{PoolFile, today};
pub(crate) use records::HallIdentity;
pub(crate) use whereabouts::newer_rescue;
