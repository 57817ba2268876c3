//! The organiser's spreadsheet becomes entries. What the book has already is left out, so a sheet
//! that has grown can be imported again.

use rustc_hash::FxHashMap;

use super::members::unused_id;
use super::typed;
use crate::import::roster::{Person, Roster};
use crate::message::Arg;
use crate::pool::{Draft, Fact, MemberId, Payment, Statement};
use crate::text::name_key;
use crate::{Date, Message, Money};

const MOST_NAMED: usize = 20;

pub(super) fn add(now: &Statement<'_>, roster: Roster, today: Date) -> Result<Draft, Message> {
    let Roster { people, start, mut notes, mut questions } = roster;
    let (mut facts, mut newcomers, mut next_id) = (Vec::new(), Vec::new(), unused_id(now.book));
    let mut entered = FxHashMap::<(MemberId, Date, bool), Vec<Money>>::default();
    // The sheet may still have what has since been corrected here.
    let corrections = now.book.entries().iter().filter(|entry| entry.fact.is_some());
    let corrected =
        Vec::from_iter(corrections.filter_map(|entry| now.book.entry(entry.replaces?)?.fact.as_ref()));
    let formerly = |name: &str| {
        corrected.iter().find_map(|fact| match fact {
            Fact::Join { member, name: old, .. } if name_key(old) == name_key(name) => {
                Some(&now.members.all[now.members.index(*member)?])
            }
            _ => None,
        })
    };
    for fact in now.book.standing().map(|(_, fact)| fact).chain(corrected.iter().copied()) {
        if let Fact::Pay(own) | Fact::Payout(own) = fact {
            entered
                .entry((own.member, own.date, matches!(fact, Fact::Payout(_))))
                .or_default()
                .push(own.amount);
        }
    }
    let (mut repeated, mut differing) = (0_usize, Vec::new());
    for Person { name, shares, joined, left, payments } in people {
        let known = now.members.named(&name).or_else(|| formerly(&name));
        let (member, name) = known.map_or((next_id, name.clone()), |known| (known.id, known.name.clone()));
        let first_payment = payments.iter().map(|payment| payment.date).min();
        let date = joined.or(start).or(first_payment.filter(|_| known.is_none())).unwrap_or(today);
        if left.is_some_and(|left| left < date && (known.is_none() || joined.is_some())) {
            refuse!("pool-left-before-joining", name);
        }
        match known {
            None => {
                // A name among payments may be a slip of the pen, and says nothing of when they joined.
                if !now.members.all.is_empty() || (joined.or(start).is_none() && first_payment.is_some()) {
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

        let mut new = Vec::new();
        for payment in payments {
            let amounts = entered.entry((member, payment.date, payment.is_payout)).or_default();
            match amounts.iter().position(|amount| *amount == payment.amount) {
                Some(index) => (_, repeated) = (amounts.swap_remove(index), repeated + 1),
                None => new.push(payment),
            }
        }
        for payment in new {
            let (date, amount) = (payment.date, payment.amount);
            if let Some(&old) = entered[&(member, date, payment.is_payout)].first() {
                let [old, new] = [old, amount].map(|amount| now.book.money(amount));
                differing.push(message!("pool-ask-other-amount", name, date, old, new));
            }
            let own = Payment { member, date, amount, note: typed::note(Some(payment.note))? };
            facts.push(if payment.is_payout { Fact::Payout(own) } else { Fact::Pay(own) });
        }
    }
    if facts.is_empty() {
        return Ok(Draft::nothing(message!("pool-nothing-new")));
    }
    if !newcomers.is_empty() {
        let (count, names) = (Arg::count(newcomers.len()), Arg::list(&newcomers));
        questions.push(message!("pool-ask-newcomers", count, names));
    }
    questions.extend(differing.into_iter().take(MOST_NAMED));
    notes.truncate(MOST_NAMED);
    notes.extend((repeated > 0).then(|| message!("pool-note-repeated", count = Arg::count(repeated))));
    let paid = Vec::from_iter(
        facts.iter().filter_map(|fact| if let Fact::Pay(own) = fact { Some(own.amount) } else { None }),
    );
    let (count, total) = (Arg::count(paid.len()), now.book.money(paid.iter().copied().sum()));
    notes.extend((paid.len() > 1).then(|| message!("pool-note-import-total", count, total)));
    Ok(Draft {
        facts: facts.into_iter().map(|fact| (None, Some(fact))).collect(),
        lottery: None,
        notes,
        questions,
    })
}
