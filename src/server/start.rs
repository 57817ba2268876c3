//! Opens a night's file and serves it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Runtime;

use super::connections::Connections;
use super::network::{self, Notify};
use super::state::Hall;
use super::{caller, routes};
use crate::bingo::{Deck, Pack, Variant};
use crate::night::{Action, Hex, Night, PrintRun};
use crate::store::{HallIdentity, NightFile, newer_rescue};
use crate::{Chance, Message};

#[derive(Default)]
pub(crate) struct Options {
    pub(crate) file: PathBuf,
    pub(crate) variant: Option<Variant>,
    pub(crate) deck: Option<Deck>,
    /// Words or pictures, with `deck` or a new one.
    pub(crate) list: Option<Pack>,
    /// Cards to plan a new night around.
    pub(crate) printed: Option<PrintRun>,
    /// A new night has a raffle and no games.
    pub(crate) is_raffle: bool,
    pub(crate) lan: bool,
    pub(crate) port: Option<u16>,
}

/// A hall that is taking requests.
pub(crate) struct Server {
    runtime: Runtime,
    hall: Arc<Hall>,
    pub(crate) is_resumed: bool,
}

impl Server {
    pub(crate) fn start(options: &Options, chance: Chance, notify: Notify) -> Result<Self, Message> {
        Self::start_titled(options, None, chance, notify)
    }

    /// A new night is given the `title`.
    pub(super) fn start_titled(
        options: &Options,
        title: Option<&str>,
        mut chance: Chance,
        notify: Notify,
    ) -> Result<Self, Message> {
        // Each phone holds a connection open, and some systems allow only 256 to begin with.
        let open_files = rlimit::increase_nofile_limit(65_536)
            .inspect_err(|error| notify(message!("host-few-files", error)));
        let connections = Connections::new(open_files.unwrap_or(256));
        let failed = |error: std::io::Error| message!("host-cannot-listen", error);
        let runtime = runtime().map_err(failed)?;
        let inside_runtime = runtime.enter();

        newer_rescue(&options.file)
            .into_iter()
            .for_each(|copy| notify(message!("host-newer-rescue", copy = copy.display())));
        let mut file = NightFile::open(&options.file)?;
        let (identity, before) = file.load()?.unzip();
        let listener =
            network::listen_on_loopback(options.port, identity.as_ref().map(|known| known.port), &notify)?;
        let port = listener.local_addr().map_err(failed)?.port();
        let identity = match identity {
            Some(identity) => HallIdentity { port, ..identity },
            None => HallIdentity { port, id: Hex::random(&mut chance), token: Hex::random(&mut chance) },
        };
        let mut night = opened(options, before.as_ref(), &mut chance)?;
        title.filter(|_| before.is_none()).into_iter().for_each(|title| night.settings.title = title.into());
        file.begin(&identity, before.as_ref(), &night)?;
        let hall = Arc::new(Hall::new(identity, file, night, chance));

        let app = routes::router(Arc::clone(&hall));
        let mut lan = network::Lan::new(Arc::clone(&hall), app.clone(), Arc::clone(&connections), notify);
        lan.refresh();
        tokio::spawn(lan.follow());
        tokio::spawn(caller::call_automatically(Arc::clone(&hall)));
        tokio::spawn(watch_file(Arc::clone(&hall)));
        tokio::spawn(connections.serve(listener, app));
        drop(inside_runtime);
        Ok(Self { runtime, hall, is_resumed: before.is_some() })
    }

    pub(crate) fn host_url(&self) -> String {
        format!("http://127.0.0.1:{}/host#token={}", self.hall.identity.port, self.hall.identity.token)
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
        self.hall.look_after_file();
        self.hall.close();
        // Every action is already on disk, and open event streams would hold up a gentler stop.
        self.runtime.shutdown_background();
        let snapshot = self.hall.snapshot();
        snapshot.trouble.clone().or(snapshot.rescue.clone())
    }
}

pub(super) fn runtime() -> std::io::Result<Runtime> {
    tokio::runtime::Builder::new_multi_thread().enable_all().max_blocking_threads(8).build()
}

async fn watch_file(hall: Arc<Hall>) {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let hall = Arc::clone(&hall);
        let _ = tokio::task::spawn_blocking(move || hall.look_after_file()).await;
    }
}

/// The stored night or a new one, with what the flags ask for.
fn opened(options: &Options, stored: Option<&Night>, chance: &mut Chance) -> Result<Night, Message> {
    let file = options.file.display();
    let night = match (stored, options.variant) {
        (Some(night), Some(variant)) if variant != night.variant() => {
            refuse!("host-other-game", file, stored = night.variant(), variant)
        }
        (Some(night), _) if options.deck.is_some_and(|deck| deck != night.pack.deck()) => {
            refuse!("host-other-deck", file, deck = night.pack.deck())
        }
        (Some(night), _)
            if options.list.as_ref().is_some_and(|list| {
                list.with_deck(night.pack.deck()).is_err() || night.pack.list().is_none()
            }) =>
        {
            refuse!("host-other-list", file)
        }
        (Some(night), _) => night.clone(),
        (None, _) if let Some(run) = &options.printed => Night::for_printed(run),
        (None, _) if let Some(pack) = options.list.clone() => {
            if options.deck.is_some() {
                Night::for_deck(pack)
            } else {
                Night::new(pack)
            }
        }
        (None, _) if let Some(deck) = options.deck => Night::for_deck(Pack::new(deck, None)?),
        (None, variant) => Night::new(Pack::of_numbers(variant.unwrap_or(Variant::Bingo75), chance)?),
    };
    let night = if options.is_raffle && stored.is_none() { night.with_raffle_alone() } else { night };
    night.after(Action::switch_phones_on(options.lan), chance).map_err(|_| message!("store-damaged", file))
}
