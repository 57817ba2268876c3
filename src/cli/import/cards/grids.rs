//! Cards written over several lines: a row a line, or a number a line.

use super::rows::{self, Header};
use super::{Stack, Written, spread, square, squares};
use crate::bingo::{Columns, Variant};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::import::Origin;
use crate::cli::import::table::{Row, is_rule};
use crate::cli::import::workbook::Sheet;
use crate::text::{folded, whole_number};

/// A line with this many cells holds a whole card.
pub(super) const WHOLE_CARD: usize = 15;

/// The card being read.
#[derive(Default)]
struct Draft {
    caption: Option<String>,
    squares: Vec<Written>,
    /// The line of each square.
    lines: Vec<usize>,
    is_number_a_line: bool,
}

pub(super) fn read(sheet: &Sheet, stack: &mut Stack) -> Outcome {
    let (origin, variant) = (&sheet.origin, stack.variant);
    let mut draft = Draft::default();
    let mut header = None;
    for row in sheet.rows.iter().filter(|row| !row.is_blank() && !row.cell(0).starts_with('#')) {
        let cells = cells_of(row, variant);
        let numbers = cells.iter().filter(|cell| square(cell).flatten().is_some()).count();
        let has_words =
            cells.iter().any(|cell| cell.starts_with(char::is_alphabetic) && square(cell).is_none());
        let is_heading = folded(&cells.concat()) == "bingo";
        let new_header = Header::recognise(row, variant);

        if new_header.is_some() || numbers >= WHOLE_CARD || is_heading {
            draft.require_empty(origin, variant)?;
            if new_header.is_some() {
                header = new_header;
            } else if !is_heading {
                rows::read(row, header.as_ref(), stack).map_err(|cause| origin.fault(row.line, cause))?;
            }
        } else if has_words
            && (numbers < 3 || cells.len() > 9)
            && header.is_none()
            && (draft.squares.is_empty() || folded(cells[0]).starts_with("card"))
        {
            draft.require_empty(origin, variant)?;
            draft.caption = Some(cells.join(" "));
        } else if header.is_some() {
            rows::read(row, header.as_ref(), stack).map_err(|cause| origin.fault(row.line, cause))?;
        } else {
            draft.extend(row.line, &cells, stack).map_err(|cause| origin.fault(row.line, cause))?;
            if draft.squares.len() == variant.squares() {
                std::mem::take(&mut draft).finish(origin, stack)?;
            }
        }
    }
    draft.require_empty(origin, variant)
}

/// A row's cells, without the frame or margin around them.
fn cells_of(row: &Row, variant: Variant) -> Vec<&str> {
    let mut cells: Vec<&str> = row.cells.iter().map(String::as_str).collect();
    if variant == Variant::Bingo90 && cells.len() == 11 && cells[0].is_empty() && cells[10].is_empty() {
        return cells[1..10].to_vec();
    }
    if variant != Variant::Bingo90 || cells.len() != 9 {
        cells.truncate(row.width());
        cells.drain(..cells.iter().take_while(|cell| cell.is_empty()).count());
    }
    // Several numbers in one cell: spaces after all, with a stray tab or comma beside them.
    let words = |cell: &&str| cell.split(' ').all(|word| square(word).is_some()) && !is_rule(cell);
    if cells.iter().any(|cell| cell.contains(' ') && words(cell)) {
        return cells.into_iter().flat_map(str::split_whitespace).collect();
    }
    cells
}

impl Draft {
    fn extend(&mut self, line: usize, cells: &[&str], stack: &Stack) -> Result<(), String> {
        let (variant, at) = (stack.variant, self.squares.len());
        if at == 0 {
            self.is_number_a_line = cells.len() == 1;
        }
        if self.is_number_a_line && cells.len() > 1 {
            return Err(format!(
                "this line has {} numbers, but the card above it has one a line",
                cells.len()
            ));
        }
        let mut read = squares(cells.iter().copied(), variant, at)?;
        match (variant, read.len()) {
            (Variant::Bingo75, 1) if at == 12 && self.skips_centre(line, read[0], stack.columns) => {
                read.insert(0, None)
            }
            (_, 1) if self.is_number_a_line => {}
            (Variant::Bingo75, 4) if at == 10 && read.iter().all(Option::is_some) => read.insert(2, None),
            (_, count) if count == variant.columns() => {}
            (Variant::Bingo90, _) if read.iter().flatten().count() == 5 => read = spread(&read)?,
            _ => {
                let (row, count) = (at / variant.columns() + 1, read.iter().flatten().count());
                return Err(format!("row {row} of the card has {count} numbers, and a row has 5"));
            }
        }
        self.squares.extend(read);
        self.lines.resize(self.squares.len(), line);
        Ok(())
    }

    /// Whether a card of a number a line has nothing at all for its free centre.
    fn skips_centre(&self, line: usize, next: Written, columns: Columns) -> bool {
        let has_blank_line = line - self.lines[11] > self.lines[11] - self.lines[10];
        self.is_number_a_line
            && next.is_some_and(|number| has_blank_line || (columns == Columns::Ranged && number > 45))
    }

    fn finish(self, origin: &Origin, stack: &mut Stack) -> Outcome {
        // Our own captions, "Card 12, deck …", give a serial and no name.
        let words: Vec<&str> = self.caption.iter().flat_map(|caption| caption.split([' ', ','])).collect();
        let serial = words
            .windows(2)
            .rev()
            .find(|pair| folded(pair[0]) == "card")
            .and_then(|pair| whole_number(pair[1].trim_start_matches('#')));
        let name = self
            .caption
            .as_ref()
            .filter(|_| serial.is_none())
            .map(|name| name.trim_end_matches([':', ' ']).to_owned());
        let fault = |(square, cause): (usize, String)| origin.fault(self.lines[square], cause);
        stack.add(serial, name, &self.squares).map_err(fault)
    }

    fn require_empty(&self, origin: &Origin, variant: Variant) -> Result<(), Failure> {
        let (Some(first), Some(&last)) = (self.lines.first(), self.lines.last()) else { return Ok(()) };
        let (found, needed) = (self.squares.len(), variant.squares());
        let (row, column) = (found / variant.columns() + 1, variant.column_name(found % variant.columns()));
        let cause = format!(
            "the card that starts on line {first} has {found} of its {needed} squares; it stops before row {row}, column {column}"
        );
        Err(origin.fault(last, cause))
    }
}
