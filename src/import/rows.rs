//! The rows of a table in a text file, one at a time.

use super::lines::{LONGEST_LINE, Lines};
use crate::Fault;
use crate::import::delimiter::Delimiter;
use crate::import::sheet::Row;

/// How far down a file its header may stand.
pub(super) const HEADER_DEPTH: usize = 50;

pub(super) struct Rows {
    pub(super) lines: Lines,
    /// Without one, each line is split by its own.
    pub(super) delimiter: Option<Delimiter>,
}

impl Rows {
    /// Puts the next row in `row`, whose room is used again, and says whether there was one.
    #[inline]
    pub(super) fn next_row(&mut self, row: &mut Row, is_verbatim: bool) -> Result<bool, Fault> {
        let Self { lines, delimiter } = self;
        let Some((line, first)) = lines.next_line()? else { return Ok(false) };
        // Excel's hint about the delimiter is no row.
        let first = if line == 1 && first.starts_with("sep=") { "" } else { &first };
        let delimiter = delimiter.unwrap_or_else(|| Delimiter::of(first));
        row.line = line;
        if delimiter.split_into(first, &mut row.cells, is_verbatim) {
            return Ok(true);
        }
        let mut record = first.to_owned();
        loop {
            match lines.next_line()? {
                Some((last, more)) if record.len() < LONGEST_LINE && last - line < 100 => {
                    record = record + "\n" + &more
                }
                _ => return Err(lines.origin.fault(line, message!("file-open-quote"))),
            }
            if delimiter.split_into(&record, &mut row.cells, is_verbatim) {
                return Ok(true);
            }
        }
    }
}
