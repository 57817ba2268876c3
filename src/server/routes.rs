//! The HTTP API, which `docs/api.md` describes.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{ConnectInfo, Path, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::events::json_text;
use super::guard::{self, Host, Sender};
use super::problem::{Problem, blocking};
use super::state::Hall;
use super::{downloads, events, pages, planning, views};
use crate::night::{Action, Night};

const LARGEST_HOST_BODY: usize = 256 << 10;
const LARGEST_PLAYER_BODY: usize = 1 << 10;

pub(super) fn router(hall: Arc<Hall>) -> Router {
    let by_host = Action::ROUTES
        .iter()
        .fold(Router::new(), |router, route| router.route(&format!("/api/{route}"), post(host_action)));
    by_host
        .route("/api/state", get(events::state))
        .route("/api/events", get(events::stream))
        .route("/api/players", post(join))
        .route("/api/claims", post(claim))
        .route("/api/cards/{serial}", get(look_up))
        .route("/api/cards.pdf", get(downloads::cards))
        .route("/api/winners.csv", get(downloads::winners))
        .route("/api/games/{number}/receipt", get(downloads::receipt))
        .merge(pages::router())
        .merge(planning::router())
        .fallback(async || Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-page")))
        .layer(middleware::from_fn_with_state(Arc::clone(&hall), guard::every_request))
        .with_state(hall)
}

/// A request's JSON, where an empty body stands for `{}`, and its bytes.
async fn read<T: DeserializeOwned>(body: Body, limit: usize) -> Result<(T, Bytes), Problem> {
    let too_large = |_| Problem::new(StatusCode::PAYLOAD_TOO_LARGE, message!("hall-too-large", limit));
    let bytes = axum::body::to_bytes(body, limit).await.map_err(too_large)?;
    Ok((serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes })?, bytes))
}

async fn host_action(
    State(hall): State<Arc<Hall>>,
    _: Host,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let (route, (fields, bytes)) =
        (uri.path().trim_start_matches("/api/"), read::<Value>(body, LARGEST_HOST_BODY).await?);
    let retry = guard::retry(&headers, Sender::Host, route, &bytes)?;
    let action: Action = serde_json::from_value(json!({ route: fields }))?;
    let progress = |night: &Night| {
        let (game, calls) = (night.games.last(), views::calls(night));
        json!({
            "number": game.map(|game| game.number),
            "fingerprint": game.and_then(|game| game.fingerprint()),
            "ball": calls.last(), "call": calls.len(), "calls": calls,
        })
    };
    hall.act(retry, |_| Ok(action), progress).await.map(json_text)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Join {
    name: String,
    cards: Option<u32>,
}

async fn join(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    hall.limits.joins.allow(peer.ip())?;
    let (Join { name, cards }, bytes) = read(body, LARGEST_PLAYER_BODY).await?;
    let retry = guard::retry(&headers, Sender::Anyone, "players", &bytes)?;
    let newest = |night: &Night| {
        json!(
            night
                .players
                .last()
                .map(|player| json!({ "id": player.id, "key": format!("{}.{}", player.id, player.secret) }))
        )
    };
    hall.act(retry, move |_| Ok(Action::Join { name, cards: cards.unwrap_or(1) }), newest)
        .await
        .map(json_text)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    serial: Option<u32>,
}

async fn claim(
    State(hall): State<Arc<Hall>>,
    sender: Sender,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Problem> {
    let Sender::Player(player) = sender else {
        return Err(Problem::new(StatusCode::UNAUTHORIZED, message!("hall-needs-player")));
    };
    hall.limits.claims.allow(player)?;
    let (Claim { serial }, bytes) = read(body, LARGEST_PLAYER_BODY).await?;
    let verdicts = move |night: &Night| {
        let claimed = night
            .player(player)
            .into_iter()
            .flat_map(|player| player.serials().range())
            .filter(|&own| serial.is_none_or(|only| only == own));
        let cards: Vec<Value> =
            claimed.filter_map(|own| views::verdict(night, night.open_game()?, own)).collect();
        json!({ "win": cards.iter().any(|card| card["win"] == true), "cards": cards })
    };
    hall.act(
        guard::retry(&headers, sender, "claims", &bytes)?,
        move |_| Ok(Action::Claim { player, serial }),
        verdicts,
    )
    .await
    .map(json_text)
}

async fn look_up(
    State(hall): State<Arc<Hall>>,
    _: Host,
    Path(serial): Path<String>,
) -> Result<Json<Value>, Problem> {
    let night = Arc::clone(&hall.snapshot().night);
    blocking(move || {
        let game =
            night.open_game().ok_or_else(|| Problem::new(StatusCode::CONFLICT, message!("night-no-game")))?;
        let card = crate::text::whole_number(&crate::text::plain(&serial))
            .and_then(|serial| views::lookup(&night, game, serial));
        card.map(Json).ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-bad-serial")))
    })
    .await
}
