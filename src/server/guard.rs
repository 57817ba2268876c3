//! Who may do what: the checks on every request, and the keys.

use std::net::{IpAddr, Ipv4Addr};
use std::panic::AssertUnwindSafe;

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::FutureExt;

use crate::Language;
use crate::app::hall::Snapshot;
use crate::app::{Access, Hall, Problem, Sender, page_language};

const RESPONSE_HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; media-src blob:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) fn language_of(headers: &HeaderMap) -> Language {
    page_language(headers.get("drawhall-language").map_or(&[], HeaderValue::as_bytes))
}

pub(super) fn refusal(problem: &Problem, language: Language) -> Response {
    problem.reply(language).map(Body::from)
}

/// Runs a request that has been admitted, and gives any answer the same protections.
pub(super) async fn answer(admitted: Result<(), Problem>, request: Request, next: Next) -> Response {
    let language = language_of(request.headers());
    let mut response = match admitted {
        // A panic would only close the connection, which a page takes for a program that has stopped.
        Ok(()) => match AssertUnwindSafe(next.run(request)).catch_unwind().await {
            Ok(response) => with_code(response, language).await,
            Err(_) => refusal(&std::io::Error::other("a route panicked").into(), language),
        },
        Err(problem) => refusal(&problem, language),
    };
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The framework refuses some requests by itself, in plain text or none. Those get our JSON too.
async fn with_code(response: Response, language: Language) -> Response {
    let is_json = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if is_json || !response.status().is_client_error() {
        return response;
    }
    let (parts, body) = response.into_parts();
    let cause = axum::body::to_bytes(body, 1 << 16).await.unwrap_or_default();
    let problem = match parts.status {
        StatusCode::METHOD_NOT_ALLOWED => Problem::new(parts.status, message!("hall-wrong-method")),
        _ => Problem::malformed(&String::from_utf8_lossy(&cause)),
    };
    let mut response = refusal(&problem, language);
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

/// The key in `Authorization: Bearer`. It is empty if the header has something else.
pub(super) fn key_in(headers: &HeaderMap) -> Option<&str> {
    let value = headers.get(header::AUTHORIZATION)?.to_str().unwrap_or_default();
    let bearer = value.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Some(bearer.map_or("", |(_, key)| key))
}

/// Who sent a request to a hall. A wrong key is refused, not taken for none.
pub(super) fn identify(hall: &Hall, headers: &HeaderMap, access: Access) -> Result<Sender, Problem> {
    let locked = |cause| Problem::new(StatusCode::UNAUTHORIZED, cause);
    let sender = match key_in(headers).filter(|_| access != Access::Public) {
        Some(key) => hall.holder_of(key).ok_or_else(|| locked(message!("hall-unknown-key")))?,
        None => Sender::Anyone,
    };
    match (access, sender) {
        (Access::Host, Sender::Anyone | Sender::Player(_)) => Err(locked(message!("hall-needs-host"))),
        (Access::Player, Sender::Anyone | Sender::Host) => Err(locked(message!("hall-needs-player"))),
        _ => Ok(sender),
    }
}
