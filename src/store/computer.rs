//! The computer's own disks.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk::{About, Disk};
use super::private;

pub(super) struct Computer;

/// Where this system keeps a program's data for its user.
#[cfg(feature = "cli")]
pub(crate) fn usual_folder() -> Result<PathBuf, crate::Message> {
    dirs::data_dir().map(|folder| folder.join("drawhall")).ok_or_else(|| message!("no-data-folder"))
}

impl Disk for Computer {
    fn is_open_to_sqlite(&self) -> bool {
        true
    }

    /// It never opens the file: on Unix, closing it again would drop SQLite's lock.
    fn about(&self, path: &Path) -> Option<About> {
        let found = path.metadata().ok()?;
        #[cfg(unix)]
        let number =
            (std::os::unix::fs::MetadataExt::dev(&found), std::os::unix::fs::MetadataExt::ino(&found));
        #[cfg(not(unix))]
        let number = (0, 0);
        let age = found.modified().map_or(Duration::MAX, |changed| changed.elapsed().unwrap_or_default());
        Some(About { is_file: found.is_file(), length: found.len(), age, number })
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(most).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut draft = path.as_os_str().to_owned();
        draft.push(".unfinished");
        let mut file = private::open(Path::new(&draft))?;
        let written = file.set_len(0).and_then(|()| file.write_all(bytes)).and_then(|()| file.sync_all());
        drop(file);
        written
            .and_then(|()| std::fs::rename(&draft, path))
            .inspect_err(|_| drop(self.remove(draft.as_ref())))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        std::fs::remove_file(path)
    }

    /// Only its user may read it, where the system has such a thing.
    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let mut builder = std::fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)
    }
}
