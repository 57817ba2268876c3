//! Whether an open file is still where it was opened.

use std::path::{Path, PathBuf};

use super::place::Place;

/// What tells one file from another, and its length, which shows if it has been emptied or written over.
/// Windows needs only that, since it lets nobody move or delete an open database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileId(Option<(u64, u64, u64)>);

impl FileId {
    /// The same file, at the length that it now has at its place.
    pub(super) fn grown(self, place: &Place) -> Self {
        let now = Self::at(place);
        let number = |id: Self| id.0.map(|(device, number, _)| (device, number));
        // On FAT and exFAT, macOS numbers a file by where its bytes are, so an empty one's number won't last.
        let was_empty = matches!((self.0, now.0), (Some((_, _, 0)), Some((_, _, 1..))));
        if was_empty || number(now) == number(self) { now } else { self }
    }

    pub(super) fn at(place: &Place) -> Self {
        Self(place.about().map(|about| (about.number.0, about.number.1, about.length)))
    }
}

/// The names under which a night is saved again when its own is taken.
pub(super) fn rescue_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..100).map(move |number| path.with_extension(format!("rescued-{number}.db")))
}

/// A rescue of this night's file that was written to later than the file itself.
pub(crate) fn newer_rescue(path: &Path) -> Option<PathBuf> {
    let changed = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    rescue_names(path).take_while(|copy| copy.exists()).filter(|copy| changed(copy) > changed(path)).last()
}
