//! Correcting results and tickets, and the trail that it leaves.

use serde_json::{Value, json};

use crate::harness::Folder;
use crate::pool::{column, enter, pool_of_two, statement};

fn history(pool: &Folder, number: usize) -> Value {
    pool.run("pool history --format json").json()["entries"][number - 1].clone()
}

/// Entry 3 is tickets for two draws.
fn with_tickets() -> Folder {
    let rows =
        "issue,date,red,blue\n2026040,2026-04-12,1 2 3 4 5 9,7\n2026041,2026-04-14,11 12 13 14 15 16,1\n";
    let pool = pool_of_two("CNY").with("results.csv", rows);
    enter(&pool, "tickets ssq --bet '1 2 3 4 5 6+7' --issue 2026040 --draws 2");
    pool
}

#[test]
fn a_corrected_result_is_marked_with_the_money_that_moved() {
    for correction in
        ["correct 4 --draw '1 2 3 4 8 9+7'", "results ssq --draw '1 2 3 4 8 9+7' --issue 2026040"]
    {
        let pool = with_tickets();
        enter(&pool, "results ssq results.csv --issue 2026040");
        let before = statement(&pool);
        pool.run(&format!("pool {correction}")).refuses(&["already settled", "-¥1,400.00"]);
        enter(&pool, &format!("{correction} --yes"));
        assert_eq!([&history(&pool, 4)["replaced_by"], &history(&pool, 5)["replaces"]], [5, 4]);
        pool.run("pool history").shows(&["[replaced by 5]", "Money moved: -¥1,400.00 each: Ann, Bo"]);
        assert_eq!(column(&pool, "draws", "date"), "2026-04-12 2026-04-14");
        enter(&pool, "undo 5 --yes");
        assert_eq!(statement(&pool), before);
    }
}

#[test]
fn one_result_of_several_is_corrected_alone() {
    let pool = with_tickets();
    enter(&pool, "results ssq results.csv");
    pool.run("pool correct 4 --draw '1 2 3 4 8 9+7'").refuses(&["say which one"]);
    enter(&pool, "correct 4 --issue 2026041 --draw '1 2 3 4 8 9+7' --yes");
    assert_eq!(column(&pool, "draws", "won"), "3000.00 200.00");
    let remark = "Its result of 2026041, 11 12 13 14 15 16+01, was corrected by entry 5.";
    assert_eq!(
        (&history(&pool, 4)["replaced_by"], &history(&pool, 4)["remarks"]),
        (&Value::Null, &json!([remark]))
    );
}

#[test]
fn a_result_under_the_wrong_issue_is_moved() {
    let pool = with_tickets();
    enter(&pool, "results ssq --draw '1 2 3 4 5 9+7' --issue 2026040\ncorrect 4 --issue 2026041 --yes");
    assert_eq!(column(&pool, "draws", "numbers"), "null 01 02 03 04 05 09+07");
}

#[test]
fn a_corrected_date_keeps_every_drawing_and_code() {
    for (currency, game, draw, dates) in [
        ("USD", "powerball", "1 2 3 40 50+9 x3 DP 1 2 3 41 51+9", ["2026-07-13", "2026-07-15"]),
        ("GBP", "uk-lotto", "1 2 3 4 5 6+7 / 8 9 10 11 12 13+14", ["2026-07-11", "2026-07-15"]),
        ("GBP", "euromillions-uk", "1 2 3 4 5+6 7 JQCB00001", ["2026-07-10", "2026-07-14"]),
    ] {
        let pool = pool_of_two(currency);
        enter(
            &pool,
            &format!("results {game} --draw '{draw}' --date {}\ncorrect 3 --date {}", dates[0], dates[1]),
        );
        let again = pool.run(&format!("pool results {game} --draw '{draw}' --date {}", dates[1]));
        assert!(again.err.contains("Nothing changed"), "{again:?}");
    }
}

#[test]
fn other_numbers_keep_their_draws_unless_others_are_given() {
    let pool = with_tickets();
    for (replaced, flags, issues) in [
        (3, "", "2026040 2026041"),
        (4, "--issue 2026050", "2026050 2026051"),
        (5, "--draws 3", "2026050 2026051 2026052"),
        (6, "--issue 2026040 --draws 1", "2026040"),
    ] {
        enter(&pool, &format!("tickets ssq --bet '1 2 3 4 5 8+7' --replace {replaced} {flags}"));
        assert_eq!(column(&pool, "draws", "issue"), issues);
    }
}

#[test]
fn a_member_who_will_leave_is_still_in() {
    let pool = pool_of_two("CNY");
    enter(
        &pool,
        "leave Ann --date 2098-02-01\nleave Bo --date 2026-02-01\njoin Cy --date 2098-01-01 --shares 2",
    );
    let keys = ["shares", "left", "leaves"].map(|key| column(&pool, "members", key));
    assert_eq!(keys, ["1 0 2", "null 2026-02-01 null", "2098-02-01 null null"]);
    pool.run("pool statement").shows(&["1, leaves 2098-02-01"]);
}

#[test]
fn a_number_too_many_is_a_question() {
    let pool = pool_of_two("USD");
    let tickets = "tickets powerball --bet '1 2 3 4 5 7 PB 6' --date 2026-07-13";
    pool.run(&format!("pool {tickets}")).refuses(&["sells no compound bets", "--yes"]);
    enter(&pool, &format!("{tickets} --yes"));
    assert_eq!(column(&pool, "draws", "cost"), "12.00");
}
