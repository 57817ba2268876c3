//! Files that only their owner may read: a night holds the host's token and the games' secrets, and a
//! pool people's money.

#[cfg(windows)]
#[allow(unsafe_code, reason = "Windows offers its access lists only through C")]
mod windows;

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

/// Opens a file to read and write. One that isn't there is made, and is private.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let is_new = !path.exists();
    let file = options.read(true).write(true).create(true).truncate(false).open(path)?;
    if is_new {
        restrict(path);
    }
    Ok(file)
}

/// SQLite gives a journal its database's mode on Unix, but on Windows its folder's access list.
pub(super) fn restrict_journal(database: &Path) {
    let mut journal = database.as_os_str().to_owned();
    journal.push("-journal");
    restrict(Path::new(&journal));
}

/// A drive without access lists, such as most memory sticks, leaves the file as it is.
#[cfg(windows)]
fn restrict(path: &Path) {
    let _ = windows::keep_to_user(path);
}

#[cfg(not(windows))]
fn restrict(_: &Path) {}
