//! A pool's SQLite file. It is locked only during a change, so the page and the command can share it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, MAIN_DB};

use super::connection::{bytes_of, connect, explain, write_back};
use super::copies::{self, EarlierCopy};
use super::header::{self, Kind};
use super::place::Place;
use super::pool_tables;
use crate::pool::{Book, PhotoFiles, Statement};
use crate::{Date, Message};

/// How long to wait for another program's change.
const PATIENCE: Duration = Duration::from_secs(10);

/// Closing any handle of a file drops all of a process's locks on it, and checking a header does that.
/// So a process has one pool's file open at a time.
static TURN: Mutex<()> = Mutex::new(());

pub(crate) struct PoolFile {
    connection: Connection,
    place: Place,
    _turn: MutexGuard<'static, ()>,
}

/// Other writers are kept out until this is given to `append`, or the file is dropped.
pub(crate) struct WriteLock(());

fn damaged(place: &Place) -> Message {
    message!("pool-damaged", file = place.display())
}

/// Whether a file that doesn't open as a book was one: it has copies, or what is left of it says so.
fn was_a_book(place: &Place) -> bool {
    let is_file = place.about().is_some_and(|about| about.is_file);
    let start = if is_file { place.read_start(1 << 16).unwrap_or_default() } else { Vec::new() };
    !copies::list(place).is_empty() || memchr::memmem::find(&start, pool_tables::MARK.as_bytes()).is_some()
}

impl PoolFile {
    fn connect(place: &Place) -> Result<Self, Message> {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let connection = header::check(place, Kind::Pool).and_then(|()| connect(place, PATIENCE, "NORMAL"));
        let connection = connection.map_err(|cause| match cause.code() {
            "pool-not-a-pool" if !was_a_book(place) => cause,
            "pool-not-a-pool" | "store-damaged" | "store-unsaved" => damaged(place),
            _ => cause,
        })?;
        Ok(Self { connection, place: place.clone(), _turn: turn })
    }

    /// Makes a book's file. Nothing is written to one that holds anything.
    pub(crate) fn create(place: &Place, book: &Book) -> Result<(), Message> {
        let mut file = Self::connect(place)?;
        let lock = file.begin()?;
        if file.has_tables()? {
            refuse!("pool-exists", file = place.display());
        }
        file.commit(lock, |connection| {
            pool_tables::create(connection, book).and_then(|()| pool_tables::append(connection, book, 0))
        })
    }

    pub(crate) fn open(place: &Place) -> Result<Self, Message> {
        match place.exists().then(|| Self::connect(place)).transpose()? {
            Some(file) if file.has_tables()? => Ok(file),
            Some(_) if !copies::list(place).is_empty() => Err(damaged(place)),
            _ => refuse!("pool-no-file", file = place.display()),
        }
    }

    pub(crate) fn is_read_only(&self) -> bool {
        self.connection.is_readonly(MAIN_DB).unwrap_or_default()
    }

    fn has_tables(&self) -> Result<bool, Message> {
        let found = self.connection.query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get(0));
        found.map_err(|error| self.explain_reading(&error))
    }

    pub(crate) fn load(&self) -> Result<Book, Message> {
        let read = || {
            // Another program mustn't add to the book between one table and the next.
            let _still = self
                .connection
                .is_autocommit()
                .then(|| self.connection.unchecked_transaction())
                .transpose()?;
            pool_tables::load(&self.connection)
        };
        read().map_err(|error| self.explain_reading(&error))?.ok_or_else(|| damaged(&self.place))
    }

    pub(crate) fn photo(&self, id: &str) -> Result<PhotoFiles, Message> {
        pool_tables::photo(&self.connection, id).ok_or_else(|| message!("pool-photo-lost"))
    }

    pub(crate) fn begin(&self) -> Result<WriteLock, Message> {
        if self.is_read_only() {
            refuse!("store-read-only", file = self.place.display());
        }
        self.connection.execute_batch("BEGIN IMMEDIATE").map(WriteLock).map_err(|error| self.explain(&error))
    }

    fn commit(
        &mut self,
        _: WriteLock,
        write: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), Message> {
        write(&self.connection).map_err(|error| self.explain(&error))?;
        super::private::restrict_journal(&self.place.path);
        self.connection.execute_batch("COMMIT").map_err(|error| self.explain(&error))?;
        write_back(&mut self.connection, &self.place)
    }

    /// Commits the entries after the first `since`.
    pub(crate) fn append_uncopied(
        &mut self,
        lock: WriteLock,
        book: &Book,
        since: u32,
    ) -> Result<(), Message> {
        self.commit(lock, |connection| pool_tables::append(connection, book, since))
    }

    /// Does that, and keeps a copy. Gives a note if only the copy failed.
    pub(crate) fn append(
        mut self,
        lock: WriteLock,
        book: &Book,
        since: u32,
    ) -> Result<Option<Message>, Message> {
        let Some(last) = book.entries()[since as usize..].last() else { return Ok(None) };
        self.append_uncopied(lock, book, since)?;
        Ok(self.keep_copy(last.written).err().map(|cause| message!("pool-note-no-copy", cause)))
    }

    fn keep_copy(mut self, today: Date) -> Result<(), Message> {
        let _lock = self.begin()?;
        copies::keep(&self.place, &bytes_of(&mut self.connection, &self.place)?, today)
    }

    pub(crate) fn into_bytes(mut self) -> Result<Vec<u8>, Message> {
        bytes_of(&mut self.connection, &self.place)
    }

    /// The copies of a book that open whole, the newest first.
    pub(crate) fn sound_copies(place: &Place) -> impl Iterator<Item = (EarlierCopy, Book)> {
        copies::list(place).into_iter().filter_map(|copy| {
            let book =
                Self::open(&copy.place).ok()?.load().ok().filter(|book| Statement::of(book).is_ok())?;
            Some((copy, book))
        })
    }

    /// Refuses a book that needs no restoring.
    pub(crate) fn check_is_lost(place: &Place) -> Result<(), Message> {
        match Self::open(place).and_then(|file| file.load()).and_then(|book| Statement::of(&book).map(drop)) {
            Ok(()) => refuse!("pool-not-damaged", file = place.display()),
            Err(cause) if ["pool-damaged", "pool-no-file"].contains(&cause.code()) => Ok(()),
            Err(cause) => Err(cause),
        }
    }

    /// Puts a copy in the place of a damaged book, and gives the place in which that is kept.
    pub(crate) fn restore(place: &Place, copy: &EarlierCopy) -> Result<Place, Message> {
        Self::check_is_lost(place)?;
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        copies::restore(place, copy)
    }

    fn explain(&self, error: &rusqlite::Error) -> Message {
        match explain(&self.place, error) {
            cause if cause.code() == "store-damaged" => damaged(&self.place),
            cause => cause,
        }
    }

    /// A table or a column that isn't as it should be is damage too.
    fn explain_reading(&self, error: &rusqlite::Error) -> Message {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::Unknown | ErrorCode::TooBig | ErrorCode::OutOfMemory) => {
                damaged(&self.place)
            }
            Some(_) => self.explain(error),
        }
    }
}
