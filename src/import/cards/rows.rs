//! Cards written as a row each, with or without a header.

use super::stack::{Stack, check_words, square, squares};
use crate::Message;
use crate::bingo::{Columns, Variant};
use crate::import::cell::yes_or_no;
use crate::import::screen::Screen;
use crate::import::screen::is_reservation;
use crate::import::sheet::Row;
use crate::import::topic::{Topic, topic};
use crate::text::{excerpt, folded, whole_number};

/// Which columns hold what.
pub(super) struct Header {
    /// In the order of the card's squares.
    squares: Vec<usize>,
    serial: Option<usize>,
    name: Option<usize>,
    width: usize,
    /// The other columns, and their headings.
    unused: Vec<(usize, String)>,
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
        let headed = |words: &[&str]| names.iter().position(|name| words.contains(&name.as_str()));
        let serial = headed(&["serial", "card", "cardnumber", "cardno", "number", "no", "id"]);
        let is_spare = |&column: &usize| {
            !squares.contains(&column)
                && Some(column) != serial
                && !["deck", "game", ""].contains(&names[column].as_str())
                && topic(Screen::FOR_BINGO, row.cell(column)) == Topic::Other
        };
        let name = headed(&["name", "player", "owner"]).or_else(|| (0..names.len()).find(is_spare));
        let is_unused =
            |column: &usize| !squares.contains(column) && ![serial, name].contains(&Some(*column));
        let unused = (0..names.len())
            .filter(is_unused)
            .map(|column| (column, row.cell(column).to_owned()))
            .filter(|(_, heading)| !["deck", "game"].contains(&&**heading))
            .collect();
        Some(Self { unused, squares, serial, name, width: row.width() })
    }
}

pub(super) fn read(row: &Row, header: Option<&Header>, stack: &mut Stack) -> Result<(), Message> {
    let variant = stack.variant;
    let (serial, name, cells): (&str, &str, Vec<&str>) = match header {
        Some(header) if row.width() > header.width => {
            return Err(message!("cards-row-width", found = row.width(), needed = header.width));
        }
        Some(header) => {
            header.unused.iter().try_for_each(|(column, heading)| check_field(heading, row.cell(*column)))?;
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
            let has_serial =
                sizes.contains(&(row.width() - 1)) && row.width() > 1 && stack.columns == Columns::Ranged;
            let first = if has_name || has_serial { cells.remove(0) } else { "" };
            while cells.len() > variant.squares() && cells.pop_if(|cell| cell.is_empty()).is_some() {}
            (first, "", cells)
        }
    };
    let serial = serial.strip_prefix('#').filter(|digits| whole_number(digits).is_some()).unwrap_or(serial);
    let name = [name, serial].into_iter().find(|text| !text.is_empty() && whole_number(text).is_none());
    stack.add_listed(whole_number(serial), name.map(str::to_owned), squares(cells, variant, 0)?)
}

/// Refuses a column or a key beside a card which says that it doesn't count.
pub(in crate::import) fn check_field(heading: &str, cell: &str) -> Result<(), Message> {
    if ["rows", "numbers", "serial", "name", "game_number"].contains(&heading) {
        return Ok(());
    }
    let is_no = yes_or_no(cell) == Some(false);
    let checked = match topic(Screen::FOR_BINGO, heading) {
        Topic::Personal => Ok(()),
        Topic::Settled | Topic::Stamp if is_no && !cell.is_empty() => {
            Err(message!("screen-unsettled", text = excerpt(cell)))
        }
        Topic::Unsettled if !is_no => Err(message!("screen-unsettled", text = excerpt(cell))),
        _ if is_reservation(cell) => Err(message!("screen-unsettled", text = excerpt(cell))),
        _ => check_words(cell),
    };
    checked.map_err(|cause| message!("in-column", column = excerpt(heading), cause))
}
