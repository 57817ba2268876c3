//! Earlier copies of a pool's book, in a folder beside it, for when the book is damaged.

use super::place::Place;
use crate::{Date, Message};

/// So many of the newest are kept, and the last of so many days before those.
const NEWEST_KEPT: usize = 3;
const DAYS_KEPT: usize = 3;

/// It is named like `12_2026-04-16.db`.
pub(crate) struct EarlierCopy {
    /// Each has a higher one than the one before.
    pub(crate) number: u64,
    pub(crate) saved: Date,
    pub(super) place: Place,
}

fn folder_of(book: &Place) -> Place {
    book.beside(".copies")
}

/// The newest first.
pub(super) fn list(book: &Place) -> Vec<EarlierCopy> {
    let mut copies = Vec::from_iter(folder_of(book).files().into_iter().filter_map(|place| {
        let (number, saved) = place.path.file_name()?.to_str()?.strip_suffix(".db")?.split_once('_')?;
        Some(EarlierCopy { number: number.parse().ok()?, saved: saved.parse().ok()?, place })
    }));
    copies.sort_by_key(|copy| std::cmp::Reverse(copy.number));
    copies
}

/// The book must be locked, so that two programs don't write a copy at once.
pub(super) fn keep(book: &Place, bytes: &[u8], today: Date) -> Result<(), Message> {
    let (folder, mut older) = (folder_of(book), list(book));
    folder.make_folder()?;
    let number = older.first().map_or(1, |newest| newest.number.saturating_add(1));
    folder.join(&format!("{number}_{today}.db")).write(bytes)?;
    let (mut day, mut days_kept) = (older.get(NEWEST_KEPT - 2).map(|copy| copy.saved), 0);
    for copy in older.drain((NEWEST_KEPT - 1).min(older.len())..) {
        if day.replace(copy.saved) != Some(copy.saved) && days_kept < DAYS_KEPT {
            days_kept += 1;
        } else {
            // One that can't be removed now is tried again next time.
            let _ = copy.place.remove();
        }
    }
    Ok(())
}

/// Puts a copy in the book's place, and gives the place in which the book itself is kept.
pub(super) fn restore(book: &Place, copy: &EarlierCopy) -> Result<Place, Message> {
    let mut places = (1..).map(|number| folder_of(book).join(&format!("damaged-{number}.db")));
    let kept = places.find(|place| !place.exists()).expect("there is no end to the names");
    if book.exists() {
        book.copy_to(&kept)?;
    }
    // SQLite would undo the old file's unfinished change in the new one.
    let journal = book.beside("-journal");
    if journal.exists() {
        journal.move_to(&kept.beside("-journal"))?;
    }
    copy.place.copy_to(book).map(|()| kept)
}
