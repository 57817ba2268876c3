//! A lottery's exact odds, and simulated play beside them.

use std::io::Write;

use serde::Serialize;

use super::{bar, decimal, significant};
use crate::cli::failure::Outcome;
use crate::cli::output::Format;
use crate::cli::report::figures::{self, counted, grouped};
use crate::cli::report::sheet::{self, write_csv};
use crate::cli::report::table::{list, table};
use crate::cli::report::{AsText, write_json};
use crate::cli::terminal::harmless;
use crate::lottery::{Bet, Lottery, Odds, Tier, TierOdds};
use crate::simulate::lottery::Reached;
use crate::{Fraction, Money};

/// A bet, or any single line, with its odds and its prizes.
pub(crate) struct Wager<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) bet: Option<Bet>,
    pub(crate) odds: Odds<'a>,
    /// The floating prizes that were given.
    pub(crate) amounts: Vec<(String, Money)>,
}

impl Wager<'_> {
    pub(super) fn title(&self) -> String {
        let rules = self.lottery.current_rules();
        let what = self.bet.as_ref().map_or_else(
            || "one line".into(),
            |bet| format!("{} ({})", bet.notation(rules), counted(bet.lines() as u64, "line")),
        );
        format!("{}, {what}", harmless(self.lottery.name()))
    }

    fn cost(&self) -> Money {
        let rules = self.lottery.current_rules();
        self.bet.as_ref().map_or(rules.price(), |bet| bet.cost(rules))
    }

    fn money(&self, amount: Money) -> String {
        figures::money(amount, self.lottery.currency())
    }

    /// A line's prize before its own multiplier. The rules don't give the odds of the add-on's multipliers.
    fn prize(&self, tier: &Tier) -> Option<Money> {
        match tier.fixed_prize() {
            None => self.amounts.iter().find(|(id, _)| id == tier.id()).map(|&(_, amount)| amount),
            Some(_) if self.bet.as_ref().is_some_and(Bet::has_add_on) => tier.add_on_prize,
            fixed => fixed,
        }
    }

    fn mean_multiplier(&self) -> f64 {
        let shares = &self.lottery.current_rules().line_multipliers;
        let (total, cases) = shares
            .iter()
            .fold((0, 0), |(total, all), &(multiplier, cases)| (total + multiplier * cases, all + cases));
        self.bet
            .as_ref()
            .and_then(Bet::line_multiplier)
            .map_or(if cases == 0 { 1.0 } else { f64::from(total) / f64::from(cases) }, f64::from)
    }

    /// The mean return for each unit staked from these tiers, if they all have a price.
    fn return_from(&self, counts: impl Fn(&Tier) -> bool) -> Option<f64> {
        let part = |odds: &TierOdds<'_>| {
            let multiplier = if odds.tier().fixed_prize().is_some() { self.mean_multiplier() } else { 1.0 };
            Some(self.prize(odds.tier())?.cents() as f64 * multiplier * odds.mean_lines().to_f64())
        };
        let cents = self
            .odds
            .tiers()
            .iter()
            .filter(|odds| counts(odds.tier()))
            .try_fold(0.0, |sum, odds| Some(sum + part(odds)?))?;
        Some(cents / self.cost().cents() as f64)
    }

    fn returns(&self) -> (Option<f64>, Option<f64>) {
        (self.return_from(|tier| tier.fixed_prize().is_some()), self.return_from(|_| true))
    }

    fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        let unpriced =
            || self.odds.tiers().iter().map(TierOdds::tier).filter(|tier| self.prize(tier).is_none());
        if let Some(tier) = unpriced().find(|tier| tier.fixed_prize().is_none()) {
            remarks.push(format!(
                "Floating prizes count only when priced, like --prize {}=5000000.",
                harmless(tier.id())
            ));
        }
        if unpriced().any(|tier| tier.fixed_prize().is_some()) {
            remarks.push("The rules don't give the odds of the draw's multiplier, so the prizes that it multiplies are unpriced.".into());
        }
        if self.mean_multiplier() != 1.0 {
            remarks.push(format!(
                "Fixed prizes count with the line's multiplier, which averages {}.",
                significant(self.mean_multiplier())
            ));
        }
        if self.odds.tiers().len() < self.lottery.current_rules().tiers().len() {
            remarks.push("The special-period prize counts only with --special.".into());
        }
        remarks
    }
}

pub(super) fn one_in(chance: Fraction) -> Option<f64> {
    (chance.ways() > 0).then(|| chance.outcomes() as f64 / chance.ways() as f64)
}

pub(super) fn one_in_text(chance: Fraction) -> String {
    one_in(chance).map_or_else(|| "never".into(), |odds| decimal(odds, 2).trim_end_matches(".00").to_owned())
}

/// Bars on a logarithmic scale, since the tiers' counts run from one to millions.
fn log_bar(count: f64, most: f64) -> String {
    bar(if count > 0.0 { (count * 2.0).ln() / (most * 2.0).ln() } else { 0.0 })
}

