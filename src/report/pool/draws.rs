//! One of the pool's draws, for JSON.

use serde::Serialize;

use super::{Telling, words};
use crate::lottery::Issue;
use crate::pool::{Certainty, DateDoubt, PoolDraw};
use crate::{Date, Language, Money};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrawJson {
    game: String,
    heading: String,
    issue: Option<Issue>,
    date: Date,
    is_date_estimated: bool,
    bets: usize,
    /// How many are in it.
    members: usize,
    numbers: Option<String>,
    cost: Money,
    /// Before tax.
    won: Money,
    /// It may have won more, or may have won at all.
    is_at_least: bool,
    tax: Option<Money>,
    tax_estimate: Option<Money>,
    tax_text: Option<String>,
    prizes: Vec<PrizeJson>,
    notices: Vec<String>,
}

/// How many days a page offers; any other can be typed.
const DAYS_OFFERED: usize = 7;

/// The question of an issue's date.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DayChoice {
    text: String,
    game: String,
    issue: String,
    proposed: Date,
    days: Vec<Date>,
}

impl DayChoice {
    pub(crate) fn of(doubt: &DateDoubt, language: Language) -> Self {
        let (days, proposed) = (&doubt.days, doubt.proposed.date);
        let place = days.partition_point(|&day| day < proposed);
        let first = place.saturating_sub(DAYS_OFFERED / 2).min(days.len().saturating_sub(DAYS_OFFERED));
        Self {
            text: language.say(&doubt.question()),
            game: doubt.proposed.game.clone(),
            issue: doubt.proposed.issue.to_string(),
            proposed,
            days: days.iter().skip(first).take(DAYS_OFFERED).copied().collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PrizeJson {
    tier: String,
    lines: u64,
    amount: Money,
    certainty: Certainty,
    is_waiting: bool,
    is_win: bool,
    item: Option<String>,
    text: String,
}

pub(crate) fn json(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> DrawJson {
    let prizes = draw.prizes.iter().map(|row| PrizeJson {
        tier: row.tier.into(),
        lines: row.lines,
        amount: row.amount,
        certainty: row.certainty,
        is_waiting: row.is_waiting(),
        is_win: row.is_win(),
        item: row.item.map(String::from),
        text: telling.prize(draw, row),
    });
    DrawJson {
        game: draw.game.into(),
        heading: telling.say(&draw.heading()),
        issue: draw.name.issue,
        date: draw.name.date,
        is_date_estimated: draw.name.is_estimated,
        bets: draw.bets().count(),
        members: draw.shares.iter().filter(|shares| **shares > 0).count(),
        numbers: draw.result.map(|(_, outcome)| words::numbers(outcome, telling.language)),
        cost: draw.cost,
        won: draw.won,
        is_at_least: draw.is_waiting(),
        tax: draw.tax,
        tax_estimate: draw.tax_estimate(&telling.now.book.currency),
        tax_text: telling.tax(draw),
        prizes: prizes.collect(),
        notices: draw.notices.iter().map(|notice| telling.say(notice)).collect(),
    }
}
