//! Some input, and its name.

use std::io::{Cursor, Read};

use encoding_rs::Encoding;

use crate::Fault;
use crate::fault::Origin;

/// A file of tickets, results or anything else that drawhall reads, in any of the forms that
/// people save: text in a common encoding, CSV, JSON or a workbook.
pub struct Source {
    pub(super) origin: Origin,
    pub(super) reader: Box<dyn Read>,
    pub(crate) encoding: Option<&'static Encoding>,
}

impl Source {
    /// Input that is read as it is needed, such as an open file. Errors call it by its `name`.
    pub fn new(name: &str, reader: impl Read + 'static) -> Self {
        Self { origin: Origin::named(name), reader: Box::new(reader), encoding: None }
    }

    /// Input that is already in memory.
    pub fn from_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self::new(name, Cursor::new(bytes.into()))
    }

    /// Reads text in this encoding, such as `gbk` or `windows-1252`, in place of detecting one.
    pub fn with_encoding(self, name: &str) -> Result<Self, Fault> {
        Ok(Self { encoding: Some(super::encoding::by_name(name)?), ..self })
    }
}
