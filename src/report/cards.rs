//! A run of cards as text, JSON or CSV. `import::cards` reads those of numbers back, so
//! their labels are the same in every language.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::balls::Rows;
use super::card_link::{Site, link_to};
use super::grid;
use super::odds::outlook;
use super::sheet::{self, write_csv};
use super::{write_json_item, write_json_with_list};
use crate::Language;
use crate::bingo::{Square, Variant};
use crate::night::{PrintRun, Serials};
use crate::report::{Format, Style};

pub(crate) fn write(
    out: &mut dyn Write,
    style: Style,
    (run, site): (&PrintRun, Option<&Site>),
    progress: &dyn Fn(u64),
) -> io::Result<()> {
    let (deck, variant) = (run.pack.deck(), run.pack.variant());
    let list = run.pack.list();
    let mut cards = run.cards().inspect(|_| progress(1)).enumerate();
    match style.format {
        Format::Text if let Some(site) = site => cards.try_for_each(|(_, card)| {
            writeln!(out, "{}: {}", link_label(card.0, card.1, style.language), link_to(site, run, &card))
        }),
        Format::Text => {
            if let Some(title) = &run.title {
                writeln!(out, "# {title}\n")?;
            }
            cards.try_for_each(|(index, (game, serial, card))| {
                let gap = if index > 0 { "\n" } else { "" };
                let game = game.map_or_else(String::new, |game| format!(", Game {game}"));
                let card =
                    list.map_or_else(|| card.to_string(), |list| grid::of_items(&card, list, |_, _| None));
                writeln!(out, "{gap}Card {serial}, deck {deck}{game}\n{card}")
            })
        }
        Format::Json => {
            let games = run.games().filter_map(|(game, Serials(first, last))| {
                Some(json!({ "number": game?, "first": first, "last": last }))
            });
            let games: Value = games.collect();
            let (title, unread) = (&run.title, (style.unread)());
            let head =
                json!({ "game": variant, "deck": deck, "title": title, "games": games, "unread": unread });
            write_json_with_list(out, &head, "cards", |out| {
                cards.try_for_each(|(index, dealt)| {
                    let (game, serial, card) = &dealt;
                    let mut json = json!({
                        "serial": serial, "game_number": game, "book": run.book_of(*serial),
                        "rows": Rows::of(card, list),
                    });
                    site.into_iter().for_each(|site| json["link"] = link_to(site, run, &dealt).into());
                    write_json_item(out, index == 0, &json)
                })
            })
        }
        Format::Csv => {
            let squares = (0..variant.squares()).map(|square| square_name(variant, square));
            let header: Vec<String> = ["deck", "game", "serial"]
                .map(String::from)
                .into_iter()
                .chain(squares)
                .chain(run.book_size.map(|_| "book".into()))
                .chain(site.map(|_| "link".into()))
                .collect();
            let cell = |square: Square| match (square.number(), list) {
                (Some(ball), Some(list)) => sheet::text(&list.item(ball).text),
                _ if square == Square::Free => sheet::text("FREE"),
                (number, _) => sheet::maybe(number),
            };
            let rows = cards.map(|(_, dealt)| {
                let (link, (game, serial, card)) = (site.map(|site| link_to(site, run, &dealt)), dealt);
                [sheet::text(deck), sheet::maybe(game), sheet::number(serial)]
                    .into_iter()
                    .chain(card.rows().concat().into_iter().map(cell))
                    .chain(run.book_of(serial).map(sheet::number))
                    .chain(link.map(sheet::text))
            });
            write_csv(out, &header, rows)
        }
    }
}

/// What stands before a card's link in a list.
pub(crate) fn link_label(game: Option<u32>, serial: u32, language: Language) -> String {
    match game {
        Some(game) => say!(language, "link-of-game", game, serial),
        None => say!(language, "link-of-card", serial),
    }
}

fn square_name(variant: Variant, square: usize) -> String {
    let (row, column) = (square / variant.columns() + 1, variant.column_name(square % variant.columns()));
    if variant.layout().letters.is_empty() { format!("r{row}c{column}") } else { format!("{column}{row}") }
}

/// What the host should note down: the deck, each game's serials, and for a list, how long a game will take.
pub(crate) fn summary(run: &PrintRun, language: Language) -> String {
    let ranges = run.games().map(|(game, Serials(first, last))| match game {
        Some(game) if run.book_size.is_some() => {
            say!(language, "cards-of-page", game, colour = crate::night::page_colour(game).0, first, last)
        }
        Some(game) => say!(language, "cards-of-game", game, first, last),
        None => say!(language, "cards-range", first, last),
    });
    let deck = say!(language, "cards-deck", deck = run.pack.deck(), variant = run.pack.variant());
    let books = run.book_size.map(|size| {
        say!(
            language,
            "cards-books",
            first = run.books_before + 1,
            last = run.last_book(),
            pages = run.by_game().len(),
            size
        )
    });
    let in_game = run.by_game().first().map_or(1, |(_, paper)| Serials::total(paper) as u32);
    let outlook = outlook::for_a_line(&run.pack, in_game).map(|outlook| language.say(&outlook));
    std::iter::once(deck).chain(ranges).chain(books).chain(outlook).collect::<Vec<_>>().join("\n")
}
