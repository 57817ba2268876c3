//! Storage, as a carrier hands it in.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) trait Disk: Send + Sync {
    /// Otherwise SQLite works on a copy in memory, which is written back whole after each change.
    fn is_open_to_sqlite(&self) -> bool {
        false
    }

    fn about(&self, path: &Path) -> Option<About>;

    fn files_in(&self, folder: &Path) -> Vec<PathBuf>;

    /// Up to `most` bytes from its start.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// All or nothing, and for the user's eyes alone.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    fn make_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct About {
    pub(crate) is_file: bool,
    pub(crate) length: u64,
    /// How long ago it was changed.
    pub(crate) age: Duration,
    /// What tells it from another file that takes its path, on a disk that has such numbers.
    pub(crate) number: (u64, u64),
}
