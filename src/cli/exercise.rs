//! Runs a reader on any bytes, and the rules on what it accepts, for fuzzers and tests.

use std::io::{Cursor, sink};

use super::check::history::History;
use super::check::{Checker, Choice};
use super::failure::Outcome;
use super::import::dates::Dates;
use super::import::tickets::Tickets;
use super::import::{EncodingFlag, Input, Origin, calls, cards, receipt, results, shares};
use super::language::{Language, Words};
use super::output::Format;
use super::report::check::{Report, Spool};
use super::terminal::{Paint, Progress};
use crate::bingo::{Calls, Columns, Deck, Pattern, Variant};
use crate::lottery::{Bet, Draw, Line, Lottery, Odds, Payouts};
use crate::{Chance, Money};

fn open(bytes: &[u8]) -> Outcome<Input> {
    Input::from_reader(Origin::named("input"), Cursor::new(bytes.to_vec()), EncodingFlag::default())
}

fn check(lottery: &Lottery, tickets: &[u8], results: &[u8], all: bool) -> Outcome {
    let (words, dates) = (&Words::new(Language::En), || Dates::new(lottery, None));
    let listings = results::Reader { lottery, dates: dates(), columns: None, words }.read(open(results)?)?;
    let mut checker =
        Checker::new(lottery, words, History::new(lottery, listings), Choice { all, ..Choice::default() });
    let (mut tickets, mut spool) =
        (Tickets::new(open(tickets)?, lottery, words, dates())?, Spool::new(Format::Text, lottery, words));
    checker.run(&mut tickets, &Progress::new(None), Some(&mut |history, bet| spool.add(history, bet)))?;
    if checker.findings.bets == 0 {
        refuse!("no bets");
    }
    Report { checker: &checker, shares: &[], notes: &checker.notes(), paint: Paint::NONE }.write(
        &mut sink(),
        Format::Text,
        Some(&mut spool),
    )
}

fn play(lottery: &Lottery, chance: &mut Chance) {
    for rules in &lottery.versions {
        let (line, draw) = (Line::quick_pick(rules, chance), Draw::random(rules, chance));
        assert_eq!(Bet::parse(rules, &line.to_string()), Ok(Bet::from(&line)));
        rules.wins(&Bet::from(&line), &draw, &Payouts::default());
        Odds::of_line(rules, true);
    }
}

/// Whether `reader`, named after a folder of `tests/fixtures/samples`, accepts the bytes for any game.
pub fn exercise(reader: &str, bytes: &[u8]) -> bool {
    static LOTTERIES: std::sync::LazyLock<[(Lottery, &str); 3]> = std::sync::LazyLock::new(|| {
        let games = [
            ("ssq", "2025001 2025-01-02 1 2 3 4 5 6+7\n2025003 2025-01-07 1 2 3 4 5 9+7"),
            ("powerball", "2026-07-13 1 2 3 4 5+6 x3"),
            ("euromillions", "2025-03-04 1 2 3 4 5+1 9"),
        ];
        games.map(|(name, results)| (Lottery::built_in(name).expect("it is built in"), results))
    });
    let (chance, text) = (&mut Chance::new("exercise", b""), || {
        open(bytes).and_then(Input::into_text).map(|(_, text)| text).unwrap_or_default()
    });
    let any_lottery = |accepts: &dyn Fn(&Lottery, &str) -> bool| {
        LOTTERIES.iter().filter(|(lottery, results)| accepts(lottery, results)).count() > 0
    };
    let any_variant = |accepts: &dyn Fn(Variant) -> bool| {
        Variant::ALL.iter().filter(|&&variant| accepts(variant)).count() > 0
    };
    match reader {
        "tickets" => {
            any_lottery(&|lottery, results| check(lottery, bytes, results.as_bytes(), false).is_ok())
        }
        "results" => any_lottery(&|lottery, _| {
            check(lottery, Line::lowest(lottery.current_rules()).to_string().as_bytes(), bytes, true).is_ok()
        }),
        "shares" => open(bytes).and_then(shares::read).is_ok_and(|members| {
            Money::from_cents(1001)
                .split(&members.iter().map(|member| member.1).collect::<Vec<_>>())
                .is_some()
        }),
        "cards" => any_variant(&|variant| {
            open(bytes).and_then(|input| cards::read(input, Some(variant), Columns::Ranged)).is_ok()
        }),
        "calls" => {
            text().parse::<Deck>().is_ok()
                | any_variant(&|variant| open(bytes).and_then(|input| calls::read(input, variant)).is_ok())
        }
        "pattern" => any_variant(&|variant| {
            let chance = &mut Chance::new("exercise", b"");
            let (card, calls) = (
                Deck::random(variant, chance).card(1).expect("it is a serial"),
                Calls::shuffled(variant, chance),
            );
            Pattern::parse(variant, "input", &text())
                .inspect(|pattern| assert!(pattern.win(&card, &calls).is_some()))
                .is_ok()
        }),
        "rules" => Lottery::from_toml(&text()).inspect(|lottery| play(lottery, chance)).is_ok(),
        "receipt" => {
            open(bytes).and_then(receipt::read).is_ok_and(|(_, receipt)| receipt.audit(None).is_ok())
        }
        _ => panic!("there is no reader called {reader}"),
    }
}
