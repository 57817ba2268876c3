//! A book as its page shows it. Every amount is written out here, so the page works out none.

use serde_json::{Value, json};

use crate::pool::{Account, PoolDraw, Schedule};
use crate::report::pool::{Telling, balances, draws, message};
use crate::{Date, Money};

/// How many draws or entries are sent at a time.
pub(super) const PAGE: usize = 30;

pub(super) fn of_book(telling: Telling<'_, '_>, today: Date) -> Value {
    let now = telling.now;
    let members = balances::members(now).into_iter().zip(&now.accounts).map(|(member, account)| {
        let balance = account.balance();
        let mut own = json!(member);
        own["sums"] = sums(telling, account);
        own["owes"] = (balance < Money::ZERO).then(|| Money::ZERO - balance).map(|owed| json!(owed)).into();
        own["holds"] = (balance > Money::ZERO).then(|| json!(balance)).into();
        own
    });
    let all = Vec::from_iter(&now.draws);
    let told = |is_before| {
        let draw = message::choose(&all, is_before).ok().filter(|draw| draw.result.is_none() == is_before)?;
        Some(message::of_draw(telling, draw))
    };
    let owed: Money = now.arrears().iter().map(|(_, owed)| *owed).sum();
    let is_due = |draw: &&PoolDraw<'_>| match draw.result {
        None => draw.name.date < today,
        Some(_) => {
            draw.prizes.iter().any(|row| row.is_waiting()) || draw.tax_estimate(&now.book.currency).is_some()
        }
    };
    let listed = |draws: &mut dyn Iterator<Item = &PoolDraw<'_>>| {
        Value::from_iter(draws.map(|draw| of_draw(telling, draw)))
    };
    let unsettled = || now.draws.iter().filter(|draw| draw.result.is_none());
    let mut games = Vec::new();
    for draw in now.draws.iter().rev() {
        games.extend((!games.contains(&draw.game)).then_some(draw.game));
    }
    json!({
        "currency": now.book.currency,
        "entries": now.book.len(),
        "today": today,
        "kitty": telling.money(now.kitty()),
        "owed": telling.money(owed),
        "owing": now.arrears().len(),
        "total": sums(telling, &now.total),
        "members": Value::from_iter(members),
        "games": games,
        "due": listed(&mut now.draws.iter().rev().filter(is_due).take(PAGE)),
        "unsettled": listed(&mut unsettled().take(20 * PAGE)),
        "settled": settled(telling, 0, PAGE),
        "after": told(false),
        "before": told(true),
    })
}

/// The draws that have a result, the newest first.
pub(super) fn settled(telling: Telling<'_, '_>, skip: usize, count: usize) -> Value {
    let all = || telling.now.draws.iter().rev().filter(|draw| draw.result.is_some());
    let page = all().skip(skip).take(count).map(|draw| of_draw(telling, draw));
    json!({ "items": Value::from_iter(page), "count": all().count() })
}

fn sums(telling: Telling<'_, '_>, account: &Account) -> Value {
    balances::Sums::of(account).all().into_iter().map(|sum| telling.money(sum)).collect()
}

pub(super) fn of_draw(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> Value {
    let mut own = json!(draws::json(telling, draw));
    let issue = draw.name.issue.map(|issue| issue.to_string());
    let date = issue.is_none().then_some(draw.name.date);
    own["which"] = json!({ "game": draw.game, "issue": issue, "date": date });
    own["when"] = telling.date(draw).into();
    own["cost"] = telling.money(draw.cost).into();
    own["won"] = (draw.won > Money::ZERO).then(|| telling.money(draw.won)).into();
    own
}

/// The days on which new tickets are most likely drawn: the last draw day, and the next two.
pub(super) fn likely_days(schedule: &Schedule, today: Date) -> Vec<Date> {
    let last = schedule.step(today, -1);
    let mut days = Vec::from_iter((0..3).map(|draws| schedule.step(last, draws)));
    days.dedup();
    days
}
