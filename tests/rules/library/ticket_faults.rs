//! How a `TicketCheck` fails.

use std::io::{self, Read};

use drawhall::{Fault, TicketCheck};

use super::*;

const BET: &str = "1 2 3 4 5 33+7";

#[derive(Debug, PartialEq)]
enum Stopped {
    Full,
    Refused(&'static str),
}

impl From<Fault> for Stopped {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault.cause().code())
    }
}

#[test]
fn the_sinks_error_stops_the_check_and_comes_back_as_it_is() {
    let (ssq, mut lines) = (lottery("ssq"), Vec::new());
    let outcome = TicketCheck::new(&ssq).results(results()).each_bet(tickets(&[BET; 3].join("\n")), |bet| {
        lines.push(bet.line());
        if lines.len() == 2 { Err(Stopped::Full) } else { Ok(()) }
    });
    assert_eq!((outcome.unwrap_err(), lines), (Stopped::Full, vec![1, 2]));
}

#[test]
fn a_later_bad_bet_fails_the_check_in_the_sinks_own_error_type() {
    let (ssq, mut lines) = (lottery("ssq"), Vec::new());
    let pool = tickets(&format!("{BET}\n1 2 3 4 5 34+7"));
    let outcome = TicketCheck::new(&ssq).results(results()).each_bet(pool, |bet| {
        lines.push(bet.line());
        Ok::<(), Stopped>(())
    });
    assert_eq!((outcome.unwrap_err(), lines), (Stopped::Refused("bad-bets"), vec![1]));
}

#[test]
fn a_fault_gives_the_file_line_and_cause_of_each_bad_bet_in_either_language() {
    let pool = tickets(&format!("1 2 3 4 5 34+7\n{BET}\n1 2 3 4 5 5+7"));
    let fault = TicketCheck::new(&lottery("ssq")).results(results()).totals(pool).unwrap_err();
    assert_eq!((fault.cause().code(), fault.file(), fault.line()), ("bad-bets", None, None));
    let details = fault.details().iter().map(|each| (each.file(), each.line(), each.cause().code()));
    assert_eq!(
        Vec::from_iter(details),
        [(Some("pool.txt"), Some(1), "bet-range"), (Some("pool.txt"), Some(3), "bet-repeat")]
    );
    let (english, chinese) = (Language::English.explain(&fault), Language::Chinese.explain(&fault));
    assert_eq!(english, fault.to_string());
    assert_eq!(english.lines().nth(1), Some("  pool.txt, line 1: red 34 is out of range; it must be 1-33"));
    assert!(chinese.lines().nth(1).unwrap().ends_with("红球 34 超出范围，应为 1-33"), "{chinese}");
    assert_eq!([english.lines().count(), chinese.lines().count()], [3, 3]);
}

#[test]
fn a_bad_option_is_refused_without_naming_a_flag() {
    let ssq = lottery("ssq");
    let (empty, ready) = (|| TicketCheck::new(&ssq), || TicketCheck::new(&ssq).results(results()));
    for (check, code, file) in [
        (empty(), "no-results", None),
        (empty().draw("1 2 3 4 5 34+7"), "bet-range", Some("draw")),
        (empty().draw(BET).issues("2025001..2025002"), "draw-is-one", None),
        (ready().issues("soon"), "bad-issue", None),
        (ready().dates("soon"), "bad-date", None),
        (ready().prize("3", money("1")), "prize-not-floating", None),
        (ready().prize("1", Money::ZERO), "prize-not-positive", None),
        (ready().prize("1", money("1")).prize("1", money("2")), "prize-twice", None),
    ] {
        let fault = check.totals(tickets(BET)).expect_err(code);
        assert_eq!((fault.cause().code(), fault.file(), fault.line()), (code, file, None));
        assert!(!fault.to_string().contains("--"), "{fault}");
    }
}

#[test]
fn a_reader_that_fails_part_way_gives_no_total() {
    struct Unplugged;
    impl Read for Unplugged {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    for bets in [0, 100_000] {
        let pool = Source::new("stick", io::Cursor::new(format!("{BET}\n").repeat(bets)).chain(Unplugged));
        let fault = TicketCheck::new(&lottery("ssq")).results(results()).totals(pool).unwrap_err();
        assert_eq!(fault.file(), Some("stick"));
        assert!(fault.to_string().contains("unplugged"), "{fault}");
    }
}

#[test]
fn a_source_is_read_in_the_encoding_that_it_is_given() {
    let source = || Source::from_bytes("pool.txt", [b"\xc8\xe2\xe0\xed: ", BET.as_bytes()].concat());
    let pool = source().with_encoding("windows-1251").unwrap();
    let summary = TicketCheck::new(&lottery("ssq")).results(results()).totals(pool).unwrap();
    assert_eq!(summary.owners[0].0.as_deref(), Some("Иван"));
    assert_eq!(source().with_encoding("morse").err().unwrap().cause().code(), "unknown-encoding");
}
