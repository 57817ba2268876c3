//! Cards in JSON: our own, or a list of cards that are each a list of squares or of rows.

use serde_json::Value;

use super::rows::FORM;
use super::stack::{FiledCard, Stack, squares, variant_of_deck};
use crate::bingo::{Columns, Variant};
use crate::import::json::{self, cell_text};
use crate::import::lines::Lines;
use crate::import::roles::Role;
use crate::import::table::Spare;
use crate::{Fault, Message};

/// Of those beside a card, which are asked about.
const MOST_KEYS: usize = 20;

pub(super) fn read(
    lines: Lines,
    variant: Option<Variant>,
    columns: Columns,
) -> Result<Vec<FiledCard>, Fault> {
    let reading = lines.reading.clone();
    let (origin, document) = json::parse(lines)?;
    let variant = variant.unwrap_or_else(|| variant_of_deck(document["deck"].as_str()));
    let mut stack = Stack::new(variant, columns, reading.clone());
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
    let is_spare = |key: &&String| {
        !["rows", "numbers", "deck", "game", "game_number"].contains(&key.as_str())
            && matches!(FORM.vocabulary.role(key), Role::Paid | Role::Left | Role::Note | Role::Other)
    };
    let keys = std::collections::BTreeSet::from_iter(
        cards.iter().filter_map(Value::as_object).flat_map(|card| card.keys()).filter(is_spare),
    );
    let mut spares = Vec::from_iter(keys.into_iter().take(MOST_KEYS).map(|key| {
        let mut spare =
            Spare::new(0, format!("\"{}\"", crate::text::excerpt(key)), FORM.vocabulary.role(key), false);
        let cells = Vec::from_iter(cards.iter().map(|card| cell_text(&card[key])));
        spare.consider(&Vec::from_iter(cells.iter().map(String::as_str)), reading.at(&origin, 1));
        (key, spare)
    }));
    for (index, card) in cards.iter().enumerate() {
        if !spares.iter_mut().all(|(key, spare)| spare.keeps(&cell_text(&card[*key]), reading.at(&origin, 1)))
        {
            continue;
        }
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
    stack.add_listed(serial, card["name"].as_str().map(str::to_owned), squares)
}

/// Whether a file starts like `[0,18,23`.
pub(super) fn is_flat_list(lines: &Lines) -> bool {
    let mut marks = lines.buffered().iter().filter(|byte| !byte.is_ascii_whitespace());
    marks.next() == Some(&b'[')
        && marks.find(|byte| !byte.is_ascii_alphanumeric() && **byte != b'"') == Some(&b',')
}
