//! Columns of text that line up, Chinese included.

use unicode_width::UnicodeWidthStr;

use crate::text::harmless;

/// One very long cell overflows its column, so that it doesn't push every row apart.
const WIDEST: usize = 60;

/// Measures rows first and lays them out afterwards, so that a long table can wait on disk.
#[derive(Clone)]
pub(crate) struct Widths {
    /// A `<` or a `>` for each column.
    alignment: String,
    widths: Vec<usize>,
}

impl Widths {
    pub(crate) fn new(alignment: &str) -> Self {
        Self { alignment: alignment.into(), widths: vec![0; alignment.len()] }
    }

    pub(crate) fn measure(&mut self, row: &[impl AsRef<str>]) {
        for (width, cell) in self.widths.iter_mut().zip(row) {
            *width = cell.as_ref().width().min(WIDEST).max(*width);
        }
    }

    /// Leaves out any column that was empty throughout.
    pub(crate) fn lay_out(&self, row: &[impl AsRef<str>]) -> String {
        let mut line = String::new();
        for ((cell, &width), side) in row.iter().zip(&self.widths).zip(self.alignment.chars()) {
            let (cell, padding) = (cell.as_ref(), " ".repeat(width.saturating_sub(cell.as_ref().width())));
            if width > 0 {
                line.extend(if side == '>' { [&padding, cell, "  "] } else { [cell, &padding, "  "] });
            }
        }
        line.truncate(line.trim_end().len());
        line
    }
}

/// Lays out rows under a header, if there is one.
pub(crate) fn table(
    alignment: &str,
    header: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let header: Vec<String> = header.iter().map(|cell| cell.as_ref().to_owned()).collect();
    let rows = std::iter::once(header).filter(|header| !header.is_empty()).chain(rows);
    let rows: Vec<Vec<String>> = rows.map(|row| row.iter().map(|cell| harmless(cell)).collect()).collect();
    let mut columns = Widths::new(alignment);
    rows.iter().for_each(|row| columns.measure(row));
    rows.iter().map(|row| columns.lay_out(row)).collect::<Vec<_>>().join("\n")
}

/// A table without a header.
pub(crate) fn list(alignment: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    table(alignment, &[""; 0], rows)
}
