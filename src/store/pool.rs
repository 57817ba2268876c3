//! A pool's SQLite file. It is locked only during a change, so the page and the command can share it.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, MAIN_DB, Transaction, TransactionBehavior};

use super::connection::{connect, explain};
use super::copies::{self, EarlierCopy};
use super::header::{self, Kind};
use super::pool_tables;
use crate::pool::{Book, Change, Statement};
use crate::{Date, Message};

/// How long to wait for another program's change.
const PATIENCE: Duration = Duration::from_secs(10);

/// Closing any handle of a file drops all of a process's locks on it, and checking a header does that.
/// So a process has one pool's file open at a time.
static TURN: Mutex<()> = Mutex::new(());

pub(crate) struct PoolFile {
    connection: Connection,
    path: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

fn damaged(path: &Path) -> Message {
    message!("pool-damaged", file = path.display())
}

/// Whether a file that doesn't open as a book was one: it has copies, or what is left of it says so.
fn was_a_book(path: &Path) -> bool {
    let mut start = Vec::new();
    let _ = path
        .is_file()
        .then(|| std::fs::File::open(path).and_then(|file| file.take(1 << 16).read_to_end(&mut start)));
    !copies::list(path).is_empty() || memchr::memmem::find(&start, pool_tables::MARK.as_bytes()).is_some()
}

impl PoolFile {
    fn connect(path: &Path) -> Result<Self, Message> {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let connection = header::check(path, Kind::Pool).and_then(|()| connect(path, PATIENCE, "NORMAL"));
        let connection = connection.map_err(|cause| match cause.code() {
            "pool-not-a-pool" if !was_a_book(path) => cause,
            "pool-not-a-pool" | "store-damaged" | "store-unsaved" => damaged(path),
            _ => cause,
        })?;
        Ok(Self { connection, path: path.into(), _turn: turn })
    }

    /// Makes the file of an empty book. Nothing is written to one that holds anything.
    pub(crate) fn create(path: &Path, book: &Book) -> Result<(), Message> {
        let file = Self::connect(path)?;
        let transaction = file.begin()?;
        if file.has_tables()? {
            refuse!("pool-exists", file = path.display());
        }
        let written = pool_tables::create(&transaction, book).and_then(|()| transaction.commit());
        written.map_err(|error| file.explain(&error))
    }

    pub(crate) fn open(path: &Path) -> Result<Self, Message> {
        match path.exists().then(|| Self::connect(path)).transpose()? {
            Some(file) if file.has_tables()? => Ok(file),
            Some(_) if !copies::list(path).is_empty() => Err(damaged(path)),
            _ => refuse!("pool-no-file", file = path.display()),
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
        read().map_err(|error| self.explain_reading(&error))?.ok_or_else(|| damaged(&self.path))
    }

    /// Keeps other writers out until it is given to `append`, or dropped.
    pub(crate) fn begin(&self) -> Result<Transaction<'_>, Message> {
        if self.is_read_only() {
            refuse!("store-read-only", file = self.path.display());
        }
        Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)
            .map_err(|error| self.explain(&error))
    }

    /// Commits the entries that a change added, and keeps a copy. Gives a note if only the copy failed.
    pub(crate) fn append(
        &self,
        transaction: Transaction<'_>,
        change: &Change,
    ) -> Result<Option<Message>, Message> {
        let Some(last) = change.entries().last() else { return Ok(None) };
        let write = || {
            pool_tables::append(&transaction, change)?;
            super::private::restrict_journal(&self.path);
            transaction.commit()
        };
        write().map_err(|error| self.explain(&error))?;
        Ok(self.keep_copy(last.written).err().map(|cause| message!("pool-note-no-copy", cause)))
    }

    fn keep_copy(&self, today: Date) -> Result<(), Message> {
        // Its lock ends as it closes.
        let mut reader = connect(&self.path, PATIENCE, "NORMAL")?;
        let bytes = reader.execute_batch("BEGIN IMMEDIATE").and_then(|()| reader.serialize(MAIN_DB));
        let bytes = bytes.map_err(|error| self.explain(&error))?;
        copies::keep(&self.path, &bytes, today)
    }

    /// The copies of a book that open whole, the newest first.
    pub(crate) fn sound_copies(path: &Path) -> impl Iterator<Item = (EarlierCopy, Book)> {
        copies::list(path).into_iter().filter_map(|copy| {
            let book = Self::open(&copy.path).ok()?.load().ok().filter(|book| Statement::of(book).is_ok())?;
            Some((copy, book))
        })
    }

    /// Refuses a book that needs no restoring.
    pub(crate) fn check_is_lost(path: &Path) -> Result<(), Message> {
        match Self::open(path).and_then(|file| file.load()).and_then(|book| Statement::of(&book).map(drop)) {
            Ok(()) => refuse!("pool-not-damaged", file = path.display()),
            Err(cause) if ["pool-damaged", "pool-no-file"].contains(&cause.code()) => Ok(()),
            Err(cause) => Err(cause),
        }
    }

    /// Puts a copy in the place of a damaged book, and gives the name under which that is kept.
    pub(crate) fn restore(path: &Path, copy: &EarlierCopy) -> Result<PathBuf, Message> {
        Self::check_is_lost(path)?;
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        copies::restore(path, copy)
    }

    fn explain(&self, error: &rusqlite::Error) -> Message {
        match explain(&self.path, error) {
            cause if cause.code() == "store-damaged" => damaged(&self.path),
            cause => cause,
        }
    }

    /// A table or a column that isn't as it should be is damage too.
    fn explain_reading(&self, error: &rusqlite::Error) -> Message {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::Unknown | ErrorCode::TooBig | ErrorCode::OutOfMemory) => {
                damaged(&self.path)
            }
            Some(_) => self.explain(error),
        }
    }
}
