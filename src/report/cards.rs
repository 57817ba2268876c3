//! A run of cards as text, JSON or CSV. `import::cards` reads each of them back, so
//! their labels are the same in every language.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::sheet::{self, write_csv};
use super::{write_json_item, write_json_with_list};
use crate::Language;
use crate::bingo::{Card, Square, Variant};
use crate::night::{PrintRun, Serials};
use crate::report::{Format, Style};

/// The squares row by row, with null for a free or blank one.
pub(crate) fn rows_json(card: &Card) -> Value {
    card.rows().iter().map(|row| row.iter().map(|square| json!(square.number())).collect::<Value>()).collect()
}

/// A kind's row in the table of kinds, from which the pages draw its cards, board and patterns.
pub(crate) fn layout_json(variant: Variant) -> Value {
    let layout = variant.layout();
    let column = |(index, balls): (usize, &RangeInclusive<u8>)| {
        let letter = layout.letters.get(index);
        json!({ "letter": letter, "first": balls.start(), "last": balls.end() })
    };
    json!({
        "balls": variant.balls(), "rows": layout.rows,
        "columns": layout.columns.iter().enumerate().map(column).collect::<Value>(),
        "free_square": layout.free_square, "numbers_in_row": layout.numbers_in_row(),
        "cards_in_deal": layout.cards_in_deal(), "board_width": layout.board_width,
    })
}

pub(crate) fn write(
    out: &mut dyn Write,
    style: Style,
    run: &PrintRun,
    progress: &dyn Fn(u64),
) -> io::Result<()> {
    let (deck, variant) = (run.deck, run.deck.variant());
    let mut cards = run.cards().inspect(|_| progress(1)).enumerate();
    match style.format {
        Format::Text => {
            if let Some(title) = &run.title {
                writeln!(out, "# {title}\n")?;
            }
            cards.try_for_each(|(index, (game, serial, card))| {
                let gap = if index > 0 { "\n" } else { "" };
                let game = game.map_or_else(String::new, |game| format!(", Game {game}"));
                writeln!(out, "{gap}Card {serial}, deck {deck}{game}\n{card}")
            })
        }
        Format::Json => {
            let games = run.games().filter_map(|(game, Serials(first, last))| {
                Some(json!({ "number": game?, "first": first, "last": last }))
            });
            let games: Value = games.collect();
            let head = json!({ "game": variant, "deck": deck, "title": run.title, "games": games });
            write_json_with_list(out, &head, "cards", |out| {
                cards.try_for_each(|(index, (game, serial, card))| {
                    write_json_item(
                        out,
                        index == 0,
                        &json!({ "serial": serial, "game_number": game, "rows": rows_json(&card) }),
                    )
                })
            })
        }
        Format::Csv => {
            let squares = (0..variant.squares()).map(|square| square_name(variant, square));
            let header: Vec<String> =
                ["deck", "game", "serial"].map(String::from).into_iter().chain(squares).collect();
            let cell = |square: Square| {
                if square == Square::Free { sheet::text("FREE") } else { sheet::maybe(square.number()) }
            };
            let rows = cards.map(|(_, (game, serial, card))| {
                [sheet::text(deck), sheet::maybe(game), sheet::number(serial)]
                    .into_iter()
                    .chain(card.rows().concat().into_iter().map(cell))
            });
            write_csv(out, &header, rows)
        }
    }
}

fn square_name(variant: Variant, square: usize) -> String {
    let (row, column) = (square / variant.columns() + 1, variant.column_name(square % variant.columns()));
    if variant.layout().letters.is_empty() { format!("r{row}c{column}") } else { format!("{column}{row}") }
}

/// What the host should note down: the deck, and each game's serials.
pub(crate) fn summary(run: &PrintRun, language: Language) -> String {
    let ranges = run.games().map(|(game, Serials(first, last))| match game {
        Some(game) => say!(language, "cards-of-game", game, first, last),
        None => say!(language, "cards-range", first, last),
    });
    let deck = say!(language, "cards-deck", deck = run.deck, variant = run.deck.variant());
    std::iter::once(deck).chain(ranges).collect::<Vec<_>>().join("\n")
}
