//! Random histories, entered as the page enters them.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::lottery::Lottery;
use crate::{Money, Source};

fn day(days: u8) -> Date {
    Date::new(2026, 4, 1).unwrap().plus_days(days.into()).unwrap()
}

/// Each kind of request, made from a few small numbers so that they often meet.
fn request((kind, who, when, size): (u8, u8, u8, u32), book: &Book) -> Request {
    let (name, date) = (format!("Desk {who}"), day(when).to_string());
    let (amount, entry) = (Money::from_cents(size.into()).to_string(), 1 + size % book.len().max(1));
    let (ssq, issue) = (Lottery::built_in("ssq").unwrap(), Some((2026036 + u32::from(when) / 3).to_string()));
    let typed = match kind {
        0 | 1 => {
            json!({ "action": "join", "name": name, "date": date, "shares": (1 + size % 7).to_string() })
        }
        2 => json!({ "action": "leave", "name": name, "date": date }),
        3 => json!({ "action": "sit-out", "name": name, "draws": { "game": "ssq", "issue": issue } }),
        4 => json!({ "action": "pay", "name": name, "amount": amount, "date": date }),
        5 => json!({ "action": "payout", "name": name, "amount": amount, "date": date }),
        6 => json!({ "action": "again", "game": "ssq", "options": { "draws": 1 + size % 3 } }),
        7 => json!({ "action": "prize", "draw": {}, "amount": amount }),
        8 => json!({ "action": "tax", "draw": { "issue": issue }, "amount": "1.01" }),
        9 => json!({ "action": "correct", "entry": entry, "to": { "date": date } }),
        10 => json!({ "action": "undo", "first": entry, "last": entry }),
        11 | 12 => {
            let options = TicketOptions { issue, draws: Some(1 + size % 4), ..TicketOptions::default() };
            let source =
                Source::from_bytes("t", format!("1 2 3 4 5 {}+{} x{}", 6 + who, 1 + size % 2, 1 + size % 5));
            return Request::Tickets(Box::new(
                TicketFile::read(book, ssq, vec![source], &options, day(0)).unwrap(),
            ));
        }
        _ => {
            let draw = Some(format!("1 2 3 {} 5 6+1", [4, 20][size as usize % 2]));
            let options = ResultsOptions {
                draw,
                issue,
                date: Some(date).filter(|_| who > 1),
                ..ResultsOptions::default()
            };
            return Request::Results(Box::new(ResultsFile::read(ssq, Vec::new(), &options).unwrap()));
        }
    };
    serde_json::from_value(typed).unwrap()
}

/// Each member's part of each settled draw's cost, and of its winnings unless some are waiting.
fn settled(now: &Statement<'_>) -> Vec<(String, u32, Money, Option<Money>)> {
    let parts = now.draws.iter().filter(|draw| draw.result.is_some()).flat_map(|draw| {
        let is_waiting = draw.is_waiting();
        let own = move |at: usize| (!is_waiting).then_some(draw.winnings[at]);
        (0..draw.shares.len())
            .map(move |at| (draw.name.label(), now.members.all[at].id, draw.costs[at], own(at)))
    });
    parts.collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn balances_add_up_to_the_kitty_and_settled_money_moves_only_when_asked(
        steps in prop::collection::vec((0..15_u8, 0..5_u8, 0..24_u8, 1..100_000_u32), 20..70),
    ) {
        let mut book = new_book("pool", "CNY").unwrap();
        for step in [(0, 0, 0, 1)].into_iter().chain(steps) {
            let Ok(change) = request(step, &book).propose(&book, day(30), &[]) else { continue };
            let (before, after) = (Statement::of(&book).unwrap(), Statement::of(&change.book).unwrap());
            prop_assert_eq!(after.accounts.iter().map(|own| own.balance()).sum::<Money>(), after.kitty());
            for draw in &after.draws {
                let whole: i128 = draw.shares.iter().map(|&shares| i128::from(shares)).sum();
                for (amount, parts) in [(draw.cost, &draw.costs), (draw.won_after_tax(), &draw.winnings)] {
                    prop_assert_eq!(parts.iter().copied().sum::<Money>(), amount);
                    for (part, &shares) in parts.iter().zip(&*draw.shares) {
                        let exact = amount.cents() * i128::from(shares);
                        prop_assert!((part.cents() * whole - exact).abs() < whole);
                    }
                }
            }
            let now = settled(&after);
            let standing = settled(&before).into_iter().filter(|_| change.questions.is_empty());
            for (draw, member, cost, won) in standing {
                let same = now.iter().find(|own| (&own.0, own.1) == (&draw, member));
                let (new_cost, new_won) = same.map_or((Money::ZERO, Some(Money::ZERO)), |own| (own.2, own.3));
                let stands = cost == new_cost && won.is_none_or(|won| Some(won) == new_won);
                prop_assert!(stands, "{draw} {step:?}");
            }
            prop_assert_eq!(&change.book.entries()[..book.len() as usize], book.entries());
            let stored = serde_json::to_string(change.entries()).unwrap();
            let read: Vec<crate::pool::Entry> = serde_json::from_str(&stored).unwrap();
            prop_assert_eq!(&read, change.entries());
            drop((before, after));
            book = change.book;
        }
    }
}
