//! A run of cards as text, JSON or CSV. `import::cards` reads each of them back.

use std::io::Write;

use serde_json::{Value, json};

use super::grid::{self, Marks};
use super::sheet::{self, write_csv};
use super::{AsText, write_json_item, write_json_with_list};
use crate::bingo::{Card, Square, Variant};
use crate::cli::failure::Outcome;
use crate::cli::output::Format;
use crate::cli::print::PrintRun;
use crate::cli::terminal::{Paint, Progress};

/// The squares row by row, with null for a free or blank one.
pub(crate) fn rows_json(card: &Card) -> Value {
    card.rows().iter().map(|row| row.iter().map(|square| json!(square.number())).collect::<Value>()).collect()
}

pub(crate) fn write(out: &mut dyn Write, format: Format, run: &PrintRun, progress: &Progress) -> Outcome {
    let (deck, variant) = (run.deck, run.deck.variant());
    let cards = run
        .games()
        .flat_map(|(game, serials)| deck.cards(serials).map(move |(serial, card)| (game, serial, card)));
    let mut cards = cards.inspect(|_| progress.advance(1)).enumerate();
    match format {
        Format::Text => {
            if let Some(title) = &run.title {
                writeln!(out, "# {title}\n")?;
            }
            cards.try_for_each(|(index, (game, serial, card))| {
                let (gap, game) = (
                    if index > 0 { "\n" } else { "" },
                    game.map_or_else(String::new, |game| format!(", Game {game}")),
                );
                Ok(writeln!(
                    out,
                    "{gap}Card {serial}, deck {deck}{game}\n{}",
                    grid::draw(&card, Marks::None, Paint::NONE)
                )?)
            })
        }
        Format::Json => {
            let games = run.games().filter_map(|(game, serials)| {
                Some(json!({ "number": game?, "first": serials.start(), "last": serials.end() }))
            });
            let head = json!({ "game": variant.name(), "deck": AsText(deck), "title": run.title, "games": games.collect::<Value>() });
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
    if variant == Variant::Bingo90 { format!("r{row}c{column}") } else { format!("{column}{row}") }
}

/// What the host should note down: the deck, and each game's serials.
pub(crate) fn summary(run: &PrintRun) -> String {
    let ranges = run.games().map(|(game, serials)| {
        let game = game.map_or_else(|| "Cards".to_owned(), |game| format!("Game {game}: cards"));
        format!("\n{game} {}-{}", serials.start(), serials.end())
    });
    format!("Deck {} ({}){}", run.deck, run.deck.variant(), ranges.collect::<String>())
}
