//! Who may do what: the checks on every request, and the keys.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;

use super::problem::Problem;
use super::snapshot::Snapshot;
use super::state::Hall;
use crate::Language;
use crate::chance::digest;
use crate::night::Hex;
use crate::store::Retry;

const RESPONSE_HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) async fn every_request(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let snapshot = hall.snapshot();
    let may_enter = || {
        may_connect(&snapshot, peer.ip())
            .then_some(())
            .ok_or_else(|| Problem::new(StatusCode::FORBIDDEN, message!("hall-phones-off")))
    };
    let admitted = admit(&snapshot.addresses, request.headers()).and_then(|()| may_enter());
    drop(snapshot);
    answer(admitted, request, next).await
}

/// The language that a page asks for. Scripts ask for none, and get English.
pub(super) fn language_of(headers: &HeaderMap) -> Language {
    if headers.get("drawhall-language").is_some_and(|code| code == "zh") {
        Language::Chinese
    } else {
        Language::English
    }
}

/// Runs a request that has been admitted, and gives any answer the same protections.
pub(super) async fn answer(admitted: Result<(), Problem>, request: Request, next: Next) -> Response {
    let language = language_of(request.headers());
    let mut response = match admitted {
        // A panic would only close the connection, which a page takes for a program that has stopped.
        Ok(()) => match AssertUnwindSafe(next.run(request)).catch_unwind().await {
            Ok(response) => with_code(response).await,
            Err(_) => Problem::from(std::io::Error::other("a route panicked")).into_response(),
        },
        Err(problem) => problem.into_response(),
    };
    if let Some(problem) =
        response.extensions_mut().remove::<Problem>().filter(|_| language != Language::English)
    {
        *response.body_mut() = problem.response(language).into_body();
        response.headers_mut().remove(header::CONTENT_LENGTH);
    }
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The framework refuses some requests by itself, in plain text or none. Those get our JSON too.
async fn with_code(response: Response) -> Response {
    let is_json = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if is_json || !response.status().is_client_error() {
        return response;
    }
    let (parts, body) = response.into_parts();
    let cause = axum::body::to_bytes(body, 1 << 16).await.unwrap_or_default();
    let problem = match parts.status {
        StatusCode::METHOD_NOT_ALLOWED => Problem::new(parts.status, message!("hall-wrong-method")),
        status => Problem::malformed(status, &String::from_utf8_lossy(&cause)),
    };
    let mut response = problem.into_response();
    response
        .headers_mut()
        .extend(parts.headers.get(header::ALLOW).map(|methods| (header::ALLOW, methods.clone())));
    response
}

/// Whether someone at this address may be connected now.
pub(super) fn may_connect(snapshot: &Snapshot, peer: IpAddr) -> bool {
    peer.is_loopback() || snapshot.night.settings.phones
}

/// Another site's page can reach this server through a visitor's browser, but only under
/// that site's name or origin.
pub(super) fn admit(addresses: &[Ipv4Addr], headers: &HeaderMap) -> Result<(), Problem> {
    let forbidden = |message| Err(Problem::new(StatusCode::FORBIDDEN, message));
    let host =
        headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default().to_lowercase();
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(&*host, |(name, _)| name);
    if !["localhost", "127.0.0.1", "[::1]"].contains(&name)
        && !addresses.iter().any(|address| address.to_string() == name)
    {
        return forbidden(message!("hall-unknown-address"));
    }
    if headers.get_all(header::ORIGIN).iter().any(|origin| origin != format!("http://{host}").as_str()) {
        return forbidden(message!("hall-other-site"));
    }
    Ok(())
}

/// Who sent a request, by its `Authorization: Bearer` key. A wrong key is refused, not taken for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sender {
    Anyone,
    Player(u32),
    Host,
}

impl FromRequestParts<Arc<Hall>> for Sender {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Problem> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(Self::Anyone) };
        let bearer = value
            .to_str()
            .ok()
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let key = bearer.map_or("", |(_, key)| key);
        let player = key.split_once('.').and_then(|(id, secret)| {
            hall.snapshot()
                .night
                .player(id.parse().ok()?)
                .filter(|player| player.secret.opens(secret))
                .map(|player| Self::Player(player.id))
        });
        let sender = if hall.identity.token.opens(key) { Some(Self::Host) } else { player };
        sender.ok_or_else(|| Problem::new(StatusCode::UNAUTHORIZED, message!("hall-unknown-key")))
    }
}

/// Proof that the host sent a request.
pub(super) struct Host;

impl FromRequestParts<Arc<Hall>> for Host {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Problem> {
        match Sender::from_request_parts(parts, hall).await? {
            Sender::Host => Ok(Self),
            _ => Err(Problem::new(StatusCode::UNAUTHORIZED, message!("hall-needs-host"))),
        }
    }
}

/// The id of the player who sent a request.
pub(super) struct Phone(pub(super) u32);

impl FromRequestParts<Arc<Hall>> for Phone {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Problem> {
        match Sender::from_request_parts(parts, hall).await? {
            Sender::Player(id) => Ok(Self(id)),
            _ => Err(Problem::new(StatusCode::UNAUTHORIZED, message!("hall-needs-player"))),
        }
    }
}

/// Each sender's keys are their own, so nobody can fetch another's reply. Somebody with no key
/// is known by their address.
pub(super) fn retry(
    headers: &HeaderMap,
    (sender, peer): (Sender, Option<IpAddr>),
    route: &str,
    body: &[u8],
) -> Result<Option<Retry>, Problem> {
    let Some(value) = headers.get("idempotency-key") else { return Ok(None) };
    // The standard puts a key in quotes.
    let unquoted = |key: &str| match key.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) => inside.replace(r#"\""#, "\"").replace(r"\\", r"\"),
        None => key.to_owned(),
    };
    let key = value.to_str().ok().map(unquoted).filter(|key| (1..=200).contains(&key.len()));
    let key = key.ok_or_else(|| Problem::new(StatusCode::BAD_REQUEST, message!("hall-bad-retry-key")))?;
    let sender = match sender {
        Sender::Anyone if let Some(peer) = peer.filter(|&peer| peer != Ipv4Addr::LOCALHOST) => {
            peer.to_string()
        }
        Sender::Anyone => "anyone".to_owned(),
        Sender::Player(id) => id.to_string(),
        Sender::Host => "host".to_owned(),
    };
    Ok(Some(Retry {
        key: format!("{sender} {key}"),
        request: Hex(digest("request", &[route.as_bytes(), body])).to_string(),
    }))
}
