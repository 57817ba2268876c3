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
        "  drawhall odds --words spelling.txt --size 4 --cards 30\n",
        "  drawhall odds bingo75 --cards 200 --pattern corners --chart odds.svg",
    )
)]
pub(super) struct Odds {
    /// A game from `drawhall games`, or a rule file
    #[arg(required_unless_present_any = ["words", "pictures"])]
    game: Option<String>,

    #[command(flatten)]
    shared: OddsFlags,
}

impl Odds {
    pub(super) fn run(self, language: Language) -> Outcome {
        let flags = &self.shared;
        flags.check_outputs()?;
        let pack = flags.pack(self.game.as_deref(), None, language)?;
        let named = || names::game(self.game.as_deref().unwrap_or_default(), &flags.input);
        let variant = match pack.as_ref().map_or_else(named, |pack| Ok(AnyGame::Bingo(pack.variant())))? {
            AnyGame::Bingo(variant) => variant,
            AnyGame::Lottery(lottery) => {
                return flags.with_wager(lottery, language, |wager| {
                    flags.write(
                        language,
                        |style, out| write_odds(out, style, wager),
                        || chart::lottery_odds(wager, chart::Width::Page, language),
                    )
                });
            }
        };
        let (pattern, cards) = flags.bingo(variant)?;
        let room =
            Room::new(&pattern, cards).with_balls(pack.map_or(variant.balls(), |pack| pack.deck().balls()));
        let simulate =
            |room: &Room<'_>, games| flags.simulate(games, |simulation| simulation.in_room(room, games));
        let worked = Worked::out(room, 10, simulate)?;
        let report = BingoReport { room: &room, worked };
        flags.write(
            language,
            |style, out| report.write(out, style),
            || chart::bingo(&report, chart::Width::Page, language),
        )
    }
}
