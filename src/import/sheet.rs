//! Rows of cells, from delimited text or from a workbook.

use super::cell::is_rule;
use crate::fault::Origin;
use crate::message::Arg;
use crate::{Fault, Message};

pub(super) const MOST_CELLS: usize = 5_000_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// Its first line in a text file, or its row in a sheet, from 1.
    pub(crate) line: usize,
    /// Trimmed, with full-width forms made plain.
    pub(crate) cells: Vec<String>,
}

impl Row {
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
pub(crate) struct Sheet {
    pub(crate) origin: Origin,
    pub(crate) rows: Vec<Row>,
    pub(crate) is_hidden: bool,
    cells: usize,
}

impl Sheet {
    pub(super) fn new(origin: Origin) -> Self {
        Self { origin, rows: Vec::new(), is_hidden: false, cells: 0 }
    }

    pub(super) fn push(&mut self, row: Row) -> Result<(), Fault> {
        if row.width() > 0 {
            self.cells += row.cells.len();
            self.rows.push(row);
        }
        if self.cells > MOST_CELLS { Err(self.origin.whole_fault(too_many_cells())) } else { Ok(()) }
    }
}

pub(super) fn too_many_cells() -> Message {
    message!("file-too-many-cells", most = Arg::count(MOST_CELLS))
}
