//! Money follows only facts: published amounts, amounts in doubt, tax, and odd cents.

use crate::harness::{Folder, assert_has, folder};
use crate::pool::{column, enter, pool_of_two, statement};

const PUBLISHED: &str =
    "期号,日期,前区,后区,二等奖奖金,二等奖追加奖金\n26086,2026-08-01,1 2 3 4 5,6 8,97508,78006\n";

fn with_typed_prize() -> Folder {
    let pool = pool_of_two("CNY").with("results.csv", PUBLISHED);
    enter(&pool, "tickets superlotto --bet '1 2 3 4 5+6 7 追加' --issue 26086");
    pool.run("pool results superlotto --draw '1 2 3 4 5+6 8' --issue 26086")
        .shows(&["Second prize (with Add-on) × 1: waiting for its amount"]);
    enter(&pool, "prize 97508\ntax 19501.60 --yes");
    pool
}

#[test]
fn a_published_amount_takes_the_place_of_a_typed_one_and_of_its_tax() {
    let pool = with_typed_prize();
    let before = statement(&pool);
    pool.run("pool results superlotto results.csv").refuses(&[
        "¥97,508.00",
        "¥175,514.00",
        "tax of ¥19,501.60",
    ]);
    assert_eq!(statement(&pool), before);
    enter(&pool, "results superlotto results.csv --yes");
    assert_eq!(column(&pool, "members", "won"), "87757.00 87757.00");
    pool.run("pool statement").shows(&["Estimated tax: ¥35,102.80"]);
    enter(&pool, "undo 7..9 --yes");
    assert_eq!(statement(&pool), before);
}

#[test]
fn an_amount_typed_over_a_published_one_is_asked_about_once() {
    let pool = with_typed_prize();
    enter(&pool, "results superlotto results.csv --yes");
    pool.run("pool prize 180000").refuses(&["come to ¥175,514.00. Was ¥180,000.00 really paid?"]);
    enter(&pool, "prize 180000 --yes");
    assert_has(&pool.run("pool results superlotto results.csv").err, &["Nothing changed"]);
    assert_eq!(column(&pool, "draws", "won"), "180000.00");
}

#[test]
fn tax_goes_with_the_prize_that_it_was_for() {
    let pool = pool_of_two("CNY");
    enter(&pool, "tickets ssq --bet '1 2 3 4 5 6+7 x5' --date 2026-04-12");
    enter(&pool, "results ssq --draw '1 2 3 4 5 9+7' --date 2026-04-12\ntax 900 --yes");
    enter(&pool, "results ssq --draw '1 2 3 4 8 9+7' --date 2026-04-12 --yes");
    assert_eq!(
        (column(&pool, "draws", "tax"), column(&pool, "members", "won")),
        ("null".into(), "500.00 500.00".into())
    );
    enter(&pool, "results ssq --draw '1 2 3 4 5 9+7' --date 2026-04-12 --yes");
    assert_eq!(column(&pool, "draws", "tax"), "null");
}

#[test]
fn an_amount_that_a_notice_puts_in_doubt_is_at_least_until_it_is_confirmed() {
    let with = |bet: &str| {
        let pool = pool_of_two("CNY");
        enter(&pool, &format!("tickets ssq --bet '{bet}' --issue 2026136"));
        enter(&pool, "results ssq --draw '11 12 13 14 15 16+7' --issue 2026136");
        pool
    };
    let pool = with("1 2 3 4 5 6 8 9+7");
    let promotion = "A promotion began with issue 2026128";
    pool.run("pool statement").shows(&["at least ¥140.00", promotion]);
    pool.run("pool message").shows(&["We won at least ¥140.00", "At least ¥70.00 each", promotion]);
    enter(&pool, "prize 280");
    let message = pool.run("pool message").ok();
    assert!(message.contains("We won ¥280.00") && !message.contains("least"), "{message}");
    with("1 2 3 4 5 6+7 x9").run("pool message").shows(&["We won ¥45.00"]);
}

