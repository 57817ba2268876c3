//! The flags that `odds` and `simulate` share.

use std::path::PathBuf;

use super::list_flags::ListFlags;
use super::prize_flags::PrizeFlags;
use super::rules_flags::RulesFlags;
use super::{count, refuse_unused};
use crate::bingo::{Deck, Pack, Pattern, Variant};
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::names::PatternFlag;
use crate::cli::output::OutputFlags;
use crate::cli::seed::SeedFlag;
use crate::cli::terminal::Progress;
use crate::cli::{choices, draft};
use crate::lottery::{Lottery, Wager};
use crate::message::Arg;
use crate::report::Style;
use crate::simulate::{Instructions, MOST_CARDS, Simulation};
use crate::{Chance, Language, Message};

#[derive(clap::Args)]
pub(super) struct OddsFlags {
    /// How many bingo cards are in play [default: 1]
    #[arg(long, value_name = "K", value_parser = count::<MOST_CARDS>)]
    cards: Option<u64>,

    #[command(flatten)]
    list: ListFlags,
    #[command(flatten)]
    pattern: PatternFlag,

    /// A lottery bet, compound or with bankers, in place of a single line
    #[arg(long, value_name = "NUMBERS")]
    bet: Option<String>,

    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    prizes: PrizeFlags,

    /// Also draw a chart
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,

    #[command(flatten)]
    seed: SeedFlag,

    /// How many threads simulate; it changes no result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count::<256>)]
    threads: Option<u64>,

    /// For benchmarks: use these vector instructions, if the processor has them
    #[arg(long, value_parser = choices::instructions(), hide = true)]
    instructions: Option<Instructions>,

    #[command(flatten)]
    pub(super) input: InputFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl OddsFlags {
    /// Refuses, before any work, the files that couldn't be written after it.
    pub(super) fn check_outputs(&self) -> Outcome {
        self.output.format()?;
        let Some(path) = &self.chart else { return Ok(()) };
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
            refuse!("chart-is-svg");
        }
        draft::check_free(path, self.output.force)
    }

    pub(super) fn write(
        &self,
        language: Language,
        report: impl FnOnce(Style, &mut dyn std::io::Write) -> std::io::Result<()>,
        chart: impl FnOnce() -> std::io::Result<String>,
    ) -> Outcome {
        if let Some(path) = &self.chart {
            draft::write_file(path, self.output.force, |out| Ok(out.write_all(chart()?.as_bytes())?))?;
        }
        self.output.write(language, report)
    }

    /// Gives `report` what is played in a lottery.
    pub(super) fn with_wager(
        &self,
        lottery: Lottery,
        language: Language,
        report: impl FnOnce(&Wager<'_>) -> Outcome,
    ) -> Outcome {
        refuse_unused(
            Arg::name(lottery.name()),
            &[("--cards", self.cards.is_some()), ("--pattern", self.pattern.pattern.is_some())],
        )?;
        let (lottery, options, bet) = self.rules.apply(lottery, self.bet.as_deref(), language)?;
        report(&Wager::with_options(&lottery, bet, options, self.prizes.read(&lottery)?.check(&lottery)?)?)
    }

    /// The words or pictures, if there are any. Without a `deck`, theirs is no real one.
    pub(super) fn pack(
        &self,
        game: Option<&str>,
        deck: Option<Deck>,
        language: Language,
    ) -> Outcome<Option<Pack>> {
        self.list.pack(game, deck, (&self.input, language), &mut Chance::new("unused", b""))
    }

    /// The pattern and the number of cards.
    pub(super) fn bingo(&self, variant: Variant) -> Outcome<(Pattern, u32)> {
        let lottery_flags = [
            ("--bet", self.bet.is_some()),
            ("--prize", !self.prizes.prize.is_empty()),
            ("--special", self.prizes.special),
        ];
        refuse_unused(variant.name(), &[&lottery_flags[..], &self.rules.given()].concat())?;
        Ok((self.pattern.resolve(variant, &self.input)?, self.cards.unwrap_or(1) as u32))
    }

    /// Runs a simulation of `total` games or lines.
    pub(super) fn simulate<T>(
        &self,
        total: u64,
        run: impl FnOnce(Simulation<'_>) -> Result<T, Message>,
    ) -> Outcome<T> {
        let (seed, progress) = (self.seed.resolve()?, Progress::new(Some(total)));
        let threads = self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            |threads| threads as usize,
        );
        let instructions = self.instructions.unwrap_or_else(Instructions::best);
        let advance = |done| progress.advance(done);
        Ok(run(Simulation::new(seed.bytes()).threads(threads).instructions(instructions).progress(&advance))?)
    }
}
