//! Balls, cards and layouts as JSON and text. An item of a list is always given by its text.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::bingo::{Card, ItemList, Pack, Square, Variant};
use crate::text::harmless;

pub(crate) fn ball_json(ball: u8, list: Option<&ItemList>) -> Value {
    list.map_or(ball.into(), |list| list.item(ball).text.as_str().into())
}

pub(crate) fn balls_json(balls: &[u8], list: Option<&ItemList>) -> Value {
    balls.iter().map(|&ball| ball_json(ball, list)).collect()
}

/// As it is called: `B12`, or `"ice cream"`.
pub(super) fn ball_name(variant: Variant, ball: u8, list: Option<&ItemList>) -> String {
    list.map_or_else(|| variant.ball_name(ball), |list| format!("\"{}\"", harmless(&list.item(ball).text)))
}

/// The squares row by row, with null for a free or blank one.
pub(crate) fn rows_json(card: &Card, list: Option<&ItemList>) -> Value {
    let square = |square: &Square| json!(square.number().map(|ball| ball_json(ball, list)));
    card.rows().iter().map(|row| row.iter().map(square).collect::<Value>()).collect()
}

/// A kind's row in the table of kinds, from which the pages draw its cards, board and patterns.
pub(crate) fn layout_json(variant: Variant) -> Value {
    let layout = variant.layout();
    let column = |(index, balls): (usize, &RangeInclusive<u8>)| {
        let letter = layout.letters.get(index);
        json!({ "letter": letter, "first": balls.start(), "last": balls.end() })
    };
    json!({
        "balls": variant.balls(),
        "rows": layout.rows,
        "columns": layout.columns.iter().enumerate().map(column).collect::<Value>(),
        "free_square": layout.free_square,
        "numbers_in_row": layout.numbers_in_row(),
        "cards_in_deal": layout.cards_in_deal(),
        "board_width": layout.board_width,
    })
}

/// The same, with any list.
pub(crate) fn pack_json(pack: &Pack) -> Value {
    let mut layout = layout_json(pack.variant());
    if let Some(list) = pack.list() {
        layout["balls"] = list.len().into();
        layout["items"] = json!(list.items());
        layout["captions"] = list.has_captions().into();
    }
    layout
}
