//! A book as its page shows it. Every amount is written out here, so the page works out none.

use serde::Serialize;

use super::entering::{MultiplierChoice, WhichDraw};
use crate::app::questions::plainly;
use crate::lottery::Schedule;
use crate::pool::{Account, PoolDraw};
use crate::report::lottery_balls::DrawingView;
use crate::report::pool::balances::MemberJson;
use crate::report::pool::draws::{DayChoice, DrawJson};
use crate::report::pool::message::GroupMessage;
use crate::report::pool::{Telling, balances, draws, message, numbers};
use crate::{Date, Money};

/// How many draws or entries are sent at a time.
pub(super) const PAGE: usize = 30;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BookView {
    currency: String,
    entries: u32,
    today: Date,
    is_read_only: bool,
    is_at_least: bool,
    notices: Vec<String>,
    kitty: String,
    owed: String,
    owing: usize,
    total: Vec<String>,
    members: Vec<MemberView>,
    /// The last played first.
    games: Vec<String>,
    due: Vec<PoolDrawView>,
    unsettled: Vec<PoolDrawView>,
    settled: Page<PoolDrawView>,
    after: Option<MessageOrQuestion>,
    before: Option<MessageOrQuestion>,
}

/// Some of a list of `count`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Page<T> {
    pub(super) items: Vec<T>,
    pub(super) count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MemberView {
    #[serde(flatten)]
    member: MemberJson,
    sums: Vec<String>,
    owes: Option<Money>,
    holds: Option<Money>,
}

pub(super) fn of_book(telling: Telling<'_, '_>, is_read_only: bool) -> BookView {
    let Telling { now, language, today } = telling;
    let members = balances::members(telling).into_iter().zip(&now.accounts).map(|(member, account)| {
        let balance = account.balance();
        let [owes, holds] = [Money::ZERO - balance, balance].map(|sum| (sum > Money::ZERO).then_some(sum));
        MemberView { member, sums: sums(telling, account), owes, holds }
    });
    let all = Vec::from_iter(&now.draws);
    let told = |is_before| {
        let draw = message::choose(&all, is_before, telling.today)
            .ok()
            .filter(|draw| draw.result.is_none() == is_before)?;
        Some(message_of(telling, draw))
    };
    let owed: Money = now.arrears().iter().map(|(_, owed)| *owed).sum();
    let is_due = |draw: &&PoolDraw<'_>| match draw.result {
        None => draw.name.date < today,
        Some(_) => {
            draw.is_waiting()
                || draw.tax_estimate(&now.book.currency).is_some()
                || now.date_doubt(draw).is_some()
        }
    };
    // A prize that waits comes before the results that are missing.
    let mut due = Vec::from_iter(now.draws.iter().rev().filter(is_due));
    due.sort_by_key(|draw| draw.result.is_none());
    let listed = |draws: &mut dyn Iterator<Item = &PoolDraw<'_>>| {
        Vec::from_iter(draws.map(|draw| of_draw(telling, draw)))
    };
    let unsettled = || now.draws.iter().filter(|draw| draw.result.is_none());
    let mut games = Vec::new();
    for draw in now.draws.iter().rev() {
        games.extend((!games.contains(&draw.game)).then_some(draw.game));
    }
    BookView {
        currency: now.book.currency.clone(),
        entries: now.book.len(),
        today,
        is_read_only,
        is_at_least: now.draws.iter().any(PoolDraw::is_waiting),
        notices: now.notices(&now.draws).iter().map(|notice| plainly(notice, language)).collect(),
        kitty: telling.money(now.kitty()),
        owed: telling.money(owed),
        owing: now.arrears().len(),
        total: sums(telling, &now.total),
        members: members.collect(),
        games: games.into_iter().map(String::from).collect(),
        due: listed(&mut due.into_iter().take(PAGE)),
        unsettled: listed(&mut unsettled().take(20 * PAGE)),
        settled: settled(telling, 0, PAGE),
        after: told(false),
        before: told(true),
    }
}

/// The group's message, or the question that must be answered first.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum MessageOrQuestion {
    Message(GroupMessage),
    Question { day: DayChoice },
}

pub(super) fn message_of(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> MessageOrQuestion {
    match telling.now.date_doubt(draw) {
        Some(doubt) => MessageOrQuestion::Question { day: DayChoice::of(&doubt, telling.language) },
        None => MessageOrQuestion::Message(message::of_draw(telling, draw)),
    }
}

/// The draws that have a result, the newest first.
pub(super) fn settled(telling: Telling<'_, '_>, skip: usize, count: usize) -> Page<PoolDrawView> {
    let all = || telling.now.draws.iter().rev().filter(|draw| draw.result.is_some());
    let items = all().skip(skip).take(count).map(|draw| of_draw(telling, draw)).collect();
    Page { items, count: all().count() }
}

fn sums(telling: Telling<'_, '_>, account: &Account) -> Vec<String> {
    balances::Sums::of(account).all().into_iter().map(|sum| telling.money(sum)).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PoolDrawView {
    #[serde(flatten)]
    draw: DrawJson,
    drawings: Vec<DrawingView>,
    which: WhichDraw,
    when: String,
    cost_text: String,
    /// None if it won nothing.
    won_text: Option<String>,
    may_never_be: bool,
    day: Option<DayChoice>,
    /// For each of its prizes, what the lines that won it have added on.
    add_ons: Vec<Option<String>>,
    multiplier: Option<MultiplierChoice>,
}

pub(super) fn of_draw(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> PoolDrawView {
    let doubt = draw.result.and_then(|_| telling.now.date_doubt(draw));
    let add_ons = |row| {
        telling.add_ons(draw, row).map(|(options, _)| say!(telling.language, "pool-with-add-on", options))
    };
    PoolDrawView {
        draw: draws::json(telling, draw),
        drawings: numbers::drawings(telling, draw),
        which: WhichDraw::of(draw),
        when: telling.date(draw),
        cost_text: telling.money(draw.cost),
        won_text: (draw.won > Money::ZERO).then(|| telling.won(draw)),
        may_never_be: telling.now.may_never_be(draw),
        day: doubt.map(|doubt| DayChoice::of(&doubt, telling.language)),
        add_ons: draw.prizes.iter().map(add_ons).collect(),
        multiplier: MultiplierChoice::of(telling, draw),
    }
}

/// The days on which new tickets are most likely drawn: the last draw day, and the next two.
pub(in crate::app::home) fn likely_days(schedule: &Schedule, today: Date) -> Vec<Date> {
    let last = schedule.step(today, -1);
    let mut days = Vec::from_iter((0..3).map(|draws| schedule.step(last, draws)));
    days.dedup();
    days
}
