//! Simulated lottery play, beside its exact expectation.

use std::io::{self, Write};

use serde_json::json;

use super::figures::{log_bar, significant};
use super::wager::{self, write_remarks};
use crate::Message;
use crate::lottery::Wager;
use crate::message::Arg;
use crate::report::prize::with_item;
use crate::report::sheet::{self, write_csv};
use crate::report::table::{list, table};
use crate::report::{Format, Style, write_json};
use crate::simulate::{SimulatedLottery, TierCount};
use crate::wording::figures;
use crate::wording::figures::grouped;

pub(crate) struct PlayedReport<'a> {
    pub(crate) wager: &'a Wager<'a>,
    pub(crate) played: SimulatedLottery,
}

impl PlayedReport<'_> {
    pub(super) fn title(&self) -> Message {
        let SimulatedLottery { lines, draws, .. } = self.played;
        let bet = if self.wager.bet.is_some() {
            wager::title(self.wager)
        } else {
            message!(
                "played-quick-picks",
                game = wager::game_with_options(self.wager),
                picks = message!("count-quick-picks", count = Arg::count(lines / u128::from(draws)))
            )
        };
        message!("played-title", bet, draws = message!("count-draws", count = Arg::count(draws)))
    }

    pub(crate) fn write(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        let (lottery, played) = (self.wager.lottery, &self.played);
        match style.format {
            Format::Text => self.write_text(out, style),
            Format::Json => write_json(
                out,
                &json!({
                    "game": lottery.id(), "currency": lottery.currency(), "draws": played.draws,
                    "lines": played.lines, "cost": played.cost, "won": played.won,
                    "net": played.won - played.cost, "unpriced_lines": played.unpriced_lines,
                    "tiers": played.tiers,
                }),
            ),
            Format::Csv => {
                let row = |tier: &TierCount| {
                    [
                        sheet::text(&tier.tier),
                        sheet::number(tier.lines),
                        sheet::number(tier.expected),
                        sheet::maybe(tier.won),
                    ]
                };
                write_csv(out, &["tier", "lines", "expected", "won"], played.tiers.iter().map(row))
            }
        }
    }

    fn write_text(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        let language = style.language;
        let SimulatedLottery { lines, cost, won, unpriced_lines, ref tiers, .. } = self.played;
        let money = |amount| figures::money(amount, self.wager.lottery.currency());
        let most = tiers.iter().map(|tier| tier.lines).max().unwrap_or(0) as f64;
        let row = |tier: &TierCount| {
            let (won, bar) = (
                tier.won.map_or_else(
                    || say!(language, "unknown"),
                    |won| with_item(Some(won), tier.item.as_deref(), self.wager.lottery.currency(), language),
                ),
                log_bar(tier.lines as f64, most),
            );
            vec![tier.tier.clone(), grouped(tier.lines), significant(tier.expected), won, bar]
        };
        let header = [
            say!(language, "head-tier"),
            say!(language, "head-lines"),
            say!(language, "head-expected"),
            say!(language, "head-won"),
            say!(language, "head-lines-chart"),
        ];
        writeln!(out, "{}", say!(language, "played-simulated", title = self.title()))?;
        writeln!(out, "\n{}\n", table("<>>><", &header, tiers.iter().map(row)))?;
        let known = |amount| {
            if unpriced_lines > 0 || self.wager.lottery.current_rules().has_minimum_prizes {
                say!(language, "at-least", amount = money(amount))
            } else {
                money(amount)
            }
        };
        let sums = [
            vec![say!(language, "total-lines"), grouped(lines)],
            vec![say!(language, "head-spent"), money(cost)],
            vec![say!(language, "head-won"), known(won)],
            vec![say!(language, "head-net"), known(won - cost)],
        ];
        writeln!(out, "{}", list("<>", sums))?;
        write_remarks(out, wager::simulation_remarks(self.wager), style)
    }
}
