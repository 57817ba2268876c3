//! The state, once or as server-sent events. Every event is a full snapshot, so a screen that
//! misses some is right again with the next, and a stalled one holds up nobody.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{ConnectInfo, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use tokio::sync::watch;

use super::guard::{Sender, may_connect};
use super::problem::Problem;
use super::snapshot::Snapshot;
use super::state::Hall;
use super::views::{self, Seat};

const HEARTBEAT: Duration = Duration::from_secs(10);

/// The public state, with the sender's own part added.
struct View {
    sender: Sender,
    seat: Option<(Seat, String)>,
}

impl View {
    fn json(&mut self, snapshot: &Snapshot) -> String {
        let with = |key: &str, own: &str| format!("{{\"{key}\":{own},{}", &snapshot.public[1..]);
        match self.sender {
            Sender::Anyone => snapshot.public.to_string(),
            Sender::Host => with("host", &views::host(snapshot).to_string()),
            Sender::Player(id) => {
                let seat = Seat::of(&snapshot.night, id);
                if seat.as_ref() != self.seat.as_ref().map(|known| &known.0) {
                    self.seat = seat.map(|seat| (seat.clone(), seat.view().to_string()));
                }
                with("you", self.seat.as_ref().map_or("null", |known| &known.1))
            }
        }
    }
}

pub(super) fn json_text(json: String) -> Response {
    ([(CONTENT_TYPE, "application/json")], json).into_response()
}

pub(super) async fn state(State(hall): State<Arc<Hall>>, sender: Sender) -> Response {
    json_text(View { sender, seat: None }.json(&hall.snapshot()))
}

struct Stream {
    hall: Arc<Hall>,
    peer: IpAddr,
    view: View,
    changes: watch::Receiver<Arc<Snapshot>>,
    news: watch::Receiver<()>,
    _seat: Arc<()>,
}

impl Stream {
    async fn next(mut self) -> Option<(Result<String, Infallible>, Self)> {
        let changed = async {
            if self.view.sender == Sender::Host {
                self.changes.changed().await
            } else {
                self.news.changed().await
            }
        };
        let has_changed = tokio::time::timeout(HEARTBEAT, changed).await.is_ok();
        let snapshot = self.hall.snapshot();
        let event = if has_changed {
            format!("data: {}\n\n", self.view.json(&snapshot))
        } else {
            ": heartbeat\n\n".into()
        };
        may_connect(&snapshot, self.peer).then_some((Ok(event), self))
    }
}

pub(super) async fn stream(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    sender: Sender,
) -> Result<Response, Problem> {
    let (mut changes, mut news) = (hall.changes.subscribe(), hall.news.subscribe());
    // So that the first event comes at once.
    changes.mark_changed();
    news.mark_changed();
    let stream = Stream {
        _seat: hall.limits.seat(peer.ip())?,
        hall,
        peer: peer.ip(),
        view: View { sender, seat: None },
        changes,
        news,
    };
    Ok((
        [(CONTENT_TYPE, "text/event-stream")],
        Body::from_stream(futures_util::stream::unfold(stream, Stream::next)),
    )
        .into_response())
}
