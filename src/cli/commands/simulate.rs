//! `drawhall simulate`

use super::odds_flags::OddsFlags;
use super::{count, refuse_unused};
use crate::bingo::{Deck, Variant};
use crate::cli::failure::Outcome;
use crate::cli::import::game::{self, Game};
use crate::cli::report::odds::bingo::{BingoReport, Findings};
use crate::cli::report::odds::chart;
use crate::cli::report::odds::played::Played;
use crate::lottery::Lottery;
use crate::simulate::bingo::{self, Room};
use crate::simulate::lottery;

/// Cards or lines, times games. It is hours of work.
const MOST_WORK: u64 = 10_000_000_000_000;
const USUAL_GAMES: u64 = 100_000;

/// Play many games, fast
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drawhall simulate bingo75 --cards 200 --games 1000000\n  drawhall simulate ssq --lines 5 --games 1560 --seed ten-years"
)]
pub(super) struct Simulate {
    /// A game from `drawhall games`, or a rule file [default: the deck's game]
    #[arg(required_unless_present = "deck")]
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
    pub(super) fn run(self) -> Outcome {
        self.shared.check_outputs()?;
        let of_deck =
            self.deck.map(|_| game::variant(self.game.as_deref(), self.deck)).transpose()?.flatten();
        let named = || game::game(self.game.as_deref().unwrap_or_default(), self.shared.encoding);
        match of_deck.map_or_else(named, |variant| Ok(Game::Bingo(variant)))? {
            Game::Bingo(variant) => self.bingo(variant),
            Game::Lottery(lottery) => self.lottery(&lottery),
        }
    }

    /// The number of games, each with so many cards or lines.
    fn games(&self, in_each: u128) -> Outcome<u64> {
        let games = self.games.unwrap_or(USUAL_GAMES);
        if u128::from(games) * in_each > MOST_WORK.into() {
            refuse!(
                "the cards or lines times the games are more than the limit of 10,000,000,000,000; lower --games"
            );
        }
        Ok(games)
    }

    fn bingo(&self, variant: Variant) -> Outcome {
        refuse_unused(variant.name(), &[("--lines", self.lines.is_some())])?;
        let (pattern, cards) = self.shared.bingo(variant)?;
        let (first, games) = (self.first.unwrap_or(1) as u32, self.games(cards.into())?);
        if first + (cards - 1) > Deck::LAST_SERIAL {
            refuse!("the deck has no cards past the limit of {}; lower --first", Deck::LAST_SERIAL);
        }
        let room = Room { pattern: &pattern, cards, deck: self.deck.map(|deck| (deck, first)) };
        let findings = Findings::Simulated(
            self.shared.with_engine(games, |engine| bingo::simulate(&room, games, engine))?,
        );
        let report = BingoReport { room: &room, findings };
        self.shared.write(|format, out| report.write(out, format), || chart::bingo(&report))
    }

    fn lottery(&self, game: &Lottery) -> Outcome {
        let (wager, rules, lines) = (self.shared.wager(game)?, game.current_rules(), self.lines.unwrap_or(1));
        let draws = self.games(wager.bet.as_ref().map_or(lines.into(), |bet| bet.lines()))?;
        let plays = draws * lines;
        let reached = self.shared.with_engine(plays, |engine| match &wager.bet {
            Some(bet) => lottery::one_bet(rules, bet, plays, engine),
            None => lottery::quick_picks(rules, plays, engine),
        })?;
        let played = Played { wager: &wager, draws, plays, reached };
        self.shared.write(|format, out| played.write(out, format), || chart::lottery_play(&played))
    }
}
