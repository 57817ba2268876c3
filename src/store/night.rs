//! A night's SQLite file. A save is one transaction, which is on the disk before it returns.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Transaction};
use serde::de::DeserializeOwned;

use super::connection::{bytes_of, connect, damaged, explain, write_back};
use super::header::{self, Kind};
use super::lists::Lists;
use super::parts::{GAME_PARTS, put, put_changes};
use super::place::Place;
use super::raffles;
use super::records::{GameRecord, HallIdentity, NightRecord};
use super::whereabouts::{FileId, rescue_names};
use crate::Message;
use crate::night::Night;

const APPLICATION_ID: u32 = Kind::Night.application_id();
const FORMAT: u32 = Kind::Night.format();

const SCHEMA: &str = "
    CREATE TABLE parts (
        kind TEXT NOT NULL, number INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (kind, number)
    );
    CREATE TABLE replies (key TEXT PRIMARY KEY, request TEXT NOT NULL, reply TEXT NOT NULL);";

/// An `Idempotency-Key` with its sender, and a digest of the request that it came with.
pub(crate) struct Retry {
    pub(crate) key: String,
    pub(crate) request: String,
}

pub(crate) struct NightFile {
    connection: Connection,
    place: Place,
    /// The same from the root, which still holds if the working folder is deleted.
    rooted: Place,
    /// Gone once a rescue has closed it.
    id: Option<FileId>,
}

impl NightFile {
    /// Opens and locks the file, which is made if need be. Nothing is written to one that isn't ours.
    pub(crate) fn open(place: &Place) -> Result<Self, Message> {
        header::check(place, Kind::Night)?;
        let rooted = std::path::absolute(&place.path).ok().filter(|_| place.disk.is_open_to_sqlite());
        let rooted = rooted.map_or_else(|| place.clone(), |path| place.at(path));
        let connection = connect(place, Duration::from_millis(300), "EXCLUSIVE")?;
        connection.execute_batch("BEGIN EXCLUSIVE; ROLLBACK;").map_err(|error| explain(place, &error))?;
        Ok(Self { connection, place: place.clone(), id: Some(FileId::at(&rooted)), rooted })
    }

    pub(crate) fn bytes(&mut self) -> Result<Vec<u8>, Message> {
        bytes_of(&mut self.connection, &self.place)
    }

