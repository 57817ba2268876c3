//! Reading an action's request, and the host's own actions.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Query, Request, State};
use axum::http::{HeaderValue, StatusCode};
use axum::response::Response;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::events::json_text;
use super::guard::{self, Host, Sender};
use super::problem::Problem;
use super::state::{Hall, Terms};
use super::views;
use crate::night::{Action, Night};

const LARGEST_HOST_BODY: usize = 256 << 10;
const LARGEST_PLAYER_BODY: usize = 1 << 10;
const SLOWEST_BODY: Duration = Duration::from_secs(15);

/// A POST's JSON, where an empty body stands for `{}`, and what its sender asks beside.
pub(super) struct Asked<T> {
    pub(super) route: String,
    pub(super) body: T,
    pub(super) terms: Terms,
}

#[derive(Deserialize)]
struct Conditions {
    seen: Option<String>,
    careful: Option<String>,
}

async fn bytes_of(body: Body, limit: usize) -> Result<axum::body::Bytes, Problem> {
    let read = tokio::time::timeout(SLOWEST_BODY, axum::body::to_bytes(body, limit)).await;
    let read = read.map_err(|_| Problem::new(StatusCode::REQUEST_TIMEOUT, message!("hall-too-slow")))?;
    read.map_err(|_| Problem::new(StatusCode::PAYLOAD_TOO_LARGE, message!("hall-too-large", limit)))
}

impl<T: DeserializeOwned> FromRequest<Arc<Hall>> for Asked<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, hall: &Arc<Hall>) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let route = parts.uri.path().splitn(3, '/').last().unwrap_or_default().to_owned();
        // Anybody may join, whatever key they carry.
        let sender = if route == "players" {
            Sender::Anyone
        } else {
            Sender::from_request_parts(&mut parts, hall).await?
        };
        let bytes =
            bytes_of(body, if sender == Sender::Host { LARGEST_HOST_BODY } else { LARGEST_PLAYER_BODY })
                .await?;
        let body = serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes })?;
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let retry = guard::retry(&parts.headers, (sender, peer), &route, &bytes)?;
        let query = Query::<Conditions>::try_from_uri(&parts.uri);
        let Query(Conditions { seen, careful }) =
            query.map_err(|error| Problem::malformed(error.status(), &error.body_text()))?;
        Ok(Self { route, body, terms: Terms { retry, seen, is_careful: careful.is_some() } })
    }
}

pub(super) async fn by_host(
    State(hall): State<Arc<Hall>>,
    _: Host,
    asked: Asked<Value>,
) -> Result<Response, Problem> {
    take(&hall, asked.terms, serde_json::from_value(json!({ asked.route: asked.body }))?).await
}

/// Takes one of the host's actions, and answers with how the latest game stands.
pub(super) async fn take(hall: &Arc<Hall>, terms: Terms, action: Action) -> Result<Response, Problem> {
    let progress = |night: &Night| {
        let (game, calls) = (night.games.last(), views::calls(night));
        json!({
            "number": game.map(|game| game.number),
            "fingerprint": game.and_then(|game| game.fingerprint),
            "ball": calls.last(), "call": calls.len(), "calls": calls,
        })
    };
    let mut response = json_text(hall.act(terms, |_| Ok(action), progress).await?);
    response.headers_mut().insert("drawhall-revision", HeaderValue::from(hall.snapshot().revision));
    Ok(response)
}
