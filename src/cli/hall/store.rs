//! A night's SQLite file. A save is one transaction, which is on the disk before it returns.

use std::io::Read;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Transaction, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::cli::failure::{Failure, Outcome};
use crate::night::{Game, Hex, Night, Player};

const APPLICATION_ID: u32 = u32::from_be_bytes(*b"DrHl");
const FORMAT: u32 = 1;

const SCHEMA: &str = "
    CREATE TABLE parts (kind TEXT NOT NULL, number INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (kind, number));
    CREATE TABLE replies (key TEXT PRIMARY KEY, request TEXT NOT NULL, reply TEXT NOT NULL);";

/// How the night is reached, which a restart keeps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Door {
    /// Tells this night from others on the same address, for what a phone remembers.
    pub(super) id: Hex<8>,
    pub(super) token: Hex<16>,
    pub(super) port: u16,
}

/// An `Idempotency-Key` with its sender, and a digest of the request that it came with.
pub(super) struct Retry {
    pub(super) key: String,
    pub(super) request: String,
}

pub(crate) struct Store {
    connection: Connection,
    path: PathBuf,
}

impl Store {
    /// Opens and locks the file, which is made if need be. Nothing is written to one that isn't ours.
    pub(crate) fn open(path: &Path) -> Outcome<Self> {
        check_header(path)?;
        let connect = || {
            // An absolute path, so that SQLite can't take a name for one of its special ones.
            let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
            let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            connection.busy_timeout(std::time::Duration::from_millis(300))?;
            connection.execute_batch(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;
                 BEGIN EXCLUSIVE; ROLLBACK;",
            )?;
            Ok(connection)
        };
        Ok(Self { connection: connect().map_err(|error| explain(path, &error))?, path: path.to_owned() })
    }

    /// `None` for a file that holds no night yet.
    pub(super) fn load(&self) -> Outcome<Option<(Door, Night)>> {
        let tables: u32 = self
            .connection
            .query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))
            .map_err(|error| self.explain(&error))?;
        if tables == 0 {
            return Ok(None);
        }
        let (games, players): (Vec<Game>, Vec<Player>) = (self.parts("game")?, self.parts("player")?);
        let is_sound = (1..).zip(&games).all(|(number, game)| game.number == number && game.is_sound())
            && (1..).zip(&players).all(|(id, player)| player.id == id && (1..=6).contains(&player.cards));
        let (door, evening) = self
            .parts("door")?
            .pop()
            .zip(self.parts("evening")?.pop())
            .filter(|_| is_sound)
            .ok_or_else(|| damaged(&self.path))?;
        Ok(Some((door, Night { evening, games, players, is_calling: false })))
    }

    fn parts<T: DeserializeOwned>(&self, kind: &str) -> Outcome<Vec<T>> {
        let query = || {
            self.connection
                .prepare("SELECT json FROM parts WHERE kind = ?1 ORDER BY number")?
                .query_map([kind], |row| row.get(0))?
                .collect()
        };
        let texts: rusqlite::Result<Vec<String>> = query();
        texts
            .map_err(|error| self.explain(&error))?
            .iter()
            .map(|text| serde_json::from_str(text).map_err(|_| damaged(&self.path)))
            .collect()
    }

    /// The first save of a run. With no night `before`, it sets the file up in the same transaction.
    pub(super) fn begin(&mut self, door: &Door, before: Option<&Night>, night: &Night) -> Outcome {
        self.transact(|transaction| {
            if before.is_none() {
                transaction.execute_batch(&format!(
                    "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; {SCHEMA}"
                ))?;
            }
            put(transaction, "door", 1, door)?;
            put_changes(transaction, before, night)
        })
    }

    pub(super) fn save(&mut self, before: &Night, night: &Night, reply: Option<(&Retry, &str)>) -> Outcome {
        self.transact(|transaction| {
            if let Some((retry, reply)) = reply {
                transaction.execute(
                    "INSERT INTO replies VALUES (?1, ?2, ?3)",
                    [&retry.key, &retry.request, reply],
                )?;
            }
            put_changes(transaction, Some(before), night)
        })
    }

    /// The request that a key first came with, and the reply that it got.
    pub(super) fn earlier_reply(&self, key: &str) -> Outcome<Option<(String, String)>> {
        let found =
            self.connection.query_row("SELECT request, reply FROM replies WHERE key = ?1", [key], |row| {
                Ok((row.get(0)?, row.get(1)?))
            });
        found.optional().map_err(|error| self.explain(&error))
    }

    fn transact(&mut self, write: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<()>) -> Outcome {
        let committed = self
            .connection
            .transaction()
            .and_then(|transaction| write(&transaction).and_then(|()| transaction.commit()));
        committed.map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &rusqlite::Error) -> Failure {
        explain(&self.path, error)
    }
}

