//! What the host's Plan tab asks, so that it works out no rule for itself. Nothing here changes the night.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::guard::{Host, language_of};
use super::problem::{Problem, blocking};
use super::state::Hall;
use super::titles::title;
use crate::Language;
use crate::bingo::{Pattern, Variant};
use crate::night::{PatternChoice, Refusal};
use crate::report::cards::{layout_json, rows_json};
use crate::report::patterns;
use crate::simulate::{Room, Simulation};

pub(super) fn router() -> Router<Arc<Hall>> {
    Router::new().route("/ui/deck", get(deck)).route("/ui/length", post(likely_length))
}

/// The deck's first card, to compare with the paper, its gallery of patterns, and the kinds to change to.
async fn deck(State(hall): State<Arc<Hall>>, _: Host, headers: HeaderMap) -> Json<Value> {
    let (deck, language) = (hall.snapshot().night.deck, language_of(&headers));
    let variant = deck.variant();
    let gallery = Pattern::built_in_names(variant).filter_map(|name| Pattern::built_in(variant, name));
    let titled = |pattern: Pattern| {
        let mut json = patterns::as_json(&pattern);
        json["title"] = title(&pattern, language).into();
        json["description"] = language.description(&pattern).into();
        json
    };
    let patterns: Value = gallery.map(titled).collect();
    Json(json!({
        "layout": layout_json(variant), "rows": deck.card(1).as_ref().map(rows_json), "patterns": patterns,
        "kinds": kinds(language),
    }))
}

/// Every kind of bingo with its label, the usual ones first.
fn kinds(language: Language) -> Value {
    let mut kinds = Variant::ALL.to_vec();
    kinds.sort_by_key(|&kind| lacks_usual_free_square(kind));
    let labelled = |kind: Variant| {
        let balls = kind.balls();
        let label = match kind.free_square() {
            Some(_) => message!("page-kind-free", balls),
            None if lacks_usual_free_square(kind) => message!("page-kind-no-free", balls),
            None => message!("page-kind", balls),
        };
        json!({ "name": kind, "label": language.say(&label) })
    };
    kinds.into_iter().map(labelled).collect()
}

fn lacks_usual_free_square(kind: Variant) -> bool {
    let mut alike = Variant::ALL.iter().filter(|other| other.layout().has_grid_of(kind.layout()));
    kind.free_square().is_none() && alike.any(|other| other.free_square().is_some())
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