    /// `None` for a file that holds no night yet.
    pub(crate) fn load(&self) -> Result<Option<(HallIdentity, Night)>, Message> {
        let tables: u32 = self
            .connection
            .query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))
            .map_err(|error| self.explain(&error))?;
        if tables == 0 {
            return Ok(None);
        }
        let (games, players) =
            ([self.games(GAME_PARTS[0])?, self.games(GAME_PARTS[1])?], self.parts("player")?);
        let (identity, record) = (self.parts("door")?.pop(), self.parts::<NightRecord>("evening")?.pop());
        let lists = Lists::load(&self.connection).map_err(|error| self.explain(&error))?;
        let night = record.and_then(|record| record.restore(games, players, &lists));
        let format = self.connection.query_row("PRAGMA user_version", [], |row| row.get(0));
        let format = format.map_err(|error| self.explain(&error))?;
        let raffles = raffles::restore(self.parts("raffle")?, self.parts("raffle-progress")?, format);
        let media = raffles::load_media(&self.connection).map_err(|error| self.explain(&error))?.into();
        let show = self.parts("show")?.pop().unwrap_or_default();
        let night = night.zip(raffles).map(|(night, raffles)| Night { raffles, show, media, ..night });
        identity.zip(night).map(Some).ok_or_else(|| damaged(&self.place))
    }

    fn games(&self, [kind, phones]: [&str; 2]) -> Result<Vec<GameRecord>, Message> {
        let mut games: Vec<GameRecord> = self.parts(kind)?;
        games.iter_mut().zip(self.parts(phones)?).for_each(|(game, phones)| game.phones = phones);
        Ok(games)
    }

    fn parts<T: DeserializeOwned>(&self, kind: &str) -> Result<Vec<T>, Message> {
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
            .map(|text| serde_json::from_str(text).map_err(|_| damaged(&self.place)))
            .collect()
    }

    /// The first save of a run. In the same transaction it sets up a file that has no night
    /// `before`, and brings one of an older format up to date.
    pub(crate) fn begin(
        &mut self,
        identity: &HallIdentity,
        before: Option<&Night>,
        night: &Night,
    ) -> Result<(), Message> {
        self.transact(|transaction| {
            if before.is_none() {
                transaction.execute_batch(&format!("PRAGMA application_id = {APPLICATION_ID}; {SCHEMA}"))?;
            }
            let format: u32 = transaction.query_row("PRAGMA user_version", [], |row| row.get(0))?;
            transaction.execute_batch(&format!("PRAGMA user_version = {FORMAT}"))?;
            put(transaction, "door", 1, identity)?;
            put_night(transaction, before.filter(|_| format == FORMAT), night)
        })?;
        // Under an exclusive lock, the journal stays until the night is closed.
        super::private::restrict_journal(&self.rooted.path);
        Ok(())
    }

    /// If the file has been deleted or moved, writes the whole night again where it was, or beside
    /// whatever has taken its place. Gives what the host should be told of that.
    pub(crate) fn rescue(
        &mut self,
        identity: &HallIdentity,
        night: &Night,
    ) -> Result<Option<Message>, Message> {
        if Some(FileId::at(&self.rooted)) == self.id {
            return Ok(None);
        }
        let is_free = |place: &Place| place.about().is_none_or(|about| about.length == 0);
        let others = rescue_names(&self.rooted.path).map(|path| self.rooted.at(path));
        let place = std::iter::once(self.rooted.clone()).chain(others).find(is_free);
        let place = place.ok_or_else(|| damaged(&self.place))?;
        // If the folder can't be made again, opening the file says why.
        let _ = place.path.parent().map(|folder| place.disk.make_folder(folder));
        // The old connection removes its journal as it closes, and a new one of that name would go too.
        let replies = self.replies().unwrap_or_default();
        let closed = Connection::open_in_memory().map_err(|error| self.explain(&error))?;
        (self.connection, self.id) = (closed, None);

        let mut rescued = Self::open(&place)?;
        rescued.begin(identity, None, night).inspect_err(|_| drop(place.remove()))?;
        rescued.transact(|transaction| {
            replies.iter().try_for_each(|reply| put_reply(transaction, reply.each_ref().map(|text| &**text)))
        })?;
        let lost = std::mem::replace(self, rescued).place;
        Ok(Some(message!("store-rescued", file = lost.display(), copy = place.display())))
    }

    fn replies(&self) -> rusqlite::Result<Vec<[String; 3]>> {
        let mut query = self.connection.prepare("SELECT key, request, reply FROM replies")?;
        query.query_map([], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]))?.collect()
    }

    pub(crate) fn save(
        &mut self,
        before: &Night,
        night: &Night,
        reply: Option<(&Retry, &str)>,
    ) -> Result<(), Message> {
        self.transact(|transaction| {
            if let Some((retry, reply)) = reply {
                put_reply(transaction, [&retry.key, &retry.request, reply])?;
            }
            put_night(transaction, Some(before), night)
        })
    }

    /// The request that a key first came with, and the reply that it got.
    pub(crate) fn earlier_reply(&self, key: &str) -> Result<Option<(String, String)>, Message> {
        self.connection
            .query_row("SELECT request, reply FROM replies WHERE key = ?1", [key], |row| {
                Ok((row.get(0)?, row.get(1)?))
            })
            .optional()
            .map_err(|error| self.explain(&error))
    }

    fn transact(
        &mut self,
        write: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<()>,
    ) -> Result<(), Message> {
        let committed = self
            .connection
            .transaction()
            .and_then(|transaction| write(&transaction).and_then(|()| transaction.commit()));
        let committed = committed.map_err(|error| self.explain(&error));
        let stored = committed.and_then(|()| write_back(&mut self.connection, &self.place));
        self.id = self.id.map(|id| id.grown(&self.rooted));
        stored
    }

    fn explain(&self, error: &rusqlite::Error) -> Message {
        explain(&self.place, error)
    }
}

fn put_night(transaction: &Transaction<'_>, before: Option<&Night>, night: &Night) -> rusqlite::Result<()> {
    put_changes(transaction, before, night).and_then(|()| raffles::put_changes(transaction, before, night))
}

fn put_reply(transaction: &Transaction<'_>, reply: [&str; 3]) -> rusqlite::Result<()> {
    transaction.execute("INSERT INTO replies VALUES (?1, ?2, ?3)", reply).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;
    use crate::bingo::{Pack, Variant};
    use crate::night::{Action, Hex};

    #[test]
    fn a_full_disk_is_named_and_leaves_the_last_save_whole() {
        let (folder, chance) = (tempfile::tempdir().unwrap(), &mut Chance::new("test", b""));
        let mut store = NightFile::open(&Place::on_computer(folder.path().join("night.db"))).unwrap();
        let mut night = Night::new(Pack::of_numbers(Variant::Bingo75, chance).unwrap());
        store
            .begin(
                &HallIdentity { id: Hex::random(chance), token: Hex::random(chance), port: 1 },
                None,
                &night,
            )
            .unwrap();
        store.connection.execute_batch("PRAGMA max_page_count = 1").unwrap();
        let (failure, unsaved) = loop {
            let next = night.after(Action::Join { name: "Ann".into(), cards: 1 }, chance).unwrap();
            match store.save(&night, &next, None) {
                Ok(()) => night = next,
                Err(failure) => break (failure, next),
            }
        };
        assert_eq!(failure.code(), "store-disk-full");
        assert_eq!(store.load().unwrap().unwrap().1, night);
        store.connection.execute_batch("PRAGMA max_page_count = 1000").unwrap();
        store.save(&night, &unsaved, None).unwrap();
        assert_eq!(store.load().unwrap().unwrap().1, unsaved);
    }
}
