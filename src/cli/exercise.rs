//! Runs a reader on any bytes, and the rules on what it accepts, for fuzzers and tests.

use std::io::{Cursor, sink};

use super::failure::Outcome;
use crate::bingo::{Calls, Columns, Deck, Pattern, Variant};
use crate::import::dates::Dates;
use crate::import::{Input, calls, cards, items, names, picture, roster, shares};
use crate::lottery::{Bet, Draw, Line, Lottery, Odds, Payouts};
use crate::report::check::{Report, Spool};
use crate::report::{Format, Paint, Style};
use crate::{Chance, Fault, Language, Money, Source, TicketCheck, verify_receipt};

fn source(bytes: &[u8]) -> Source {
    Source::from_bytes("input", bytes)
}

fn open(bytes: &[u8]) -> Result<Input, Fault> {
    Input::open(source(bytes))
}

fn check(lottery: &Lottery, tickets: &[u8], results: &[u8], all: bool) -> Outcome {
    let style = Style {
        format: Format::Text,
        language: Language::English,
        paint: Paint::NONE,
        unread: Vec::new,
        with_advice: |note| note,
    };
    let mut spool = Spool::new(style, lottery, Cursor::new(Vec::new()));
    let check = TicketCheck { all, ..TicketCheck::new(lottery) }.results(source(results)).skip_bad();
    let summary = check.each_bet(source(tickets), |bet| Outcome::Ok(spool.add(bet)?))?;
    Ok(Report { lottery, summary: &summary, style }.write(&mut sink(), Some(&mut spool))?)
}

fn play(lottery: &Lottery, chance: &mut Chance) {
    for rules in &lottery.versions {
        let (line, draw) = (Line::quick_pick(rules, chance), Draw::random(rules, chance));
        assert_eq!(Bet::parse(rules, &line.to_string()), Ok(Bet::from(&line)));
        let mut bet = Bet::from(&line);
        bet.options = rules.offered;
        rules.wins(&bet, &draw, &Payouts::default());
        assert!(Odds::of_bet(rules, &bet, true).is_some());
        Odds::of_line(rules, true);
    }
}

/// Whether `reader`, named after a folder of `tests/fixtures/samples`, accepts the bytes for any game.
pub fn exercise(reader: &str, bytes: &[u8]) -> bool {
    static LOTTERIES: std::sync::LazyLock<[(Lottery, &str); 7]> = std::sync::LazyLock::new(|| {
        let games = [
            ("ssq", "2025001 2025-01-02 1 2 3 4 5 6+7\n2025003 2025-01-07 1 2 3 4 5 9+7"),
            ("powerball", "2026-07-13 1 2 3 4 5+6 x3"),
            ("euromillions", "2025-03-04 1 2 3 4 5+1 9"),
            ("superlotto", "26013 2026-01-31 1 2 3 4 5+6 7\n26014 2026-02-02 1 2 3 4 9+6 7"),
            ("megamillions", "2025-04-04 1 2 3 4 5+25 x3\n2025-04-08 1 2 3 4 5+6"),
            ("uk-lotto", "2026-06-06 1 2 3 4 5 6+7\n2026-06-10 1 2 3 4 5 6+7 / 1 2 8 9 10 11+3"),
            ("euromillions-uk", "date,numbers,codes\n2025-03-04,1 2 3 4 5+1 9,ABCD12345"),
        ];
        games.map(|(name, results)| (Lottery::built_in(name).expect("it is built in"), results))
    });
    let (chance, text) = (&mut Chance::new("exercise", b""), || {
        open(bytes).and_then(|input| input.into_text(|_| true)).map(|(_, text)| text).unwrap_or_default()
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
        "shares" => open(bytes)
            .and_then(|input| shares::read(input, &LOTTERIES[0].0, Dates::new(&LOTTERIES[0].0, None)))
            .is_ok_and(|members| {
                Money::from_cents(1001)
                    .split(&members.shares.iter().map(|member| member.1).collect::<Vec<_>>())
                    .is_some()
            }),
        "cards" => any_variant(&|variant| {
            open(bytes).and_then(|input| cards::read(input, Some(variant), Columns::Ranged)).is_ok()
        }),
        "calls" => {
            text().parse::<Deck>().is_ok()
                | any_variant(&|variant| {
                    let line = Pattern::built_in(variant, "line").expect("it is built in");
                    open(bytes).and_then(|input| calls::read(input, &line)).is_ok()
                })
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
        "words" => items::read(source(bytes), None)
            .or_else(|_| items::read(Source::from_bytes("input.csv", bytes), None))
            .is_ok_and(|list| {
                let text = String::from_iter(list.items().iter().map(|item| item.line() + "\n"));
                items::read_calls(source(text.as_bytes()), &list, Calls::new(Variant::Words3)).is_ok()
            }),
        "names" => {
            let is_ranges = crate::night::raffle::tickets::numbered(&text(), "").is_ok();
            names::read(source(bytes)).is_ok()
                | names::read(Source::from_bytes("input.csv", bytes)).is_ok()
                | is_ranges
        }
        "roster" => roster::read(source(bytes), "CNY", &Default::default()).is_ok(),
        "picture" => picture::read("input", bytes).is_ok(),
        "rules" => Lottery::from_toml(&text()).inspect(|lottery| play(lottery, chance)).is_ok(),
        "receipt" => verify_receipt(source(bytes), None).is_ok(),
        _ => panic!("there is no reader called {reader}"),
    }
}
