//! Serves connections, and keeps idle ones from crowding out the host and the phones.

use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::header::CONTENT_TYPE;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, JoinSet};

use super::events::EVENT_STREAM;

/// How long a connection may wait before, or between, its requests.
const LONGEST_IDLE: Duration = Duration::from_secs(15);
const MOST_FROM_ONE_ADDRESS: usize = 100;
const MOST_IN_ALL: u64 = 12_000;
/// Open files that are left for the night's own, and for fonts.
const OTHER_FILES: u64 = 48;
/// Places that phones can't take.
const KEPT_FOR_LAPTOP: usize = 16;

pub(super) struct Connections {
    most: usize,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    last_id: u64,
    count: usize,
    by_address: HashMap<IpAddr, usize>,
    /// Those that carry no stream, oldest first. They may be closed to make room.
    idle: BTreeMap<u64, (IpAddr, AbortHandle)>,
}

/// A connection's place, which is given up when it ends.
struct Place(Arc<Connections>, u64, IpAddr);

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = self.0.open();
        open.idle.remove(&self.1);
        open.count -= 1;
        if open.by_address.get_mut(&self.2).is_some_and(|count| std::mem::replace(count, *count - 1) == 1) {
            open.by_address.remove(&self.2);
        }
    }
}

impl Connections {
    pub(super) fn new(open_files: u64) -> Arc<Self> {
        let most = open_files.saturating_sub(OTHER_FILES).clamp(2 * KEPT_FOR_LAPTOP as u64, MOST_IN_ALL);
        Arc::new(Self { most: most as usize, open: Mutex::default() })
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if there is no room, even after closing the oldest idle connection.
    fn admit(self: &Arc<Self>, peer: IpAddr) -> Option<Place> {
        let mut open = self.open();
        let is_greedy = open.by_address.get(&peer).is_some_and(|&count| count >= MOST_FROM_ONE_ADDRESS);
        let most = self.most - if peer == Ipv4Addr::LOCALHOST { 0 } else { KEPT_FOR_LAPTOP };
        let mut closed = None;
        if is_greedy || open.count >= most {
            let (&id, _) = open.idle.iter().find(|(_, (other, _))| !is_greedy || *other == peer)?;
            closed = open.idle.remove(&id);
        }
        (open.last_id, open.count) = (open.last_id + 1, open.count + 1);
        *open.by_address.entry(peer).or_default() += 1;
        let place = Place(Arc::clone(self), open.last_id, peer);
        drop(open);
        closed.into_iter().for_each(|(_, task)| task.abort());
        Some(place)
    }

    /// Ends with all its connections when it is aborted.
    pub(super) async fn serve(self: Arc<Self>, listener: TcpListener, app: Router) {
        let mut tasks = JoinSet::new();
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // Most likely there are no open files left, until some connection ends.
                tokio::time::sleep(Duration::from_millis(20)).await;
                continue;
            };
            while tasks.try_join_next().is_some() {}
            if let Some(place) = self.admit(peer.ip()) {
                // Locked first, so that it can't have ended or begun a stream before it is listed.
                let (id, mut open) = (place.1, self.open());
                open.idle.insert(id, (peer.ip(), tasks.spawn(converse(stream, peer, app.clone(), place))));
            }
        }
    }
}

async fn converse(stream: TcpStream, peer: SocketAddr, app: Router, place: Place) {
    // A call is one small message, which mustn't wait to be sent with the next.
    let _ = stream.set_nodelay(true);
    let (app, place) = (TowerToHyperService::new(app), &place);
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        let answer = app.call(request);
        async move {
            answer.await.inspect(|response| {
                if response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == EVENT_STREAM) {
                    place.0.open().idle.remove(&place.1);
                }
            })
        }
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE).max_buf_size(64 << 10);
    // A phone that has walked away is no news.
    let _ = http.serve_connection(TokioIo::new(stream), service).await;
}
