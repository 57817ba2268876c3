//! `drawhall host`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::list_flags::ListFlags;
use crate::app::hall::NightOptions;
use crate::app::home::RunningNight;
use crate::bingo::Deck;
use crate::cli::browser::open_for_a_person;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::terminal::remark;
use crate::cli::{interrupt, names, seed};
use crate::server::HallServer;
use crate::store::Place;
use crate::{Chance, Language};

pub(super) const USUAL_FILE: &str = "night.db";

/// Run a bingo night in the browser, for paper cards and phones
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "The same command resumes the night, after a crash too. Ctrl-C stops it.\n\n",
        "Examples:\n",
        "  drawhall host\n",
        "  drawhall host --words spelling.txt --size 4 --file spelling.db\n",
        "  drawhall host bingo90 --file spring-fair.db --lan",
    )
)]
pub(super) struct Host {
    /// bingo, bingo30, bingo75, bingo80 or bingo90 [default: the night's or the deck's game, or bingo75]
    game: Option<String>,

    /// The file that holds the night; it is made if it isn't there
    #[arg(long, value_name = "FILE", default_value = USUAL_FILE)]
    file: PathBuf,

    /// The code of cards already printed
    #[arg(long, value_name = "CODE")]
    deck: Option<Deck>,

    /// Make a new night a raffle, with no bingo
    #[arg(long, conflicts_with_all = ["game", "deck", "words", "pictures"])]
    raffle: bool,
    /// Let phones on this network join; the host's page can do this too
    #[arg(long)]
    lan: bool,

    /// The port; 0 takes a free one [default: the night's last, or 7575]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,

    /// Don't open the browser
    #[arg(long)]
    no_browser: bool,
    #[command(flatten)]
    list: ListFlags,
    #[command(flatten)]
    input: InputFlags,
}

impl Host {
    pub(super) fn run(self, language: Language) -> Outcome {
        let chance = &mut Chance::new("deck", &seed::from_system()?);
        let list = self.list.pack(self.game.as_deref(), self.deck, (&self.input, language), chance)?;
        let variant = names::variant(self.game.as_deref(), self.deck)?;
        let options = NightOptions {
            variant,
            deck: self.deck,
            list,
            raffle: self.raffle.then(Default::default),
            lan: self.lan,
            ..NightOptions::default()
        };
        serve(&self.file, &options, self.port, !self.no_browser, language)
    }
}

/// Serves the night until Ctrl-C.
pub(super) fn serve(
    file: &Path,
    options: &NightOptions,
    port: Option<u16>,
    opens_browser: bool,
    language: Language,
) -> Outcome {
    let chance = Chance::new("hall", &seed::from_system()?);
    let server = HallServer::start(
        &Place::on_computer(file),
        options,
        port,
        chance,
        Arc::new(move |notice| remark(&language.say(&notice))),
    )?;
    let (stop, stopped) = tokio::sync::oneshot::channel();
    let _stopper = interrupt::on_interrupt(move || stop.send(()).unwrap_or_default());
    announce(&server, file, language);
    if opens_browser {
        open_for_a_person(&server.host_url(), language);
    }
    let farewell = match server.serve_until(stopped) {
        Some(trouble) => say!(language, "host-stopped-otherwise", trouble),
        None => say!(language, "host-stopped"),
    };
    remark(&format!("\n{farewell}"));
    Ok(())
}

/// Scripts read the addresses by their English labels.
fn announce(server: &HallServer, file: &Path, language: Language) {
    let phones = server.join_url().map_or_else(String::new, |url| format!("Phones: {url}\n"));
    let addresses = format!("Host: {}\nRoom: {}\n{phones}", server.host_url(), server.room_url());
    // The night goes on even if nobody reads this.
    let _ = std::io::stdout().write_all(addresses.as_bytes()).and_then(|()| std::io::stdout().flush());
    let path = std::path::absolute(file).unwrap_or_else(|_| file.into());
    let file = path.display();
    remark(&if server.is_resumed {
        say!(language, "host-resumed", file)
    } else {
        say!(language, "host-new", file)
    });
}
