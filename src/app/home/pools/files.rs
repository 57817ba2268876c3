//! A book as a file to take away, and one that is brought from elsewhere.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Message;
use crate::app::given::Given;
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::Asked;
use crate::pool::{Book, Statement};
use crate::store::{Place, PoolFile, brought};
use crate::text::excerpt;

#[derive(Deserialize)]
pub(super) struct Wanted {
    pool: String,
}

/// The page is told how many entries the file has.
pub(super) fn save(home: &Home, asked: Asked<Wanted>) -> Result<File, Problem> {
    let bytes: Arc<[u8]> = home.pool_file(&asked.body.pool)?.into_bytes()?.into();
    let book = PoolFile::open(&brought(&excerpt(&asked.body.pool), Arc::clone(&bytes)))?.load()?;
    Ok(File::database("pool.db", bytes.to_vec()).with("drawhall-entries", book.len()))
}

/// How a file stood to the books that were here.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Kinship {
    New,
    Same,
    /// The book here has all of its entries, and more.
    Older,
    /// It had more entries, which the book here now has too.
    Newer,
    /// Each has entries that the other lacks, so both are kept.
    Apart,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AddedPool {
    name: String,
    kinship: Kinship,
    /// How many the file has.
    entries: u32,
}

/// No entry is lost, whether it was here or in the file.
pub(super) fn add(home: &Home, Asked { body: given, .. }: Asked<Given>) -> Result<AddedPool, Problem> {
    let (file, bytes): (_, Arc<[u8]>) = (excerpt(&given.name), given.bytes()?.into());
    if bytes.is_empty() {
        refuse!("pool-not-a-pool", file);
    }
    let book = PoolFile::open(&brought(&file, Arc::clone(&bytes)))?.load()?;
    Statement::of(&book)?;
    let (shelf, entries, mut kinship) = (home.pool_shelf(), book.len(), Kinship::New);
    for (name, place) in shelf.list() {
        match catch_up(&place, &book)? {
            Kinship::New => {}
            Kinship::Apart => kinship = Kinship::Apart,
            kinship => return Ok(AddedPool { name, kinship, entries }),
        }
    }
    let (name, place) = shelf.place_like(&book.name)?;
    place.write(&bytes)?;
    Ok(AddedPool { name, kinship, entries })
}

/// Gives the book in this place the entries that a later file of it has.
fn catch_up(place: &Place, brought: &Book) -> Result<Kinship, Message> {
    let is_namesake = |own: &Book| (&own.name, &own.currency) == (&brought.name, &brought.currency);
    let Ok(file) = PoolFile::open(place) else { return Ok(Kinship::New) };
    let lock = file.begin();
    let Some(own) = file.load().ok().filter(is_namesake) else { return Ok(Kinship::New) };
    Ok(match (own.entries().starts_with(brought.entries()), brought.entries().starts_with(own.entries())) {
        (true, true) => Kinship::Same,
        (true, false) => Kinship::Older,
        (false, true) => file.append(lock?, brought, own.len()).map(|_| Kinship::Newer)?,
        (false, false) => Kinship::Apart,
    })
}
