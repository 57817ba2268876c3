//! Serves a night, and keeps its time.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::Response;
use tokio::runtime::Runtime;
use tokio::task::spawn_blocking;

use super::connections::Connections;
use super::events::{self, Changes};
use super::network::{self, Notify};
use super::{carry, guard, pages};
use crate::app::hall::{NightOptions, Venue};
use crate::app::home::RunningNight;
use crate::app::{Hall, Problem};
use crate::store::{DeckShelf, Place, fonts, newer_rescue};
use crate::{Chance, Message};

const PAGES: [(&str, &str); 3] = [("/", "play"), ("/host", "host"), ("/room", "room")];

/// A hall that is taking requests.
pub(crate) struct HallServer {
    runtime: Runtime,
    hall: Arc<Hall>,
    pub(crate) is_resumed: bool,
}

impl HallServer {
    pub(crate) fn start(
        place: &Place,
        options: &NightOptions,
        port: Option<u16>,
        chance: Chance,
        notify: Notify,
    ) -> Result<Self, Message> {
        // Each phone holds a connection open, and some systems allow only 256 to begin with.
        let open_files = rlimit::increase_nofile_limit(65_536)
            .inspect_err(|error| notify(message!("host-few-files", error)));
        let connections = Connections::new(open_files.unwrap_or(256));
        let failed = |error: std::io::Error| message!("host-cannot-listen", error);
        let runtime = runtime().map_err(failed)?;
        let inside_runtime = runtime.enter();

        newer_rescue(&place.path)
            .into_iter()
            .for_each(|copy| notify(message!("host-newer-rescue", copy = copy.display())));
        let (changes, mut listener, mut earlier_port) = (Changes::default(), None, None);
        let venue = venue(changes.clone(), options.decks.clone());
        let hall = Arc::new(Hall::open(place, options, chance, venue, |last_port| {
            earlier_port = last_port;
            let listener = listener.insert(network::listen_on_loopback(port, last_port)?);
            Ok(listener.local_addr().map_err(failed)?.port())
        })?);
        // A night that was begun in a browser has had no port.
        let is_lost =
            |&earlier: &u16| ![0, hall.identity.port].contains(&earlier) && port.is_none_or(|port| port == 0);
        if let Some(port) = earlier_port.filter(is_lost) {
            notify(message!("host-port-moved", port));
            hall.report_move(message!("host-port-moved", port));
        }

        let app = carry::router(Arc::clone(&hall), Hall::routes(), guard::identify)
            .merge(events::router(Arc::clone(&hall), changes.clone()))
            .merge(pages::router(&PAGES, &["common", "host", "play", "room", "show"]))
            .layer(middleware::from_fn_with_state(Arc::clone(&hall), every_request));
        let mut lan = network::Lan::new(Arc::clone(&hall), app.clone(), Arc::clone(&connections), notify);
        lan.refresh();
        tokio::spawn(lan.follow(changes.all.subscribe()));
        tokio::spawn(call_automatically(Arc::clone(&hall), changes));
        tokio::spawn(watch_file(Arc::clone(&hall)));
        tokio::spawn(connections.serve(listener.expect("an open hall has its port"), app));
        drop(inside_runtime);
        Ok(Self { runtime, hall, is_resumed: earlier_port.is_some() })
    }

    pub(crate) fn room_url(&self) -> String {
        format!("http://127.0.0.1:{}/room", self.hall.identity.port)
    }

    pub(crate) fn join_url(&self) -> Option<String> {
        self.hall.snapshot().join_url()
    }

    /// Serves until `stop` is done, and then closes the night's file. Gives whatever the host must
    /// know about that file before resuming.
    pub(crate) fn serve_until(self, stop: impl Future) -> Option<String> {
        self.runtime.block_on(stop);
        let trouble = self.hall.close();
        // Every action is already on disk, and open event streams would hold up a gentler stop.
        self.runtime.shutdown_background();
        trouble
    }
}

impl RunningNight for HallServer {
    fn host_url(&self) -> String {
        format!("http://127.0.0.1:{}/host#token={}", self.hall.identity.port, self.hall.identity.token)
    }

    fn stop(self: Box<Self>) -> Option<String> {
        self.serve_until(async {})
    }
}

pub(super) fn runtime() -> std::io::Result<Runtime> {
    tokio::runtime::Builder::new_multi_thread().enable_all().max_blocking_threads(carry::THREADS).build()
}

fn venue(changes: Changes, decks: Option<DeckShelf>) -> Venue {
    Venue {
        fonts: || Ok(fonts::supply()),
        pictures: None,
        decks,
        clock: || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        on_change: Box::new(move |is_news| changes.announce(is_news)),
    }
}

async fn every_request(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let snapshot = hall.snapshot();
    let may_enter = || {
        guard::may_connect(&snapshot, peer.ip())
            .then_some(())
            .ok_or_else(|| Problem::new(StatusCode::FORBIDDEN, message!("hall-phones-off")))
    };
    let admitted = guard::admit(&snapshot.addresses, request.headers()).and_then(|()| may_enter());
    drop(snapshot);
    guard::answer(admitted, request, next).await
}

async fn call_automatically(hall: Arc<Hall>, changes: Changes) {
    let mut changes = changes.all.subscribe();
    loop {
        let next = hall.next_call();
        let changed = async { changes.wait_for(|()| hall.next_call() != next).await.map(drop) };
        let is_due = tokio::time::timeout(next.map_or(Duration::MAX, |next| hall.wait_for(next)), changed)
            .await
            .is_err();
        if let Some(due) = next.filter(|_| is_due) {
            let hall = Arc::clone(&hall);
            let _ = spawn_blocking(move || hall.call_if_still_due(due)).await;
        }
    }
}

async fn watch_file(hall: Arc<Hall>) {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let hall = Arc::clone(&hall);
        let _ = spawn_blocking(move || hall.look_after_file()).await;
    }
}
