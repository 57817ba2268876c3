//! Columns of text that line up, Chinese included.

use comfy_table::{CellAlignment, presets};

use crate::cli::terminal::harmless;

/// Lays out rows under a header. `alignment` has a `<` or a `>` for each column.
pub(crate) fn table(
    alignment: &str,
    header: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::NOTHING);
    if !header.is_empty() {
        table.add_row(header.iter().map(AsRef::as_ref));
    }
    for row in rows {
        table.add_row(row.iter().map(|cell| harmless(cell)));
    }
    for (column, side) in table.column_iter_mut().zip(alignment.chars()) {
        column.set_padding((0, 2));
        column.set_cell_alignment(if side == '>' { CellAlignment::Right } else { CellAlignment::Left });
    }
    table.trim_fmt()
}
