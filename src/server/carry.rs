//! Turns an HTTP request into one for a route of the application.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{ConnectInfo, RawPathParams, Request};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{MethodFilter, on};
use tokio::sync::Semaphore;

use super::guard::{language_of, refusal};
use crate::app::{self, Access, BodyLimit, Problem, Route, Sender};

const SLOWEST_BODY: Duration = Duration::from_secs(15);
/// So many jobs run at once. Guests get only half, so that the host and the caller never queue behind them.
pub(super) const THREADS: usize = 8;
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// `identify` says who sent a request, or refuses it.
pub(super) fn router<S: Send + Sync + 'static>(
    state: Arc<S>,
    routes: Vec<Route<S>>,
    identify: impl Fn(&S, &HeaderMap, Access) -> Result<Sender, Problem> + Clone + Send + Sync + 'static,
) -> Router {
    let for_guests = Arc::new(Semaphore::new(THREADS / 2));
    let router = routes.into_iter().map(Arc::new).fold(Router::new(), |router, route| {
        let method = MethodFilter::try_from(route.method.clone()).expect("it is GET or POST");
        let (path, state, identify) = (route.path.clone(), Arc::clone(&state), identify.clone());
        let for_guests = Arc::clone(&for_guests);
        let handler = async move |ConnectInfo(peer): ConnectInfo<SocketAddr>,
                                  params: RawPathParams,
                                  request: Request| {
            let language = language_of(request.headers());
            let place = params.iter().map(|(_, value)| value).collect();
            let answer = async {
                let sender = identify(&state, request.headers(), route.access)?;
                let request = read(request, route.limit(sender), sender, peer.ip(), place).await?;
                let turn = if sender == Sender::Host { None } else { for_guests.acquire_owned().await.ok() };
                // Jobs may be slow, and mustn't hold up the threads that serve the screens.
                let work = tokio::task::spawn_blocking(move || (route.answer(&state, request), turn).0);
                work.await.map_err(std::io::Error::from)?
            };
            answer.await.unwrap_or_else(|problem| problem.reply(language)).map(Body::from)
        };
        router.route(&path, on(method, handler))
    });
    router.fallback(async |headers: HeaderMap| refusal(&Problem::unknown_page(), language_of(&headers)))
}

async fn read(
    request: Request,
    limit: BodyLimit,
    sender: Sender,
    peer: IpAddr,
    place: String,
) -> Result<app::Request, Problem> {
    let (parts, body) = request.into_parts();
    Ok(app::Request {
        body: bytes_of(body, limit).await?,
        sender,
        peer,
        language: language_of(&parts.headers),
        now: START.elapsed(),
        place,
        query: parts.uri.query().unwrap_or_default().into(),
        retry_key: retry_key(&parts.headers, sender, peer)?,
    })
}

/// Only the host sends files, which may take any time.
async fn bytes_of(body: Body, limit: BodyLimit) -> Result<Bytes, Problem> {
    let patience =
        if matches!(limit, BodyLimit::Phone | BodyLimit::Form) { SLOWEST_BODY } else { Duration::MAX };
    let read = tokio::time::timeout(patience, axum::body::to_bytes(body, limit.bytes())).await;
    let read = read.map_err(|_| Problem::new(StatusCode::REQUEST_TIMEOUT, message!("hall-too-slow")))?;
    read.map_err(|_| limit.refusal())
}

/// Each sender's keys are their own, so nobody can fetch another's reply. Somebody with no key
/// is known by their address.
fn retry_key(headers: &HeaderMap, sender: Sender, peer: IpAddr) -> Result<Option<String>, Problem> {
    let Some(value) = headers.get("idempotency-key") else { return Ok(None) };
    // The standard puts a key in quotes.
    let unquoted = |key: &str| match key.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) => inside.replace(r#"\""#, "\"").replace(r"\\", r"\"),
        None => key.to_owned(),
    };
    let key = value.to_str().ok().map(unquoted).filter(|key| (1..=200).contains(&key.len()));
    let key = key.ok_or_else(|| message!("hall-bad-retry-key"))?;
    let sender = match sender {
        Sender::Anyone if peer != Ipv4Addr::LOCALHOST => peer.to_string(),
        Sender::Anyone => "anyone".to_owned(),
        Sender::Player(id) => id.to_string(),
        Sender::Host => "host".to_owned(),
    };
    Ok(Some(format!("{sender} {key}")))
}