#[derive(Serialize)]
struct OddsJson<'a> {
    game: &'a str,
    currency: &'a str,
    bet: Option<String>,
    lines: u128,
    cost: AsText<Money>,
    outcomes: u128,
    tiers: Vec<TierJson<'a>>,
    any_prize: ChanceJson,
    fixed_return: Option<f64>,
    total_return: Option<f64>,
}

#[derive(Serialize)]
struct TierJson<'a> {
    tier: &'a str,
    r#match: AsText<&'a Tier>,
    prize: Option<AsText<Money>>,
    #[serde(flatten)]
    chance: ChanceJson,
    mean_lines: f64,
}

#[derive(Serialize)]
struct ChanceJson {
    ways: u128,
    chance: f64,
    one_in: Option<f64>,
}

impl From<Fraction> for ChanceJson {
    fn from(chance: Fraction) -> Self {
        Self { ways: chance.ways(), chance: chance.to_f64(), one_in: one_in(chance) }
    }
}

pub(crate) fn write_odds(out: &mut dyn Write, format: Format, wager: &Wager<'_>) -> Outcome {
    let (tiers, any, (fixed_return, total_return)) =
        (wager.odds.tiers(), wager.odds.any_prize(), wager.returns());
    match format {
        Format::Text => write_odds_text(out, wager),
        Format::Csv => {
            let row = |id: &str, matches: String, prize, chance: Fraction| {
                [
                    sheet::text(id),
                    sheet::text(matches),
                    sheet::maybe(prize),
                    sheet::number(chance.ways()),
                    sheet::number(chance.outcomes()),
                    sheet::number(chance.to_f64()),
                    sheet::maybe(one_in(chance)),
                ]
            };
            let rows = tiers.iter().map(|odds| {
                row(odds.tier().id(), odds.tier().to_string(), wager.prize(odds.tier()), odds.chance())
            });
            write_csv(
                out,
                &["tier", "match", "prize", "ways", "outcomes", "chance", "one_in"],
                rows.chain([row("any", String::new(), None, any)]),
            )
        }
        Format::Json => {
            let tiers = tiers.iter().map(|odds| {
                let (tier, mean_lines) = (odds.tier(), odds.mean_lines().to_f64());
                TierJson {
                    tier: tier.id(),
                    r#match: AsText(tier),
                    prize: wager.prize(tier).map(AsText),
                    chance: odds.chance().into(),
                    mean_lines,
                }
            });
            write_json(
                out,
                &OddsJson {
                    game: wager.lottery.id(),
                    currency: wager.lottery.currency(),
                    bet: wager.bet.as_ref().map(|bet| bet.notation(wager.lottery.current_rules())),
                    lines: wager.bet.as_ref().map_or(1, Bet::lines),
                    cost: AsText(wager.cost()),
                    outcomes: any.outcomes(),
                    tiers: tiers.collect(),
                    any_prize: any.into(),
                    fixed_return,
                    total_return,
                },
            )
        }
    }
}

fn write_odds_text(out: &mut dyn Write, wager: &Wager<'_>) -> Outcome {
    let (any, is_compound) = (wager.odds.any_prize(), wager.bet.as_ref().is_some_and(|bet| bet.lines() > 1));
    writeln!(
        out,
        "{} at {}: exact, out of {} outcomes\n",
        wager.title(),
        wager.money(wager.cost()),
        grouped(any.outcomes())
    )?;
    let figures = |chance: Fraction| {
        [grouped(chance.ways()), format!("{}%", significant(chance.to_f64() * 100.0)), one_in_text(chance)]
    };
    let rows = wager.odds.tiers().iter().map(|odds| {
        let prize = wager.prize(odds.tier()).map_or_else(|| "floating".into(), |prize| wager.money(prize));
        let mean_lines = if is_compound { significant(odds.mean_lines().to_f64()) } else { String::new() };
        [odds.tier().id().into(), odds.tier().to_string(), prize]
            .into_iter()
            .chain(figures(odds.chance()))
            .chain([mean_lines])
            .collect()
    });
    let any_row = ["Any".into(), String::new(), String::new()].into_iter().chain(figures(any)).collect();
    let header =
        ["Tier", "Match", "Prize", "Ways", "Chance", "1 in", if is_compound { "Mean lines" } else { "" }];
    writeln!(out, "{}\n", table("<<>>>>>", &header, rows.chain([any_row])))?;

    let (fixed, total) = wager.returns();
    for (source, share) in [("from fixed prizes", fixed), ("in all", total)] {
        if let Some(share) = share {
            let unit = wager.money(Money::from_cents(100));
            writeln!(
                out,
                "Return {source}: {} for each {unit} ({}%)",
                wager.money(Money::from_cents((share * 100.0).round() as i128)),
                decimal(share * 100.0, 2)
            )?;
        }
    }
    wager.remarks().iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
    let bars =
        wager.odds.tiers().iter().map(|odds| {
            vec![odds.tier().id().into(), log_bar(odds.chance().ways() as f64, any.ways() as f64)]
        });
    Ok(writeln!(out, "\nWays to win each tier, on a logarithmic scale\n{}", list("<<", bars))?)
}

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
