//! `drawhall play`

use std::path::{Path, PathBuf};

use super::rules_flags::RulesFlags;
use super::{count, refuse_unused};
use crate::bingo::{Calls, Card, Columns, Deck, Variant};
use crate::cli::dialogue::bingo::Pace;
use crate::cli::dialogue::{self, Console, Machine};
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::names;
use crate::cli::names::PatternFlag;
use crate::cli::seed::{Seed, SeedFlag};
use crate::import::replay::Replay;
use crate::import::{calls, cards};
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::report::games::AnyGame;
use crate::{Chance, Language};

/// Play a game at the console
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Examples:\n",
        "  drawhall play instant\n",
        "  drawhall play ssq --seed lucky\n",
        "  drawhall play bingo --step\n",
        "  drawhall play bingo examples/bingo.in --players 2",
    )
)]
pub(super) struct Play {
    /// A game from `drawhall games`, or a rule file
    game: String,

    /// Bingo cards to play with
    #[arg(value_name = "CARD_FILE")]
    card_files: Vec<PathBuf>,

    /// How many play bingo; those without a card from a file get a random one
    #[arg(long, value_name = "N", value_parser = count::<10_000>)]
    players: Option<u64>,

    #[command(flatten)]
    pattern: PatternFlag,

    /// Play bingo ball by ball: Enter calls the next, and A calls all the rest
    #[arg(long)]
    step: bool,

    /// Accept bingo cards whose numbers ignore the column ranges
    #[arg(long)]
    any_column: bool,

    /// Play given draws: a lottery's sets of numbers, one a line, or bingo balls in order
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,

    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    input: InputFlags,
}

impl Play {
    pub(super) fn run(self, language: Language) -> Outcome {
        let (seed, mut console) = (self.seed.resolve()?, Console::new());
        match names::game(&self.game, &self.input)? {
            AnyGame::Lottery(lottery) => self.play_lottery(&mut console, lottery, &seed, language),
            AnyGame::Bingo(variant) => self.play_bingo(&mut console, variant, &seed, language),
        }?;
        console.flush()
    }

    fn play_lottery(
        &self,
        console: &mut Console,
        lottery: Lottery,
        seed: &Seed,
        language: Language,
    ) -> Outcome {
        let bingo_flags = [
            ("CARD_FILE", !self.card_files.is_empty()),
            ("--players", self.players.is_some()),
            ("--pattern", self.pattern.pattern.is_some()),
            ("--any-column", self.any_column),
            ("--step", self.step),
        ];
        refuse_unused(Arg::name(lottery.name()), &bingo_flags)?;
        if self.replay.as_deref() == Some(Path::new("-")) {
            refuse!("replay-not-standard-input");
        }
        let (lottery, options, _) = self.rules.apply(lottery, None, language)?;
        let rules = lottery.current_rules();
        let replay = self
            .replay
            .as_ref()
            .map(|path| self.input.read(path, language, |input| Replay::read(input, rules)))
            .transpose()?;
        let mut machine = Machine { chance: seed.chance("lottery"), replay };
        // The machine's dialogue is the built-in game's alone, whatever id a rule file gives itself.
        if lottery.id() == "instant" && !names::is_path(&self.game) {
            dialogue::instant::play(console, rules, &mut machine)
        } else {
            dialogue::lottery::play(console, &lottery, options, &mut machine, language)
        }
    }

    fn play_bingo(
        &self,
        console: &mut Console,
        variant: Variant,
        seed: &Seed,
        language: Language,
    ) -> Outcome {
        refuse_unused(variant.name(), &self.rules.given())?;
        if self.step && self.card_files.iter().chain(&self.replay).any(|path| path == Path::new("-")) {
            refuse!("step-not-standard-input");
        }
        let pace = if self.step { Pace::BallByBall(language) } else { Pace::AtOnce };
        let pattern = self.pattern.resolve(variant, &self.input)?;
        let columns = if self.any_column { Columns::Any } else { Columns::Ranged };
        let mut hands: Vec<Card> = Vec::new();
        for path in &self.card_files {
            for filed in
                self.input.read(path, language, |input| cards::read(input, Some(variant), columns))?
            {
                if !filed.has_rows && !pattern.is_whole_card() {
                    refuse!("card-rows-unknown", serial = filed.serial);
                }
                hands.push(filed.card);
            }
        }
        let players = self.players.map_or(hands.len().max(1), |players| players as usize);
        let Some(without_card) = players.checked_sub(hands.len()) else {
            refuse!("too-few-players", players, cards = hands.len());
        };
        hands.extend(random_cards(variant, without_card, &mut seed.chance("deck")));

        let Some(path) = &self.replay else {
            let calls = Calls::shuffled(variant, &mut seed.chance("balls"));
            return dialogue::bingo::play(console, &hands, &pattern, calls, pace).map(drop);
        };
        let (origin, calls) = self.input.read(path, language, |input| calls::read(input, &pattern))?;
        let ran_out = message!("replay-out-of-balls", count = calls.balls().len());
        if dialogue::bingo::play(console, &hands, &pattern, calls, pace)? {
            Ok(())
        } else {
            Err(origin.whole_fault(ran_out).into())
        }
    }
}

pub(super) fn random_cards(variant: Variant, count: usize, chance: &mut Chance) -> Vec<Card> {
    Deck::random(variant, chance).cards(1..=count as u32).map(|(_, card)| card).collect()
}
