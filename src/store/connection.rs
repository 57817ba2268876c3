//! What a night's file and a pool's have in common: how they are opened and stored, and their faults.

use std::time::Duration;

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::place::Place;
use crate::Message;

/// With these, a transaction is on the disk before it returns.
const DURABLE: &str = "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;";

/// `patience` is how long to wait for another program's lock, and `locking` is SQLite's mode.
pub(super) fn connect(place: &Place, patience: Duration, locking: &str) -> Result<Connection, Message> {
    if !place.disk.is_open_to_sqlite() {
        return copy_in_memory(place);
    }
    // An absolute path keeps SQLite from taking a name for one of its special ones.
    let path = std::path::absolute(&place.path).unwrap_or_else(|_| place.path.clone());
    let connect = || {
        let is_read_only = path.metadata().is_ok_and(|about| about.permissions().readonly());
        let flags =
            if is_read_only { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE };
        let connection = Connection::open_with_flags(&path, flags)?;
        connection.busy_timeout(patience)?;
        connection.execute_batch(&format!("PRAGMA locking_mode = {locking}; {DURABLE}"))?;
        Ok(connection)
    };
    connect().map_err(|error| explain(place, &error))
}

fn copy_in_memory(place: &Place) -> Result<Connection, Message> {
    let bytes = if place.exists() { place.read() } else { Ok(Vec::new()) };
    let bytes = bytes.map_err(|error| place.cannot_open(error))?;
    let open = || {
        let mut connection = Connection::open_in_memory()?;
        if !bytes.is_empty() {
            connection.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), false)?;
        }
        Ok(connection)
    };
    open().map_err(|error| explain(place, &error))
}

/// The whole file, as this connection sees it.
pub(super) fn bytes_of(connection: &mut Connection, place: &Place) -> Result<Vec<u8>, Message> {
    connection.serialize(MAIN_DB).map(|bytes| bytes.to_vec()).map_err(|error| explain(place, &error))
}

/// Follows every commit. A copy in memory is written back, or else loses the change too.
pub(super) fn write_back(connection: &mut Connection, place: &Place) -> Result<(), Message> {
    if place.disk.is_open_to_sqlite() {
        return Ok(());
    }
    if place.write(&bytes_of(connection, place)?).is_err() {
        *connection = copy_in_memory(place)?;
        refuse!("store-browser-refused");
    }
    Ok(())
}

pub(super) fn damaged(place: &Place) -> Message {
    message!("store-damaged", file = place.display())
}

pub(super) fn explain(place: &Place, error: &rusqlite::Error) -> Message {
    let file = place.display();
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            message!("store-in-use", file)
        }
        Some(ErrorCode::ReadOnly) => message!("store-read-only", file),
        Some(ErrorCode::DiskFull) => message!("store-disk-full", file),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => damaged(place),
        _ => message!("store-unsaved", file, error = error.to_string()),
    }
}
