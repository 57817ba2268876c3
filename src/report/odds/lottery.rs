//! A lottery's exact odds.

use std::io::{self, Write};

use serde::Serialize;

use super::figures::{decimal, log_bar, significant};
use super::wager::{odds_remarks, prize_text, title, write_remarks};
use crate::lottery::{Bet, Tier, Wager};
use crate::message::Arg;
use crate::report::sheet::{self, write_csv};
use crate::report::table::{list, table};
use crate::report::{AsText, Format, Style, write_json};
use crate::wording::figures::grouped;
use crate::{Fraction, Language, Money, wording};

pub(super) fn one_in(chance: Fraction) -> Option<f64> {
    (chance.ways() > 0).then(|| chance.outcomes() as f64 / chance.ways() as f64)
}

pub(crate) fn one_in_text(chance: Fraction, language: Language) -> String {
    one_in(chance).map_or_else(
        || say!(language, "odds-never"),
        |odds| decimal(odds, 2).trim_end_matches(".00").to_owned(),
    )
}

#[derive(Serialize)]
struct OddsJson<'a> {
    game: &'a str,
    currency: &'a str,
    bet: Option<String>,
    lines: u128,
    cost: Money,
    outcomes: u128,
    tiers: Vec<TierJson<'a>>,
    any_prize: ChanceJson,
    fixed_return: Option<f64>,
    total_return: Option<f64>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct TierJson<'a> {
    tier: &'a str,
    r#match: AsText<&'a Tier>,
    prize: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prize_range: Option<(Money, Money)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'a str>,
    drawings: u32,
    #[serde(flatten)]
    chance: ChanceJson,
    mean_lines: f64,
}

#[derive(Serialize)]
struct ChanceJson {
    ways: u128,
    outcomes: u128,
    chance: f64,
    one_in: Option<f64>,
}

impl From<Fraction> for ChanceJson {
    fn from(chance: Fraction) -> Self {
        Self {
            ways: chance.ways(),
            outcomes: chance.outcomes(),
            chance: chance.to_f64(),
            one_in: one_in(chance),
        }
    }
}

pub(crate) fn write_odds(out: &mut dyn Write, style: Style, wager: &Wager<'_>) -> io::Result<()> {
    let (tiers, any, (fixed_return, total_return)) =
        (wager.odds.tiers(), wager.odds.any_prize(), wager.returns());
    match style.format {
        Format::Text => write_odds_text(out, wager, style),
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
                row(odds.tier().id(), odds.tier().to_string(), wager.base_prize(odds.tier()), odds.chance())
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
                    prize: wager.base_prize(tier),
                    prize_range: wager.multiplying_option().and(wager.prize_range(tier)),
                    item: tier.item(),
                    drawings: odds.drawings(),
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
                    cost: wager.cost(),
                    outcomes: tiers_outcomes(wager),
                    tiers: tiers.collect(),
                    any_prize: any.into(),
                    fixed_return,
                    total_return,
                    notes: odds_remarks(wager).iter().map(|remark| style.language.say(remark)).collect(),
                },
            )
        }
    }
}

/// The outcomes of one drawing.
fn tiers_outcomes(wager: &Wager<'_>) -> u128 {
    wager.odds.tiers().first().map_or(wager.odds.any_prize(), |odds| odds.chance()).outcomes()
}

fn write_odds_text(out: &mut dyn Write, wager: &Wager<'_>, style: Style) -> io::Result<()> {
    let language = style.language;
    let money = |amount| wording::figures::money(amount, wager.lottery.currency());
    let (any, is_compound) = (wager.odds.any_prize(), wager.bet.as_ref().is_some_and(|bet| bet.lines() > 1));
    writeln!(
        out,
        "{}\n",
        say!(
            language,
            "odds-lottery-title",
            bet = title(wager),
            cost = money(wager.cost()),
            outcomes = Arg::count(tiers_outcomes(wager))
        )
    )?;
    let figures = |chance: Fraction| {
        [
            if chance.outcomes() == tiers_outcomes(wager) { grouped(chance.ways()) } else { String::new() },
            format!("{}%", significant(chance.to_f64() * 100.0)),
            one_in_text(chance, language),
        ]
    };
    let rows = wager.odds.tiers().iter().map(|odds| {
        let prize = prize_text(wager, odds.tier(), language);
        let mean_lines = if is_compound { significant(odds.mean_lines().to_f64()) } else { String::new() };
        [odds.tier().id().into(), odds.tier().to_string(), prize]
            .into_iter()
            .chain(figures(odds.chance()))
            .chain([mean_lines])
            .collect()
    });
    let any_row =
        [say!(language, "odds-any"), String::new(), String::new()].into_iter().chain(figures(any)).collect();
    let header = [
        say!(language, "head-tier"),
        say!(language, "head-match"),
        say!(language, "head-prize"),
        say!(language, "head-ways"),
        say!(language, "head-chance"),
        say!(language, "head-one-in"),
        if is_compound { say!(language, "head-mean-lines") } else { String::new() },
    ];
    writeln!(out, "{}\n", table("<<>>>>>", &header, rows.chain([any_row])))?;

    let (fixed, total) = wager.returns();
    let unit = money(Money::from_cents(100));
    let returned =
        |share: f64| (money(Money::from_cents((share * 100.0).round() as i128)), decimal(share * 100.0, 2));
    if let Some((amount, percent)) = fixed.map(returned) {
        writeln!(out, "{}", say!(language, "odds-fixed-return", amount, unit, percent))?;
    }
    if let Some((amount, percent)) = total.map(returned) {
        writeln!(out, "{}", say!(language, "odds-total-return", amount, unit, percent))?;
    }
    write_remarks(out, odds_remarks(wager), style)?;
    let most = any.to_f64() * tiers_outcomes(wager) as f64;
    let bars = wager
        .odds
        .tiers()
        .iter()
        .map(|odds| vec![odds.tier().id().into(), log_bar(odds.chance().ways() as f64, most)]);
    writeln!(out, "\n{}", say!(language, "odds-ways-chart"))?;
    writeln!(out, "{}", list("<<", bars))
}
