//! The host checks a claim by its card's number, or its book's.

use http::StatusCode;

use super::state::Hall;
use super::views::{self, Lookup};
use crate::app::problem::Problem;
use crate::app::request::{Asked, Nothing};
use crate::app::route::Route;
use crate::night::Game;
use crate::text::typed_number;
use crate::{Language, Message};

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![Route::get("/api/cards/{serial}", card), Route::get("/api/books/{book}", book)]
}

fn card(hall: &Hall, Asked { place, language, .. }: Asked<Nothing>) -> Result<Lookup, Problem> {
    judge(hall, language, |_| typed_number(&place).ok_or_else(|| message!("hall-bad-serial")))
}

/// The best card of a book's page.
fn book(hall: &Hall, Asked { place, language, .. }: Asked<Nothing>) -> Result<Lookup, Problem> {
    let best = |game: &Game| game.best_in_book(typed_number(&place)?);
    judge(hall, language, |game| best(game).ok_or_else(|| message!("hall-bad-book")))
}

fn judge(
    hall: &Hall,
    language: Language,
    serial: impl FnOnce(&Game) -> Result<u32, Message>,
) -> Result<Lookup, Problem> {
    let night = &hall.snapshot().night;
    let game =
        night.open_game().ok_or_else(|| Problem::new(StatusCode::CONFLICT, message!("night-no-game")))?;
    let serial = serial(game).map_err(|cause| Problem::new(StatusCode::NOT_FOUND, cause))?;
    views::lookup(night, game, serial, language)
        .ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-bad-serial")))
}
