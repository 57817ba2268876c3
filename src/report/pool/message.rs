//! The message for the pool's group chat, before a draw or after it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Telling, words};
use crate::message::Arg;
use crate::pool::PoolDraw;
use crate::text::harmless;
use crate::{Date, Message, Money};

const BETS_SHOWN: usize = 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GroupMessage {
    pub(super) title: String,
    /// Each paragraph's lines.
    pub(super) paragraphs: Vec<Vec<String>>,
    pub(crate) text: String,
    /// The ids of the slips that go with it.
    photos: Vec<String>,
}

impl GroupMessage {
    pub(super) fn new(title: &str, mut paragraphs: Vec<Vec<String>>) -> Self {
        paragraphs.retain(|lines| !lines.is_empty());
        paragraphs.iter_mut().flatten().for_each(|line| *line = harmless(line));
        let (title, body) =
            (harmless(title), Vec::from_iter(paragraphs.iter().map(|lines| lines.join("\n"))));
        Self { text: format!("{title}\n{}", body.join("\n\n")), title, paragraphs, photos: Vec::new() }
    }
}

/// After the last draw that has a result, or with `is_before`, before the next that is still to come.
pub(crate) fn choose<'s, 'b>(
    draws: &[&'s PoolDraw<'b>],
    is_before: bool,
    today: Date,
) -> Result<&'s PoolDraw<'b>, Message> {
    let last = draws.iter().rposition(|draw| draw.result.is_some());
    let next = draws.get(last.map_or(0, |last| last + 1)).or(draws.iter().find(|draw| draw.result.is_none()));
    let to_come = draws.iter().find(|draw| draw.result.is_none() && draw.name.date >= today);
    let chosen = if is_before { to_come.or(next) } else { last.map(|last| &draws[last]).or(next) };
    chosen.copied().ok_or_else(|| message!("pool-no-draw-to-tell"))
}

pub(super) fn arrears(telling: Telling<'_, '_>) -> Option<String> {
    let owing = telling.now.arrears();
    let list = Arg::list(owing.iter().map(|(name, owed)| format!("{name} {}", telling.money(*owed))));
    (!owing.is_empty()).then(|| say!(telling.language, "pool-message-owing", list))
}

fn first_few(telling: Telling<'_, '_>, mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > BETS_SHOWN {
        let count = Arg::count(lines.split_off(BETS_SHOWN).len());
        lines.push(say!(telling.language, "pool-message-more", count));
    }
    lines
}

pub(crate) fn dated_heading(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> String {
    match draw.name.issue {
        Some(_) => {
            say!(telling.language, "pool-entry-noted", entry = draw.heading(), note = telling.date(draw))
        }
        None => telling.say(&draw.heading()),
    }
}

pub(crate) fn of_draw(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> GroupMessage {
    let Telling { now, language, .. } = telling;
    let mut paragraphs = if draw.result.is_some() { after(telling, draw) } else { before(telling, draw) };
    let kitty = say!(language, "pool-message-kitty", kitty = now.book.money(now.kitty()));
    paragraphs.push(vec![kitty, arrears(telling).unwrap_or_else(|| say!(language, "pool-message-paid-up"))]);
    paragraphs[0].insert(0, dated_heading(telling, draw));
    let photos = if draw.result.is_some() { Vec::new() } else { draw.photo_ids() };
    GroupMessage { photos, ..GroupMessage::new(&now.book.name, paragraphs) }
}

fn before(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> Vec<Vec<String>> {
    let Telling { now, language, .. } = telling;
    let (count, cost) = (Arg::count(draw.bets().count()), now.book.money(draw.cost));
    let mut tickets = vec![say!(language, "pool-message-tickets", count, cost)];
    tickets.extend(first_few(telling, draw.bets().map(|bet| bet.text()).collect()));
    vec![Vec::new(), tickets, who_is_in(telling, draw)]
}

pub(super) fn who_is_in(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> Vec<String> {
    let Telling { now, language, .. } = telling;
    let (mut inside, mut absent) = (Vec::new(), Vec::new());
    for (member, &shares) in now.members.all.iter().zip(&*draw.shares) {
        match shares {
            0 => absent.extend((member.shares_on(draw.name.date) > 0).then_some(&member.name)),
            1 => inside.push(member.name.clone()),
            _ => inside.push(format!("{} ×{shares}", member.name)),
        }
    }
    let mut people =
        vec![say!(language, "pool-message-in", count = Arg::count(inside.len()), list = Arg::list(inside))];
    people.extend((!absent.is_empty()).then(|| say!(language, "pool-message-out", list = Arg::list(absent))));
    people
}

/// What a draw with a result came to, and then each prize.
pub(super) fn winnings(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> Vec<String> {
    let Telling { now, language, .. } = telling;
    let (won, cost) = (now.book.money(draw.won), now.book.money(draw.cost));
    let mut prizes = vec![match (draw.has_won(), draw.is_waiting()) {
        (false, false) => say!(language, "pool-message-no-win", cost),
        (false, true) => say!(language, "pool-message-no-win-yet", cost),
        (true, true) if draw.won == Money::ZERO => say!(language, "pool-message-won-unpriced", cost),
        (true, true) => say!(language, "pool-message-won-at-least", won, cost),
        (true, false) => say!(language, "pool-message-won", won, cost),
    }];
    let rows = draw.prizes.iter().filter(|row| row.is_win() || row.is_waiting());
    prizes.extend(rows.map(|row| telling.prize(draw, row)).chain(telling.tax(draw)));
    prizes
}

fn after(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> Vec<Vec<String>> {
    let Telling { now, language, .. } = telling;
    let numbers = draw.result.map(|(_, outcome)| {
        say!(language, "pool-message-numbers", numbers = words::numbers(outcome, language))
    });
    let mut prizes = winnings(telling, draw);
    let winners =
        draw.wins.iter().filter(|win| draw.prizes.iter().any(|row| row.tier == win.tier && row.is_win()));
    let mut winners = Vec::from_iter(winners.map(|win| win.bet.clone()));
    winners.dedup();
    prizes.extend(first_few(telling, winners));

    // Those who get the same are named together, so that a large pool's message stays short.
    let mut parts = BTreeMap::<Money, Vec<&str>>::new();
    for (member, part) in now.members.all.iter().zip(&*draw.winnings).filter(|(_, part)| **part > Money::ZERO)
    {
        parts.entry(*part).or_default().push(&member.name);
    }
    let shares = parts.into_iter().rev().map(|(part, names)| {
        let (amount, list) = (now.book.money(part), Arg::list(&names));
        let share = message!("pool-message-share", amount, count = names.len(), list);
        telling.say(&if draw.is_waiting() { message!("pool-message-share-at-least", share) } else { share })
    });
    let notices = draw.notices.iter().filter(|_| draw.is_waiting()).map(|notice| telling.say(notice));
    vec![Vec::from_iter(numbers), prizes, shares.collect(), notices.collect()]
}
