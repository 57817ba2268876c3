//! Starts the home page's server, and stops it with the nights that it has started.

use std::io::Write;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tokio::runtime::Runtime;

use super::routes;
use super::state::Home;
use crate::night::Hex;
use crate::server::connections::Connections;
use crate::server::network::{Notify, listen};
use crate::server::start::runtime;
use crate::store::shelf;
use crate::{Chance, Message};

const USUAL_PORT: u16 = 7574;

pub(crate) struct HomeServer {
    runtime: Runtime,
    home: Arc<Home>,
    port: u16,
}

impl HomeServer {
    pub(crate) fn start(
        folder: PathBuf,
        port: Option<u16>,
        mut chance: Chance,
        notify: Notify,
    ) -> Result<Self, Message> {
        let failed = |error: std::io::Error| message!("host-cannot-listen", error);
        let runtime = runtime().map_err(failed)?;
        let inside_runtime = runtime.enter();
        let on = |port| listen(Ipv4Addr::LOCALHOST, port);
        let listener = match port {
            Some(port) => on(port).map_err(|error| message!("host-port-refused", port, error))?,
            None => on(USUAL_PORT).or_else(|_| on(0)).map_err(failed)?,
        };
        let port = listener.local_addr().map_err(failed)?.port();
        shelf::make_folder(&folder)?;
        let token = kept_token(&folder.join("home.key"), &mut chance)?;
        let home = Arc::new(Home {
            uploads: Default::default(),
            token,
            folder,
            chance: Mutex::new(chance),
            nights: Mutex::default(),
            notify,
        });
        tokio::spawn(Connections::new(128).serve(listener, routes::router(Arc::clone(&home))));
        drop(inside_runtime);
        Ok(Self { runtime, home, port })
    }

    pub(crate) fn url(&self) -> String {
        format!("http://127.0.0.1:{}/#token={}", self.port, self.home.token)
    }

    /// Serves until `stop` is done, and then closes every night's file.
    pub(crate) fn serve_until(self, stop: impl Future) {
        self.runtime.block_on(stop);
        let nights = std::mem::take(&mut *self.home.nights.lock().unwrap_or_else(PoisonError::into_inner));
        for trouble in nights.into_values().filter_map(|night| night.serve_until(async {})) {
            (self.home.notify)(message!("host-stopped-otherwise", trouble));
        }
        self.runtime.shutdown_background();
    }
}

/// The token is the same each time, so that an open page or a bookmark still works after a restart.
fn kept_token(path: &Path, chance: &mut Chance) -> Result<Hex<16>, Message> {
    if let Some(token) = std::fs::read(path).ok().and_then(|text| serde_json::from_slice(&text).ok()) {
        return Ok(token);
    }
    let (token, mut options) = (Hex::random(chance), std::fs::OpenOptions::new());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let written = options
        .write(true)
        .create(true)
        .truncate(true)
        .open(path)
        .and_then(|mut file| write!(file, "\"{token}\""));
    written.map(|()| token).map_err(|error| message!("store-cannot-open", file = path.display(), error))
}
