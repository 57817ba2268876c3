//! `drawhall host`

use std::path::PathBuf;

use crate::bingo::Deck;
use crate::cli::failure::Outcome;
use crate::cli::hall;
use crate::cli::import::game;

pub(super) const USUAL_FILE: &str = "night.db";

/// Run a bingo night in the browser, for paper cards and phones
#[derive(clap::Args)]
#[command(
    after_help = "The same command resumes the night, after a crash too. Ctrl-C stops it.\n\nExamples:\n  drawhall host\n  drawhall host bingo90 --file spring-fair.db --lan"
)]
pub(super) struct Host {
    /// bingo, bingo75 or bingo90 [default: the night's or the deck's game, or bingo75]
    game: Option<String>,

    /// The file that holds the night; it is made if it isn't there
    #[arg(long, value_name = "FILE", default_value = USUAL_FILE)]
    file: PathBuf,

    /// The code of cards already printed
    #[arg(long, value_name = "CODE")]
    deck: Option<Deck>,

    /// Let phones on this network join; the host's page can do this too
    #[arg(long)]
    lan: bool,

    /// The port; 0 takes a free one [default: the night's last, or 7575]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,

    /// Don't open the browser
    #[arg(long)]
    no_browser: bool,
}

impl Host {
    pub(super) fn run(self) -> Outcome {
        let variant = game::variant(self.game.as_deref(), self.deck)?;
        hall::run(&hall::Options {
            file: self.file,
            variant,
            deck: self.deck,
            printed: None,
            lan: self.lan,
            port: self.port,
            opens_browser: !self.no_browser,
        })
    }
}
