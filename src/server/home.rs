//! Serves the home page, and stops with the nights that it has started. It listens on loopback alone,
//! and apart from any night, so that no phone can reach it.

use std::io::{self, Read, Seek, Write};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{self, Next};
use futures_util::future::select;
use tokio::runtime::Runtime;

use super::connections::Connections;
use super::hall::{HallServer, runtime};
use super::network::{Notify, listen};
use super::{carry, guard, pages};
use crate::app::hall::NightOptions;
use crate::app::home::{Carrier, RunningNight};
use crate::app::{Access, Home, Problem, Sender};
use crate::night::Hex;
use crate::pdf::FontSupply;
use crate::store::folder_lock::{Claim, FolderLock};
use crate::store::{ModelFolder, Place, Published, download, fonts, private, today};
use crate::{Chance, Date, Message};

const USUAL_PORT: u16 = 7574;
/// One page does all these jobs, each at an address of its own.
const JOBS: [&str; 8] = ["/", "/play", "/check", "/tickets", "/pool", "/cards", "/night", "/odds"];

pub(crate) enum Started {
    Now(HomeServer),
    /// Another drawhall serves the folder, at this address.
    Earlier(String),
}

pub(crate) struct HomeServer {
    runtime: Runtime,
    home: Arc<Home>,
    computer: Computer,
    url: String,
    _folder: FolderLock,
}

/// The computer that the program runs on.
#[derive(Clone)]
struct Computer {
    notify: Notify,
    stop_asked: Arc<tokio::sync::Notify>,
}

impl Carrier for Computer {
    fn today(&self) -> Date {
        today()
    }

    fn fonts(&self) -> Result<FontSupply, Message> {
        Ok(fonts::supply())
    }

    fn download(
        &self,
        _: &str,
        address: &str,
        holds_draws: &dyn Fn(&[u8]) -> bool,
    ) -> Result<Published, Message> {
        let bytes = download::results(address, holds_draws)?;
        Ok(Published { site: download::site_of(address), bytes, gathered: None })
    }

    fn start_night(
        &self,
        _: &str,
        place: &Place,
        options: &NightOptions,
        chance: Chance,
    ) -> Result<Box<dyn RunningNight>, Message> {
        Ok(Box::new(HallServer::start(place, options, None, chance, Arc::clone(&self.notify))?))
    }

    fn stop(&self) {
        self.stop_asked.notify_one();
    }
}

fn router(home: Arc<Home>, models: ModelFolder, token: Hex<16>) -> Router {
    let identify = move |_: &Home, headers: &HeaderMap, access| match guard::key_in(headers) {
        Some(key) if token.matches(key) => Ok(Sender::Host),
        _ if access == Access::Public => Ok(Sender::Anyone),
        _ => Err(Problem::new(StatusCode::UNAUTHORIZED, message!("home-locked"))),
    };
    let every_request =
        |request: Request, next: Next| guard::answer(guard::admit(&[], request.headers()), request, next);
    carry::router(home, Home::routes().into_iter().chain(Home::photo_routes(models)).collect(), identify)
        .merge(pages::router(&JOBS.map(|job| (job, "home")), &["common", "home", "photo", "pool", "tickets"]))
        .layer(middleware::from_fn(every_request))
}

fn url(port: u16, token: &Hex<16>) -> String {
    format!("http://127.0.0.1:{port}/#token={token}")
}

impl HomeServer {
    pub(crate) fn start(
        folder: PathBuf,
        models: ModelFolder,
        port: Option<u16>,
        mut chance: Chance,
        notify: Notify,
    ) -> Result<Started, Message> {
        let place = Place::on_computer(&folder);
        place.make_folder()?;
        let unusable = |error: io::Error| message!("store-cannot-open", file = folder.display(), error);
        let mut claim = Claim::begin(&folder).map_err(unusable)?;
        let token = kept_token(&folder.join("home.key"), &mut chance).map_err(unusable)?;
        if let Some(port) = claim.earlier_port() {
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
        let lock = claim.complete(port).map_err(unusable)?;
        let computer = Computer { notify, stop_asked: Arc::default() };
        let home = Arc::new(Home::new(place, chance, Box::new(computer.clone())));
        tokio::spawn(Connections::new(128).serve(listener, router(Arc::clone(&home), models, token)));
        drop(inside_runtime);
        Ok(Started::Now(Self { runtime, home, computer, url: url(port, &token), _folder: lock }))
    }

    pub(crate) fn url(&self) -> String {
        self.url.clone()
    }

    /// Serves until `stop` is done or the page asks to stop, and then closes every night's file.
    pub(crate) fn serve_until(self, stop: impl Future) {
        let asked = async {
            self.computer.stop_asked.notified().await;
            // So that the page's answer gets out first.
            tokio::time::sleep(Duration::from_millis(200)).await;
        };
        self.runtime.block_on(async {
            select(pin!(stop), pin!(asked)).await;
        });
        self.home.stop_nights().into_iter().for_each(|trouble| (self.computer.notify)(trouble));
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
