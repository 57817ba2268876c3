//! The files that drawhall keeps, and the computer's fonts.

mod brought;
#[cfg(feature = "cli")]
mod clock;
mod computer;
mod connection;
mod copies;
mod decks;
mod disk;
#[cfg(feature = "cli")]
pub(crate) mod download;
pub(crate) mod folder_lock;
#[cfg(feature = "cli")]
pub(crate) mod fonts;
mod gathered;
mod header;
mod lists;
#[cfg(feature = "cli")]
mod models;
mod night;
mod parts;
pub(crate) mod pictures;
mod place;
mod pool;
mod pool_tables;
pub(crate) mod private;
mod raffles;
mod records;
mod saved_lists;
mod shelf;
mod whereabouts;

pub(crate) use brought::brought;
#[cfg(feature = "cli")]
pub(crate) use clock::{moment, today};
#[cfg(feature = "cli")]
pub(crate) use computer::usual_folder;
pub(crate) use decks::{DeckShelf, KeptDeck};
#[cfg(feature = "web")]
pub(crate) use disk::{About, Disk};
pub(crate) use gathered::Published;
#[cfg(feature = "cli")]
pub(crate) use models::ModelFolder;
pub(crate) use night::{NightFile, Retry};
pub(crate) use place::Place;
pub(crate) use pool::PoolFile;
pub(crate) use records::HallIdentity;
pub(crate) use saved_lists::{ListShelf, SavedList};
pub(crate) use shelf::Shelf;
#[cfg(feature = "cli")]
pub(crate) use whereabouts::newer_rescue;
