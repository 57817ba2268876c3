//! The state, once or as server-sent events. Every event is a full snapshot, so a screen that
//! misses some is right again with the next, and a stalled one holds up nobody.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{ConnectInfo, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use tokio::sync::watch;

use super::guard::{Sender, language_of, may_connect};
use super::problem::Problem;
use super::snapshot::Snapshot;
use super::state::Hall;
use super::views::{HostView, SeatView};
use crate::Language;

pub(super) const EVENT_STREAM: &str = "text/event-stream";
const HEARTBEAT: Duration = Duration::from_secs(10);
/// Safari can hold a chunk until the next arrives, so a comment follows each event by itself.
const NUDGE: Duration = Duration::from_millis(150);

/// The start of an event, with its sender's own part. The public state ends it.
struct Opening {
    sender: Sender,
    language: Language,
    /// The host's page matches events to the answers that it has had.
    has_revisions: bool,
    host: HostView,
    seat: SeatView,
    text: Bytes,
}

impl Opening {
    fn new(sender: Sender, language: Language, has_revisions: bool) -> Self {
        let (host, seat) = Default::default();
        Self { sender, language, has_revisions, host, seat, text: Bytes::from_static(b"data: {") }
    }

    fn of(&mut self, snapshot: &Snapshot) -> Bytes {
        let language = self.language;
        let own = match self.sender {
            Sender::Anyone => None,
            Sender::Host if self.has_revisions => Some(format!(
                r#""revision":{},"host":{}"#,
                snapshot.revision,
                self.host.json(snapshot, language)
            )),
            Sender::Host => Some(format!(r#""host":{}"#, self.host.json(snapshot, language))),
            Sender::Player(id) => {
                self.seat.changed_json(snapshot, id, language).map(|you| format!(r#""you":{you}"#))
            }
        };
        own.into_iter().for_each(|own| self.text = format!("data: {{{own},").into());
        self.text.clone()
    }
}

pub(super) fn json_text(json: impl Into<Body>) -> Response {
    ([(CONTENT_TYPE, "application/json")], json.into()).into_response()
}

pub(super) async fn state(State(hall): State<Arc<Hall>>, sender: Sender, headers: HeaderMap) -> Response {
    let (snapshot, language) = (hall.snapshot(), language_of(&headers));
    let opening = Opening::new(sender, language, false).of(&snapshot);
    json_text([&opening["data: ".len()..], snapshot.public[language].trim_ascii_end()].concat())
}

struct Stream {
    peer: IpAddr,
    opening: Opening,
    /// The rest of the event that has been begun. It is shared, and goes out in the same write.
    ending: Option<Bytes>,
    silence: Duration,
    changes: watch::Receiver<Arc<Snapshot>>,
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
        let snapshot = Arc::clone(&self.changes.borrow_and_update());
        (self.ending, self.silence) = (Some(snapshot.public[self.opening.language].clone()), NUDGE);
        may_connect(&snapshot, self.peer).then(|| (Ok(self.opening.of(&snapshot)), self))
    }
}

pub(super) async fn stream(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    sender: Sender,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let (mut changes, peer) =
        (if sender == Sender::Host { &hall.changes } else { &hall.news }.subscribe(), peer.ip());
    // So that the first event comes at once.
    changes.mark_changed();
    let opening = Opening::new(sender, language_of(&headers), uri.path().starts_with("/ui/"));
    let stream =
        Stream { _seat: hall.limits.seat(peer)?, peer, opening, ending: None, silence: HEARTBEAT, changes };
    let body = Body::from_stream(futures_util::stream::unfold(stream, Stream::next));
    Ok(([(CONTENT_TYPE, EVENT_STREAM)], body).into_response())
}
