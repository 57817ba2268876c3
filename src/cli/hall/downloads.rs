//! The files that a night gives out: its cards, its winners and its receipts.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::guard::Host;
use super::problem::{Problem, Served, blocking};
use super::state::Hall;
use super::views;
use crate::cli::print::{self, MOST_PDF_CARDS, Paper, PdfOptions, PrintRun};
use crate::cli::report::{sheet, write_json};
use crate::cli::terminal::Progress;
use crate::night::receipt::Receipt;

fn attachment(kind: &str, name: &str, bytes: Vec<u8>) -> Response {
    (
        [
            (header::CONTENT_TYPE, kind),
            (header::CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\"")),
        ],
        bytes,
    )
        .into_response()
}

fn refused(failure: crate::cli::failure::Failure) -> Problem {
    Problem::from_failure(StatusCode::CONFLICT, failure)
}

#[derive(Deserialize)]
pub(super) struct Layout {
    #[serde(default)]
    paper: Paper,
    per_page: Option<usize>,
}

/// The paper for every game still to come. Serials that several games share are printed once, with no game's label.
pub(super) async fn cards(
    State(hall): State<Arc<Hall>>,
    _: Host,
    Query(layout): Query<Layout>,
) -> Served<Response> {
    if layout.per_page.is_some_and(|count| !print::PER_PAGE.contains(&count)) {
        return Err(Problem::new(StatusCode::BAD_REQUEST, "A page holds 1, 2, 4 or 6 cards."));
    }
    let night = Arc::clone(&hall.snapshot().night);
    blocking(move || {
        let planned = (night.next_game_number()..)
            .zip(&night.evening.programme)
            .filter_map(|(number, plan)| Some((Some(number), plan.paper?.range())));
        let mut ranges: Vec<_> = planned.collect();
        ranges.sort_by_key(|(_, serials)| *serials.start());
        ranges.dedup_by(|later, earlier| {
            let overlaps = later.1.start() <= earlier.1.end();
            if overlaps {
                *earlier = (None, *earlier.1.start()..=*earlier.1.end().max(later.1.end()));
            }
            overlaps
        });
        if ranges.is_empty() {
            return Err(Problem::new(StatusCode::CONFLICT, "No planned game has paper cards."));
        }
        let deck = night.evening.deck;
        let run = PrintRun::new(deck, Some(&night.evening.settings.title), ranges, MOST_PDF_CARDS)
            .map_err(refused)?;
        let pdf = print::pdf(
            &run,
            &PdfOptions { paper: layout.paper, per_page: layout.per_page, font: None },
            &Progress::new(Some(run.count())),
        );
        Ok(attachment("application/pdf", &format!("bingo-cards-{deck}.pdf"), pdf.map_err(refused)?))
    })
    .await
}

pub(super) async fn winners(State(hall): State<Arc<Hall>>, _: Host) -> Served<Response> {
    let header = ["game", "stage", "pattern", "prize", "deck", "serial", "name", "call", "ball", "shared_by"];
    let mut csv = sheet::BYTE_ORDER_MARK.to_vec();
    let rows = views::winners(&hall.snapshot().night)
        .into_iter()
        .map(|winner| header.map(|key| sheet::from_json(&winner[key])));
    sheet::write_csv(&mut csv, &header, rows).map_err(refused)?;
    Ok(attachment("text/csv; charset=utf-8", "winners.csv", csv))
}

/// Public, since it is for the players to check.
pub(super) async fn receipt(State(hall): State<Arc<Hall>>, Path(number): Path<String>) -> Served<Response> {
    let night = Arc::clone(&hall.snapshot().night);
    let game = night
        .games
        .iter()
        .find(|game| game.number.to_string() == number)
        .ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "There is no such game."))?;
    let receipt = Receipt::of(game, &night.evening.settings.title);
    let mut json = Vec::new();
    write_json(
        &mut json,
        &receipt
            .ok_or_else(|| Problem::new(StatusCode::CONFLICT, "A game has a receipt once it has ended."))?,
    )
    .map_err(refused)?;
    Ok(attachment("application/json", &format!("game-{}.json", game.number), json))
}