#[test]
fn so_is_a_minimum_and_an_amount_that_the_results_put_in_doubt() {
    let pool = pool_of_two("GBP");
    enter(&pool, "tickets uk-lotto --bet '1 2 3 4 5 6' --date 2026-01-03");
    enter(&pool, "results uk-lotto --draw '1 2 3 14 15 16+17' --date 2026-01-03");
    pool.run("pool message").shows(&["We won at least £30.00"]);
    pool.run("pool prize 20").refuses(&["really paid?"]);
    enter(&pool, "prize 30");
    pool.run("pool message").shows(&["We won £30.00"]);

    let rows = "期号,日期,红球,蓝球,二等奖奖金\n2025120,2025-10-19,1 2 3 4 5 6,8,150000（含加奖50000）\n";
    let pool = pool_of_two("CNY").with("results.csv", rows);
    enter(&pool, "tickets ssq --bet '1 2 3 4 5 6+7' --issue 2025120\nresults ssq results.csv");
    pool.run("pool message").shows(&["We won at least ¥100,000.00"]);
}

#[test]
fn a_line_that_only_may_have_won_is_not_announced_as_a_win() {
    let fuyun = pool_of_two("CNY");
    enter(&fuyun, "tickets ssq --bet '1 2 3 4 5 6+7' --issue 2026100");
    enter(&fuyun, "results ssq --draw '1 2 3 14 15 16+1' --issue 2026100");
    let second_drawing = pool_of_two("USD");
    enter(&second_drawing, "tickets powerball --bet '1 2 3 4 5 PB 6 DP' --date 2026-07-13");
    enter(&second_drawing, "results powerball --draw '11 12 13 40 50+9' --date 2026-07-13");
    for pool in [fuyun, second_drawing] {
        let message = pool.run("pool message").ok();
        assert!(message.contains("No win so far") && !message.contains("We won"), "{message}");
        enter(&pool, "prize 0");
        pool.run("pool message").shows(&["No win this time"]);
    }
}

#[test]
fn odd_cents_go_round() {
    let rows = (2026036..2026062).map(|issue| format!("{issue} 11 12 13 14 15 {}+7\n", 16 + issue % 2));
    let pool = folder().with("results.txt", String::from_iter(rows));
    enter(&pool, "new --currency CNY");
    ["Ann", "Bo", "Cy"].iter().for_each(|name| enter(&pool, &format!("join {name} --date 2026-01-01")));
    enter(&pool, "tickets ssq --bet '1 2 3 4 5 6+7' --issue 2026036 --draws 26");
    assert_eq!(column(&pool, "members", "spent"), "17.34 17.33 17.33");
    // The later draws come first, and the earlier ones then move none of their cents.
    enter(&pool, "results ssq results.txt --issue 2026050..2026061");
    let later = pool.run("pool export shares").ok().split_once("ssq,2026050").unwrap().1.to_owned();
    enter(&pool, "results ssq results.txt");
    assert!(pool.run("pool export shares").ok().ends_with(&later));
    assert_eq!(column(&pool, "members", "spent"), "17.34 17.33 17.33");
    assert_eq!(column(&pool, "members", "won"), "43.34 43.33 43.33");
    for issue in [2026036, 2026039, 2026042, 2026045] {
        enter(&pool, &format!("results ssq --draw '11 12 13 14 15 16+1' --issue {issue} --yes"));
    }
    let mut won = Vec::from_iter(column(&pool, "members", "won").split(' ').map(String::from));
    won.sort();
    assert_eq!(won, ["36.66", "36.67", "36.67"]);
}

#[test]
fn correcting_a_ball_keeps_the_published_prizes() {
    let pool = pool_of_two("CNY").with("results.csv", PUBLISHED);
    enter(
        &pool,
        "tickets superlotto --bet '1 2 3 4 5+6 7 追加' --issue 26086\nresults superlotto results.csv",
    );
    enter(&pool, "correct 4 --draw '1 2 3 4 5+6 9' --yes");
    assert_eq!(column(&pool, "draws", "won"), "175514.00");
}

#[test]
fn undoing_a_correction_brings_back_the_prize_and_its_tax() {
    let pool = with_typed_prize();
    let before = statement(&pool);
    enter(&pool, "correct 4 --draw '1 2 3 4 9+6 8' --yes");
    pool.run("pool history").shows(&["It no longer counts"]);
    enter(&pool, "undo 7 --yes");
    assert_eq!(statement(&pool), before);
}

#[test]
fn a_prize_says_when_only_some_of_its_lines_have_an_option() {
    let pool = pool_of_two("USD").with("bets.txt", "5 15 25 35 60+11 PP\n5 15 25 35 61+11\n");
    enter(&pool, "tickets powerball bets.txt --date 2026-07-11");
    pool.run("pool results powerball --draw '1 2 5 15 25+11 x3' --date 2026-07-11")
        .shows(&["prize (some with Power Play) × 2: $400.00"]);
}
