//! One of the pool's draws, for JSON.

use serde::Serialize;

use super::{Telling, words};
use crate::lottery::Issue;
use crate::pool::{Certainty, PoolDraw};
use crate::{Date, Money};

#[derive(Serialize)]
pub(crate) struct DrawJson<'b> {
    game: &'b str,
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
    tax: Option<Money>,
    tax_estimate: Option<Money>,
    tax_text: Option<String>,
    prizes: Vec<PrizeJson<'b>>,
}

#[derive(Serialize)]
struct PrizeJson<'b> {
    tier: &'b str,
    lines: u64,
    amount: Money,
    certainty: Certainty,
    is_waiting: bool,
    item: Option<&'b str>,
    text: String,
}

pub(crate) fn json<'b>(telling: Telling<'_, '_>, draw: &PoolDraw<'b>) -> DrawJson<'b> {
    let prizes = draw.prizes.iter().map(|row| PrizeJson {
        tier: row.tier,
        lines: row.lines,
        amount: row.amount,
        certainty: row.certainty,
        is_waiting: row.is_waiting(),
        item: row.item,
        text: telling.prize(row),
    });
    DrawJson {
        game: draw.game,
        heading: telling.say(&draw.heading()),
        issue: draw.name.issue,
        date: draw.name.date,
        is_date_estimated: draw.name.is_estimated,
        bets: draw.bets().count(),
        members: draw.shares.iter().filter(|shares| **shares > 0).count(),
        numbers: draw.result.map(|(_, outcome)| words::numbers(outcome, telling.language)),
        cost: draw.cost,
        won: draw.won,
        tax: draw.tax,
        tax_estimate: draw.tax_estimate(&telling.now.book.currency),
        tax_text: telling.tax(draw),
        prizes: prizes.collect(),
    }
}
