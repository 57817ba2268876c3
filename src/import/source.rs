//! Some input, and its name.

use std::io::{Cursor, Read};

use encoding_rs::Encoding;

use super::notes::Notes;
use crate::Fault;
use crate::fault::Origin;

/// A file of tickets, results or anything else that drawhall reads, in any of the forms that
/// people save: text in a common encoding, CSV, JSON or a workbook.
pub struct Source {
    pub(super) origin: Origin,
    pub(super) reader: Box<dyn Read>,
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) sheets: Vec<String>,
    pub(crate) notes: Notes,
}

impl Source {
    /// Input that is read as it is needed, such as an open file. Errors call it by its `name`.
    pub fn new(name: &str, reader: impl Read + 'static) -> Self {
        Self {
            origin: Origin::named(name),
            reader: Box::new(reader),
            encoding: None,
            sheets: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// Input that is already in memory.
    pub fn from_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self::new(name, Cursor::new(bytes.into()))
    }

    /// Reads text in this encoding, such as `gbk` or `windows-1252`, in place of detecting one.
    pub fn with_encoding(self, name: &str) -> Result<Self, Fault> {
        Ok(Self { encoding: Some(super::encoding::by_name(name)?), ..self })
    }

    /// Chooses a sheet by its name, where more than one of a workbook's could be meant. Call it
    /// again for each other sheet that is to be read with it.
    pub fn with_sheet(mut self, name: &str) -> Self {
        self.sheets.push(name.to_owned());
        self
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Source").field("name", &self.origin.file).finish_non_exhaustive()
    }
}
