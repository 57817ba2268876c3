//! Rows of cells, from delimited text or from a workbook.

use super::cell::{is_rule, sound};
use crate::fault::Origin;
use crate::message::Arg;
use crate::{Fault, Message};

pub(super) const MOST_CELLS: usize = 5_000_000;
/// No real table is wider, and the bound keeps a hostile one quick.
pub(super) const MOST_COLUMNS: usize = 1000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// Its first line in a text file, or its row in a sheet, from 1.
    pub(crate) line: usize,
    /// Trimmed, with full-width forms made plain.
    pub(crate) cells: Vec<String>,
    /// The columns whose cells are merged with the row above, and repeat its text.
    pub(crate) merged: Vec<usize>,
}

impl Row {
    pub(crate) fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells, merged: Vec::new() }
    }

    /// The filled cells, as one line of text.
    pub(super) fn text(&self, between: &str) -> String {
        self.filled().collect::<Vec<_>>().join(between)
    }

    /// A cell that must be this row's own value: an amount, or a ball.
    pub(super) fn own_value(&self, column: usize) -> Result<&str, Message> {
        let cell = sound(self.cell(column))?;
        if self.merged.contains(&column) && !cell.is_empty() {
            refuse!("cell-merged", text = crate::text::excerpt(cell));
        }
        Ok(cell)
    }

    /// Refuses a row with an error, a formula without its value, or a line through it.
    pub(super) fn check_sound(&self) -> Result<(), Message> {
        self.cells.iter().try_for_each(|cell| sound(cell).map(drop))
    }

    /// Whether it starts with `#` and a space, or is the fence that a chat puts around a table.
    pub(super) fn is_marked_as_comment(&self) -> bool {
        let is_fence = |first: &str| {
            let kind = first.strip_prefix("```").filter(|_| self.filled().count() == 1);
            kind.is_some_and(|kind| kind.bytes().all(|byte| byte.is_ascii_lowercase()))
        };
        self.filled()
            .next()
            .is_some_and(|first| first.starts_with("# ") || first.starts_with("## ") || is_fence(first))
    }

    #[inline]
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether it holds nothing, or just the dashes of a drawn rule.
    pub(crate) fn is_blank(&self) -> bool {
        self.filled().all(is_rule)
    }

    /// The number of cells up to the last that is filled.
    pub(crate) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// The rows of one table that hold anything.
#[derive(Clone)]
pub(crate) struct Sheet {
    pub(crate) origin: Origin,
    pub(crate) rows: Vec<Row>,
    pub(super) hidden_rows: Vec<usize>,
    /// Each cell's comment, with its row.
    pub(super) comments: Vec<(usize, String)>,
    /// The first row with a number that is shown otherwise than it is read, if the reader asked.
    pub(super) formatted_row: Option<usize>,
    cells: usize,
}

impl Sheet {
    pub(super) fn new(origin: Origin) -> Self {
        let (rows, hidden_rows, comments) = Default::default();
        Self { origin, rows, hidden_rows, comments, formatted_row: None, cells: 0 }
    }

    pub(super) fn push(&mut self, row: Row) -> Result<(), Fault> {
        if row.width() > 0 {
            self.cells += row.cells.len();
            self.rows.push(row);
        }
        if self.cells > MOST_CELLS { Err(self.origin.whole_fault(too_many_cells())) } else { Ok(()) }
    }

    /// Refuses a sheet with an error, a formula without its value, or a line through a cell.
    pub(super) fn check_sound(&self) -> Result<(), Fault> {
        self.rows
            .iter()
            .try_for_each(|row| row.check_sound().map_err(|cause| self.origin.fault(row.line, cause)))
    }

    pub(super) fn name(&self) -> &str {
        self.origin.sheet.as_deref().unwrap_or_default()
    }

    /// A line for each row, with tabs between its cells.
    pub(super) fn text(&self) -> String {
        let mut lines = vec![String::new(); self.rows.last().map_or(0, |row| row.line)];
        self.rows.iter().for_each(|row| lines[row.line - 1] = row.cells.join("\t").replace('\n', " "));
        lines.join("\n")
    }
}

pub(super) fn too_many_cells() -> Message {
    message!("file-too-many-cells", most = Arg::count(MOST_CELLS))
}
