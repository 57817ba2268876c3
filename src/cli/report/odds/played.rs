//! Simulated lottery play, beside its exact expectation.

use super::log_bar;
use super::significant;
use super::wager::Wager;
use crate::Money;
use crate::cli::failure::Outcome;
use crate::cli::output::Format;
use crate::cli::report::figures::{counted, grouped};
use crate::cli::report::sheet::{self, write_csv};
use crate::cli::report::table::{list, table};
use crate::cli::report::{AsText, write_json};
use crate::cli::terminal::harmless;
use crate::lottery::Bet;
use crate::simulate::lottery::Reached;
use serde::Serialize;
use std::io::Write;

/// Simulated play: `plays` times the wager.
pub(crate) struct Played<'a> {
    pub(crate) wager: &'a Wager<'a>,
    pub(crate) draws: u64,
    pub(crate) plays: u64,
    /// For each of the rules' tiers.
    pub(crate) reached: Vec<Reached>,
}

#[derive(Serialize)]
pub(super) struct TierCount<'a> {
    pub(super) tier: &'a str,
    pub(super) lines: u128,
    pub(super) expected: f64,
    won: Option<AsText<Money>>,
}

#[derive(Serialize)]
struct PlayedJson<'a> {
    game: &'a str,
    currency: &'a str,
    draws: u64,
    lines: u128,
    cost: AsText<Money>,
    won: AsText<Money>,
    net: AsText<Money>,
    unpriced_lines: u128,
    tiers: &'a [TierCount<'a>],
}

impl Played<'_> {
    pub(super) fn title(&self) -> String {
        let what = if self.wager.bet.is_some() {
            self.wager.title()
        } else {
            format!(
                "{}, {}",
                harmless(self.wager.lottery.name()),
                counted(self.plays / self.draws, "quick pick")
            )
        };
        format!("{what} in each of {}", counted(self.draws, "draw"))
    }

    pub(super) fn counts(&self) -> Vec<TierCount<'_>> {
        let reached = self.wager.lottery.current_rules().tiers().iter().zip(&self.reached);
        let counts = reached.filter_map(|(tier, reached)| {
            let odds = self.wager.odds.tiers().iter().find(|odds| odds.tier().id() == tier.id())?;
            let times = if tier.fixed_prize().is_some() { reached.multiplied } else { reached.lines };
            let won = self
                .wager
                .prize(tier)
                .map(|prize| prize.times(times))
                .or((times == 0).then_some(Money::ZERO));
            Some(TierCount {
                tier: tier.id(),
                lines: reached.lines,
                expected: odds.mean_lines().to_f64() * self.plays as f64,
                won: won.map(AsText),
            })
        });
        counts.collect()
    }

    pub(crate) fn write(&self, out: &mut dyn Write, format: Format) -> Outcome {
        let (wager, tiers) = (self.wager, &self.counts());
        let (cost, won) = (
            wager.cost().times(self.plays.into()),
            tiers.iter().filter_map(|tier| Some(tier.won?.0)).sum::<Money>(),
        );
        let unpriced_lines = tiers.iter().filter(|tier| tier.won.is_none()).map(|tier| tier.lines).sum();
        let lines = wager.bet.as_ref().map_or(1, Bet::lines) * u128::from(self.plays);
        match format {
            Format::Json => {
                let (game, currency, [cost, won, net]) =
                    (wager.lottery.id(), wager.lottery.currency(), [cost, won, won - cost].map(AsText));
                write_json(
                    out,
                    &PlayedJson {
                        game,
                        currency,
                        draws: self.draws,
                        lines,
                        cost,
                        won,
                        net,
                        unpriced_lines,
                        tiers,
                    },
                )
            }
            Format::Csv => {
                let row = |tier: &TierCount<'_>| {
                    [
                        sheet::text(tier.tier),
                        sheet::number(tier.lines),
                        sheet::number(tier.expected),
                        sheet::maybe(tier.won.map(|won| won.0)),
                    ]
                };
                write_csv(out, &["tier", "lines", "expected", "won"], tiers.iter().map(row))
            }
            Format::Text => {
                let most = tiers.iter().map(|tier| tier.lines).max().unwrap_or(0) as f64;
                let row = |tier: &TierCount<'_>| {
                    let won = tier.won.map_or_else(|| "unknown".into(), |won| wager.money(won.0));
                    vec![
                        tier.tier.into(),
                        grouped(tier.lines),
                        significant(tier.expected),
                        won,
                        log_bar(tier.lines as f64, most),
                    ]
                };
                let header = ["Tier", "Lines", "Expected", "Won", "Lines, on a logarithmic scale"];
                writeln!(
                    out,
                    "{}: simulated\n\n{}\n",
                    self.title(),
                    table("<>>><", &header, tiers.iter().map(row))
                )?;
                let known = |amount| {
                    format!("{}{}", if unpriced_lines > 0 { "at least " } else { "" }, wager.money(amount))
                };
                let sums = [
                    ("Lines played", grouped(lines)),
                    ("Spent", wager.money(cost)),
                    ("Won", known(won)),
                    ("Net", known(won - cost)),
                ];
                writeln!(out, "{}", list("<>", sums.map(|(label, figure)| vec![label.into(), figure])))?;
                wager.remarks().iter().try_for_each(|remark| Ok(writeln!(out, "{remark}")?))
            }
        }
    }
}
