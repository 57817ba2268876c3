//! What a workbook's XML says beside its values: hidden rows, merged cells, their looks, comments,
//! and whether it was ever calculated.

use std::collections::HashMap;
use std::io::{BufReader, Cursor};

use calamine::Dimensions;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::look::Look;
use super::size::damaged;
use crate::Fault;
use crate::fault::Origin;

#[derive(Default)]
pub(super) struct Markup {
    /// A program wrote it without working out its formulas, and gave each the value 0.
    pub(super) awaits_calculation: bool,
    pub(super) sheets: HashMap<String, SheetMarkup>,
}

#[derive(Default)]
pub(super) struct SheetMarkup {
    /// Each run of rows, from 0.
    pub(super) hidden_rows: Vec<std::ops::Range<u32>>,
    pub(super) merged: Vec<Dimensions>,
    /// The row and column, from 0, of each cell whose look matters.
    pub(super) looks: Vec<((u32, u32), Look)>,
    /// The text of each cell's comment, and its row from 1.
    pub(super) comments: Vec<(u32, String)>,
}

pub(super) struct Archive<'a> {
    pub(super) origin: &'a Origin,
    parts: ZipArchive<Cursor<&'a [u8]>>,
}

/// An element's attribute, by its name without a prefix.
pub(super) fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|each| each.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub(super) fn is_on(element: &BytesStart<'_>, name: &str) -> bool {
    attribute(element, name).is_some_and(|value| value == "1" || value == "true")
}

pub(super) fn number(element: &BytesStart<'_>, name: &str) -> Option<u32> {
    attribute(element, name).map(|value| value.parse().unwrap_or(u32::MAX))
}

impl<'a> Archive<'a> {
    pub(super) fn open(origin: &'a Origin, bytes: &'a [u8]) -> Result<Self, Fault> {
        Ok(Self {
            origin,
            parts: ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?,
        })
    }

    pub(super) fn is_ods(&self) -> bool {
        self.parts.index_for_name("content.xml").is_some()
    }

    /// Shows `visit` each element of a part, with its name. A missing part has none.
    pub(super) fn each_element(
        &mut self,
        part: &str,
        mut visit: impl FnMut(&str, &BytesStart<'_>),
    ) -> Result<(), Fault> {
        self.each_event(part, |event| {
            if let Event::Start(element) | Event::Empty(element) = event {
                visit(element.local_name().as_ref(), element);
            }
        })
    }

    pub(super) fn each_event(&mut self, part: &str, mut visit: impl FnMut(&Event<'_>)) -> Result<(), Fault> {
        let Ok(file) = self.parts.by_name(part) else { return Ok(()) };
        let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(file)), Vec::new());
        reader.config_mut().check_end_names = false;
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(|error| damaged(self.origin, error))? {
                Event::Eof => return Ok(()),
                event => visit(&event),
            }
        }
    }
}
