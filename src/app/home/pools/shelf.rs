//! Finds, lists and starts the pools' files.

use serde::{Deserialize, Serialize};

use crate::Message;
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::request::{Asked, Nothing};
use crate::jobs::pool::new_book;
use crate::store::{PoolFile, Shelf};

impl Home {
    pub(super) fn pool_shelf(&self) -> Shelf {
        self.shelf("pools", "db")
    }

    pub(in crate::app::home) fn pool_file(&self, name: &str) -> Result<PoolFile, Message> {
        PoolFile::open(&self.pool_shelf().find(name)?)
    }
}

pub(super) fn list(home: &Home, _: Asked<Nothing>) -> Result<Vec<String>, Problem> {
    Ok(home.pool_shelf().list().into_iter().map(|(name, _)| name).collect())
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NewPool {
    name: String,
    currency: String,
}

/// Answers with the name as it will be listed.
pub(super) fn begin(home: &Home, Asked { body: pool, .. }: Asked<NewPool>) -> Result<NewPool, Problem> {
    let (name, place) = home.pool_shelf().place_for(&pool.name)?;
    PoolFile::create(&place, &new_book(&name, &pool.currency)?)?;
    Ok(NewPool { name, ..pool })
}
