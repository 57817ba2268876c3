//! Some input, and its name.

use std::io::{Cursor, Read};
use std::rc::Rc;

use encoding_rs::Encoding;

use super::encoding::Region;
use super::reading::{Reading, UnsureRow};
use crate::Fault;
use crate::fault::Origin;

/// A file of tickets, results or anything else that drawhall reads, in any of the forms that
/// people save: text in a common encoding, CSV, JSON or a workbook.
pub struct Source {
    pub(super) origin: Origin,
    pub(super) reader: Box<dyn Read>,
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) sheets: Vec<String>,
    pub(crate) region: Region,
    pub(crate) reading: Reading,
    /// That in which its text was recognised.
    #[cfg(feature = "app")]
    pub(crate) photo: Option<crate::pool::Photo>,
}

impl Source {
    /// Input that is read as it is needed, such as an open file. Errors call it by its `name`.
    pub fn new(name: &str, reader: impl Read + 'static) -> Self {
        Self {
            origin: Origin::named(name),
            reader: Box::new(reader),
            encoding: None,
            sheets: Vec::new(),
            region: None,
            reading: Reading::default(),
            #[cfg(feature = "app")]
            photo: None,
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

    /// Says what its columns are, like `name=2,numbers=Picks`, where their headings leave that open.
    pub fn with_columns(self, columns: &str) -> Self {
        self.reading.state_mut().decisions.columns = columns.into();
        self
    }

    /// Text that was typed, so that its encoding needs no guess.
    pub(crate) fn typed(name: &str, text: &str) -> Self {
        Self { encoding: Some(encoding_rs::UTF_8), ..Self::from_bytes(name, text) }
    }

    /// Says that it is the rows of text which were recognised in a photo of a slip.
    pub(crate) fn recognised(self, unsure_rows: Vec<UnsureRow>) -> Self {
        self.reading.state_mut().unsure_rows = Some(unsure_rows);
        self
    }

    /// Lets each of them see whether an earlier one was a photo of the same slip.
    pub(crate) fn compare_photos(sources: &[Self]) {
        let Some(seen) = sources.first().map(|own| Rc::clone(&own.reading.state().slips_seen)) else {
            return;
        };
        sources.iter().for_each(|source| source.reading.state_mut().slips_seen = Rc::clone(&seen));
    }

    /// Marks files that are read as one list, so that each line is told with its file.
    pub(crate) fn together(mut sources: Vec<Self>) -> Vec<Self> {
        Self::compare_photos(&sources);
        let are_several = sources.len() > 1;
        sources.iter_mut().for_each(|source| source.origin.is_one_of_several = are_several);
        sources
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Source").field("name", &self.origin.file).finish_non_exhaustive()
    }
}
