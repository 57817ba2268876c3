//! The HTTP API, which `docs/api.md` describes.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde_json::Value;

use super::guard::{self, Host};
use super::problem::{Problem, blocking};
use super::state::Hall;
use super::{actions, downloads, events, fundraiser, night_lists, pages, phones, planning, views};
use crate::Message;
use crate::night::{Action, Game};

pub(super) fn router(hall: Arc<Hall>) -> Router {
    let by_api = Action::ROUTES.iter().map(|route| format!("/api/{route}"));
    let paths = by_api.chain(Action::PAGE_ROUTES.iter().map(|route| format!("/ui/{route}")));
    let by_host = paths.fold(Router::new(), |router, path| router.route(&path, post(actions::by_host)));
    by_host
        .route("/api/state", get(events::state))
        .route("/api/events", get(events::stream))
        .route("/api/players", post(phones::join))
        .route("/api/claims", post(phones::claim))
        .route("/api/cards/{serial}", get(look_up))
        .route("/api/books/{book}", get(look_up_book))
        .route("/api/cards.pdf", get(downloads::cards))
        .route("/api/winners.csv", get(downloads::winners))
        .route("/api/games/{number}/receipt", get(downloads::receipt))
        .route("/ui/events", get(events::stream))
        .route("/ui/seat", post(phones::change_seat))
        .route("/ui/passes", post(phones::give_pass))
        .route("/ui/passes/use", post(phones::use_pass))
        .merge(pages::router())
        .merge(planning::router())
        .merge(night_lists::router())
        .merge(fundraiser::router())
        .fallback(async || Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-page")))
        .layer(middleware::from_fn_with_state(Arc::clone(&hall), guard::every_request))
        .with_state(hall)
}

async fn look_up(
    State(hall): State<Arc<Hall>>,
    _: Host,
    Path(serial): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Value>, Problem> {
    judge(&hall, headers, move |_| number_in(&serial).ok_or_else(|| message!("hall-bad-serial"))).await
}

/// The best card of a book's page.
async fn look_up_book(
    State(hall): State<Arc<Hall>>,
    _: Host,
    Path(book): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Value>, Problem> {
    let best = move |game: &Game| game.best_in_book(number_in(&book)?);
    judge(&hall, headers, move |game| best(game).ok_or_else(|| message!("hall-bad-book"))).await
}

fn number_in(typed: &str) -> Option<u32> {
    crate::text::whole_number(&crate::text::plain(typed).replace([',', ' '], ""))
}

async fn judge(
    hall: &Hall,
    headers: HeaderMap,
    serial: impl FnOnce(&Game) -> Result<u32, Message> + Send + 'static,
) -> Result<Json<Value>, Problem> {
    let night = Arc::clone(&hall.snapshot().night);
    blocking(move || {
        let game =
            night.open_game().ok_or_else(|| Problem::new(StatusCode::CONFLICT, message!("night-no-game")))?;
        let serial = serial(game).map_err(|cause| Problem::new(StatusCode::NOT_FOUND, cause))?;
        let card = views::lookup(&night, game, serial, guard::language_of(&headers));
        card.map(Json).ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-bad-serial")))
    })
    .await
}
