//! Cards written as a row each, with or without a header.

use super::stack::{Stack, square, squares};
use crate::bingo::{self, Variant};
use crate::fault::Origin;
use crate::import::headings::Vocabulary;
use crate::import::reading::Reading;
use crate::import::roles::Role;
use crate::import::sheet::{Row, Sheet};
use crate::import::table::{Form, Spare, Table};
use crate::text::{folded, whole_number};
use crate::{Fault, Message};

pub(super) const FORM: Form<'static> = Form {
    vocabulary: Vocabulary {
        used: &[Role::Serial, Role::Name],
        known: &[Role::Game, Role::Paid, Role::Left, Role::Note, Role::Stamp, Role::Detail],
        lottery: None,
    },
    is_header: |_| true,
    by_shape: &[],
};

/// Which columns hold what.
pub(super) struct Header {
    /// In the order of the card's squares.
    squares: Vec<usize>,
    serial: Option<usize>,
    name: Option<usize>,
    width: usize,
    line: usize,
    spares: Vec<Spare>,
}

impl Header {
    /// Squares are headed `B1` to `O5` in any order, or else numbered in reading order: `n1`, `r1c1`, `1`.
    pub(super) fn recognise(row: &Row, variant: Variant) -> Option<Self> {
        let names: Vec<String> = row.cells.iter().map(|cell| folded(cell)).collect();
        let is_numbered = |&column: &usize| names[column].ends_with(|c: char| c.is_ascii_digit());
        let mut squares: Vec<usize> = (0..names.len()).filter(is_numbered).collect();
        let counts_up =
            (1..).zip(&squares).all(|(place, &column)| whole_number(&names[column]) == Some(place));
        let all_named = squares.iter().all(|&column| names[column].starts_with(char::is_alphabetic));
        if squares.len() < variant.layout().numbers_on_card().min(15) || !(counts_up || all_named) {
            return None;
        }
        let place = |column: usize| {
            let &[letter, digit @ b'1'..=b'9'] = names[column].as_bytes() else { return None };
            let is_it = |known: &char| known.eq_ignore_ascii_case(&letter.into());
            let (row, column) = (usize::from(digit - b'1'), variant.layout().letters.iter().position(is_it)?);
            (row < variant.rows()).then_some(row * variant.columns() + column)
        };
        if squares.iter().all(|&column| place(column).is_some()) {
            squares.sort_by_key(|&column| place(column));
        }
        Some(Self {
            squares,
            serial: None,
            name: None,
            width: row.width(),
            line: row.line,
            spares: Vec::new(),
        })
    }

    /// Finds the serial and the name among its other columns, and asks about the rest.
    pub(super) fn with_spares(
        mut self,
        Sheet { origin, rows, .. }: &Sheet,
        reading: &Reading,
    ) -> Result<Self, Fault> {
        let index = rows.partition_point(|row| row.line < self.line);
        let body = rows[index + 1..].iter().take(200).take_while(|row| row.cells != rows[index].cells);
        let top = Vec::from_iter([&rows[index]].into_iter().chain(body).cloned());
        let table = Table::with_header(FORM, origin.clone(), top, Some(0), reading)?;
        let is_own = |column: usize| {
            self.squares.contains(&column)
                || ["deck", "game", "game_number", ""].contains(&table.heading(column))
        };
        self.serial = table.first(Role::Serial);
        self.name = table.first(Role::Name).or(table.all(Role::Other).find(|&column| !is_own(column)));
        self.spares =
            table.spares(|column| is_own(column) || [self.serial, self.name].contains(&Some(column)));
        Ok(self)
    }
}

pub(super) fn read(
    origin: &Origin,
    row: &Row,
    header: Option<&mut Header>,
    stack: &mut Stack,
) -> Result<(), Message> {
    let variant = stack.variant;
    let (serial, name, cells): (&str, &str, Vec<&str>) = match header {
        Some(header) if row.width() > header.width => {
            return Err(message!("cards-row-width", found = row.width(), needed = header.width));
        }
        Some(header) => {
            let at = stack.reading.at(origin, row.line);
            if !header.spares.iter_mut().all(|spare| spare.keeps(row.cell(spare.column), at)) {
                return Ok(());
            }
            let at = |column: Option<usize>| column.map_or("", |column| row.cell(column));
            (
                at(header.serial),
                at(header.name),
                header.squares.iter().map(|&column| row.cell(column)).collect(),
            )
        }
        None => {
            let mut cells: Vec<&str> = row.cells.iter().map(String::as_str).collect();
            let has_name =
                square(cells[0]).is_none() || (cells[0].is_empty() && !variant.layout().has_blanks());
            // Only the column ranges can show that a number in front is a serial, and no slip of the hand.
            let sizes = [
                variant.squares(),
                if variant.layout().has_blanks() { variant.layout().numbers_on_card() } else { 0 },
            ];
            let has_serial = sizes.contains(&(row.width() - 1))
                && row.width() > 1
                && stack.columns == bingo::Columns::Ranged;
            let first = if has_name || has_serial { cells.remove(0) } else { "" };
            while cells.len() > variant.squares() && cells.pop_if(|cell| cell.is_empty()).is_some() {}
            (first, "", cells)
        }
    };
    let serial = serial.strip_prefix('#').filter(|digits| whole_number(digits).is_some()).unwrap_or(serial);
    let name = [name, serial].into_iter().find(|text| !text.is_empty() && whole_number(text).is_none());
    if !stack.keeps(origin, row.line, name.unwrap_or_default()) {
        return Ok(());
    }
    stack.add_listed(whole_number(serial), name.map(str::to_owned), squares(cells, variant, 0)?)
}
