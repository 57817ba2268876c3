//! Where the hall listens: on loopback always, and on the laptop's own addresses while phones are on.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::JoinHandle;

use super::state::Hall;
use crate::Message;

/// Tells whoever runs the hall of a trouble that doesn't stop it.
pub(crate) type Notify = Arc<dyn Fn(Message) + Send + Sync>;

const USUAL_PORT: u16 = 7575;

fn listen(address: Ipv4Addr, port: u16) -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // Unix needs this to take a port again after a crash; on Windows it would let two programs share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((address, port).into())?;
    socket.listen(2048)
}

/// The port that was asked for, or else the night's last, so that phones find it again.
pub(super) fn listen_on_loopback(
    asked: Option<u16>,
    last: Option<u16>,
    notify: &Notify,
) -> Result<TcpListener, Message> {
    let on = |port| listen(Ipv4Addr::LOCALHOST, port);
    if let Some(port @ 1..) = asked {
        return on(port).map_err(|error| message!("host-port-refused", port, error));
    }
    let listener = on(last.or(asked).unwrap_or(USUAL_PORT)).or_else(|_| {
        last.inspect(|port| notify(message!("host-port-moved", port)));
        on(0)
    });
    listener.map_err(|error| message!("host-cannot-listen", error))
}

pub(super) async fn serve(listener: TcpListener, app: Router, notify: Notify) {
    // A call is one small message, which mustn't wait to be sent with the next.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    if let Err(error) = axum::serve(listener, app.into_make_service_with_connect_info::<SocketAddr>()).await {
        notify(message!("host-address-lost", error));
    }
}

pub(super) struct Lan {
    hall: Arc<Hall>,
    app: Router,
    notify: Notify,
    servers: BTreeMap<Ipv4Addr, JoinHandle<()>>,
}

impl Lan {
    pub(super) fn new(hall: Arc<Hall>, app: Router, notify: Notify) -> Self {
        Self { hall, app, notify, servers: BTreeMap::new() }
    }

    /// Keeps up with the host's switch, and with the laptop joining or leaving a network.
    pub(super) async fn follow(mut self) {
        let mut changes = self.hall.changes.subscribe();
        loop {
            let is_on = self.hall.snapshot().night.settings.phones;
            self.refresh();
            let switched = async {
                changes.wait_for(|snapshot| snapshot.night.settings.phones != is_on).await.map(drop)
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
        addresses.retain(|&address| {
            let start = || {
                listen(address, snapshot.identity.port)
                    .map(|listener| tokio::spawn(serve(listener, self.app.clone(), Arc::clone(&self.notify))))
            };
            self.servers.contains_key(&address)
                || start().map(|server| self.servers.insert(address, server)).is_ok()
        });
        if addresses != snapshot.addresses {
            self.hall.publish(true, |snapshot| snapshot.addresses = addresses);
        }
    }
}

/// The likeliest to be the hall's Wi-Fi comes first.
fn own_addresses() -> Vec<Ipv4Addr> {
    const VIRTUAL: [&str; 9] =
        ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "vethernet"];
    let ranked = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| {
        let IpAddr::V4(address) = interface.ip() else { return None };
        let is_virtual = VIRTUAL.iter().any(|start| interface.name.to_lowercase().starts_with(start));
        (!address.is_loopback()).then_some((
            is_virtual,
            !address.is_private(),
            address.octets()[0] != 192,
            address,
        ))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_unstable();
    ranked.dedup_by_key(|rank| rank.3);
    ranked.into_iter().map(|rank| rank.3).collect()
}
