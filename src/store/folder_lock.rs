//! Lets a second start of the home page find the first, by two files in their data folder.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

use super::private;

/// One start's turn to claim the folder. Others wait until it is dropped, so that none reads a stale port.
pub(crate) struct Claim {
    port: File,
    running: File,
}

/// The folder has a home page until this is dropped, or the program ends in any way.
pub(crate) struct FolderLock {
    _lock: File,
}

impl Claim {
    pub(crate) fn begin(folder: &Path) -> io::Result<Self> {
        let port = private::open(&folder.join("home.port"))?;
        // On a drive without locks, each start takes itself to be the first.
        let _ = port.lock();
        Ok(Self { port, running: private::open(&folder.join("home.lock"))? })
    }

    /// The port of the home page that already has this folder.
    pub(crate) fn earlier_port(&mut self) -> Option<u16> {
        let Err(TryLockError::WouldBlock) = self.running.try_lock() else { return None };
        let mut text = String::new();
        (&self.port).take(5).read_to_string(&mut text).ok()?;
        text.parse().ok()
    }

    pub(crate) fn complete(mut self, port: u16) -> io::Result<FolderLock> {
        self.port.set_len(0)?;
        write!(self.port, "{port}")?;
        Ok(FolderLock { _lock: self.running })
    }
}
