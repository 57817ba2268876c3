//! Joining, leaving, sitting out and paying.

use super::draws::WhichDraw;
use super::typed;
use crate::message::Arg;
use crate::pool::{Absence, Book, Draft, Fact, MemberId, Payment, Statement, checked_name};
use crate::{Date, Message};

/// An id that no entry has had, even one that was voided.
pub(super) fn unused_id(book: &Book) -> MemberId {
    book.entries().iter().filter_map(|entry| entry.fact.as_ref()?.member()).max().unwrap_or(0) + 1
}

/// For somebody who is in the book already, it changes their shares or brings them back.
pub(super) fn join(
    now: &Statement<'_>,
    name: &str,
    date: Date,
    shares: Option<&str>,
) -> Result<Draft, Message> {
    let (name, shares) = (checked_name(name)?, shares.map(typed::shares).transpose()?);
    let Some(known) = now.members.named(&name) else {
        return Ok(Draft::of(Fact::Join {
            member: unused_id(now.book),
            name,
            date,
            shares: shares.unwrap_or(1),
        }));
    };
    let (name, held) = (known.name.clone(), known.shares_on(date));
    if held > 0 && shares.is_none_or(|shares| shares == held) {
        return Ok(Draft::nothing(message!("pool-already-member", name, date, shares = held)));
    }
    let usual = known.terms.iter().rfind(|term| term.1 > 0).map_or(1, |term| term.1);
    Ok(Draft::of(Fact::Join { member: known.id, name, date, shares: shares.unwrap_or(usual) }))
}

pub(super) fn leave(now: &Statement<'_>, name: &str, date: Date) -> Result<Draft, Message> {
    let member = now.members.find(name)?;
    if member.shares_on(date) == 0 {
        refuse!("pool-not-member-then", name = member.name, date);
    }
    let mut draft = Draft::of(Fact::Leave { member: member.id, date });
    let later = member.terms.iter().find(|term| term.0 > date).filter(|term| term.1 > 0);
    draft.notes.extend(later.map(|term| message!("pool-note-back", name = member.name, date = term.0)));
    Ok(draft)
}

pub(super) fn absence(now: &Statement<'_>, member: MemberId, draws: &WhichDraw) -> Result<Absence, Message> {
    let (game, issues, dates) = draws.read(now)?;
    if issues.is_none() && dates.is_none() {
        refuse!("pool-which-draws");
    }
    Ok(Absence { member, game, issues, dates: dates.filter(|_| issues.is_none()) })
}

pub(super) fn sit_out(now: &Statement<'_>, name: &str, draws: &WhichDraw) -> Result<Draft, Message> {
    let absence = absence(now, now.members.find(name)?.id, draws)?;
    let is_idle = !now.draws.iter().any(|draw| absence.covers(draw.game, draw.name));
    let notes = Vec::from_iter(is_idle.then(|| message!("pool-note-no-draw-yet")));
    Ok(Draft { notes, ..Draft::of(Fact::SitOut(absence)) })
}

pub(super) fn payment(
    now: &Statement<'_>,
    name: &str,
    amount: &str,
    date: Date,
    note: Option<String>,
) -> Result<Payment, Message> {
    let (member, amount) = (now.members.find(name)?.id, typed::amount(now.book, amount)?);
    Ok(Payment { member, date, amount, note: typed::note(note)? })
}

pub(super) fn pay(now: &Statement<'_>, payment: Payment) -> Draft {
    let fact = Fact::Pay(payment);
    let same = now.book.standing().find(|(_, earlier)| **earlier == fact);
    let notes = Vec::from_iter(same.map(|(number, _)| message!("pool-note-same-payment", number)));
    Draft { notes, ..Draft::of(fact) }
}

/// Money counts from when it is entered, so a date that is still far off is more likely a wrong year.
pub(super) fn ask_of_future_payment(draft: &Draft, today: Date) -> Option<Message> {
    let soon = today.plus_days(31)?;
    draft.facts.iter().find_map(|(_, fact)| match fact {
        Some(Fact::Pay(own) | Fact::Payout(own)) if own.date > soon => {
            Some(message!("pool-ask-future-payment", date = own.date))
        }
        _ => None,
    })
}

pub(super) fn pay_each(
    now: &Statement<'_>,
    amount: &str,
    date: Date,
    note: Option<String>,
) -> Result<Draft, Message> {
    let (each, note) = (typed::amount(now.book, amount)?, typed::note(note)?);
    let payments = now.members.all.iter().filter(|member| member.shares_on(date) > 0).map(|member| {
        let amount = each.times(member.shares_on(date).into());
        Payment { member: member.id, date, amount, note: note.clone() }
    });
    let payments = Vec::from_iter(payments);
    if payments.is_empty() {
        refuse!("pool-no-members-then", date);
    }
    let total = now.book.money(payments.iter().map(|payment| payment.amount).sum());
    let notes = vec![message!("pool-note-import-total", count = Arg::count(payments.len()), total)];
    let facts = Vec::from_iter(payments.into_iter().map(|payment| (None, Some(Fact::Pay(payment)))));
    let is_repeat =
        now.book.standing().any(|(_, earlier)| facts.iter().any(|(_, new)| new.as_ref() == Some(earlier)));
    let questions = Vec::from_iter(is_repeat.then(|| message!("pool-ask-paid-already", date)));
    Ok(Draft { facts, notes, questions, ..Draft::default() })
}

pub(super) fn pay_out(now: &Statement<'_>, payment: Payment, asks: bool) -> Draft {
    let balance = now.members.index(payment.member).map(|index| now.accounts[index].balance());
    let short = balance.filter(|&balance| balance < payment.amount);
    let notes =
        Vec::from_iter(short.map(|own| message!("pool-note-overpaid", balance = now.book.money(own))));
    let draft = Draft::of(Fact::Payout(payment));
    if asks { Draft { questions: notes, ..draft } } else { Draft { notes, ..draft } }
}
