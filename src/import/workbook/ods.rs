//! The markup of an OpenDocument spreadsheet.

use calamine::Dimensions;
use quick_xml::events::Event;

use super::markup::{Archive, Markup, SheetMarkup, attribute, number};
use crate::Fault;
use crate::import::sheet::{MOST_CELLS, too_many_cells};

impl Archive<'_> {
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
            } else if name == "annotation" {
                sheet.comments.push((rows.start.saturating_add(1), String::new()));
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
        self.add_ods_comments(sheets.iter_mut().map(|sheet| &mut sheet.1))?;
        if sheets.iter().fold(0_u64, |cells, sheet| cells.saturating_add(sheet.2)) > MOST_CELLS as u64 {
            return Err(self.origin.whole_fault(too_many_cells()));
        }
        Ok(Markup {
            awaits_calculation: false,
            sheets: sheets.into_iter().map(|(name, sheet, _)| (name, sheet)).collect(),
        })
    }

    /// Fills in the text of the comments, whose places are known.
    fn add_ods_comments<'s>(
        &mut self,
        sheets: impl Iterator<Item = &'s mut SheetMarkup>,
    ) -> Result<(), Fault> {
        let mut comments = sheets.flat_map(|sheet| &mut sheet.comments).peekable();
        let (mut open, mut is_body) = (None, false);
        if comments.peek().is_none() {
            return Ok(());
        }
        self.each_event("content.xml", |event| match event {
            Event::Start(element) if element.local_name().as_ref() == "annotation" => {
                (open, is_body) = (comments.next(), false);
            }
            // Its author and its date come before its paragraphs.
            Event::Start(element) => is_body |= element.local_name().as_ref() == "p",
            Event::End(element) if element.local_name().as_ref() == "annotation" => open = None,
            Event::Text(words) if is_body => {
                open.iter_mut().for_each(|(_, text)| text.extend([&**words, " "]))
            }
            _ => {}
        })
    }
}
