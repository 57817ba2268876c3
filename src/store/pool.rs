//! A pool's SQLite file. It is locked only during a change, so the page and the command can share it.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};

use super::connection::{connect, damaged, explain};
use super::header::{self, Kind};

use crate::pool::{Book, Change};
use crate::{Date, Message};

const SCHEMA: &str = "
    CREATE TABLE about (name TEXT NOT NULL, currency TEXT NOT NULL);
    CREATE TABLE entries (number INTEGER PRIMARY KEY, json TEXT NOT NULL);";

/// Closing any handle of a file drops all of a process's locks on it, and checking a header does that.
/// So a process has one pool's file open at a time.
static TURN: Mutex<()> = Mutex::new(());

/// The date where the computer is. SQLite knows the time zone, so nothing else has to.
pub(crate) fn today() -> Date {
    let ask = |connection: Connection| {
        connection.query_row("SELECT date('now', 'localtime')", [], |row| row.get::<_, String>(0))
    };
    let text = Connection::open_in_memory().and_then(ask).expect("SQLite is built in, and knows the date");
    text.parse().expect("SQLite writes a date as we do")
}

pub(crate) struct PoolFile {
    connection: Connection,
    path: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl PoolFile {
    fn connect(path: &Path) -> Result<Self, Message> {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        header::check(path, Kind::Pool)?;
        Ok(Self {
            connection: connect(path, Duration::from_secs(10), "NORMAL")?,
            path: path.into(),
            _turn: turn,
        })
    }

    /// Makes the file of an empty book. Nothing is written to one that holds anything.
    pub(crate) fn create(path: &Path, book: &Book) -> Result<(), Message> {
        let file = Self::connect(path)?;
        let transaction = file.begin()?;
        if file.has_tables()? {
            refuse!("pool-exists", file = path.display());
        }
        let (id, format) = (Kind::Pool.application_id(), Kind::Pool.format());
        let set_up = format!("PRAGMA application_id = {id}; PRAGMA user_version = {format}; {SCHEMA}");
        let written = transaction.execute_batch(&set_up).and_then(|()| {
            transaction.execute("INSERT INTO about VALUES (?1, ?2)", [&book.name, &book.currency])?;
            transaction.commit()
        });
        written.map_err(|error| file.explain(&error))
    }

    pub(crate) fn open(path: &Path) -> Result<Self, Message> {
        match path.exists().then(|| Self::connect(path)).transpose()? {
            Some(file) if file.has_tables()? => Ok(file),
            _ => refuse!("pool-no-file", file = path.display()),
        }
    }

    fn has_tables(&self) -> Result<bool, Message> {
        let found = self.connection.query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get(0));
        found.map_err(|error| self.explain(&error))
    }

    /// The pool's name and currency.
    fn about(&self) -> Result<(String, String), Message> {
        let read = |row: &rusqlite::Row<'_>| Ok((row.get(0)?, row.get(1)?));
        let about = self.connection.query_row("SELECT name, currency FROM about", [], read).optional();
        about.map_err(|error| self.explain(&error))?.ok_or_else(|| damaged(&self.path))
    }

    pub(crate) fn load(&self) -> Result<Book, Message> {
        let read = || {
            let mut query = self.connection.prepare("SELECT number, json FROM entries ORDER BY number")?;
            let (mut rows, mut entries) = (query.query([])?, Vec::new());
            while let Some(row) = rows.next()? {
                let is_next = row.get::<_, i64>(0)? == entries.len() as i64 + 1;
                let json = row.get_ref(1)?.as_str().ok().filter(|_| is_next);
                let Some(entry) = json.and_then(|json| serde_json::from_str(json).ok()) else {
                    return Ok(None);
                };
                entries.push(entry);
            }
            Ok(Some(entries))
        };
        let ((name, currency), entries) = (self.about()?, read().map_err(|error| self.explain(&error))?);
        entries.and_then(|entries| Book::new(name, currency, entries)).ok_or_else(|| damaged(&self.path))
    }

    /// Keeps other writers out until it is given to `append`, or dropped.
    pub(crate) fn begin(&self) -> Result<Transaction<'_>, Message> {
        Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)
            .map_err(|error| self.explain(&error))
    }

    /// Commits the entries that a change added.
    pub(crate) fn append(&self, transaction: Transaction<'_>, change: &Change) -> Result<(), Message> {
        let write = || {
            let mut insert = transaction.prepare("INSERT INTO entries VALUES (?1, ?2)")?;
            for (number, entry) in (change.since + 1..).zip(change.entries()) {
                insert.execute((number, serde_json::to_string(entry).expect("an entry is plain data")))?;
            }
            drop(insert);
            super::private::restrict_journal(&self.path);
            transaction.commit()
        };
        write().map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &rusqlite::Error) -> Message {
        explain(&self.path, error)
    }
}
