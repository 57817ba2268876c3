//! Putting an earlier copy in the place of a damaged book.

use serde::{Deserialize, Serialize};

use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::request::Asked;
use crate::report::pool::history;
use crate::store::PoolFile;

#[derive(Deserialize)]
pub(super) struct Restoring {
    pool: String,
    copy: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct EarlierCopy {
    copy: u64,
    text: String,
}

pub(super) fn copies(home: &Home, asked: Asked<Restoring>) -> Result<Vec<EarlierCopy>, Problem> {
    let place = home.pool_shelf().find(&asked.body.pool)?;
    let copies = PoolFile::sound_copies(&place).map(|(copy, book)| {
        Ok(EarlierCopy { copy: copy.number, text: history::of_copy(&book, copy.saved, asked.language)? })
    });
    copies.collect()
}

pub(super) fn restore(home: &Home, Asked { body, .. }: Asked<Restoring>) -> Result<(), Problem> {
    let place = home.pool_shelf().find(&body.pool)?;
    let found = PoolFile::sound_copies(&place).find(|(own, _)| Some(own.number) == body.copy);
    PoolFile::restore(&place, &found.ok_or_else(|| message!("pool-no-copies"))?.0)?;
    Ok(())
}
