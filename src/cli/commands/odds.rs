//! `drawhall odds`

use super::odds_flags::OddsFlags;
use crate::Language;
use crate::cli::failure::Outcome;
use crate::cli::names;
use crate::report::games::AnyGame;
use crate::report::odds::bingo::{BingoReport, Worked};
use crate::report::odds::chart;
use crate::report::odds::lottery::write_odds;
use crate::simulate::Room;

/// Work out a game's exact odds
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Examples:\n",
        "  drawhall odds powerball --prize 1=100000000\n",
        "  drawhall odds bingo75 --cards 200 --pattern corners --chart odds.svg",
    )
)]
pub(super) struct Odds {
    /// A game from `drawhall games`, or a rule file
    game: String,

    #[command(flatten)]
    shared: OddsFlags,
}

impl Odds {
    pub(super) fn run(self, language: Language) -> Outcome {
        let flags = &self.shared;
        flags.check_outputs()?;
        let variant = match names::game(&self.game, &flags.input)? {
            AnyGame::Bingo(variant) => variant,
            AnyGame::Lottery(lottery) => {
                return flags.with_wager(lottery, language, |wager| {
                    flags.write(
                        language,
                        |style, out| write_odds(out, style, wager),
                        || chart::lottery_odds(wager, language),
                    )
                });
            }
        };
        let (pattern, cards) = flags.bingo(variant)?;
        let room = Room { pattern: &pattern, cards, deck: None };
        let games = (200_000_000 / u64::from(cards)).clamp(256, 1_000_000);
        let worked = match pattern.game_length(cards) {
            Some(length) => Worked::Exact(length),
            None => Worked::Simulated(flags.simulate(games, |simulation| simulation.in_room(&room, games))?),
        };
        let report = BingoReport { room: &room, worked };
        flags.write(language, |style, out| report.write(out, style), || chart::bingo(&report, language))
    }
}
