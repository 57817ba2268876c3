//! Starts the home page's server, and stops it with the nights that it has started.

use std::io::{self, Read, Seek, Write};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};

use futures_util::future::select;
use tokio::runtime::Runtime;

use super::routes;
use super::state::Home;
use crate::night::Hex;
use crate::server::connections::Connections;
use crate::server::network::{Notify, listen};
use crate::server::start::runtime;
use crate::store::doorbell::{Doorbell, Occupied};
use crate::store::{private, shelf};
use crate::{Chance, Message};

const USUAL_PORT: u16 = 7574;

pub(crate) enum Started {
    Now(HomeServer),
    /// Another drawhall serves the folder, at this address.
    Earlier(String),
}

pub(crate) struct HomeServer {
    runtime: Runtime,
    home: Arc<Home>,
    port: u16,
    _folder: Occupied,
}

fn url(port: u16, token: &Hex<16>) -> String {
    format!("http://127.0.0.1:{port}/#token={token}")
}

impl HomeServer {
    pub(crate) fn start(
        folder: PathBuf,
        port: Option<u16>,
        mut chance: Chance,
        notify: Notify,
    ) -> Result<Started, Message> {
        shelf::make_folder(&folder)?;
        let unusable = |error: io::Error| message!("store-cannot-open", file = folder.display(), error);
        let mut doorbell = Doorbell::ring(&folder).map_err(unusable)?;
        let token = kept_token(&folder.join("home.key"), &mut chance).map_err(unusable)?;
        if let Some(port) = doorbell.answer() {
            return Ok(Started::Earlier(url(port, &token)));
        }
        let failed = |error: io::Error| message!("host-cannot-listen", error);
        let runtime = runtime().map_err(failed)?;
        let inside_runtime = runtime.enter();
        let on = |port| listen(Ipv4Addr::LOCALHOST, port);
        let listener = match port {
            Some(port) => on(port).map_err(|error| message!("host-port-refused", port, error))?,
            None => on(USUAL_PORT).or_else(|_| on(0)).map_err(failed)?,
        };
        let port = listener.local_addr().map_err(failed)?.port();
        let occupied = doorbell.move_in(port).map_err(unusable)?;
        let home = Arc::new(Home {
            uploads: Default::default(),
            token,
            folder,
            chance: Mutex::new(chance),
            nights: Mutex::default(),
            notify,
            stop_asked: Default::default(),
        });
        tokio::spawn(Connections::new(128).serve(listener, routes::router(Arc::clone(&home))));
        drop(inside_runtime);
        Ok(Started::Now(Self { runtime, home, port, _folder: occupied }))
    }

    pub(crate) fn url(&self) -> String {
        url(self.port, &self.home.token)
    }

    /// Serves until `stop` is done or the page asks to stop, and then closes every night's file.
    pub(crate) fn serve_until(self, stop: impl Future) {
        self.runtime.block_on(async {
            select(pin!(stop), pin!(self.home.stop_asked.notified())).await;
        });
        let nights = std::mem::take(&mut *self.home.nights.lock().unwrap_or_else(PoisonError::into_inner));
        for trouble in nights.into_values().filter_map(|night| night.serve_until(async {})) {
            (self.home.notify)(message!("host-stopped-otherwise", trouble));
        }
        self.runtime.shutdown_background();
    }
}

/// The token is the same each time, so that an open page or a bookmark still works after a restart.
fn kept_token(path: &Path, chance: &mut Chance) -> io::Result<Hex<16>> {
    let mut file = private::open(path)?;
    if let Ok(token) = serde_json::from_reader((&file).take(100)) {
        return Ok(token);
    }
    let token = Hex::random(chance);
    file.set_len(0)?;
    file.rewind()?;
    write!(file, "\"{token}\"").map(|()| token)
}
