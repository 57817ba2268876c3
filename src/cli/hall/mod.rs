//! The hall: a night's file, its routes and its pages.
//!
//! An action goes from a route to the `Hall`, which applies it to the `Night`, commits it to
//! the `Store`, and only then answers and tells the screens.

mod caller;
mod downloads;
mod events;
mod guard;
mod limits;
mod network;
mod pages;
mod problem;
mod routes;
mod state;
mod store;
mod views;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::failure::Outcome;
use super::print::PrintRun;
use super::seed;
use super::terminal::remark;
use crate::Chance;
use crate::bingo::{Deck, Variant};
use crate::night::{Action, Hex, Night, Serials};
use state::Hall;
use store::Door;
pub(crate) use store::Store;

pub(crate) struct Options {
    pub(crate) file: PathBuf,
    pub(crate) variant: Option<Variant>,
    pub(crate) deck: Option<Deck>,
    /// Cards to plan a new night around.
    pub(crate) printed: Option<PrintRun>,
    pub(crate) lan: bool,
    pub(crate) port: Option<u16>,
    pub(crate) opens_browser: bool,
}

/// Serves the night until Ctrl-C.
pub(crate) fn run(options: &Options) -> Outcome {
    // Each phone holds a connection open, and some systems allow only 256 to begin with.
    if let Err(error) = rlimit::increase_nofile_limit(65_536) {
        remark(&format!("The limit on open files couldn't be raised ({error}), so fewer phones may fit."));
    }
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().max_blocking_threads(8).build()?;
    let outcome = runtime.block_on(serve(options));
    // Every action is already on disk, and open event streams would hold up a gentler stop.
    runtime.shutdown_background();
    outcome
}

async fn serve(options: &Options) -> Outcome {
    let mut chance = Chance::new("hall", &seed::from_system()?);
    let mut store = Store::open(&options.file)?;
    let stored = store.load()?;
    let is_resumed = stored.is_some();
    let listener = network::listen_on_loopback(options.port, stored.as_ref().map(|(door, _)| door.port))?;
    let port = listener.local_addr()?.port();

    let (door, before) = match stored {
        Some((door, night)) => (Door { port, ..door }, Some(night)),
        None => (Door { port, id: Hex::random(&mut chance), token: Hex::random(&mut chance) }, None),
    };
    let night = opened(options, before.as_ref(), &mut chance)?;
    store.begin(&door, before.as_ref(), &night)?;
    let hall = Arc::new(Hall::new(door, store, night, chance));

    let app = routes::router(Arc::clone(&hall));
    let mut lan = network::Lan::new(Arc::clone(&hall), app.clone());
    lan.refresh();
    tokio::spawn(lan.follow());
    tokio::spawn(caller::call_automatically(Arc::clone(&hall)));
    tokio::spawn(network::serve(listener, app));
    announce(options, &hall, is_resumed);

    tokio::signal::ctrl_c().await?;
    hall.close();
    remark("\nStopped. The night is saved, and the same command resumes it.");
    Ok(())
}

/// The stored night or a new one, with what the flags ask for.
fn opened(options: &Options, stored: Option<&Night>, chance: &mut Chance) -> Outcome<Night> {
    let file = options.file.display();
    let night = match (stored, options.variant) {
        (Some(night), Some(variant)) if variant != night.variant() => {
            refuse!(
                "{file} holds a night of {}, not {variant}; leave out the game to resume it, or name a new --file",
                night.variant()
            )
        }
        (Some(night), _) if options.deck.is_some_and(|deck| deck != night.evening.deck) => {
            refuse!(
                "{file} plays with deck {}; leave out --deck and change it on the host's page, or name a new --file",
                night.evening.deck
            )
        }
        (Some(night), _) => night.clone(),
        (None, _) if let Some(run) = &options.printed => Night::for_printed(
            run.deck,
            run.title.as_deref(),
            run.games().map(|(_, serials)| Serials(*serials.start(), *serials.end())),
        ),
        (None, variant) => Night::new(
            options.deck.unwrap_or_else(|| Deck::random(variant.unwrap_or(Variant::Bingo75), chance)),
        ),
    };
    night
        .after(Action::switch_phones_on(options.lan), chance)
        .map_err(|_| refusal!("{file} is damaged; name a new --file"))
}

fn announce(options: &Options, hall: &Hall, is_resumed: bool) {
    let base = format!("http://127.0.0.1:{}", hall.door.port);
    let host = format!("{base}/host#token={}", hall.door.token);
    let phones = hall.snapshot().join_url().map_or_else(String::new, |url| format!("Phones: {url}\n"));
    // The night goes on even if nobody reads this.
    let _ = write!(std::io::stdout(), "Host: {host}\nRoom: {base}/room\n{phones}")
        .and_then(|()| std::io::stdout().flush());
    let file = std::path::absolute(&options.file).unwrap_or_else(|_| options.file.clone());
    remark(&format!(
        "{} {}. Leave this window open; Ctrl-C stops it.",
        if is_resumed { "Resumed the night in" } else { "A new night, saved as it goes in" },
        file.display()
    ));

    // Without a desktop, the only browser would be a text one that takes over this terminal.
    let has_desktop = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].iter().any(|name| std::env::var_os(name).is_some());
    if options.opens_browser && has_desktop && std::io::stdout().is_terminal() {
        std::thread::spawn(move || {
            webbrowser::open(&host).inspect_err(|_| remark("Open the Host address above in your browser."))
        });
    }
}
