//! What format 3 of rule files added.

use drawhall::lottery::Lottery;
use drawhall::{Source, TicketCheck};

const TRIO: &str = include_str!("../fixtures/rules-v3.toml");

#[test]
fn its_holidays_and_its_single_lines_bear_on_a_check() {
    let lottery = Lottery::from_toml(TRIO).unwrap();
    let check = |bet: &str, today: &str| {
        let results = Source::from_bytes("results", "2025-12-11 7 8 9\n2025-12-18 1 2 9");
        let check = TicketCheck::new(&lottery).results(results).today(today.parse().unwrap());
        let answer =
            check.totals(Source::from_bytes("bet", bet)).map(|summary| summary.total.won.to_string());
        answer.map_err(|fault| fault.details().first().unwrap_or(&fault).cause().code())
    };
    assert_eq!(check("1 2 3", "2025-12-31"), Ok("5.00".into()));
    assert_eq!(check("1 2 3", "2026-01-02"), Err("ask-results-behind"));
    assert_eq!(check("1 2 3 4", "2025-12-19"), Err("bet-not-sold"));
}

#[test]
fn faults_are_refused_at_their_line() {
    for (right, wrong, line, part) in [
        ("format = 3", "format = 2", 4, "needs `format = 3`"),
        ("2025-12-25", "2027-12-25", 6, "oldest first"),
        ("2026-12-24..", "2026-12-28..", 6, "oldest first"),
        ("2025-12-25", "Christmas", 6, "`closed` lists"),
        ("cases = [3, 1]", "cases = [3]", 15, "for each of the multipliers"),
        ("raises = [\"2\"]", "raises = [\"3\"]", 24, "which are 1, 2"),
    ] {
        let error = Lottery::from_toml(&TRIO.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.line() == line && error.message().contains(part), "{wrong}: {error}");
    }
}
