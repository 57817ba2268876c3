//! Writes the parts of a night that an action has changed.

use std::sync::Arc;

use rusqlite::{Transaction, params};
use serde::Serialize;

use super::records::{GameRecord, NightRecord, PlayerRecord};
use crate::night::{Game, Night};

/// The kinds of part that hold the games and their phones: those played, and those set aside.
pub(super) const GAME_PARTS: [[&str; 2]; 2] = [["game", "phones"], ["set-aside", "set-aside-phones"]];

pub(super) fn put(
    transaction: &Transaction<'_>,
    kind: &str,
    number: usize,
    part: &impl Serialize,
) -> rusqlite::Result<()> {
    let json =
        serde_json::to_string(part).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
    transaction
        .execute("INSERT OR REPLACE INTO parts VALUES (?1, ?2, ?3)", params![kind, number as i64, json])
        .map(drop)
}

pub(super) fn put_list<'t, T, R: Serialize>(
    transaction: &Transaction<'_>,
    kind: &str,
    (before, now): (&[T], &'t [T]),
    is_same: impl Fn(&T, &T) -> bool,
    record: impl Fn(&'t T) -> R,
) -> rusqlite::Result<()> {
    if now.len() < before.len() {
        transaction
            .execute("DELETE FROM parts WHERE kind = ?1 AND number > ?2", params![kind, now.len() as i64])?;
    }
    let is_new = |&(index, part): &(usize, &T)| before.get(index).is_none_or(|old| !is_same(old, part));
    now.iter()
        .enumerate()
        .filter(is_new)
        .try_for_each(|(index, part)| put(transaction, kind, index + 1, &record(part)))
}

/// What is shared with the night `before` is known to be unchanged, and isn't even compared.
pub(super) fn put_changes(
    transaction: &Transaction<'_>,
    before: Option<&Night>,
    night: &Night,
) -> rusqlite::Result<()> {
    super::lists::put_changes(transaction, before, night)?;
    let is_unchanged = |old: &Night| {
        (&old.pack, &old.settings, &old.programme, &old.paper, &old.sales, old.last_id)
            == (&night.pack, &night.settings, &night.programme, &night.paper, &night.sales, night.last_id)
            && old.floor.is_automatic() == night.floor.is_automatic()
    };
    if !before.is_some_and(is_unchanged) {
        put(transaction, "evening", 1, &NightRecord::of(night))?;
    }
    let earlier: [&[Arc<Game>]; 2] = before.map_or([&[], &[]], |old| [&old.games, &old.set_aside]);
    let lists = earlier.into_iter().zip([&night.games[..], &night.set_aside[..]]);
    for ([games, phones], both) in GAME_PARTS.into_iter().zip(lists) {
        put_list(transaction, games, both, Arc::ptr_eq, |game| GameRecord::of(game))?;
        put_list(
            transaction,
            phones,
            both,
            |a, b| Arc::ptr_eq(&a.phones, &b.phones),
            |game| &game.phones[..],
        )?;
    }
    if before.is_some_and(|old| Arc::ptr_eq(&old.players, &night.players)) {
        return Ok(());
    }
    let players = (before.map_or(&[][..], |old| &old.players), &night.players[..]);
    put_list(transaction, "player", players, PartialEq::eq, PlayerRecord::of)
}
