//! Cards in JSON: our own, or a list of cards that are each a list of squares or of rows.

use serde_json::Value;

use super::stack::{FiledCard, Stack, squares, variant_of_deck, with_gaps};
use crate::bingo::{Columns, Variant};
use crate::import::json::{self, cell_text};
use crate::import::lines::Lines;
use crate::{Fault, Message};

pub(super) fn read(
    lines: Lines,
    variant: Option<Variant>,
    columns: Columns,
) -> Result<Vec<FiledCard>, Fault> {
    let (origin, document) = json::parse(lines)?;
    let variant = variant.unwrap_or_else(|| variant_of_deck(document["deck"].as_str()));
    let mut stack = Stack { variant, columns, cards: Vec::new() };
    let list = document.get("cards").unwrap_or(&document).as_array().map_or(&[][..], Vec::as_slice);
    let is_one_grid = list.len() == variant.rows()
        && list[0].as_array().is_some_and(|row| row.len() == variant.columns() && !row[0].is_array());
    let cards = if is_one_grid { std::slice::from_ref(&document) } else { list };
    for (index, card) in cards.iter().enumerate() {
        add(card, &mut stack)
            .map_err(|cause| origin.whole_fault(message!("cards-in-list", number = index + 1, cause)))?;
    }
    stack.finish(&origin)
}

fn add(card: &Value, stack: &mut Stack) -> Result<(), Message> {
    let rows = card.get("rows").unwrap_or(card).as_array().ok_or_else(|| message!("cards-not-a-list"))?;
    let in_row = |row| Value::as_array(row).map_or(std::slice::from_ref(row), Vec::as_slice);
    let cells: Vec<String> = rows.iter().flat_map(in_row).map(cell_text).collect();
    let squares = with_gaps(squares(cells.iter().map(String::as_str), stack.variant, 0)?, stack.variant)?;
    let serial = card["serial"].as_u64().and_then(|serial| serial.try_into().ok());
    stack.add(serial, card["name"].as_str().map(str::to_owned), &squares).map_err(|(_, cause)| cause)
}
