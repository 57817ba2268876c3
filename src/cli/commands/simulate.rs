//! `drawhall simulate`

use super::odds_flags::OddsFlags;
use super::{count, refuse_unused};
use crate::Language;
use crate::bingo::{Deck, Variant};
use crate::cli::failure::Outcome;
use crate::cli::names;
use crate::lottery::Wager;
use crate::report::games::AnyGame;
use crate::report::odds::bingo::{BingoReport, Worked};
use crate::report::odds::chart;
use crate::report::odds::played::PlayedReport;
use crate::simulate::{MOST_WORK, Room};

const USUAL_GAMES: u64 = 100_000;

/// Play many games, fast
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Examples:\n",
        "  drawhall simulate bingo75 --cards 200 --games 1000000\n",
        "  drawhall simulate ssq --lines 5 --games 1560 --seed ten-years",
    )
)]
pub(super) struct Simulate {
    /// A game from `drawhall games`, or a rule file [default: the deck's game]
    #[arg(required_unless_present_any = ["deck", "words", "pictures"])]
    game: Option<String>,

    /// How many games or draws to play [default: 100000]
    #[arg(long, value_name = "N", value_parser = count::<MOST_WORK>)]
    games: Option<u64>,

    /// How many quick picks play in each lottery draw [default: 1]
    #[arg(long, value_name = "N", value_parser = count::<MOST_WORK>, conflicts_with = "bet")]
    lines: Option<u64>,

    /// Play the printed cards of this deck in place of random ones
    #[arg(long, value_name = "CODE")]
    deck: Option<Deck>,

    /// The deck's first serial in play [default: 1]
    #[arg(long, value_name = "K", requires = "deck", value_parser = count::<{ Deck::LAST_SERIAL as u64 }>)]
    first: Option<u64>,

    #[command(flatten)]
    shared: OddsFlags,
}

impl Simulate {
    pub(super) fn run(self, language: Language) -> Outcome {
        self.shared.check_outputs()?;
        if let Some(pack) = self.shared.pack(self.game.as_deref(), self.deck, language)? {
            return self.bingo(pack.variant(), pack.deck().balls(), language);
        }
        let of_deck =
            self.deck.map(|_| names::variant(self.game.as_deref(), self.deck)).transpose()?.flatten();
        let named = || names::game(self.game.as_deref().unwrap_or_default(), &self.shared.input);
        match of_deck.map_or_else(named, |variant| Ok(AnyGame::Bingo(variant)))? {
            AnyGame::Bingo(variant) => self.bingo(variant, variant.balls(), language),
            AnyGame::Lottery(lottery) => {
                self.shared.with_wager(lottery, language, |wager| self.lottery(wager, language))
            }
        }
    }

    fn bingo(&self, variant: Variant, balls: u8, language: Language) -> Outcome {
        refuse_unused(variant.name(), &[("--lines", self.lines.is_some())])?;
        let (pattern, cards) = self.shared.bingo(variant)?;
        let (first, games) = (self.first.unwrap_or(1) as u32, self.games.unwrap_or(USUAL_GAMES));
        let random = Room::new(&pattern, cards).with_balls(balls);
        let room = self.deck.map_or(random, |deck| random.with_deck(deck, first));
        let worked =
            Worked::Simulated(self.shared.simulate(games, |simulation| simulation.in_room(&room, games))?);
        let report = BingoReport { room: &room, worked };
        self.shared.write(
            language,
            |style, out| report.write(out, style),
            || chart::bingo(&report, chart::Width::Page, language),
        )
    }

    fn lottery(&self, wager: &Wager<'_>, language: Language) -> Outcome {
        let (lines, draws) = (self.lines.unwrap_or(1), self.games.unwrap_or(USUAL_GAMES));
        let played = self
            .shared
            .simulate(draws.saturating_mul(lines), |simulation| simulation.of_wager(wager, lines, draws))?;
        let report = PlayedReport { wager, played };
        self.shared.write(
            language,
            |style, out| report.write(out, style),
            || chart::lottery_play(&report, chart::Width::Page, language),
        )
    }
}
