//! A night's lists and pictures. Each is written once, however many games use it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use rusqlite::{Connection, Transaction, params};
use serde::{Deserialize, Serialize};

use crate::bingo::{Deck, Item, ItemList, Pack};
use crate::chance::digest;
use crate::night::{Hex, Night};

/// A night of numbers never gets these.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS lists (id TEXT PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS pictures (id TEXT PRIMARY KEY, jpeg BLOB NOT NULL);";

#[derive(Serialize, Deserialize)]
struct ListRecord {
    items: Vec<Item>,
    has_captions: bool,
}

pub(super) fn id_of(list: &ItemList) -> String {
    Hex(digest("stored list", &[list.digest(), &list.given_order(), &[list.has_captions().into()]]))
        .to_string()
}

/// The lists of a file, by their ids.
pub(super) struct Lists(HashMap<String, Arc<ItemList>>);

impl Lists {
    /// One that is damaged is left out, so that whatever needs it fails.
    pub(super) fn load(connection: &Connection) -> rusqlite::Result<Self> {
        if !connection.table_exists(None, "lists")? {
            return Ok(Self(HashMap::new()));
        }
        let mut query = connection.prepare("SELECT id, jpeg FROM pictures")?;
        let pictures = query.query_map([], |row| Ok((row.get(0)?, Arc::new(row.get(1)?))))?;
        let pictures: HashMap<String, Arc<Vec<u8>>> = pictures.collect::<Result<_, _>>()?;
        let restore = |(id, json): (String, String)| {
            let ListRecord { mut items, has_captions } = serde_json::from_str(&json).ok()?;
            for item in &mut items {
                item.jpeg =
                    item.picture.as_ref().map(|id| pictures.get(id).cloned().ok_or(())).transpose().ok()?;
            }
            Some((id, Arc::new(ItemList::of(items).ok()?.with_captions(has_captions))))
        };
        let mut query = connection.prepare("SELECT id, json FROM lists")?;
        let rows =
            query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<Vec<_>, _>>()?;
        Ok(Self(rows.into_iter().filter_map(restore).collect()))
    }

    pub(super) fn pack(&self, deck: Deck, list: Option<&String>) -> Option<Pack> {
        Pack::new(deck, list.and_then(|id| self.0.get(id)).cloned()).ok()
    }
}

pub(super) fn put_changes(
    transaction: &Transaction<'_>,
    before: Option<&Night>,
    night: &Night,
) -> rusqlite::Result<()> {
    let addresses = |night: &Night| BTreeSet::from_iter(night.lists().map(std::ptr::from_ref));
    if before.map(addresses).unwrap_or_default() == addresses(night) {
        return Ok(());
    }
    transaction.execute_batch(SCHEMA)?;
    let lists = BTreeMap::from_iter(night.lists().map(|list| (id_of(list), list)));
    let items = lists.values().flat_map(|list| list.items());
    let pictures =
        BTreeMap::from_iter(items.filter_map(|item| item.picture.as_ref().zip(item.jpeg.as_ref())));
    for (id, list) in &lists {
        let record = ListRecord { items: list.items().to_vec(), has_captions: list.has_captions() };
        let json = serde_json::json!(record).to_string();
        transaction.execute("INSERT OR IGNORE INTO lists VALUES (?1, ?2)", params![id, json])?;
    }
    for (id, jpeg) in &pictures {
        transaction
            .execute("INSERT OR IGNORE INTO pictures VALUES (?1, ?2)", params![id, jpeg.as_slice()])?;
    }
    for (table, kept) in
        [("lists", Vec::from_iter(lists.keys())), ("pictures", Vec::from_iter(pictures.into_keys()))]
    {
        let unused = format!("DELETE FROM {table} WHERE id NOT IN (SELECT value FROM json_each(?1))");
        transaction.execute(&unused, [serde_json::json!(kept).to_string()])?;
    }
    Ok(())
}
