//! Where a file is kept: a path on a disk that the carrier hands in.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::computer::Computer;
use super::disk::{About, Disk};
use crate::Message;

#[derive(Clone)]
pub(crate) struct Place {
    pub(super) disk: Arc<dyn Disk>,
    pub(crate) path: PathBuf,
}

impl Place {
    pub(crate) fn new(disk: impl Disk + 'static, path: impl Into<PathBuf>) -> Self {
        Self { disk: Arc::new(disk), path: path.into() }
    }

    pub(crate) fn on_computer(path: impl Into<PathBuf>) -> Self {
        Self::new(Computer, path)
    }

    /// Another path on the same disk.
    pub(super) fn at(&self, path: PathBuf) -> Self {
        Self { disk: Arc::clone(&self.disk), path }
    }

    pub(crate) fn join(&self, name: &str) -> Self {
        self.at(self.path.join(name))
    }

    /// The same name with more at its end.
    pub(crate) fn beside(&self, ending: &str) -> Self {
        let mut name = self.path.as_os_str().to_owned();
        name.push(ending);
        self.at(name.into())
    }

    pub(crate) fn display(&self) -> std::path::Display<'_> {
        self.path.display()
    }

    pub(crate) fn about(&self) -> Option<About> {
        self.disk.about(&self.path)
    }

    pub(crate) fn exists(&self) -> bool {
        self.about().is_some()
    }

    /// What is in this folder, the last changed first.
    pub(crate) fn files(&self) -> Vec<Self> {
        let mut files = Vec::from_iter(self.disk.files_in(&self.path).into_iter().map(|path| self.at(path)));
        files.sort_by_cached_key(|file| file.about().map_or(Duration::MAX, |about| about.age));
        files
    }

    pub(crate) fn read(&self) -> io::Result<Vec<u8>> {
        self.read_start(u64::MAX)
    }

    pub(super) fn read_start(&self, most: u64) -> io::Result<Vec<u8>> {
        self.disk.read(&self.path, most)
    }

    /// Its bytes, unless it is larger or can't be read.
    pub(crate) fn read_small(&self, largest: u64) -> Option<Vec<u8>> {
        self.about().filter(|about| about.is_file && about.length <= largest).and_then(|_| self.read().ok())
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<(), Message> {
        let written = self.disk.write(&self.path, bytes);
        written.map_err(|error| message!("output-unwritable", file = self.display(), error))
    }

    pub(crate) fn copy_to(&self, other: &Self) -> Result<(), Message> {
        other.write(&self.read().map_err(|error| self.cannot_open(error))?)
    }

    pub(crate) fn move_to(&self, other: &Self) -> Result<(), Message> {
        self.copy_to(other)?;
        self.remove().map_err(|error| self.cannot_open(error))
    }

    pub(super) fn cannot_open(&self, error: io::Error) -> Message {
        message!("store-cannot-open", file = self.display(), error)
    }

    pub(crate) fn remove(&self) -> io::Result<()> {
        self.disk.remove(&self.path)
    }

    pub(crate) fn make_folder(&self) -> Result<(), Message> {
        self.disk.make_folder(&self.path).map_err(|error| self.cannot_open(error))
    }
}
