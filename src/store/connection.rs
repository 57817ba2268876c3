//! What a night's file and a pool's have in common: how they are opened, and their faults.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::Message;

/// With these, a transaction is on the disk before it returns.
const DURABLE: &str = "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;";

/// `patience` is how long to wait for another program's lock, and `locking` is SQLite's mode.
pub(super) fn connect(path: &Path, patience: Duration, locking: &str) -> Result<Connection, Message> {
    // An absolute path keeps SQLite from taking a name for one of its special ones.
    let place = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let connect = || {
        let is_read_only = place.metadata().is_ok_and(|about| about.permissions().readonly());
        let flags =
            if is_read_only { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE };
        let connection = Connection::open_with_flags(&place, flags)?;
        connection.busy_timeout(patience)?;
        connection.execute_batch(&format!("PRAGMA locking_mode = {locking}; {DURABLE}"))?;
        Ok(connection)
    };
    connect().map_err(|error| explain(path, &error))
}

pub(super) fn damaged(path: &Path) -> Message {
    message!("store-damaged", file = path.display())
}

pub(super) fn explain(path: &Path, error: &rusqlite::Error) -> Message {
    let file = path.display();
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            message!("store-in-use", file)
        }
        Some(ErrorCode::ReadOnly) => message!("store-read-only", file),
        Some(ErrorCode::DiskFull) => message!("store-disk-full", file),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => damaged(path),
        _ => message!("store-unsaved", file, error = error.to_string()),
    }
}
