//! A book's rows. Each entry's checksum covers all that came before it, so no change to one goes unseen.

use rusqlite::{Connection, Result};

use super::header::Kind;
use crate::chance::digest;
use crate::pool::{Book, Photo, PhotoFiles};

/// The same in every format, so it shows that a file is a book even when its header is lost.
pub(super) const MARK: &str = "CREATE TABLE entries (number INTEGER PRIMARY KEY, json TEXT NOT NULL";
const FORMAT: u32 = Kind::Pool.format();

type Checksum = [u8; 32];

fn first_checksum(name: &str, currency: &str) -> Checksum {
    digest("pool", &[name.as_bytes(), currency.as_bytes()])
}

fn next_checksum(before: &Checksum, json: &[u8]) -> Checksum {
    digest("pool entry", &[before, json])
}

pub(super) fn create(connection: &Connection, book: &Book) -> Result<()> {
    connection.execute_batch(&format!(
        "PRAGMA application_id = {}; PRAGMA user_version = {FORMAT};
        CREATE TABLE about (name TEXT NOT NULL, currency TEXT NOT NULL, checksum BLOB);
        {MARK}, checksum BLOB);",
        Kind::Pool.application_id()
    ))?;
    let about = (&book.name, &book.currency, first_checksum(&book.name, &book.currency));
    connection.execute("INSERT INTO about VALUES (?1, ?2, ?3)", about).map(drop)
}

fn has_checksums(connection: &Connection) -> Result<bool> {
    connection.query_row("PRAGMA user_version", [], |row| row.get::<_, u32>(0)).map(|format| format > 1)
}

/// `None` if anything in it is other than it was written.
pub(super) fn load(connection: &Connection) -> Result<Option<Book>> {
    let has_checksums = has_checksums(connection)?;
    let (name, currency, last): (String, String, Option<Checksum>) =
        connection.query_row("SELECT * FROM about", [], |row| {
            Ok((row.get(0)?, row.get(1)?, has_checksums.then(|| row.get(2)).transpose()?))
        })?;
    let mut query = connection.prepare("SELECT * FROM entries ORDER BY number")?;
    if query.column_count() != 2 + usize::from(has_checksums) {
        return Ok(None);
    }
    let (mut rows, mut entries, mut checksum) =
        (query.query([])?, Vec::new(), first_checksum(&name, &currency));
    while let Some(row) = rows.next()? {
        let json = row.get_ref("json")?.as_bytes()?;
        checksum = next_checksum(&checksum, json);
        let is_next = row.get::<_, i64>(0)? == entries.len() as i64 + 1;
        let is_sound = is_next && (!has_checksums || row.get::<_, Checksum>(2)? == checksum);
        let Some(entry) = serde_json::from_slice(json).ok().filter(|_| is_sound) else { return Ok(None) };
        entries.push(entry);
    }
    // The last checksum is kept apart too, or the last entries could be lost unseen.
    Ok(Book::new(name, currency, entries).filter(|_| last.is_none_or(|last| last == checksum)))
}

pub(super) fn append(connection: &Connection, book: &Book, since: u32) -> Result<()> {
    let mut checksum = match has_checksums(connection)? {
        true => connection.query_row("SELECT checksum FROM about", [], |row| row.get(0))?,
        false => migrate_format_1(connection, book)?,
    };
    let mut insert = connection.prepare("INSERT INTO entries VALUES (?1, ?2, ?3)")?;
    for (number, entry) in (since + 1..).zip(&book.entries()[since as usize..]) {
        let json = serde_json::to_string(entry).expect("an entry is plain data");
        checksum = next_checksum(&checksum, json.as_bytes());
        insert.execute((number, json, checksum))?;
        entry.photos().try_for_each(|photo| add_photo(connection, photo))?;
    }
    connection.execute("UPDATE about SET checksum = ?1", [checksum]).map(drop)
}

/// A book has their table from its first photo on.
fn add_photo(connection: &Connection, photo: &Photo) -> Result<()> {
    let Some(files) = &photo.files else { return Ok(()) };
    connection
        .execute_batch("CREATE TABLE IF NOT EXISTS photos (id TEXT PRIMARY KEY, whole BLOB, shared BLOB)")?;
    let row = (&photo.id, &files.whole, &files.shared);
    connection.execute("INSERT OR REPLACE INTO photos VALUES (?1, ?2, ?3)", row).map(drop)
}

/// `None` if it isn't there as it was written. Its id is its checksum.
pub(super) fn photo(connection: &Connection, id: &str) -> Option<PhotoFiles> {
    let files = connection.query_row("SELECT whole, shared FROM photos WHERE id = ?1", [id], |row| {
        Ok(PhotoFiles { whole: row.get(0)?, shared: row.get(1)? })
    });
    files.ok().filter(|files| files.id() == id)
}

/// Gives the entries their checksums, and leaves their text as it is.
fn migrate_format_1(connection: &Connection, book: &Book) -> Result<Checksum> {
    connection.execute_batch(&format!(
        "ALTER TABLE about ADD COLUMN checksum BLOB; ALTER TABLE entries ADD COLUMN checksum BLOB;
        PRAGMA user_version = {FORMAT};"
    ))?;
    let mut query = connection.prepare("SELECT json FROM entries ORDER BY number")?;
    let texts: Vec<String> = query.query_map([], |row| row.get(0))?.collect::<Result<_>>()?;
    let mut update = connection.prepare("UPDATE entries SET checksum = ?1 WHERE number = ?2")?;
    let mut checksum = first_checksum(&book.name, &book.currency);
    for (number, json) in (1_u32..).zip(texts) {
        checksum = next_checksum(&checksum, json.as_bytes());
        update.execute((checksum, number))?;
    }
    Ok(checksum)
}
