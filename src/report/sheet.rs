//! CSV that a spreadsheet opens safely.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::Value;

use crate::text::harmless;

/// Without one at the start of a file, Excel takes UTF-8 for the local code page.
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) struct Cell(String);

/// Text, which a spreadsheet must never take for a formula.
pub(crate) fn text(text: impl Display) -> Cell {
    let text = harmless(&text.to_string());
    Cell(if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text })
}

pub(crate) fn number(number: impl Display) -> Cell {
    Cell(number.to_string())
}

/// A number, or an empty cell where it isn't known.
pub(crate) fn maybe(known: Option<impl Display>) -> Cell {
    known.map_or(Cell(String::new()), number)
}

/// A list has spaces between its items.
pub(crate) fn from_json(value: &Value) -> Cell {
    match value {
        Value::Null => text(""),
        Value::String(string) => text(string),
        Value::Array(items) => text(items.iter().map(|item| from_json(item).0).collect::<Vec<_>>().join(" ")),
        other => number(other),
    }
}

pub(crate) struct Csv<W: Write>(csv::Writer<W>);

impl<W: Write> Csv<W> {
    /// Starts a table; with no header, continues one.
    pub(crate) fn new(out: W, header: &[impl Display]) -> io::Result<Self> {
        let mut csv = Self(csv::Writer::from_writer(out));
        if !header.is_empty() {
            csv.row(header.iter().map(text))?;
        }
        Ok(csv)
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = Cell>) -> io::Result<()> {
        self.0.write_record(cells.into_iter().map(|cell| cell.0)).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub(crate) fn finish(self) -> io::Result<W> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

pub(crate) fn write_csv<R: IntoIterator<Item = Cell>>(
    out: &mut dyn Write,
    header: &[impl Display],
    rows: impl IntoIterator<Item = R>,
) -> io::Result<()> {
    let mut csv = Csv::new(out, header)?;
    rows.into_iter().try_for_each(|row| csv.row(row))?;
    csv.finish().map(drop)
}
