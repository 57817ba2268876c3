//! Which draws a pool's tickets play, and prizes that aren't simply known.

use crate::harness::{folder, project_file};
use crate::pool::{column, enter, pool_of_two, statement};
use crate::pool_dates::with_unknown_holidays;

const BET: &str = "--bet '1 2 3 4 5 6+7'";
const MISS: &str = "--draw '11 12 13 14 15 16+1'";

#[test]
fn tickets_need_their_draw_and_must_be_sound() {
    let pool = pool_of_two("CNY").with("slip.txt", "期号:2026040\nA.01 02 03 04 05 06-07 (3)\n合计18元\n");
    pool.run(&format!("pool tickets ssq {BET}")).refuses(&["--issue, --date"]);
    pool.run(&format!("pool tickets ssq {BET} --date 2026-04-13")).refuses(&["next draw is on 2026-04-14"]);
    pool.run(&format!("pool tickets ssq {BET} --issue 2026040 --draws 401")).refuses(&["1 to 400"]);
    pool.run("pool tickets ssq --bet '1 2 3 4 5 34+7' --issue 2026040").refuses(&["line 1", "34"]);
    pool.run("pool tickets ssq slip.txt").refuses(&["¥18.00", "¥6.00"]);
    pool.run("pool tickets ssq slip.txt --issue 2026041").refuses(&["another draw"]);
    pool.run(&format!("pool results ssq {MISS}")).refuses(&["--issue, --date"]);
    enter(&pool, "tickets ssq slip.txt --draws 3");
    assert_eq!(statement(&pool)["kitty"], "-18.00");
}

#[test]
fn a_run_goes_on_over_the_new_year() {
    let pool = pool_of_two("CNY");
    enter(&pool, &format!("tickets ssq {BET} --issue 2025150 --draws 3\ntickets ssq --draws 2"));
    enter(&pool, &format!("results ssq {MISS} --issue 2025150 --date 2025-12-28"));
    assert_eq!(column(&pool, "draws", "issue"), "2025150 2025151 2026001 2026002 2026003");
    assert_eq!(column(&pool, "draws", "date"), "2025-12-28 2025-12-30 2026-01-01 2026-01-04 2026-01-06");
    assert_eq!(column(&pool, "draws", "is_date_estimated"), "false true true true true");
}

#[test]
fn a_run_waits_out_a_holiday_and_the_real_date_decides_who_is_in() {
    let results =
        "issue,date,red,blue\n2026019,2026-02-12,11 12 13 14 15 16,1\n2026020,2026-02-24,1 2 3 4 5 9,7";
    for first in ["--issue 2026019", "--date 2026-02-12"] {
        let pool = with_unknown_holidays().with("results.csv", results);
        enter(&pool, &format!("leave Bo --date 2026-02-20\ntickets own.toml {BET} {first} --draws 3"));
        assert_eq!(column(&pool, "members", "spent"), "3.00 3.00");
        pool.run("pool results own results.csv").refuses(&["turns out to be on 2026-02-24", "Bo", "--yes"]);
        enter(&pool, "results own results.csv --yes");
        assert_eq!(column(&pool, "draws", "date"), "2026-02-12 2026-02-24 2026-02-26");
        assert_eq!(column(&pool, "members", "balance"), "2995.00 -1.00");
    }
}

#[test]
fn results_may_come_before_their_tickets() {
    let pool = pool_of_two("CNY");
    enter(&pool, "results 双色球 --draw '1 2 3 4 5 9+7' --issue 2026040 --date 2026-04-12");
    pool.run(&format!("pool tickets ssq {BET} --date 2026-04-12")).shows(&["Third prize × 1: ¥3,000.00"]);
}

#[test]
fn a_floating_prize_waits_for_its_amount_and_tax_is_an_estimate_until_entered() {
    let pool = pool_of_two("CNY");
    enter(&pool, &format!("tickets ssq {BET} --issue 2026040"));
    enter(&pool, "results ssq --draw '1 2 3 4 5 6+8' --issue 2026040 --date 2026-04-12");
    pool.run("pool statement").shows(&["¥0.00 + ?", "Second prize × 1: waiting for its amount"]);
    pool.run("pool prize 100001").shows(&["Kitty: ¥99,999.00"]);
    pool.run("pool message").shows(&["Estimated tax: ¥20,000.20"]);
    pool.run("pool prize 90000").refuses(&["already settled"]);
    pool.run("pool tax 200000").refuses(&["more than"]);
    enter(&pool, "tax 20000.20 --yes");
    assert_eq!(column(&pool, "members", "won"), "40000.40 40000.40");
}

#[test]
fn later_results_may_fill_in_what_was_waiting() {
    let pool = pool_of_two("USD");
    enter(&pool, "tickets powerball --bet '1 2 3 4 5 PB 6 PP DP' --date 2026-07-13");
    enter(&pool, "results powerball --draw '1 2 3 40 50+9' --date 2026-07-13");
    pool.run("pool statement").shows(&["waiting for its amount", "Double Play × 1: waiting for its result"]);
    enter(&pool, "results powerball --draw '1 2 3 40 50+9 x3 DP 1 2 3 41 51+9' --date 2026-07-13");
    assert_eq!(
        (column(&pool, "draws", "cost"), column(&pool, "draws", "won")),
        ("4.00".into(), "41.00".into())
    );
}

#[test]
fn a_free_line_is_no_money_and_a_raffle_code_is_not_played_again() {
    let pool = pool_of_two("GBP");
    enter(&pool, "tickets uk-lotto --bet '1 2 3 4 5 6' --date 2026-01-03");
    enter(&pool, "results uk-lotto --draw '1 2 13 14 15 16+17' --date 2026-01-03");
    assert_eq!(statement(&pool)["kitty"], "-2.00");
    assert!(statement(&pool)["draws"][0]["prizes"][0]["item"].is_string());
    enter(&pool, "tickets euromillions-uk --bet '1 2 3 4 5+6 7 JQCB00001' --date 2026-01-06");
    enter(&pool, "tickets euromillions-uk --draws 1");
    pool.run("pool export tickets")
        .shows(&["2026-01-06,01 02 03 04 05+06 07 JQCB00001,", "01-09,01 02 03 04 05+06 07,"]);
}

#[test]
fn a_settled_draw_stands_when_its_rule_file_changes() {
    let rules = std::fs::read_to_string(project_file("games/ssq.toml"))
        .unwrap()
        .replace("id = \"ssq\"", "id = \"own\"");
    let pool = folder().with("own.toml", &rules);
    enter(&pool, "new --currency CNY\njoin Ann --date 2026-01-01");
    enter(&pool, &format!("tickets own.toml {BET} --issue 2026040 --draws 2"));
    enter(&pool, "results own --draw '1 2 3 4 5 9+7' --issue 2026040");
    let pool = pool.with("own.toml", rules.replace("prize = 3000", "prize = 4000"));
    enter(&pool, "results own.toml --draw '1 2 3 4 5 9+7' --issue 2026041");
    assert_eq!(column(&pool, "draws", "won"), "3000.00 4000.00");
}
