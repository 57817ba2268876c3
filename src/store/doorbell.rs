//! Lets a second start of the home page find the first, by two files in their data folder.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

use super::private;

/// One start's turn at the door. Others wait until it is dropped, so that none reads a stale port.
pub(crate) struct Doorbell {
    port: File,
    running: File,
}

/// The folder has a home page until this is dropped, or the program ends in any way.
pub(crate) struct Occupied {
    _lock: File,
}

impl Doorbell {
    pub(crate) fn ring(folder: &Path) -> io::Result<Self> {
        let port = private::open(&folder.join("home.port"))?;
        // On a drive without locks, each start takes itself to be the first.
        let _ = port.lock();
        Ok(Self { port, running: private::open(&folder.join("home.lock"))? })
    }

    /// The port of the home page that already has this folder.
    pub(crate) fn answer(&mut self) -> Option<u16> {
        let Err(TryLockError::WouldBlock) = self.running.try_lock() else { return None };
        let mut text = String::new();
        (&self.port).take(5).read_to_string(&mut text).ok()?;
        text.parse().ok()
    }

    pub(crate) fn move_in(mut self, port: u16) -> io::Result<Occupied> {
        self.port.set_len(0)?;
        write!(self.port, "{port}")?;
        Ok(Occupied { _lock: self.running })
    }
}
