//! Corrections. Each is a new entry, and the one that it replaces stays in the history.

use serde::Deserialize;

use super::draws::WhichDraw;
use super::read_results::ResultsOptions;
use super::read_tickets::{TicketOptions, priced, run};
use super::{days, members, results, typed};
use crate::message::Arg;
use crate::pool::{Book, Draft, End, Entry, Fact, Statement, Tickets, checked_name};
use crate::{Date, Message};

/// The parts of an entry that are to be otherwise.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Correction {
    pub(crate) name: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) shares: Option<String>,
    pub(crate) amount: Option<String>,
    pub(crate) note: Option<String>,
    pub(crate) issue: Option<String>,
    pub(crate) draws: Option<u32>,
    /// A result's balls.
    pub(crate) numbers: Option<String>,
}

fn set<T>(
    part: &mut T,
    typed: &mut Option<String>,
    read: impl Fn(&str) -> Result<T, Message>,
) -> Result<(), Message> {
    typed.take().map_or(Ok(()), |text| read(&text).map(|value| *part = value))
}

pub(super) fn correct(
    now: &Statement<'_>,
    number: u32,
    mut to: Correction,
    today: Date,
) -> Result<Draft, Message> {
    let book = now.book;
    let old = book.uncorrected(number)?.fact.as_ref().ok_or_else(|| message!("pool-entry-void", number))?;
    let (mut fact, member_named) = (old.clone(), |name: &str| Ok(now.members.find(name)?.id));
    match &mut fact {
        Fact::Join { member, name, date, shares } => {
            // The member may have been renamed through another of their entries.
            now.members.index(*member).into_iter().for_each(|at| name.clone_from(&now.members.all[at].name));
            set(name, &mut to.name, checked_name)?;
            set(date, &mut to.date, typed::date)?;
            set(shares, &mut to.shares, typed::shares)?;
        }
        Fact::Leave { member, date } => {
            set(member, &mut to.name, member_named)?;
            set(date, &mut to.date, typed::date)?;
        }
        Fact::SitOut(absence) => {
            set(&mut absence.member, &mut to.name, member_named)?;
            let draws =
                WhichDraw { game: absence.game.clone(), issue: to.issue.take(), date: to.date.take() };
            if draws.issue.is_some() || draws.date.is_some() {
                *absence = members::absence(now, absence.member, &draws)?;
            }
        }
        Fact::Pay(payment) | Fact::Payout(payment) => {
            set(&mut payment.member, &mut to.name, member_named)?;
            set(&mut payment.date, &mut to.date, typed::date)?;
            set(&mut payment.amount, &mut to.amount, |text| typed::amount(book, text))?;
            set(&mut payment.note, &mut to.note, |text| typed::note(Some(text.into())))?;
        }
        Fact::Prize { amount, .. } => set(amount, &mut to.amount, |text| typed::amount_or_zero(book, text))?,
        Fact::Tax { game, draw, amount } => {
            set(amount, &mut to.amount, |text| typed::amount_or_zero(book, text))?;
            if let Some(draw) = now.draws.iter().find(|each| each.is(game, *draw) && each.won < *amount) {
                refuse!("pool-tax-too-much", text = amount.to_string(), won = book.money(draw.won));
            }
        }
        Fact::Tickets(tickets) => move_tickets(book, tickets, &mut to, today)?,
        Fact::Results(own) => {
            let (draw, issue, date) = (to.numbers.take(), to.issue.take(), to.date.take());
            let parts = ResultsOptions { draw, issue, date, ..ResultsOptions::default() };
            let draft = results::correct(now, (number, own), parts, today)?;
            return refuse_unused(number, to).map(|()| draft);
        }
        Fact::DrawDay(day) => {
            set(&mut day.date, &mut to.date, typed::date)?;
            days::check(&book.lottery(&day.game)?, day)?;
        }
        Fact::YearEnd { .. } | Fact::NoDraws { .. } => {}
    }
    refuse_unused(number, to)?;
    if fact == *old {
        return Ok(Draft::nothing(message!("pool-nothing-new")));
    }
    Ok(Draft::replacing(Some(number), fact))
}

fn refuse_unused(number: u32, to: Correction) -> Result<(), Message> {
    let Correction { name, date, shares, amount, note, issue, draws, numbers } = to;
    let parts = [
        ("name", name),
        ("date", date),
        ("shares", shares),
        ("amount", amount),
        ("note", note),
        ("issue", issue),
        ("draw", numbers),
    ];
    let unused =
        parts.iter().filter(|part| part.1.is_some()).map(|part| part.0).chain(draws.map(|_| "draws"));
    let unused = Vec::from_iter(unused);
    if !unused.is_empty() {
        refuse!("pool-correct-unused", number, parts = Arg::list(unused));
    }
    Ok(())
}

fn move_tickets(book: &Book, tickets: &mut Tickets, to: &mut Correction, today: Date) -> Result<(), Message> {
    let options = TicketOptions {
        issue: to.issue.take(),
        date: to.date.take(),
        draws: to.draws.take(),
        ..Default::default()
    };
    let lottery = book.lottery(&tickets.game)?;
    let named = options.wanted(&lottery)?;
    if tickets.lots.len() > 1 && !named.is_none() {
        refuse!("pool-correct-lots");
    }
    for lot in &mut tickets.lots {
        if named.is_none() {
            lot.run.end = options.draws.map_or(lot.run.end, End::Count);
            continue;
        }
        let kept = if let End::Count(count) = lot.run.end { Some(count) } else { None };
        lot.run = run(&lottery, named, options.draws.or(kept.filter(|_| named.is_one_draw())), today)?;
        for bet in &mut lot.bets {
            *bet = priced(&lottery, &lot.run, &bet.numbers, &bet.codes)?;
        }
    }
    Ok(())
}

pub(super) fn void(book: &Book, number: u32) -> Result<Draft, Message> {
    book.uncorrected(number)?.fact.as_ref().ok_or_else(|| message!("pool-entry-void", number))?;
    Ok(Draft { facts: vec![(Some(number), None)], ..Draft::default() })
}

pub(super) fn undo(book: &Book, first: u32, last: u32) -> Result<Draft, Message> {
    let undone = |number| {
        let replaced = book.uncorrected(number)?.replaces.and_then(|earlier| book.entry(earlier));
        Ok((Some(number), replaced.and_then(|entry| entry.fact.clone())))
    };
    if first > last {
        refuse!("backward-range", text = format!("{first}..{last}"));
    }
    // A change of winnings voids their tax in the next entry, and so undoing the one undoes the other.
    let changed_winnings = |entry: &Entry| matches!(entry.fact, Some(Fact::Results(_) | Fact::Prize { .. }));
    let voids_tax = |entry: &Entry| {
        let voided = entry.replaces.filter(|_| entry.fact.is_none()).and_then(|number| book.entry(number));
        voided.is_some_and(|voided| matches!(voided.fact, Some(Fact::Tax { .. })))
    };
    let has_tax =
        book.entry(last).is_some_and(changed_winnings) && book.uncorrected(last + 1).is_ok_and(voids_tax);
    Ok(Draft {
        facts: (first..=last + u32::from(has_tax)).map(undone).collect::<Result<_, Message>>()?,
        is_undo: true,
        questions: Vec::from_iter(has_tax.then(|| message!("pool-ask-tax-back", number = last + 1))),
        ..Draft::default()
    })
}
