//! The state as server-sent events. Every event is a full snapshot, so a screen that misses some is
//! right again with the next, and a stalled one holds up nobody.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{ConnectInfo, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::watch;

use super::guard::{identify, language_of, may_connect, refusal};
use crate::app::hall::Feed;
use crate::app::{Access, Hall, Problem, Sender};

pub(super) const EVENT_STREAM: &str = "text/event-stream";
const HEARTBEAT: Duration = Duration::from_secs(10);
/// Safari can hold a chunk until the next arrives, so a comment follows each event by itself.
const NUDGE: Duration = Duration::from_millis(150);
/// A phone has one stream, and the laptop a few; the rest is room for stale ones.
const MOST_FROM_ONE_ADDRESS: usize = 50;

/// Wakes those who wait for a hall to change.
#[derive(Clone, Default)]
pub(super) struct Changes {
    pub(super) all: watch::Sender<()>,
    public: watch::Sender<()>,
}

impl Changes {
    pub(super) fn announce(&self, is_news: bool) {
        self.all.send_replace(());
        self.public.send_if_modified(|()| is_news);
    }
}

struct Streams {
    hall: Arc<Hall>,
    changes: Changes,
    seats: Mutex<HashMap<IpAddr, Weak<()>>>,
}

pub(super) fn router(hall: Arc<Hall>, changes: Changes) -> Router {
    let streams = Arc::new(Streams { hall, changes, seats: Mutex::default() });
    Router::new().route("/api/events", get(stream)).route("/ui/events", get(stream)).with_state(streams)
}

impl Streams {
    /// A place for one more stream from an address, which is freed by dropping it.
    fn seat(&self, peer: IpAddr) -> Result<Arc<()>, Problem> {
        let mut seats = self.seats.lock().unwrap_or_else(PoisonError::into_inner);
        // Only when it is full, since a whole hall reconnects at once after a restart.
        if seats.len() == seats.capacity() {
            seats.retain(|_, taken| taken.strong_count() > 0);
        }
        let seat = seats.get(&peer).and_then(Weak::upgrade).unwrap_or_default();
        seats.insert(peer, Arc::downgrade(&seat));
        let is_free = Arc::strong_count(&seat) <= MOST_FROM_ONE_ADDRESS;
        is_free
            .then_some(seat)
            .ok_or_else(|| Problem::new(StatusCode::TOO_MANY_REQUESTS, message!("hall-too-many-pages")))
    }

    fn open(&self, peer: IpAddr, uri: &Uri, headers: &HeaderMap) -> Result<Stream, Problem> {
        let sender = identify(&self.hall, headers, Access::Anyone)?;
        let mut changes =
            if sender == Sender::Host { &self.changes.all } else { &self.changes.public }.subscribe();
        // So that the first event comes at once.
        changes.mark_changed();
        let feed = Feed::new(sender, language_of(headers), "data: ", uri.path().starts_with("/ui/"));
        let hall = Arc::clone(&self.hall);
        Ok(Stream { _seat: self.seat(peer)?, hall, peer, feed, ending: None, silence: HEARTBEAT, changes })
    }
}

struct Stream {
    hall: Arc<Hall>,
    peer: IpAddr,
    feed: Feed,
    /// The rest of the event that has been begun. It is shared, and goes out in the same write.
    ending: Option<Bytes>,
    silence: Duration,
    changes: watch::Receiver<()>,
    _seat: Arc<()>,
}

impl Stream {
    async fn next(mut self) -> Option<(Result<Bytes, Infallible>, Self)> {
        if let Some(ending) = self.ending.take() {
            return Some((Ok(ending), self));
        }
        let silence = std::mem::replace(&mut self.silence, HEARTBEAT);
        if tokio::time::timeout(silence, self.changes.changed()).await.is_err() {
            return Some((Ok(Bytes::from_static(b": heartbeat\n\n")), self));
        }
        let snapshot = self.hall.snapshot();
        let [opening, ending] = self.feed.next(&snapshot);
        (self.ending, self.silence) = (Some(ending), NUDGE);
        may_connect(&snapshot, self.peer).then_some((Ok(opening), self))
    }
}

async fn stream(
    State(streams): State<Arc<Streams>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    match streams.open(peer.ip(), &uri, &headers) {
        Ok(stream) => {
            let body = Body::from_stream(futures_util::stream::unfold(stream, Stream::next));
            ([(CONTENT_TYPE, EVENT_STREAM)], body).into_response()
        }
        Err(problem) => refusal(&problem, language_of(&headers)),
    }
}
