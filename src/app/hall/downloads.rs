//! The files that a night gives out: its winners, its receipts and itself.

use http::StatusCode;
use serde_json::json;

use super::results::{self, WinnerView};
use super::state::Hall;
use crate::Language;
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::{Asked, Nothing, TableFor};
use crate::app::route::{Access, Route};
use crate::night::Night;
use crate::night::receipt::Receipt;
use crate::report::closing::raffle_name;
use crate::report::raffle::{prize_text, write_winners};
use crate::report::sheet::{self, Cell, maybe, number, text};
use crate::report::write_json;

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![
        Route::get("/api/winners.csv", winners),
        Route::get("/ui/night.db", night_file),
        // It is for the players to check.
        Route::get("/api/games/{number}/receipt", receipt).open_to(Access::Public),
    ]
}

const WINNER_COLUMNS: [&str; 11] =
    ["game", "stage", "pattern", "prize", "deck", "serial", "name", "call", "ball", "shared_by", "book"];

fn game_row(winner: WinnerView) -> Vec<Cell> {
    vec![
        number(winner.played.game),
        number(winner.played.stage),
        text(winner.pattern),
        text(winner.played.prize),
        text(winner.deck.map(|deck| deck.to_string()).unwrap_or_default()),
        maybe(winner.serial),
        text(winner.name.unwrap_or_default()),
        number(winner.call),
        sheet::from_json(&json!(winner.ball)),
        number(winner.shared_by),
        maybe(winner.book),
    ]
}

/// Those who hold a raffle's prize, in the columns of a game's winners.
fn raffle_rows(night: &Night, language: Language) -> impl Iterator<Item = Vec<Cell>> {
    let begun = night.raffles.iter().filter_map(|plan| Some((plan, plan.raffle.as_ref()?)));
    begun.flat_map(move |(plan, raffle)| {
        let prizes = raffle.lineup().prizes;
        raffle.winners().into_iter().map(move |drawn| {
            let prize = prizes[drawn.prize];
            let cell = |column| match column {
                "stage" => number(drawn.prize + 1),
                "pattern" => text(language.say(&raffle_name(night, plan))),
                "prize" => text(prize_text(night, prize, drawn.prize, language)),
                "name" => text(drawn.ticket()),
                _ => text(""),
            };
            WINNER_COLUMNS.map(cell).into()
        })
    })
}

fn winners(hall: &Hall, asked: Asked<TableFor>) -> Result<File, Problem> {
    let language = asked.reader().unwrap_or_default();
    let (mut csv, night) = (sheet::BYTE_ORDER_MARK.to_vec(), &hall.snapshot().night);
    let name = say!(language, "saved-winners");
    if asked.reader().is_some() && !night.has_bingo() {
        csv.clear();
        let plans = Vec::from_iter(night.raffles.iter().map(|plan| &**plan));
        write_winners(&mut csv, night, &plans, asked.reader(), false)?;
        return Ok(File::csv(&name, csv, None));
    }
    let width = WINNER_COLUMNS.len() - usize::from(night.games.iter().all(|game| game.books.is_none()));
    let rows = results::winners(night, language).map(game_row).chain(raffle_rows(night, language));
    sheet::write_csv(&mut csv, &WINNER_COLUMNS[..width], rows.map(|row| row.into_iter().take(width)))?;
    Ok(File::csv(&name, csv, asked.reader()))
}

fn night_file(hall: &Hall, asked: Asked<Nothing>) -> Result<File, Problem> {
    Ok(File::database(&say!(asked.language, "saved-night"), hall.file_bytes()?))
}

fn receipt(hall: &Hall, asked: Asked<Nothing>) -> Result<File, Problem> {
    let night = &hall.snapshot().night;
    let game = night.games.iter().find(|game| game.number.to_string() == asked.place);
    let game = game.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-game")))?;
    let receipt = Receipt::of(game, &night.settings.title)
        .ok_or_else(|| Problem::new(StatusCode::CONFLICT, message!("hall-no-receipt-yet")))?;
    let mut json = Vec::new();
    write_json(&mut json, &receipt)?;
    Ok(File::to_save(
        "application/json",
        &say!(asked.language, "saved-game-receipt", game = game.number),
        json,
    ))
}
