//! The files that drawhall keeps, and the computer's fonts.

#[cfg(feature = "cli")]
mod clock;
mod connection;
pub(crate) mod copies;
#[cfg(feature = "cli")]
pub(crate) mod download;
pub(crate) mod folder_lock;
#[cfg(feature = "cli")]
pub(crate) mod fonts;
mod header;
mod lists;
mod night;
mod parts;
pub(crate) mod pictures;
mod pool;
mod pool_tables;
pub(crate) mod private;
mod records;
pub(crate) mod shelf;
mod whereabouts;

#[cfg(feature = "cli")]
pub(crate) use clock::today;
pub(crate) use night::{NightFile, Retry};
pub(crate) use pool::PoolFile;
pub(crate) use records::HallIdentity;
#[cfg(feature = "cli")]
pub(crate) use whereabouts::newer_rescue;
