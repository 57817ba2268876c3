//! The markup of an OpenDocument spreadsheet.

use std::collections::HashSet;
use std::ops::Range;

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};

use super::look::Look;
use super::markup::{Archive, Markup, SheetMarkup, attribute, number};
use crate::Fault;
use crate::import::sheet::{MOST_CELLS, too_many_cells};

/// What the text that is being passed belongs to.
#[derive(Default)]
enum Within {
    #[default]
    Nothing,
    /// A comment's author and date come before its paragraphs.
    CommentHead,
    Comment,
}

#[derive(Default)]
struct Walk {
    /// Each with its name, and the cells that it reaches to.
    sheets: Vec<(String, SheetMarkup, u64)>,
    /// The style that is being defined, and those that strike text through.
    style: Option<String>,
    struck_styles: HashSet<String>,
    /// Where each run of columns ends, and whether it strikes the cells that have no style.
    column_runs: Vec<(u32, bool)>,
    /// The rows that the present element stands for.
    rows: Range<u32>,
    /// The present cell's first column, the next cell's, and the columns that are used so far.
    column: u32,
    next_column: u32,
    width: u32,
    /// The present cell's number, and what it shows.
    shown: Option<(String, String)>,
    within: Within,
}

impl Walk {
    fn strikes(&self, element: &BytesStart<'_>, name: &str) -> Option<bool> {
        attribute(element, name).map(|style| self.struck_styles.contains(&style))
    }

    fn mark(&mut self, look: Look) {
        let place = (self.rows.start, self.column);
        self.sheets.last_mut().into_iter().for_each(|(_, sheet, _)| sheet.looks.push((place, look)));
    }

    fn enter(&mut self, element: &BytesStart<'_>, is_verbatim: bool) {
        let repeats = |name| number(element, name).unwrap_or(1);
        match (element.local_name().as_ref(), &self.within) {
            ("style", _) => self.style = attribute(element, "name"),
            ("text-properties", _) => {
                let line = attribute(element, "text-line-through-style").filter(|line| line != "none");
                self.struck_styles.extend(self.style.take().filter(|_| line.is_some()));
            }
            ("table", _) => {
                self.sheets.push((attribute(element, "name").unwrap_or_default(), SheetMarkup::default(), 0));
                (self.rows, self.width, self.column_runs) = (0..0, 0, Vec::new());
            }
            ("table-column", _) => {
                let start = self.column_runs.last().map_or(0, |run| run.0);
                let is_struck = self.strikes(element, "default-cell-style-name") == Some(true);
                self.column_runs.push((start.saturating_add(repeats("number-columns-repeated")), is_struck));
            }
            ("table-row", _) => {
                self.rows = self.rows.end..self.rows.end.saturating_add(repeats("number-rows-repeated"));
                self.next_column = 0;
                let is_hidden = attribute(element, "visibility").is_some_and(|value| value != "visible");
                if let Some((_, sheet, _)) = self.sheets.last_mut().filter(|_| is_hidden) {
                    sheet.hidden_rows.push(self.rows.clone());
                }
            }
            ("table-cell" | "covered-table-cell", _) => self.enter_cell(element, is_verbatim),
            ("annotation", _) => {
                let row = self.rows.start.saturating_add(1);
                self.sheets.last_mut().into_iter().for_each(|own| own.1.comments.push((row, String::new())));
                self.within = Within::CommentHead;
            }
            ("p", Within::CommentHead) => self.within = Within::Comment,
            ("span", Within::Nothing) if self.strikes(element, "style-name") == Some(true) => {
                self.mark(Look::Struck)
            }
            _ => {}
        }
    }

    fn enter_cell(&mut self, element: &BytesStart<'_>, is_verbatim: bool) {
        let Some((_, sheet, area)) = self.sheets.last_mut() else { return };
        let (top, column) = (self.rows.start, self.next_column);
        if let Some(span @ 2..) = number(element, "number-rows-spanned") {
            sheet
                .merged
                .push(Dimensions { start: (top, column), end: (top.saturating_add(span - 1), column) });
        }
        let count = number(element, "number-columns-repeated").unwrap_or(1);
        (self.column, self.next_column, self.within) =
            (column, column.saturating_add(count), Within::Nothing);
        self.shown = attribute(element, "value").filter(|_| is_verbatim).map(|value| (value, String::new()));
        if ["value-type", "formula", "value"].iter().all(|name| attribute(element, name).is_none()) {
            return;
        }
        self.width = self.next_column.max(self.width);
        *area = u64::from(self.rows.end) * u64::from(self.width);
        let run = self.column_runs.get(self.column_runs.partition_point(|run| run.0 <= column));
        if self.strikes(element, "style-name").or(run.map(|run| run.1)) == Some(true) {
            self.mark(Look::Struck);
        }
    }

    fn pass_text(&mut self, words: &str) {
        let comment = self.sheets.last_mut().and_then(|(_, sheet, _)| sheet.comments.last_mut());
        match (&self.within, comment, &mut self.shown) {
            (Within::Comment, Some((_, text)), _) => text.extend([words, " "]),
            (Within::Nothing, _, Some((_, shown))) => shown.push_str(words.trim()),
            _ => {}
        }
    }

    fn leave(&mut self, name: &str) {
        if name == "annotation" {
            self.within = Within::Nothing;
        } else if name == "table-cell"
            && self.shown.take().is_some_and(|(value, shown)| !shown.is_empty() && shown != value)
        {
            self.mark(Look::Formatted);
        }
    }
}

impl Archive<'_> {
    /// Also measures it, since one element can stand for a million rows.
    pub(super) fn ods_markup(&mut self, is_verbatim: bool) -> Result<Markup, Fault> {
        let mut walk = Walk::default();
        self.each_event("content.xml", |event| match event {
            Event::Start(element) | Event::Empty(element) => walk.enter(element, is_verbatim),
            Event::Text(words) => walk.pass_text(words),
            Event::End(element) => walk.leave(element.local_name().as_ref()),
            _ => {}
        })?;
        if walk.sheets.iter().fold(0_u64, |cells, sheet| cells.saturating_add(sheet.2)) > MOST_CELLS as u64 {
            return Err(self.origin.whole_fault(too_many_cells()));
        }
        Ok(Markup {
            awaits_calculation: false,
            sheets: walk.sheets.into_iter().map(|(name, sheet, _)| (name, sheet)).collect(),
        })
    }
}
