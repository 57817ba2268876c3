//! What a workbook's XML says beside its values: hidden rows, merged cells, and whether it was
//! ever calculated.

use std::collections::HashMap;
use std::io::{BufReader, Cursor};

use calamine::Dimensions;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::size::damaged;
use crate::Fault;
use crate::fault::Origin;
use crate::import::sheet::{MOST_CELLS, too_many_cells};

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
}

pub(super) struct Archive<'a> {
    origin: &'a Origin,
    parts: ZipArchive<Cursor<&'a [u8]>>,
}

/// An element's attribute, by its name without a prefix.
fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|each| each.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn is_on(element: &BytesStart<'_>, name: &str) -> bool {
    attribute(element, name).is_some_and(|value| value == "1" || value == "true")
}

fn number(element: &BytesStart<'_>, name: &str) -> Option<u32> {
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
    fn each_element(
        &mut self,
        part: &str,
        mut visit: impl FnMut(&str, &BytesStart<'_>),
    ) -> Result<(), Fault> {
        let Ok(file) = self.parts.by_name(part) else { return Ok(()) };
        let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(file)), Vec::new());
        reader.config_mut().check_end_names = false;
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(|error| damaged(self.origin, error))? {
                Event::Start(element) | Event::Empty(element) => {
                    visit(element.local_name().as_ref(), &element)
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    pub(super) fn xlsx_markup(&mut self) -> Result<Markup, Fault> {
        let (mut markup, mut names, mut parts) = (Markup::default(), HashMap::new(), HashMap::new());
        self.each_element("xl/workbook.xml", |name, element| match name {
            "sheet" => names.extend(attribute(element, "id").zip(attribute(element, "name"))),
            "calcPr" => markup.awaits_calculation = is_on(element, "fullCalcOnLoad"),
            _ => {}
        })?;
        self.each_element("xl/_rels/workbook.xml.rels", |_, element| {
            let sheet = attribute(element, "Id").and_then(|id| names.remove(&id));
            parts.extend(attribute(element, "Target").zip(sheet));
        })?;
        for (target, name) in parts {
            let (mut sheet, mut row) = (SheetMarkup::default(), 0_u32);
            let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
            self.each_element(&part, |name, element| {
                if name == "row" {
                    row = number(element, "r").unwrap_or(row.saturating_add(1));
                    sheet.hidden_rows.extend(is_on(element, "hidden").then(|| row.saturating_sub(1)..row));
                }
            })?;
            markup.sheets.insert(name, sheet);
        }
        Ok(markup)
    }

    /// Also measures it, since one element can stand for a million rows.
    pub(super) fn ods_markup(&mut self) -> Result<Markup, Fault> {
        let mut sheets: Vec<(String, SheetMarkup, u64)> = Vec::new();
        // The rows that the present element stands for, and the columns that are used so far.
        let (mut rows, mut column, mut width) = (0..0_u32, 0_u32, 0);
        self.each_element("content.xml", |name, element| {
            if name == "table" {
                sheets.push((attribute(element, "name").unwrap_or_default(), SheetMarkup::default(), 0));
                (rows, width) = (0..0, 0);
            }
            let Some((_, sheet, area)) = sheets.last_mut() else { return };
            if name == "table-row" {
                let count = number(element, "number-rows-repeated").unwrap_or(1);
                (rows, column) = (rows.end..rows.end.saturating_add(count), 0);
                let is_hidden = attribute(element, "visibility").is_some_and(|value| value != "visible");
                sheet.hidden_rows.extend(is_hidden.then(|| rows.clone()));
            } else if name.ends_with("table-cell") {
                if let Some(span @ 2..) = number(element, "number-rows-spanned") {
                    let end = (rows.start.saturating_add(span - 1), column);
                    sheet.merged.push(Dimensions { start: (rows.start, column), end });
                }
                column = column.saturating_add(number(element, "number-columns-repeated").unwrap_or(1));
                if ["value-type", "formula", "value"].iter().any(|name| attribute(element, name).is_some()) {
                    width = column.max(width);
                    *area = u64::from(rows.end) * u64::from(width);
                }
            }
        })?;
        if sheets.iter().fold(0_u64, |cells, sheet| cells.saturating_add(sheet.2)) > MOST_CELLS as u64 {
            return Err(self.origin.whole_fault(too_many_cells()));
        }
        Ok(Markup {
            awaits_calculation: false,
            sheets: sheets.into_iter().map(|(name, sheet, _)| (name, sheet)).collect(),
        })
    }
}
