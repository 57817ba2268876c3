//! The organiser's spreadsheet becomes entries. What the book has already is left out, so a sheet
//! that has grown can be imported again.

use super::entered::{Entered, earlier_start, sum_of};
use super::members::unused_id;
use super::typed;
use crate::import::roster::{Person, Roster};
use crate::message::Arg;
use crate::pool::{Draft, Fact, Payment, SheetTerms, Statement};
use crate::text::name_key;
use crate::{Date, Message, Money};

const MOST_NAMED: usize = 20;

pub(super) fn add(now: &Statement<'_>, roster: Roster, today: Date) -> Result<Draft, Message> {
    let Roster { mut people, mut start, is_dated_by_start, terms, mut notes, mut questions } = roster;
    let (mut facts, mut newcomers, mut next_id) = (Vec::new(), Vec::new(), unused_id(now.book));
    // What was corrected or voided in the book stays so, though the sheet still has it, unlike an undo.
    let replaced =
        now.book.entries().iter().filter(|entry| !entry.is_undo).filter_map(|entry| entry.replaces);
    let corrected =
        Vec::from_iter(replaced.filter_map(|old| Some((old, now.book.entry(old)?.fact.as_ref()?))));
    let formerly = |name: &str| {
        corrected.iter().find_map(|(_, fact)| match fact {
            Fact::Join { member, name: old, .. } if name_key(old) == name_key(name) => {
                Some(&now.members.all[now.members.index(*member)?])
            }
            _ => None,
        })
    };
    let member_of = |name: &str| now.members.named(name).or_else(|| formerly(name)).map(|known| known.id);
    if let Some((given, before)) = start
        .filter(|_| is_dated_by_start)
        .and_then(|given| Some((given, earlier_start(now.book, (&people, given), member_of, &corrected)?)))
    {
        let payments = people.iter_mut().flat_map(|person| &mut person.payments);
        payments.for_each(|own| own.date = own.date.plus_days(given.days_until(before)).unwrap_or(own.date));
        questions.push(message!("pool-ask-earlier-start", given, before));
        start = Some(before);
    }
    // Somebody who hasn't paid yet has been in as long as the sheet's first payer.
    let first_day = people.iter().flat_map(|person| &person.payments).map(|payment| payment.date).min();
    let mut entered = Entered::of(now.book, &corrected);
    for Person { name, shares, joined, left, payments } in people {
        let known = now.members.named(&name).or_else(|| formerly(&name));
        let (member, name) = known.map_or((next_id, name.clone()), |known| (known.id, known.name.clone()));
        let first_payment = payments.iter().map(|payment| payment.date).min();
        let date =
            joined.or(start).or(first_payment.or(first_day).filter(|_| known.is_none())).unwrap_or(today);
        if left.is_some_and(|left| left < date && (known.is_none() || joined.is_some())) {
            refuse!("pool-left-before-joining", name);
        }
        match known {
            None => {
                // A name among payments may be a slip of the pen, and says nothing of when they joined.
                if !now.members.all.is_empty() || (joined.or(start).is_none() && first_day.is_some()) {
                    newcomers.push(match now.members.alike(&name).first() {
                        Some(near) => message!("pool-newcomer-near", name, date, near),
                        None => message!("pool-newcomer", name, date),
                    });
                }
                facts.push(Fact::Join { member, name: name.clone(), date, shares: shares.unwrap_or(1) });
                next_id += 1;
            }
            Some(known) => {
                let held = known.shares_on(date);
                let is_change =
                    if held == 0 { joined.is_some() } else { shares.is_some_and(|own| own != held) };
                if is_change {
                    facts.push(Fact::Join { member, name: name.clone(), date, shares: shares.unwrap_or(1) });
                } else if held == 0 && left.is_none() && first_payment.is_none() {
                    notes.push(message!("pool-not-member-then", name, date));
                }
            }
        }
        let leaves = left.filter(|&left| known.is_none_or(|known| known.shares_on(left) > 0));
        facts.extend(leaves.map(|date| Fact::Leave { member, date }));

        for payment in payments {
            let so_far =
                if payment.is_sum { sum_of(now.book, member, payment.is_payout) } else { Money::ZERO };
            if payment.amount <= so_far {
                continue;
            }
            let (date, amount) =
                (if so_far > Money::ZERO { today } else { payment.date }, payment.amount - so_far);
            let own = Payment { member, date, amount, note: typed::note(Some(payment.note))? };
            let fact = if payment.is_payout { Fact::Payout(own) } else { Fact::Pay(own) };
            facts.extend(Some(fact).filter(|fact| !entered.has(fact)));
        }
    }
    let rivals = Vec::from_iter(facts.iter().map(|fact| entered.rival_of(fact)));
    let lacking = tell_of_lacking(now, &entered.lacking(now.book));
    if facts.is_empty() {
        let why =
            lacking.map_or(message!("pool-nothing-new"), |lacking| message!("pool-only-lacking", lacking));
        // Another answer to a question might have given something new.
        return Ok(Draft { questions, ..Draft::nothing(why) });
    }
    if !newcomers.is_empty() {
        let (count, names) = (Arg::count(newcomers.len()), Arg::list(&newcomers));
        questions.push(message!("pool-ask-newcomers", count, names));
    }
    questions.extend(lacking.map(|lacking| message!("pool-ask-lacking", lacking)));
    let differing = facts.iter().zip(&rivals).filter_map(|(fact, rival)| ask_of_rival(now, fact, (*rival)?));
    questions.extend(differing.take(MOST_NAMED));
    notes.truncate(MOST_NAMED);
    let (repeated, void) = (entered.repeated - entered.void, entered.void);
    notes.extend((void > 0).then(|| message!("pool-note-void", count = Arg::count(void))));
    notes.extend((repeated > 0).then(|| message!("pool-note-repeated", count = Arg::count(repeated))));
    let paid = Vec::from_iter(
        facts.iter().filter_map(|fact| if let Fact::Pay(own) = fact { Some(own.amount) } else { None }),
    );
    let (count, total) = (Arg::count(paid.len()), now.book.money(paid.iter().copied().sum()));
    notes.extend((paid.len() > 1).then(|| message!("pool-note-import-total", count, total)));
    let replaced = rivals.into_iter().map(|rival| rival?.1);
    Ok(Draft {
        facts: replaced.zip(facts.into_iter().map(Some)).collect(),
        sheet: terms.map(|terms| SheetTerms { start, ..terms }),
        notes,
        questions,
        ..Draft::default()
    })
}

fn tell_of_lacking(now: &Statement<'_>, lacking: &[(u32, &Payment)]) -> Option<Message> {
    let named = lacking.iter().take(MOST_NAMED).filter_map(|&(number, own)| {
        let (name, amount) =
            (&now.members.all[now.members.index(own.member)?].name, now.book.money(own.amount));
        Some(message!("pool-lacking-payment", name, amount, date = own.date, number))
    });
    let (count, payments) = (Arg::count(lacking.len()), Arg::list(named));
    (!lacking.is_empty()).then(|| message!("pool-lacking", count, payments))
}

fn ask_of_rival(now: &Statement<'_>, fact: &Fact, (old, entry): (Money, Option<u32>)) -> Option<Message> {
    let (Fact::Pay(own) | Fact::Payout(own)) = fact else { return None };
    let (name, date) = (&now.members.all[now.members.index(own.member)?].name, own.date);
    let [old, new] = [old, own.amount].map(|amount| now.book.money(amount));
    Some(match entry {
        Some(_) => message!("pool-ask-changed-amount", name, date, old, new),
        None => message!("pool-ask-other-amount", name, date, old, new),
    })
}
