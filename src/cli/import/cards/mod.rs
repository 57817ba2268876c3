//! Card files: grids, a number a line, a row for each card, or JSON.

mod grids;
mod json;
mod rows;

use super::table::{Delimiter, find_header};
use super::{Input, Origin};
use crate::bingo::{Card, CardError, Columns, Deck, Variant};
use crate::cli::failure::Outcome;
use crate::text::{excerpt, whole_number};

/// A card from a file, with whatever the file calls it.
#[derive(Clone, Debug)]
pub(crate) struct FiledCard {
    /// The serial that the file gives it, or else its place in the file.
    pub(crate) serial: u32,
    pub(crate) name: Option<String>,
    pub(crate) card: Card,
}

/// A square as written: a number, or `None` for a free or blank one.
type Written = Option<u32>;

/// Reads every card. Without a `variant`, the game is that of a deck code in the file, or `bingo75`.
pub(crate) fn read(input: Input, variant: Option<Variant>, columns: Columns) -> Outcome<Vec<FiledCard>> {
    let sheets = match input {
        Input::Text(lines) if lines.looks_like_json() => return json::read(lines, variant, columns),
        other => other.into_sheets(row_delimiter)?,
    };
    let words = sheets[0].rows.iter().take(3).flat_map(|row| row.filled()).flat_map(str::split_whitespace);
    let variant = variant.unwrap_or_else(|| variant_of_deck(words));
    let mut stack = Stack { variant, columns, cards: Vec::new() };
    for sheet in &sheets {
        grids::read(sheet, &mut stack)?;
    }
    stack.finish(&sheets[0].origin)
}

/// A file with a row for each card keeps to one delimiter, whatever stands in its names.
fn row_delimiter(lines: &[String]) -> Option<Delimiter> {
    let holds_card = |_, delimiter, cells: &[String]| {
        (cells.len() >= grids::WHOLE_CARD && delimiter != Delimiter::SPACES).then_some(cells.len())
    };
    find_header(&lines[..lines.len().min(3)], holds_card).map(|(_, delimiter)| delimiter)
}

fn variant_of_deck<'a>(words: impl IntoIterator<Item = &'a str>) -> Variant {
    let deck = words.into_iter().filter(|word| word.contains('-')).find_map(|word| word.parse::<Deck>().ok());
    deck.map_or(Variant::Bingo75, |deck| deck.variant())
}

/// The cards read so far.
struct Stack {
    variant: Variant,
    columns: Columns,
    cards: Vec<FiledCard>,
}

impl Stack {
    /// An error comes with the square at fault.
    fn add(
        &mut self,
        serial: Option<u32>,
        name: Option<String>,
        squares: &[Written],
    ) -> Result<(), (usize, String)> {
        let card = Card::new(self.variant, squares, self.columns)
            .map_err(|error| (error.square().unwrap_or(0), self.explain(&error, squares)))?;
        self.cards.push(FiledCard { serial: serial.unwrap_or(self.cards.len() as u32 + 1), name, card });
        Ok(())
    }

    /// Points to `--any-column` if that would let the card through, in this game or the one that the error proposes.
    fn explain(&self, error: &CardError, squares: &[Written]) -> String {
        let needs_any = |&variant: &Variant| {
            Card::new(variant, squares, Columns::Any).is_ok()
                && Card::new(variant, squares, self.columns).is_err()
        };
        let hint = if Variant::ALL.iter().any(needs_any) {
            "; for cards that ignore the column ranges, add --any-column"
        } else {
            ""
        };
        format!("{error}{hint}")
    }

    fn finish(self, origin: &Origin) -> Outcome<Vec<FiledCard>> {
        if self.cards.is_empty() {
            return Err(
                origin.whole_fault("there is no card in it; write a card's numbers row by row, five a line")
            );
        }
        Ok(self.cards)
    }
}

fn square(cell: &str) -> Option<Written> {
    let is_empty = ["", "*", "-", "--", ".", "_", "★", "free", "free space"]
        .iter()
        .any(|mark| cell.eq_ignore_ascii_case(mark));
    if is_empty {
        return Some(None);
    }
    whole_number(cell).map(|number| (number != 0).then_some(number))
}

fn squares<'a>(
    cells: impl IntoIterator<Item = &'a str>,
    variant: Variant,
    first: usize,
) -> Result<Vec<Written>, String> {
    let read = |(place, cell): (usize, &str)| {
        let (row, column) = (place / variant.columns() + 1, variant.column_name(place % variant.columns()));
        square(cell)
            .ok_or_else(|| format!("row {row}, column {column}: \"{}\" is not a number", excerpt(cell)))
    };
    (first..).zip(cells).map(read).collect()
}

/// Spreads the five numbers of a 90-ball row over its nine columns.
fn spread(numbers: &[Written]) -> Result<Vec<Written>, String> {
    let mut row = vec![None; 9];
    for &number in numbers.iter().flatten() {
        let column = u8::try_from(number).ok().and_then(|ball| Variant::Bingo90.column_of(ball));
        let column = column.ok_or_else(|| format!("{number} is not a ball; they run 1-90"))?;
        if let Some(other) = row[column].replace(number) {
            return Err(format!("{other} and {number} belong in the same column, so they can't share a row"));
        }
    }
    Ok(row)
}

/// Puts back the free centre or the blanks, where a whole card is written without them.
fn with_gaps(mut squares: Vec<Written>, variant: Variant) -> Result<Vec<Written>, String> {
    let all_numbers = squares.iter().all(Option::is_some);
    match (variant, squares.len()) {
        (Variant::Bingo75, 24) if all_numbers => squares.insert(12, None),
        (Variant::Bingo90, 15) if all_numbers => {
            squares = squares.chunks(5).map(spread).collect::<Result<Vec<_>, _>>()?.concat()
        }
        _ => {}
    }
    Ok(squares)
}
