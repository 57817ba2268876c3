//! The three screens, built into the program, and the routes under `/ui/` that only they use.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use qrcode::QrCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::guard::Host;
use super::problem::{Problem, blocking};
use super::state::Hall;
use crate::bingo::Pattern;
use crate::night::{PatternChoice, Refusal};
use crate::report::cards::rows_json;
use crate::report::patterns;
use crate::simulate::{Room, Simulation};

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files!(
    "play.html" "play.css" "play.js" "room.html" "room.css" "room.js" "host.html" "host.css"
    "host/main.js" "host/session.js" "host/controls.js" "host/plan.js" "host/programme.js"
    "host/picker.js" "host/caller.js" "host/checker.js" "host/phones.js" "host/winners.js"
    "common/base.css" "common/icon.svg" "common/api.js" "common/dom.js" "common/bingo.js"
);

pub(super) fn router() -> Router<Arc<Hall>> {
    let with_files = FILES.iter().fold(Router::new(), |router, &(name, content)| {
        let (path, kind) = match name.rsplit_once('.') {
            Some(("play", "html")) => ("/".to_owned(), "text/html; charset=utf-8"),
            Some((page, "html")) => (format!("/{page}"), "text/html; charset=utf-8"),
            Some((_, "css")) => (format!("/ui/{name}"), "text/css; charset=utf-8"),
            Some((_, "svg")) => (format!("/ui/{name}"), "image/svg+xml"),
            _ => (format!("/ui/{name}"), "text/javascript; charset=utf-8"),
        };
        router.route(&path, get(async move || ([(header::CONTENT_TYPE, kind)], content)))
    });
    with_files
        .route("/ui/qr.svg", get(join_code))
        .route("/ui/deck", get(deck))
        .route("/ui/length", post(likely_length))
}

async fn join_code(State(hall): State<Arc<Hall>>) -> Result<Response, Problem> {
    let code = hall.snapshot().join_url().and_then(|url| QrCode::new(url).ok());
    let code = code.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-phones-off")))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<qrcode::render::svg::Color<'_>>().build())
        .into_response())
}

/// The deck's first card, to compare with the paper, and the gallery of patterns for it.
async fn deck(State(hall): State<Arc<Hall>>, _: Host) -> Json<Value> {
    let deck = hall.snapshot().night.deck;
    let gallery =
        Pattern::built_in_names(deck.variant()).filter_map(|name| Pattern::built_in(deck.variant(), name));
    let patterns: Value = gallery.map(|pattern| patterns::as_json(&pattern)).collect();
    Json(json!({ "rows": deck.card(1).as_ref().map(rows_json), "patterns": patterns }))
}

#[derive(Deserialize)]
struct Question {
    pattern: PatternChoice,
    cards: u32,
}

async fn likely_length(
    State(hall): State<Arc<Hall>>,
    _: Host,
    Json(question): Json<Question>,
) -> Result<Json<Value>, Problem> {
    let variant = hall.snapshot().night.variant();
    blocking(move || {
        let (pattern, cards) = (&question.pattern.resolve(variant)?, question.cards.clamp(1, 10_000));
        let simulated =
            || Simulation::new(b"likely length").in_room(&Room { pattern, cards, deck: None }, 2000);
        let length = match pattern.game_length(cards) {
            Some(exact) => exact,
            None => simulated().map_err(Refusal::Invalid)?.length,
        };
        Ok(Json(json!({ "median": length.quantile(0.5), "range": length.usual_range() })))
    })
    .await
}
