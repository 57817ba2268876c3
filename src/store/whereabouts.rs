//! Whether an open file is still where it was opened.

use std::path::Path;

/// What tells one file from another. Windows needs nothing, since it lets nobody move or delete an
/// open database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileId(Option<(u64, u64)>);

impl FileId {
    /// It never opens the file: on Unix, closing it again would drop SQLite's lock.
    pub(super) fn at(path: &Path) -> Self {
        #[cfg(unix)]
        let id = |about: std::fs::Metadata| {
            use std::os::unix::fs::MetadataExt;
            (about.dev(), about.ino())
        };
        #[cfg(not(unix))]
        let id = |_| (0, 0);
        Self(path.metadata().ok().map(id))
    }
}
