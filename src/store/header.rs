//! The first bytes of a night's file, which say whose it is and of what format.

use std::io::Read;
use std::path::Path;

use crate::Message;

pub(super) const APPLICATION_ID: u32 = u32::from_be_bytes(*b"DrHl");
pub(super) const FORMAT: u32 = 2;

/// Reads the ids from the raw header, because merely opening another program's database can change it.
pub(super) fn check(path: &Path) -> Result<(), Message> {
    let file = path.display();
    if path.exists() && !path.is_file() {
        refuse!("store-not-a-file", file);
    }
    let mut options = std::fs::OpenOptions::new();
    // It holds the host's token and the games' secrets.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut header = Vec::new();
    let read = options
        .read(true)
        .write(true)
        .create(true)
        .open(path)
        .and_then(|opened| opened.take(100).read_to_end(&mut header));
    read.map_err(|error| message!("store-cannot-open", file, error))?;
    let word = |at: usize| header.get(at..)?.first_chunk().copied().map(u32::from_be_bytes);
    match (header.starts_with(b"SQLite format 3\0"), word(68), word(60)) {
        _ if header.is_empty() => Ok(()),
        (true, Some(APPLICATION_ID), Some(1..=FORMAT)) => Ok(()),
        (true, Some(APPLICATION_ID), Some(format @ 1..)) => {
            refuse!("store-newer-format", file, format)
        }
        _ => refuse!("store-not-a-night", file),
    }
}
