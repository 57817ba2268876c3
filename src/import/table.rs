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

    /// Puts the next row in `row`, whose room is used again, and says whether there was one.
    #[inline]
    pub(super) fn next_row(&mut self, row: &mut Row) -> Result<bool, Fault> {
        let (lines, delimiter) = match self {
            Self::Sheet(_, rows) => return Ok(rows.next().map(|next| *row = next).is_some()),
            Self::Text(lines, delimiter) => (lines, *delimiter),
        };
        let Some((line, first)) = lines.next_line()? else { return Ok(false) };
        // Excel's hint about the delimiter is no row.
        let first = if line == 1 && first.starts_with("sep=") { "" } else { &first };
        let delimiter = delimiter.unwrap_or_else(|| Delimiter::of(first));
        row.line = line;
        if delimiter.split_into(first, &mut row.cells) {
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
            if delimiter.split_into(&record, &mut row.cells) {
                return Ok(true);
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
