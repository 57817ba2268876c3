//! JSON, whole or with one list that is written as it comes.

use std::io::{self, BufWriter, IntoInnerError, Write};

use serde::Serialize;

pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    // JSON comes a few bytes at a time, and each write to `out` itself is a call through a pointer.
    let mut out = BufWriter::new(out);
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.into_inner().map(drop).map_err(IntoInnerError::into_error)
}

/// A JSON object whose last key holds a list too long to keep in memory, an item a line.
pub(crate) fn write_json_with_list(
    out: &mut dyn Write,
    head: &impl Serialize,
    key: &str,
    write_items: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let head = serde_json::to_string_pretty(head)?;
    write!(out, "{},\n  \"{key}\": [", head.strip_suffix("\n}").unwrap_or(&head))?;
    write_items(out)?;
    writeln!(out, "\n  ]\n}}")
}

/// One item of that list.
pub(crate) fn write_json_item(out: &mut dyn Write, is_first: bool, item: &impl Serialize) -> io::Result<()> {
    write!(out, "{}\n    ", if is_first { "" } else { "," })?;
    Ok(serde_json::to_writer(out, item)?)
}

/// Goes into JSON as the string that it prints, as a draw does.
#[derive(Clone, Copy)]
pub(crate) struct AsText<T>(pub(crate) T);

impl<T: std::fmt::Display> Serialize for AsText<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
