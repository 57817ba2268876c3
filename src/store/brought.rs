//! A file that a page has brought, which is looked into before any of it is kept.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{About, Disk};
use super::place::Place;

struct Brought {
    name: PathBuf,
    bytes: Arc<[u8]>,
}

/// `name` is what messages call it.
pub(crate) fn brought(name: &str, bytes: Arc<[u8]>) -> Place {
    Place::new(Brought { name: name.into(), bytes }, name)
}

impl Disk for Brought {
    fn about(&self, path: &Path) -> Option<About> {
        (path == self.name).then(|| About {
            is_file: true,
            length: self.bytes.len() as u64,
            ..About::default()
        })
    }

    fn files_in(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn read(&self, _: &Path, most: u64) -> io::Result<Vec<u8>> {
        Ok(self.bytes[..most.min(self.bytes.len() as u64) as usize].to_vec())
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }
}
