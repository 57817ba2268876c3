//! A night's raffles, and the files of their show. A plan may hold 100,000 names, so a draw writes only its
//! raffle's progress, which stands in for the one within the plan.

use std::sync::Arc;

use rusqlite::{Connection, Transaction, params};

use super::parts::{put, put_list};
use crate::night::raffle::Progress;
use crate::night::{Media, MediaShelf, Night, RafflePlan};

const SCHEMA: &str =
    "CREATE TABLE IF NOT EXISTS media (id TEXT PRIMARY KEY, kind TEXT NOT NULL, bytes BLOB NOT NULL)";

/// The plans, if each raffle is what its terms give.
pub(super) fn restore(
    mut plans: Vec<RafflePlan>,
    progress: Vec<Option<Progress>>,
    format: u32,
) -> Option<Vec<Arc<RafflePlan>>> {
    if format < 3 {
        plans.iter_mut().for_each(RafflePlan::keep_prizes_single);
    }
    let begun =
        plans.iter_mut().zip(progress).filter_map(|(plan, progress)| plan.raffle.as_mut().zip(progress));
    begun.for_each(|(raffle, progress)| raffle.progress = progress);
    let mut raffles =
        plans.iter().flat_map(|plan| plan.raffle.iter().chain(plan.set_aside.iter().map(|own| &own.0)));
    raffles.all(|raffle| raffle.is_sound()).then(|| plans.into_iter().map(Arc::new).collect())
}

pub(super) fn load_media(connection: &Connection) -> rusqlite::Result<MediaShelf> {
    if !connection.table_exists(None, "media")? {
        return Ok(MediaShelf::new());
    }
    let mut query = connection.prepare("SELECT id, kind, bytes FROM media")?;
    let row = |row: &rusqlite::Row<'_>| {
        let media = Arc::new(Media { kind: row.get(1)?, bytes: row.get(2)? });
        Ok(row.get::<_, String>(0)?.parse().ok().map(|id| (id, media)))
    };
    query.query_map([], row)?.filter_map(Result::transpose).collect()
}

fn differs_only_in_progress(old: &RafflePlan, new: &RafflePlan) -> bool {
    let is_same_raffle =
        old.raffle.as_ref().zip(new.raffle.as_ref()).is_some_and(|(a, b)| Arc::ptr_eq(&a.terms, &b.terms));
    is_same_raffle && RafflePlan { raffle: new.raffle.clone(), ..old.clone() } == *new
}

pub(super) fn put_changes(
    transaction: &Transaction<'_>,
    before: Option<&Night>,
    night: &Night,
) -> rusqlite::Result<()> {
    let plans = (before.map_or(&[][..], |old| &old.raffles), &night.raffles[..]);
    let is_same = |old: &Arc<RafflePlan>, new: &Arc<RafflePlan>| {
        Arc::ptr_eq(old, new) || differs_only_in_progress(old, new)
    };
    put_list(transaction, "raffle", plans, is_same, |plan| &**plan)?;
    put_list(transaction, "raffle-progress", plans, Arc::ptr_eq, |plan| {
        plan.raffle.as_ref().map(|own| &own.progress)
    })?;
    if before.is_none_or(|old| old.show != night.show) {
        put(transaction, "show", 1, &night.show)?;
    }
    let none = MediaShelf::new();
    let (old, new) = (before.map_or(&none, |old| &old.media), &*night.media);
    for id in old.keys().filter(|id| !new.contains_key(id)) {
        transaction.execute("DELETE FROM media WHERE id = ?1", [id.to_string()])?;
    }
    for (id, media) in new.iter().filter(|(id, _)| !old.contains_key(id)) {
        transaction.execute_batch(SCHEMA)?;
        let row = params![id.to_string(), media.kind, media.bytes];
        transaction.execute("INSERT OR REPLACE INTO media VALUES (?1, ?2, ?3)", row)?;
    }
    Ok(())
}
