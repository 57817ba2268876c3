//! `drawhall odds`

use super::odds_flags::OddsFlags;

use crate::cli::failure::Outcome;
use crate::cli::import::game::{self, Game};
use crate::cli::report::odds::bingo::{BingoReport, Findings};
use crate::cli::report::odds::chart;
use crate::cli::report::odds::lottery::write_odds;
use crate::simulate::bingo::{Room, simulate};

/// Work out a game's exact odds
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drawhall odds powerball --prize 1=100000000\n  drawhall odds bingo75 --cards 200 --pattern corners --chart odds.svg"
)]
pub(super) struct Odds {
    /// A game from `drawhall games`, or a rule file
    game: String,

    #[command(flatten)]
    shared: OddsFlags,
}

impl Odds {
    pub(super) fn run(self) -> Outcome {
        let flags = &self.shared;
        flags.check_outputs()?;
        let variant = match game::game(&self.game, flags.encoding)? {
            Game::Bingo(variant) => variant,
            Game::Lottery(lottery) => {
                let wager = flags.wager(&lottery)?;
                return flags
                    .write(|format, out| write_odds(out, format, &wager), || chart::lottery_odds(&wager));
            }
        };
        let (pattern, cards) = flags.bingo(variant)?;
        let room = Room { pattern: &pattern, cards, deck: None };
        let games = (200_000_000 / u64::from(cards)).clamp(256, 1_000_000);
        let findings = match pattern.game_length(cards) {
            Some(length) => Findings::Exact(length),
            None => Findings::Simulated(flags.with_engine(games, |engine| simulate(&room, games, engine))?),
        };
        let report = BingoReport { room: &room, findings };
        flags.write(|format, out| report.write(out, format), || chart::bingo(&report))
    }
}
