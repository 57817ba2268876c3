//! Earlier copies of a pool's book, in a folder beside it, for when the book is damaged.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::private;
use super::shelf::make_folder;
use crate::{Date, Message};

/// So many of the newest are kept, and the last of so many days before those.
const NEWEST_KEPT: usize = 3;
const DAYS_KEPT: usize = 3;

/// It is named like `12_2026-04-16.db`.
pub(crate) struct EarlierCopy {
    /// Each has a higher one than the one before.
    pub(crate) number: u64,
    pub(crate) saved: Date,
    pub(crate) path: PathBuf,
}

fn beside(book: &Path, ending: &str) -> PathBuf {
    let mut name = book.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn folder_of(book: &Path) -> PathBuf {
    beside(book, ".copies")
}

/// The newest first.
pub(crate) fn list(book: &Path) -> Vec<EarlierCopy> {
    let paths = std::fs::read_dir(folder_of(book)).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut copies = Vec::from_iter(paths.filter_map(|path| {
        let (number, saved) = path.file_name()?.to_str()?.strip_suffix(".db")?.split_once('_')?;
        Some(EarlierCopy { number: number.parse().ok()?, saved: saved.parse().ok()?, path })
    }));
    copies.sort_by_key(|copy| std::cmp::Reverse(copy.number));
    copies
}

fn write_whole(book: &Path, target: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = folder_of(book).join("unfinished");
    let mut file = private::open(&draft)?;
    file.set_len(0).and_then(|()| file.write_all(bytes)).and_then(|()| file.sync_all())?;
    drop(file);
    std::fs::rename(draft, target)
}

/// The book must be locked, so that two programs don't write a copy at once.
pub(super) fn keep(book: &Path, bytes: &[u8], today: Date) -> Result<(), Message> {
    let (folder, mut older) = (folder_of(book), list(book));
    make_folder(&folder)?;
    let path = folder
        .join(format!("{}_{today}.db", older.first().map_or(1, |newest| newest.number.saturating_add(1))));
    write_whole(book, &path, bytes)
        .map_err(|error| message!("output-unwritable", file = path.display(), error))?;
    let (mut day, mut days_kept) = (older.get(NEWEST_KEPT - 2).map(|copy| copy.saved), 0);
    for copy in older.drain((NEWEST_KEPT - 1).min(older.len())..) {
        if day.replace(copy.saved) != Some(copy.saved) && days_kept < DAYS_KEPT {
            days_kept += 1;
        } else {
            // One that can't be removed now is tried again next time.
            let _ = std::fs::remove_file(copy.path);
        }
    }
    Ok(())
}

/// Puts a copy in the book's place, and gives the name under which the book itself is kept.
pub(super) fn restore(book: &Path, copy: &EarlierCopy) -> Result<PathBuf, Message> {
    let names = (1..).map(|number| folder_of(book).join(format!("damaged-{number}.db")));
    let kept = names.into_iter().find(|path| !path.exists()).expect("there is no end to the names");
    let replace = || {
        if book.exists() {
            std::fs::copy(book, &kept)?;
        }
        // SQLite would undo the old file's unfinished change in the new one.
        if beside(book, "-journal").exists() {
            std::fs::rename(beside(book, "-journal"), beside(&kept, "-journal"))?;
        }
        write_whole(book, book, &std::fs::read(&copy.path)?)
    };
    replace().map_err(|error| message!("output-unwritable", file = book.display(), error))?;
    Ok(kept)
}