fn put(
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

fn put_changes(transaction: &Transaction<'_>, before: Option<&Night>, night: &Night) -> rusqlite::Result<()> {
    fn changed<T: PartialEq + Serialize>(
        transaction: &Transaction<'_>,
        kind: &str,
        before: &[T],
        now: &[T],
    ) -> rusqlite::Result<()> {
        if now.len() < before.len() {
            transaction.execute(
                "DELETE FROM parts WHERE kind = ?1 AND number > ?2",
                params![kind, now.len() as i64],
            )?;
        }
        let mut differing = now.iter().enumerate().filter(|&(index, part)| before.get(index) != Some(part));
        differing.try_for_each(|(index, part)| put(transaction, kind, index + 1, part))
    }
    let one = std::slice::from_ref;
    changed(transaction, "evening", before.map_or(&[], |night| one(&night.evening)), one(&night.evening))?;
    changed(transaction, "game", before.map_or(&[], |night| &night.games), &night.games)?;
    changed(transaction, "player", before.map_or(&[], |night| &night.players), &night.players)
}

/// Reads the ids from the raw header, because merely opening another program's database can change it.
fn check_header(path: &Path) -> Outcome {
    let file = path.display();
    if path.exists() && !path.is_file() {
        refuse!("{file} is not an ordinary file; name a file for the night, like night.db");
    }
    let mut options = std::fs::OpenOptions::new();
    // It holds the host's token and the games' secrets.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut header = Vec::new();
    let read = options
        .read(true)
        .write(true)
        .create(true)
        .open(path)
        .and_then(|opened| opened.take(100).read_to_end(&mut header));
    read.map_err(|error| refusal!("can't open {file} to read and write: {error}; name another --file"))?;
    let word = |at: usize| header.get(at..)?.first_chunk().copied().map(u32::from_be_bytes);
    match (header.starts_with(b"SQLite format 3\0"), word(68), word(60)) {
        _ if header.is_empty() => Ok(()),
        (true, Some(APPLICATION_ID), Some(FORMAT)) => Ok(()),
        (true, Some(APPLICATION_ID), Some(format @ FORMAT..)) => {
            refuse!(
                "{file} is a night of format {format}, from a newer drawhall; it was left untouched, so upgrade to open it"
            )
        }
        _ => refuse!("{file} is not a drawhall night; it was left untouched, so name another --file"),
    }
}

fn damaged(path: &Path) -> Failure {
    refusal!("{} is damaged; restore a copy of it, or name a new --file", path.display())
}

fn explain(path: &Path, error: &rusqlite::Error) -> Failure {
    let file = path.display();
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            refusal!(
                "{file} is in use by another drawhall or another program; go to that one's window, or stop it first"
            )
        }
        Some(ErrorCode::DiskFull) => refusal!(
            "the disk is full, so {file} couldn't be saved; nothing already done is lost, so free some space and try again"
        ),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => damaged(path),
        _ => refusal!(
            "{file} couldn't be saved ({error}); nothing already done is lost, so check that the disk is there and isn't full, and try again"
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;
    use crate::bingo::{Deck, Variant};
    use crate::night::Action;

    #[test]
    fn a_full_disk_is_named_and_leaves_the_last_save_whole() {
        let (folder, chance) = (tempfile::tempdir().unwrap(), &mut Chance::new("test", b""));
        let mut store = Store::open(&folder.path().join("night.db")).unwrap();
        let mut night = Night::new(Deck::random(Variant::Bingo75, chance));
        store
            .begin(&Door { id: Hex::random(chance), token: Hex::random(chance), port: 1 }, None, &night)
            .unwrap();
        store.connection.execute_batch("PRAGMA max_page_count = 1").unwrap();
        let (failure, unsaved) = loop {
            let next = night.after(Action::Join { name: "Ann".into(), cards: 1 }, chance).unwrap();
            match store.save(&night, &next, None) {
                Ok(()) => night = next,
                Err(failure) => break (failure, next),
            }
        };
        assert!(format!("{failure:?}").contains("the disk is full"));
        assert_eq!(store.load().unwrap().unwrap().1, night);
        store.connection.execute_batch("PRAGMA max_page_count = 1000").unwrap();
        store.save(&night, &unsaved, None).unwrap();
        assert_eq!(store.load().unwrap().unwrap().1, unsaved);
    }
}
