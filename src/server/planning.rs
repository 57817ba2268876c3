//! What the host's Plan tab asks, so that it works out no rule for itself. Nothing here changes the night.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::guard::{Host, language_of};
use super::lists::{order_json, preview_json};
use super::problem::{Problem, blocking};
use super::state::Hall;
use crate::Language;
use crate::bingo::{Pack, Pattern, Variant};
use crate::night::{Nicknames, Night, PatternChoice, Refusal};
use crate::report::odds::bingo::Worked;
use crate::report::odds::outlook;
use crate::report::patterns::{self, title};
use crate::simulate::{Room, Simulation};

pub(super) fn router() -> Router<Arc<Hall>> {
    Router::new().route("/ui/deck", get(deck)).route("/ui/length", post(likely_length))
}

/// A planned game, or without an id, the night.
#[derive(Deserialize)]
struct Whose {
    id: Option<u32>,
}

fn pack_of(night: &Night, id: Option<u32>) -> &Pack {
    night.programme.iter().find(|plan| Some(plan.id) == id).map_or(&night.pack, |plan| night.pack_of(plan))
}

/// The deck's first card, to compare with the paper, its gallery of patterns, and the kinds to change to.
async fn deck(
    State(hall): State<Arc<Hall>>,
    _: Host,
    headers: HeaderMap,
    Query(Whose { id }): Query<Whose>,
) -> Json<Value> {
    let (snapshot, language) = (hall.snapshot(), language_of(&headers));
    let pack = pack_of(&snapshot.night, id);
    let variant = pack.variant();
    let gallery = Pattern::built_in_names(variant).filter_map(|name| Pattern::built_in(variant, name));
    let titled = |pattern: Pattern| {
        let mut json = patterns::as_json(&pattern);
        json["title"] = title(&pattern, language).into();
        json["description"] = language.description(&pattern).into();
        json
    };
    let mut json = preview_json(pack, 1, language);
    (json["patterns"], json["kinds"]) = (gallery.map(titled).collect(), kinds(language));
    (json["list"], json["nicknames"]) = (json!(order_json(pack)), json!(Nicknames::traditional_for(variant)));
    Json(json)
}

/// Every kind of bingo with its label, the usual ones first.
fn kinds(language: Language) -> Value {
    let mut kinds = Variant::ALL.to_vec();
    kinds.sort_by_key(|&kind| (kind.layout().never_repeats, lacks_usual_free_square(kind)));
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
    id: Option<u32>,
}

async fn likely_length(
    State(hall): State<Arc<Hall>>,
    _: Host,
    headers: HeaderMap,
    Json(question): Json<Question>,
) -> Result<Json<Value>, Problem> {
    let night = Arc::clone(&hall.snapshot().night);
    blocking(move || {
        let pack = pack_of(&night, question.id);
        let (pattern, cards) = (&question.pattern.resolve(pack.variant())?, question.cards.clamp(1, 10_000));
        let skips = night.settings.skip_columns && !night.settings.cage;
        let plan = night.programme.iter().find(|plan| skips && Some(plan.id) == question.id);
        let skipped = plan.map(|plan| plan.unused_columns(pack.variant())).filter(|columns| {
            !columns.is_empty() && columns.iter().all(|&column| !pattern.uses_column(usize::from(column) - 1))
        });
        let worked = match skipped.and_then(|columns| pattern.game_length_without(cards, &columns)) {
            Some(length) => Worked::Exact(length),
            None => {
                let simulate = |room: &Room<'_>, games: u64| {
                    Simulation::new(b"likely length").in_room(room, games.min(2000))
                };
                Worked::out(Room::new(pattern, cards).with_balls(pack.deck().balls()), 1, simulate)
                    .map_err(Refusal::Invalid)?
            }
        };
        let outlook = match &worked {
            Worked::OfItems(odds) => {
                Some(language_of(&headers).say(&outlook::sentence(pattern, cards, odds)))
            }
            _ => None,
        };
        let length = worked.length();
        Ok(Json(json!({ "median": length.quantile(0.5), "range": length.usual_range(), "outlook": outlook })))
    })
    .await
}
