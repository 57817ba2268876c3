//! Cards in JSON: our own, or a list of cards that are each a list of squares or of rows.

use serde_json::Value;

use super::rows::check_field;
use super::stack::{FiledCard, Stack, squares, variant_of_deck};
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
    let mut stack = Stack::new(variant, columns);
    let list = document
        .get("cards")
        .or(document.get("tickets"))
        .unwrap_or(&document)
        .as_array()
        .map_or(&[][..], Vec::as_slice);
    let is_one_grid = list.len() == variant.rows()
        && list[0].as_array().is_some_and(|row| row.len() == variant.columns() && !row[0].is_array());
    // One long list of squares is one card after another.
    let is_flat = !list.is_empty() && list.iter().all(|square| !square.is_array() && !square.is_object());
    let size = [variant.squares(), variant.layout().numbers_on_card()]
        .into_iter()
        .find(|size| list.len() % size == 0)
        .unwrap_or(list.len());
    let cut: Vec<Value> = list.chunks(size.max(1)).filter(|_| is_flat).map(Value::from).collect();
    let cards = if is_flat {
        &cut[..]
    } else if is_one_grid {
        std::slice::from_ref(&document)
    } else {
        list
    };
    for (index, card) in cards.iter().enumerate() {
        add(card, &mut stack)
            .map_err(|cause| origin.whole_fault(message!("cards-in-list", number = index + 1, cause)))?;
    }
    stack.finish(&origin)
}

fn add(card: &Value, stack: &mut Stack) -> Result<(), Message> {
    let rows = card
        .get("rows")
        .or(card.get("numbers"))
        .unwrap_or(card)
        .as_array()
        .ok_or_else(|| message!("cards-not-a-list"))?;
    let in_row = |row| Value::as_array(row).map_or(std::slice::from_ref(row), Vec::as_slice);
    let cells: Vec<String> = rows.iter().flat_map(in_row).map(cell_text).collect();
    let squares = squares(cells.iter().map(String::as_str), stack.variant, 0)?;
    let serial = card["serial"].as_u64().or(card["id"].as_u64()).and_then(|serial| serial.try_into().ok());
    for (key, value) in card.as_object().into_iter().flatten() {
        check_field(key, &cell_text(value))?;
    }
    stack.add_listed(serial, card["name"].as_str().map(str::to_owned), squares)
}

/// Whether a file starts like `[0,18,23`.
pub(super) fn is_flat_list(lines: &Lines) -> bool {
    let mut marks = lines.buffered().iter().filter(|byte| !byte.is_ascii_whitespace());
    marks.next() == Some(&b'[')
        && marks.find(|byte| !byte.is_ascii_alphanumeric() && **byte != b'"') == Some(&b',')
}
