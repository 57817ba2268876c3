//! Card files: grids, a number a line, a row for each card, or JSON.

mod grids;
mod json;
mod rows;
mod stack;

pub(crate) use stack::FiledCard;
use stack::{Stack, variant_of_deck};

use crate::Fault;
use crate::bingo::{Columns, Variant};
use crate::import::delimiter::Delimiter;
use crate::import::input::Input;
use crate::import::table::find_header;

/// Reads every card. Without a `variant`, the game is that of a deck code in the file, or `bingo75`.
pub(crate) fn read(
    input: Input,
    variant: Option<Variant>,
    columns: Columns,
) -> Result<Vec<FiledCard>, Fault> {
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
