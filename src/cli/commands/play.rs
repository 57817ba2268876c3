//! `drawhall play`

use std::path::{Path, PathBuf};

use super::{count, refuse_unused};
use crate::Chance;
use crate::bingo::{Calls, Card, Columns, Deck, Variant};
use crate::cli::dialogue::{self, Console, Machine};
use crate::cli::failure::Outcome;
use crate::cli::import::game::{self, Game, PatternFlag};
use crate::cli::import::replay::Replay;
use crate::cli::import::{EncodingFlag, Input, calls, cards};
use crate::cli::language::LanguageFlag;
use crate::cli::seed::{Seed, SeedFlag};
use crate::lottery::Lottery;

/// Play a game at the console
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drawhall play instant\n  drawhall play ssq --seed lucky\n  drawhall play bingo examples/bingo.in --players 2"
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

    /// Accept bingo cards whose numbers ignore the column ranges
    #[arg(long)]
    any_column: bool,

    /// Play given draws: a lottery's sets of numbers, one a line, or bingo balls in order
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,

    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl Play {
    pub(super) fn run(self) -> Outcome {
        let (seed, mut console) = (self.seed.resolve()?, Console::new());
        match game::game(&self.game, self.encoding)? {
            Game::Lottery(lottery) => self.play_lottery(&mut console, &lottery, &seed),
            Game::Bingo(variant) => self.play_bingo(&mut console, variant, &seed),
        }?;
        console.flush()
    }

    fn play_lottery(&self, console: &mut Console, lottery: &Lottery, seed: &Seed) -> Outcome {
        let bingo_flags = [
            ("a card file", !self.card_files.is_empty()),
            ("--players", self.players.is_some()),
            ("--pattern", self.pattern.pattern.is_some()),
            ("--any-column", self.any_column),
        ];
        refuse_unused(lottery.name(), &bingo_flags)?;
        if self.replay.as_deref() == Some(Path::new("-")) {
            refuse!("--replay can't read standard input here, since the answers come from it; name a file");
        }
        let rules = lottery.current_rules();
        let replay = self
            .replay
            .as_ref()
            .map(|path| Replay::read(Input::open(path, self.encoding)?, rules))
            .transpose()?;
        let mut machine = Machine { chance: seed.chance("lottery"), replay };
        // The machine's dialogue is the built-in game's alone, whatever id a rule file gives itself.
        if lottery.id() == "instant" && !game::is_path(&self.game) {
            dialogue::instant::play(console, rules, &mut machine)
        } else {
            dialogue::lottery::play(console, lottery, &mut machine, &self.language.words())
        }
    }

    fn play_bingo(&self, console: &mut Console, variant: Variant, seed: &Seed) -> Outcome {
        let pattern = self.pattern.resolve(variant, self.encoding)?;
        let columns = if self.any_column { Columns::Any } else { Columns::Ranged };
        let mut hands: Vec<Card> = Vec::new();
        for path in &self.card_files {
            hands.extend(
                cards::read(Input::open(path, self.encoding)?, Some(variant), columns)?
                    .into_iter()
                    .map(|filed| filed.card),
            );
        }
        let players = self.players.map_or(hands.len().max(1), |players| players as usize);
        let Some(without_card) = players.checked_sub(hands.len()) else {
            refuse!(
                "--players is {players}, but the files hold {} cards; raise it or leave it out",
                hands.len()
            );
        };
        hands.extend(random_cards(variant, without_card, &mut seed.chance("deck")));

        let Some(path) = &self.replay else {
            return dialogue::bingo::play(
                console,
                &hands,
                &pattern,
                Calls::shuffled(variant, &mut seed.chance("balls")),
            )
            .map(drop);
        };
        let (origin, calls) = calls::read(Input::open(path, self.encoding)?, variant)?;
        let ran_out = format!(
            "the replay ran out after {} balls, before anyone won; add more balls",
            calls.balls().len()
        );
        if dialogue::bingo::play(console, &hands, &pattern, calls)? {
            Ok(())
        } else {
            Err(origin.whole_fault(ran_out))
        }
    }
}

pub(super) fn random_cards(variant: Variant, count: usize, chance: &mut Chance) -> Vec<Card> {
    Deck::random(variant, chance).cards(1..=count as u32).map(|(_, card)| card).collect()
}
