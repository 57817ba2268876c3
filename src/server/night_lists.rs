//! The hall's routes for words and pictures.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::actions::{self, Asked};
use super::guard::{Host, language_of};
use super::lists::{self, FileName, ListOrder};
use super::problem::{Problem, blocking};
use super::state::Hall;
use crate::bingo::{Deck, Item, Pack};
use crate::night::Action;
use crate::{Language, Message};

pub(super) fn router() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/list", post(use_list))
        .route("/api/list/file", post(take_file))
        .route("/api/pictures/{id}", get(picture))
        .route("/ui/list/preview", post(preview))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Request {
    list: Option<ListOrder>,
    /// The id of a planned game, if the list is for that alone.
    id: Option<u32>,
    deck: String,
    /// How many will play, for the preview.
    cards: u32,
}

impl Hall {
    fn picture(&self, id: &str) -> Option<Item> {
        let night = &self.snapshot().night;
        let mut items = night.lists().flat_map(|list| list.items());
        items.find(|item| item.picture.as_deref() == Some(id)).cloned().or_else(|| self.uploads.find(id))
    }

    fn pack_for(&self, request: &Request, language: Language) -> Result<Option<Pack>, Problem> {
        let deck =
            Some(request.deck.trim()).filter(|code| !code.is_empty()).map(str::parse::<Deck>).transpose();
        let deck = deck.map_err(|error| message!("night-bad-deck", error = Message::from(error)))?;
        request
            .list
            .as_ref()
            .map(|list| list.pack(deck, |id| self.picture(id), &mut self.chance(), language))
            .transpose()
    }
}

async fn use_list(
    State(hall): State<Arc<Hall>>,
    _: Host,
    headers: HeaderMap,
    asked: Asked<Request>,
) -> Result<Response, Problem> {
    let (Asked { body, terms, .. }, same) = (asked, Arc::clone(&hall));
    let (id, is_declared) = (body.id, !body.deck.trim().is_empty());
    let pack = blocking(move || same.pack_for(&body, language_of(&headers))).await?;
    actions::take(&hall, terms, Action::UseList { id, pack, is_declared }).await
}

async fn preview(
    State(hall): State<Arc<Hall>>,
    _: Host,
    headers: HeaderMap,
    asked: Asked<Request>,
) -> Result<Json<Value>, Problem> {
    blocking(move || {
        let (request, language) = (asked.body, language_of(&headers));
        let pack = hall.pack_for(&request, language)?;
        let mut preview = json!(pack.map(|pack| lists::preview_json(&pack, request.cards, language)));
        request.list.iter().for_each(|list| preview["notes"] = list.notes(language));
        Ok(Json(preview))
    })
    .await
}

async fn take_file(
    State(hall): State<Arc<Hall>>,
    _: Host,
    headers: HeaderMap,
    Query(FileName { name }): Query<FileName>,
    body: Body,
) -> Result<Json<Value>, Problem> {
    let bytes = lists::file_in(body).await?;
    blocking(move || hall.uploads.take(&name, &bytes, language_of(&headers)).map(Json)).await
}

async fn picture(State(hall): State<Arc<Hall>>, Path(id): Path<String>) -> Result<Response, Problem> {
    lists::picture_response(hall.picture(&id))
}
