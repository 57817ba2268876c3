//! Cards written over several lines: a row a line, or a number a line.

use super::rows::{self, Header};
use super::stack::{Stack, Written, spread, square, squares};
use crate::bingo::{Columns, Variant};
use crate::fault::Origin;
use crate::import::cell::is_rule;
use crate::import::sheet::{Row, Sheet};
use crate::text::{folded, whole_number};
use crate::{Fault, Message};

/// A line with this many cells holds a whole card.
pub(super) const WHOLE_CARD: usize = 15;

/// The card being read.
#[derive(Default)]
struct Draft {
    /// With its line.
    caption: Option<(usize, String)>,
    squares: Vec<Written>,
    /// The line of each square.
    lines: Vec<usize>,
    is_number_a_line: bool,
}

pub(super) fn read(sheet: &Sheet, stack: &mut Stack) -> Result<(), Fault> {
    let (origin, variant) = (&sheet.origin, stack.variant);
    let mut draft = Draft::default();
    let mut header = None;
    for row in sheet.rows.iter().filter(|row| !row.is_blank() && !is_comment(row)) {
        let cells = cells_of(row, variant);
        let numbers = cells.iter().filter(|cell| square(cell).flatten().is_some()).count();
        let has_words = cells
            .iter()
            .any(|cell| cell.starts_with(|c: char| c.is_alphabetic() || c == '#') && square(cell).is_none());
        let is_heading = folded(&cells.concat()) == "bingo";
        let new_header = Header::recognise(row, variant);

        if new_header.is_some() || numbers >= WHOLE_CARD.min(variant.squares()) || is_heading {
            draft.require_empty(origin, variant)?;
            if new_header.is_some() {
                header = new_header.map(|own| own.with_spares(sheet, &stack.reading)).transpose()?;
            } else if !is_heading {
                rows::read(origin, row, header.as_mut(), stack)
                    .map_err(|cause| origin.fault(row.line, cause))?;
            }
        } else if has_words
            && (numbers < 3 || cells.len() > 9)
            && header.is_none()
            && (draft.squares.is_empty() || folded(cells[0]).starts_with("card"))
        {
            draft.require_empty(origin, variant)?;
            if let Some((line, title)) = draft.caption.replace((row.line, cells.join(" "))) {
                stack.reading.at(origin, line).pass_title(&title);
            }
        } else if header.is_some() {
            rows::read(origin, row, header.as_mut(), stack).map_err(|cause| origin.fault(row.line, cause))?;
        } else {
            draft.extend(row.line, &cells, stack).map_err(|cause| origin.fault(row.line, cause))?;
            if draft.squares.len() == variant.squares() {
                std::mem::take(&mut draft).finish(origin, stack)?;
            }
        }
    }
    draft.caption.iter().for_each(|(line, text)| stack.reading.at(origin, *line).pass_title(text));
    draft.require_empty(origin, variant)
}

/// `#` starts a comment, unless it numbers a card or heads a column of their numbers.
fn is_comment(row: &Row) -> bool {
    let is_serial =
        row.cell(0).strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    row.cell(0).starts_with('#')
        && !is_serial
        && row.filled().count() <= WHOLE_CARD
        && crate::import::cell::sound(row.cell(0)).is_ok()
}

/// A row's cells, without the frame or margin around them.
fn cells_of(row: &Row, variant: Variant) -> Vec<&str> {
    let mut cells: Vec<&str> = row.cells.iter().map(String::as_str).collect();
    let (columns, has_blanks) = (variant.columns(), variant.layout().has_blanks());
    if has_blanks && cells.len() == columns + 2 && cells[0].is_empty() && cells[columns + 1].is_empty() {
        return cells[1..=columns].to_vec();
    }
    if !has_blanks || cells.len() != columns {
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
    fn extend(&mut self, line: usize, cells: &[&str], stack: &Stack) -> Result<(), Message> {
        let (variant, at) = (stack.variant, self.squares.len());
        if at == 0 {
            self.is_number_a_line = cells.len() == 1;
        }
        if self.is_number_a_line && cells.len() > 1 {
            return Err(message!("cards-one-a-line", count = cells.len()));
        }
        let mut read = squares(cells.iter().copied(), variant, at)?;
        let (layout, columns) = (variant.layout(), variant.columns());
        // How far along this line the free square would stand.
        let free = layout.free_square.and_then(|square| square.checked_sub(at));
        match (free, read.len()) {
            (Some(0), 1) if self.skips_centre(line, read[0], stack) => read.insert(0, None),
            (_, 1) if self.is_number_a_line => {}
            (Some(place), count) if place < columns && count == columns - 1 && !read.contains(&None) => {
                read.insert(place, None)
            }
            (_, count) if count == columns => {}
            _ if layout.has_blanks() && read.iter().flatten().count() == layout.numbers_in_row() => {
                read = spread(&read, variant)?
            }
            _ => {
                let needed = layout.numbers_in_row();
                let (row, count) = (at / variant.columns() + 1, read.iter().flatten().count());
                return Err(message!("cards-row-count", row, count, needed));
            }
        }
        self.squares.extend(read);
        self.lines.resize(self.squares.len(), line);
        Ok(())
    }

    /// Whether a card of a number a line has nothing at all for its free centre.
    fn skips_centre(&self, line: usize, next: Written, stack: &Stack) -> bool {
        let [.., earlier, last] = self.lines[..] else { return false };
        let highest = *stack.variant.column_balls(self.squares.len() % stack.variant.columns()).end();
        let is_next_column = |number| stack.columns == Columns::Ranged && number > u32::from(highest);
        self.is_number_a_line
            && next.is_some_and(|number| line - last > last - earlier || is_next_column(number))
    }

    fn finish(self, origin: &Origin, stack: &mut Stack) -> Result<(), Fault> {
        // Our own captions, "Card 12, deck …", give a serial and no name.
        let words: Vec<&str> =
            self.caption.iter().flat_map(|(_, caption)| caption.split([' ', ','])).collect();
        let serial = words
            .windows(2)
            .rev()
            .find(|pair| folded(pair[0]) == "card")
            .and_then(|pair| whole_number(pair[1].trim_start_matches('#')))
            .or_else(|| whole_number(words.first()?.strip_prefix('#')?));
        let name = self
            .caption
            .as_ref()
            .filter(|_| serial.is_none())
            .map(|(_, name)| name.trim_end_matches([':', ' ']).to_owned());
        let fault = |(square, cause): (usize, Message)| origin.fault(self.lines[square], cause);
        if !stack.keeps(origin, self.lines[0], self.caption.as_ref().map_or("", |own| &own.1)) {
            return Ok(());
        }
        stack.add(serial, name, &self.squares).map_err(fault)
    }

    fn require_empty(&self, origin: &Origin, variant: Variant) -> Result<(), Fault> {
        let (Some(first), Some(&last)) = (self.lines.first(), self.lines.last()) else { return Ok(()) };
        let (found, needed) = (self.squares.len(), variant.squares());
        let (row, column) = (found / variant.columns() + 1, variant.column_name(found % variant.columns()));
        let cause = message!("cards-unfinished", first, found, needed, row, column);
        Err(origin.fault(last, cause))
    }
}
