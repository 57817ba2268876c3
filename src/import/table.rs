//! A table: its rows one at a time, and its header.

use super::lines::{LONGEST_LINE, Lines};
use crate::Fault;
use crate::fault::Origin;
use crate::import::delimiter::Delimiter;
use crate::import::sheet::Row;

/// How far down a file its header may stand.
pub(super) const HEADER_DEPTH: usize = 50;
const WIDEST_HEADER: usize = 1000;

/// A table that is read one row at a time.
pub(super) enum Rows {
    /// Without a delimiter, each line is split by its own.
    Text(Lines, Option<Delimiter>),
    Sheet(Origin, std::vec::IntoIter<Row>),
}

impl Rows {
    pub(super) fn origin(&self) -> &Origin {
        match self {
            Self::Text(lines, _) => &lines.origin,
            Self::Sheet(origin, _) => origin,
        }
    }

    pub(super) fn next_row(&mut self) -> Result<Option<Row>, Fault> {
        let (lines, delimiter) = match self {
            Self::Sheet(_, rows) => return Ok(rows.next()),
            Self::Text(lines, delimiter) => (lines, *delimiter),
        };
        let Some(mut record) = lines.next_line()? else { return Ok(None) };
        if lines.number == 1 && record.starts_with("sep=") {
            // Excel's hint about the delimiter.
            record.clear();
        }
        let (line, delimiter) = (lines.number, delimiter.unwrap_or_else(|| Delimiter::of(&record)));
        loop {
            if let Some(cells) = delimiter.split(&record) {
                return Ok(Some(Row { line, cells }));
            }
            match lines.next_line()? {
                Some(more) if record.len() < LONGEST_LINE && lines.number - line < 100 => {
                    record = record + "\n" + &more
                }
                _ => return Err(lines.origin.fault(line, message!("file-open-quote"))),
            }
        }
    }
}

/// The line that makes the best header, and the delimiter that makes it so. `score` is how
/// many of a line's cells are recognised, or `None` if it is no header.
pub(super) fn find_header(
    lines: &[String],
    score: impl Fn(usize, Delimiter, &[String]) -> Option<usize>,
) -> Option<(usize, Delimiter)> {
    let tries = lines
        .iter()
        .enumerate()
        .flat_map(|(index, line)| Delimiter::ALL.map(|delimiter| (index, line, delimiter)));
    let scored = tries.filter_map(|(index, line, delimiter)| {
        let cells = delimiter.split(line).filter(|cells| cells.len() <= WIDEST_HEADER)?;
        Some((score(index, delimiter, &cells)?, index, delimiter))
    });
    // Spaces also cut names in two, so they count only where nothing else makes a header.
    let best = scored
        .min_by_key(|&(score, _, delimiter)| (delimiter == Delimiter::SPACES, std::cmp::Reverse(score)));
    best.map(|(_, index, delimiter)| (index, delimiter))
}

/// The index of the row that makes the best header.
pub(super) fn find_header_row(rows: &[Row], score: impl Fn(&[String]) -> Option<usize>) -> Option<usize> {
    let scored = rows
        .iter()
        .take(HEADER_DEPTH)
        .enumerate()
        .filter(|(_, row)| row.cells.len() <= WIDEST_HEADER)
        .filter_map(|(index, row)| Some((score(&row.cells)?, index)));
    scored.min_by_key(|&(score, _)| std::cmp::Reverse(score)).map(|(_, index)| index)
}
