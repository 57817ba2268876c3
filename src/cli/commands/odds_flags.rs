//! The flags that `odds` and `simulate` share.

use super::prize_flags::PrizeFlags;
use super::{count, refuse_unused};
use crate::bingo::{Pattern, Variant};
use crate::cli::failure::Outcome;
use crate::cli::import::EncodingFlag;
use crate::cli::import::game::PatternFlag;
use crate::cli::output::{self, Format, OutputFlags};
use crate::cli::report::odds::wager::Wager;
use crate::cli::seed::SeedFlag;
use crate::cli::terminal::Progress;
use crate::lottery::{self, Bet, Lottery};
use crate::simulate::{Engine, Instructions};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct OddsFlags {
    /// How many bingo cards are in play [default: 1]
    #[arg(long, value_name = "K", value_parser = count::<1_000_000>)]
    cards: Option<u64>,

    #[command(flatten)]
    pattern: PatternFlag,

    /// A lottery bet, compound or with bankers, in place of a single line
    #[arg(long, value_name = "NUMBERS")]
    bet: Option<String>,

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
    #[arg(long, value_enum, hide = true)]
    instructions: Option<Instructions>,

    #[command(flatten)]
    pub(super) encoding: EncodingFlag,
    #[command(flatten)]
    output: OutputFlags,
}

impl OddsFlags {
    /// Refuses, before any work, the files that couldn't be written after it.
    pub(super) fn check_outputs(&self) -> Outcome {
        self.output.format()?;
        let Some(path) = &self.chart else { return Ok(()) };
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
            refuse!("a chart is an SVG file, so end its name in .svg");
        }
        output::check_free(path, self.output.force)
    }

    pub(super) fn write(
        &self,
        report: impl FnOnce(Format, &mut dyn std::io::Write) -> Outcome,
        chart: impl FnOnce() -> Outcome<String>,
    ) -> Outcome {
        if let Some(path) = &self.chart {
            output::write_file(path, self.output.force, |out| Ok(out.write_all(chart()?.as_bytes())?))?;
        }
        self.output.write(report)
    }

    pub(super) fn wager<'a>(&self, lottery: &'a Lottery) -> Outcome<Wager<'a>> {
        refuse_unused(
            lottery.name(),
            &[("--cards", self.cards.is_some()), ("--pattern", self.pattern.pattern.is_some())],
        )?;
        let rules = lottery.current_rules();
        let bet = self
            .bet
            .as_ref()
            .map(|text| Bet::parse(rules, text).map_err(|error| refusal!("--bet: {error}")))
            .transpose()?;
        let odds = match &bet {
            None => lottery::Odds::of_line(rules, self.prizes.special),
            Some(bet) => lottery::Odds::of_bet(rules, bet, self.prizes.special).ok_or_else(|| {
                refusal!("--bet can meet a draw in more than the limit of 500,000 ways; use fewer bankers or numbers")
            })?,
        };
        Ok(Wager { lottery, bet, odds, amounts: self.prizes.amounts(lottery)? })
    }

    /// The pattern and the number of cards.
    pub(super) fn bingo(&self, variant: Variant) -> Outcome<(Pattern, u32)> {
        let lottery_flags = [
            ("--bet", self.bet.is_some()),
            ("--prize", !self.prizes.prize.is_empty()),
            ("--special", self.prizes.special),
        ];
        refuse_unused(variant.name(), &lottery_flags)?;
        Ok((self.pattern.resolve(variant, self.encoding)?, self.cards.unwrap_or(1) as u32))
    }

    /// Runs a simulation of `total` games or lines.
    pub(super) fn with_engine<T>(&self, total: u64, run: impl FnOnce(&Engine<'_>) -> T) -> Outcome<T> {
        let (seed, progress) = (self.seed.resolve()?, Progress::new(Some(total)));
        let threads = self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            |threads| threads as usize,
        );
        let instructions = self.instructions.unwrap_or_else(Instructions::best);
        Ok(run(&Engine {
            seed: seed.bytes(),
            threads,
            instructions,
            progress: &|done| progress.advance(done),
        }))
    }
}
