//! Balls, cards and layouts as JSON and text. An item of a list is always given by its text.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::bingo::{Card, Item, ItemList, Pack, Square, Variant};
use crate::text::harmless;

/// A number, or the text of a word or a picture.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Ball {
    Number(u8),
    Text(String),
}

impl Ball {
    pub(crate) fn of(ball: u8, list: Option<&ItemList>) -> Self {
        list.map_or(Self::Number(ball), |list| Self::Text(list.item(ball).text.clone()))
    }

    pub(crate) fn all(balls: &[u8], list: Option<&ItemList>) -> Vec<Self> {
        balls.iter().map(|&ball| Self::of(ball, list)).collect()
    }
}

/// As it is called: `B12`, or `"ice cream"`.
pub(super) fn ball_name(variant: Variant, ball: u8, list: Option<&ItemList>) -> String {
    list.map_or_else(|| variant.ball_name(ball), |list| format!("\"{}\"", harmless(&list.item(ball).text)))
}

/// The squares row by row, with none for a free or blank one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rows(Vec<Vec<Option<Ball>>>);

impl Rows {
    pub(crate) fn of(card: &Card, list: Option<&ItemList>) -> Self {
        Self::showing(card, |ball| Ball::of(ball, list))
    }

    pub(crate) fn showing(card: &Card, face: impl Fn(u8) -> Ball) -> Self {
        let square = |square: &Square| square.number().map(&face);
        Self(card.rows().iter().map(|row| row.iter().map(square).collect()).collect())
    }
}

/// A kind's row in the table of kinds, from which the pages draw its cards, board and patterns.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LayoutView {
    balls: u8,
    rows: usize,
    columns: Vec<BallRange>,
    free_square: Option<usize>,
    numbers_in_row: usize,
    cards_in_deal: u32,
    board_width: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    items: Option<Vec<Item>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    captions: Option<bool>,
}

/// The balls of a column.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BallRange {
    letter: Option<char>,
    first: u8,
    last: u8,
}

impl LayoutView {
    pub(crate) fn of(variant: Variant) -> Self {
        let layout = variant.layout();
        let column = |(index, balls): (usize, &RangeInclusive<u8>)| BallRange {
            letter: layout.letters.get(index).copied(),
            first: *balls.start(),
            last: *balls.end(),
        };
        Self {
            balls: variant.balls(),
            rows: layout.rows,
            columns: layout.columns.iter().enumerate().map(column).collect(),
            free_square: layout.free_square,
            numbers_in_row: layout.numbers_in_row(),
            cards_in_deal: layout.cards_in_deal(),
            board_width: layout.board_width,
            items: None,
            captions: None,
        }
    }

    /// For one card, of whose list only its own words are known.
    pub(crate) fn of_words(variant: Variant, words: &[String]) -> Self {
        let items = Vec::from_iter(words.iter().map(|word| Item::new(word, None)));
        Self { items: Some(items).filter(|items| !items.is_empty()), ..Self::of(variant) }
    }

    pub(crate) fn of_pack(pack: &Pack) -> Self {
        let (layout, list) = (Self::of(pack.variant()), pack.list());
        Self {
            balls: list.map_or(layout.balls, ItemList::len),
            items: list.map(|list| list.items().to_vec()),
            captions: list.map(ItemList::has_captions),
            ..layout
        }
    }
}
