//! Where the hall listens: on loopback always, and on the laptop's own addresses while phones are on.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::addresses::own_addresses;
use super::connections::Connections;
use crate::Message;
use crate::app::Hall;

/// Tells whoever runs the hall of a trouble that doesn't stop it.
pub(crate) type Notify = Arc<dyn Fn(Message) + Send + Sync>;

const USUAL_PORT: u16 = 7575;

pub(super) fn listen(address: Ipv4Addr, port: u16) -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // Unix needs this to take a port again after a crash; on Windows it would let two programs share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((address, port).into())?;
    socket.listen(2048)
}

/// The port that was asked for, or else the night's last, so that phones find it again.
pub(super) fn listen_on_loopback(asked: Option<u16>, last: Option<u16>) -> Result<TcpListener, Message> {
    let on = |port| listen(Ipv4Addr::LOCALHOST, port);
    if let Some(port @ 1..) = asked {
        return on(port).map_err(|error| message!("host-port-refused", port, error));
    }
    // A night that was begun in a browser has had no port.
    let last = last.filter(|&port| port != 0);
    let listener = on(last.or(asked).unwrap_or(USUAL_PORT)).or_else(|_| on(0));
    listener.map_err(|error| message!("host-cannot-listen", error))
}

pub(super) struct Lan {
    hall: Arc<Hall>,
    app: Router,
    connections: Arc<Connections>,
    notify: Notify,
    servers: BTreeMap<Ipv4Addr, JoinHandle<()>>,
}

impl Lan {
    pub(super) fn new(hall: Arc<Hall>, app: Router, connections: Arc<Connections>, notify: Notify) -> Self {
        Self { hall, app, connections, notify, servers: BTreeMap::new() }
    }

    /// Keeps up with the host's switch, and with the laptop joining or leaving a network.
    pub(super) async fn follow(mut self, mut changes: watch::Receiver<()>) {
        loop {
            let is_on = self.hall.snapshot().night.settings.phones;
            self.refresh();
            let switched = async {
                changes.wait_for(|()| self.hall.snapshot().night.settings.phones != is_on).await.map(drop)
            };
            let _ = tokio::time::timeout(Duration::from_secs(3), switched).await;
        }
    }

    pub(super) fn refresh(&mut self) {
        let snapshot = self.hall.snapshot();
        let mut addresses = if snapshot.night.settings.phones { own_addresses() } else { Vec::new() };
        self.servers
            .extract_if(.., |address, _| !addresses.contains(address))
            .for_each(|(_, server)| server.abort());
        let mut failure = None;
        addresses.retain(|&address| {
            let Entry::Vacant(place) = self.servers.entry(address) else { return true };
            let (port, connections) = (self.hall.identity.port, Arc::clone(&self.connections));
            let serving = listen(address, port).map(|listener| connections.serve(listener, self.app.clone()));
            let failed = |error: io::Error| {
                failure = Some(message!("host-address-refused", address = address.to_string(), port, error))
            };
            serving.map(|serving| place.insert(tokio::spawn(serving))).map_err(failed).is_ok()
        });
        let trouble = failure.clone();
        if trouble != snapshot.network_trouble {
            failure.into_iter().for_each(|failure| (self.notify)(failure));
        }
        if (&addresses, &trouble) != (&snapshot.addresses, &snapshot.network_trouble) {
            self.hall.set_addresses(addresses, trouble);
        }
    }
}
