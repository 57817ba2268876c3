//! What `check` asks in place of giving a wrong amount.

use crate::harness::{Folder, folder, run};

const HISTORY: &str = "date,numbers\n2025-12-24,11 12 13 14 15 16\n2025-12-27,1 2 3 24 25 26\n";
const BET: &str = "check powerball --bet '1 2 3 4 5+6'";

#[test]
fn results_that_have_fallen_behind_ask_which_draw_is_meant() {
    let by_issue = "2025150 1 2 3 4 5 9+7\n2025151 1 2 3 4 8 9+7\n";
    let folder = folder()
        .with("old.csv", HISTORY)
        .with("one.txt", "2025-12-27 1 2 3 24 25+26")
        .with("ssq.txt", by_issue);
    folder.run(&format!("{BET} --results old.csv")).refuses(&["end at 2025-12-27", "(2025-12-29)", "--yes"]);
    folder.run("check ssq --bet '1 2 3 4 5 6+7' --results ssq.txt").refuses(&["end at 2025151"]);
    for rest in ["old.csv --yes", "old.csv --date 2025-12-27", "old.csv --all", "one.txt"] {
        assert_eq!(
            folder.run(&format!("{BET} --format json --results {rest}")).json()["won"],
            "7.00",
            "{rest}"
        );
    }
    folder.run("check powerball --bet '1 2 3 4 5+6 2025-12-27' --results old.csv").shows(&["$7.00"]);
    folder.run(&format!("{BET} --results old.csv --date 2025-12-29")).shows(&["No result"]);
}

#[test]
fn only_a_draw_day_that_has_passed_shows_that() {
    use drawhall::lottery::Lottery;
    use drawhall::{Source, TicketCheck};
    let asks = |game, results: &str, bet: &str, today: &str| {
        let lottery = Lottery::built_in(game).unwrap();
        let check = TicketCheck::new(&lottery).results(Source::from_bytes("results", results));
        let answer = check.today(today.parse().unwrap()).totals(Source::from_bytes("bet", bet));
        answer.map_err(|fault| assert_eq!(fault.cause().code(), "ask-results-behind")).is_err()
    };
    let days = ["2025-12-28", "2025-12-29", "2025-12-30"];
    assert_eq!(days.map(|today| asks("powerball", HISTORY, "1 2 3 4 5+6", today)), [false, false, true]);
    for holiday in
        ["2026-02-10 1 2 3 4 5 9+7\n2026-02-12 1 2 3 4 8 9+7", "2026018 1 2 3 4 5 9+7\n2026019 1 2 3 4 8 9+7"]
    {
        let days = ["2026-02-20", "2026-02-25"];
        assert_eq!(days.map(|today| asks("ssq", holiday, "1 2 3 4 5 6+7", today)), [false, true]);
    }
}

fn won(folder: &Folder, flags: &str) -> String {
    let check = format!("check ssq --bet '1 2 3 4 5 6+7' --results results.csv --format json {flags}");
    folder.run(&check).json()["won"].as_str().unwrap().into()
}

#[test]
fn a_given_prize_belongs_to_its_draw_and_gives_way_to_a_published_one() {
    let rows = "issue,red,blue,prize2\n2025001,1 2 3 4 5 6,8,\n\
        2025002,1 2 3 4 5 6,9,150000\n2025003,1 2 3 4 5 6,10,\n";
    let folder = folder().with("results.csv", rows);
    assert_eq!(won(&folder, "--prize 2=90000 --issue 2025001..2025002"), "240000.00");
    assert_eq!(won(&folder, "--prize 2=90000 --issue 2025002"), "150000.00");
    let three = "check ssq --bet '1 2 3 4 5 6+7' --results results.csv --issue 2025001..2025003";
    folder
        .run(&format!("{three} --prize 2=90000"))
        .refuses(&["2 draws (2025001, 2025003)", "--prize 2026042:2="]);
    folder.run(&format!("{three} --prize 2025009:2=90000")).refuses(&["no draw with that issue"]);
    for (flags, total) in [
        ("--prize 2025001:2=90000", "240000.00"),
        ("--prize 2025001:2=90000 --prize 2=80000", "320000.00"),
        ("--prize 2=90000 --yes", "330000.00"),
    ] {
        assert_eq!(won(&folder, &format!("--issue 2025001..2025003 {flags}")), total);
    }
    assert_eq!(won(&folder, "--all --prize 2=90000"), "330000.00");
}

#[test]
fn a_number_too_many_is_a_question_where_no_compound_bets_are_sold() {
    for (game, bet, draw, lines) in [
        ("powerball", "1 2 3 4 5 7 PB 6", "1 2 3 4 5+6", 6),
        ("powerball-uk", "1 2 3 4 5+6 7", "1 2 3 4 5+6", 2),
        ("megamillions", "1 2 3 4 5 7 MB 6 3x", "1 2 3 4 5+6", 6),
        ("uk-lotto", "1 2 3 4 5 6 7", "1 2 3 4 5 6+7", 7),
        ("thunderball", "1 2 3 4 5 7+6", "1 2 3 4 5+6", 6),
        ("euromillions-uk", "1 2 3 4 5+6 7 8", "1 2 3 4 5+6 7", 3),
    ] {
        let check = format!("check {game} --bet '{bet}' --draw '{draw}' --format json");
        run(&check).refuses(&["sells no compound bets", &format!("all {lines} lines"), "--yes"]);
        assert_eq!(run(&format!("{check} --yes")).json()["lines"], lines);
    }
    run("check euromillions --bet '1 2 3 4 5+6 7 8' --draw '1 2 3 4 5+6 7'").ok();
}

#[test]
fn powerball_in_the_uk_pays_for_two_numbers() {
    let check = |game| run(&format!("check {game} --bet '1 2 3 4 5+6' --draw '1 2 13 14 15+16'"));
    check("powerball-uk").shows(&["£8.00", "£4.00"]);
    check("powerball").shows(&["No prize", "This is the US game", "choose Powerball UK"]);
    run("games").shows(&["Powerball (US)", "Powerball UK"]);
    run("check powerball-uk --bet '1 2 3 4 5+6' --draw '1 2 3 4 5+16'").shows(&["£1,000,000.00"]);
    let dollars = "date,numbers,4 + Powerball\n2026-07-11,1 2 3 4 15 6,\"$50,000\"\n";
    let ran = folder().typing("check powerball-uk --bet '1 2 3 4 5+6' --results -", dollars);
    assert!(!ran.out.contains("£50,000"), "{ran:?}");
}

#[test]
fn a_typed_multiplier_under_a_bet_is_asked_about() {
    let folder = folder().with("bets.txt", "1, 2, 3, 4, 5 (6)\nMultiplier 10x\n");
    folder.run("check megamillions bets.txt --draw 1,2,3,4,9+6").refuses(&["to each bet above it?"]);
}
