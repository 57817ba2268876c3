//! A pool's book: members, money, corrections and what it says.

use serde_json::{Value, json};

use crate::harness::{Folder, assert_has, folder};

/// Runs each line after `pool`; all must succeed.
#[track_caller]
pub fn enter(folder: &Folder, commands: &str) {
    for command in commands.lines() {
        folder.run(&format!("pool {command}")).ok();
    }
}

pub fn statement(folder: &Folder) -> Value {
    folder.run("pool statement --format json").json()
}

/// One key of every item of one of the statement's lists, with spaces between.
pub fn column(folder: &Folder, list: &str, key: &str) -> String {
    let all = statement(folder);
    let text = |item: &Value| item[key].as_str().map_or_else(|| item[key].to_string(), String::from);
    Vec::from_iter(all[list].as_array().unwrap().iter().map(text)).join(" ")
}

pub fn pool_of_two(currency: &str) -> Folder {
    let folder = folder();
    enter(
        &folder,
        &format!("new --currency {currency}\njoin Ann --date 2024-01-01\njoin Bo --date 2024-01-01"),
    );
    folder
}

/// Entries 1 to 6. The tickets cost 4 yuan and win 3,000.
fn settled() -> Folder {
    let folder = folder()
        .with("tickets.txt", "issue: 2026040\n01 02 03 04 05 33+07\n10 11 12 13 14 15+01\n")
        .with("results.csv", "issue,date,red,blue\n2026040,2026-04-12,01 02 03 04 05 06,07\n");
    enter(
        &folder,
        "new --currency CNY --file pool.db
        join 'Desk 1' --date 2026-04-01 --shares 2 --file pool.db
        join Ann --date 2026-04-01 --file pool.db
        join Bo --date 2026-04-13 --file pool.db
        pay 'Desk 1' 20 --date 2026-04-02 --file pool.db
        tickets ssq tickets.txt --file pool.db
        results ssq results.csv --file pool.db",
    );
    folder
}

#[test]
fn a_draw_is_split_by_shares_among_the_members_of_its_date() {
    let pool = settled();
    enter(&pool, "payout 'desk  1' 1,000 --date 2026-04-14");
    let all = statement(&pool);
    let desk =
        ["name", "paid", "spent", "won", "paid_out", "balance"].map(|key| all["members"][0][key].clone());
    assert_eq!(json!(desk), json!(["Desk 1", "20.00", "2.67", "2000.00", "1000.00", "1017.33"]));
    assert_eq!(column(&pool, "members", "balance"), "1017.33 998.67 0.00");
    assert_eq!(all["kitty"], "2016.00");
    pool.run("pool statement").shows(&["pool: ¥2,016.00 in the kitty", "Double Color Ball 2026040"]);
    pool.run("pool statement 'Desk 1'").shows(&["2026-04-02  Payment", "¥2,017.33", "Payout"]);
    pool.run("pool statement --lang zh").shows(&["结余 ¥2,016.00", "双色球 2026040"]);
}

#[test]
fn a_change_to_a_settled_draw_shows_whom_it_affects_and_needs_a_yes() {
    let pool = settled();
    let before = statement(&pool);
    for change in
        ["leave Ann --date 2026-04-12", "sit-out Ann --issue 2026040", "correct 2 --date 2026-04-20"]
    {
        pool.run(&format!("pool {change}")).refuses(&[
            "already settled",
            "Ann",
            "-¥998.67",
            "Desk 1",
            "--yes",
        ]);
    }
    pool.run("pool void 6").refuses(&["-¥2,000.00"]);
    pool.run("pool correct 4 --amount 25").refuses(&["Desk 1", "¥5.00"]);
    assert_eq!(statement(&pool), before);

    enter(&pool, "sit-out Ann --date 2026-04-10..2026-04-12 --yes");
    assert_eq!(column(&pool, "members", "won"), "3000.00 0.00 0.00");
    enter(&pool, "undo 7 --yes");
    assert_eq!(statement(&pool), before);
    pool.run("pool history")
        .shows(&["Ann sits out 2026-04-10..2026-04-12 [replaced by 8]", "Entry 7 is void"]);
    pool.run("pool void 7").refuses(&["replaced by entry 8"]);
    enter(&pool, "undo 8 --yes\nleave Ann --date 2026-04-13\njoin Bo --shares 3 --date 2026-05-01");
    assert_eq!(column(&pool, "members", "won"), "3000.00 0.00 0.00");
    assert_eq!(column(&pool, "members", "shares"), "2 0 3");
}

#[test]
fn the_same_results_change_nothing_and_the_same_tickets_are_a_question() {
    let pool = settled();
    let history = pool.run("pool history").ok();
    let again = pool.run("pool results ssq results.csv");
    assert_has(&again.err, &["Nothing changed"]);
    assert_eq!((again.code, pool.run("pool history").ok()), (0, history));
    pool.run("pool results ssq --draw '1 2 3 4 9 6+7' --issue 2026040")
        .refuses(&["Should 01 02 03 04 06 09+07"]);

    enter(&pool, "tickets ssq --bet '1 2 3 4 5 6+7' --issue 2026041");
    pool.run("pool tickets ssq --bet '6,5,4,3,2,1+7' --issue 2026041").refuses(&["entry 7", "twice"]);
    enter(&pool, "tickets ssq --bet '1 2 3 4 5 6+7' --issue 2026041 --yes");
    assert_eq!(column(&pool, "draws", "cost"), "4.00 4.00");
    enter(&pool, "tickets ssq --bet '1 2 3 4 5 6+7 8 9' --issue 2026042 --replace 8\ncorrect 7 --draws 2");
    assert_eq!(column(&pool, "draws", "cost"), "4.00 2.00 8.00");
}

#[test]
fn a_slip_of_the_pen_is_refused_and_makes_no_member() {
    let pool = settled();
    pool.run("pool pay Anm 5").refuses(&["did you mean Ann?"]);
    pool.run("pool pay Ann -5").refuses(&["not an amount"]);
    pool.run("pool pay Ann $5").refuses(&["another currency"]);
    pool.run("pool pay Ann 5 --date 02/04/2026").refuses(&["like 2026-04-02"]);
    pool.run("pool join Ann --shares 0").refuses(&["number of shares"]);
    pool.run("pool leave Bo --date 2026-04-01").refuses(&["not a member on"]);
    pool.run("pool tickets powerball --bet '1 2 3 4 5+6' --date 2026-04-04").refuses(&["USD", "CNY"]);
    pool.run("pool correct 4 --shares 2").refuses(&["no shares to change"]);
    pool.run("pool correct 2 --name bo").refuses(&["another member"]);
    pool.run("pool void 1").refuses(&["entry 4"]);
    pool.run("pool tickets ssq --bet '1 2 3 4 5 6+7' --date 2026-03-31").refuses(&["nobody would be in"]);
    enter(&pool, "correct 1 --name '=Desk 2'");
    assert_eq!(column(&pool, "members", "name"), "=Desk 2 Ann Bo");
    pool.run("pool export payments").shows(&["'=Desk 2,2026-04-02,20.00,,"]);
}

#[test]
fn the_group_is_told_before_a_draw_and_after_it() {
    let pool = settled();
    enter(&pool, "tickets ssq --draws 3\nsit-out Ann --issue 2026041");
    assert_eq!(
        pool.run("pool message").ok(),
        "pool\nDouble Color Ball 2026040 (2026-04-12)\nNumbers: 01 02 03 04 05 06+07\n\n\
         We won ¥3,000.00, with tickets for ¥4.00.\nThird prize × 1: ¥3,000.00\n\
         [01] [02] [03] [04] [05] 33+[07]\n\n¥2,000.00: Desk 1\n¥1,000.00: Ann\n\n\
         Kitty: ¥3,004.00\nOwing: Bo ¥3.34\n"
    );
    let parts =
        ["2026041 (about 2026-04-14)", "10 11 12 13 14 15+01", "(2): Desk 1 ×2, Bo", "Sitting out: Ann"];
    pool.run("pool message --before").shows(&parts);
    pool.run("pool message --lang zh").shows(&["三等奖", "欠款：Bo ¥3.34"]);
}

#[test]
fn everything_exports() {
    let pool = settled();
    for (table, row) in [
        ("members", "Ann,1,2026-04-01,,0.00,1.33,1000.00,0.00,998.67"),
        ("draws", "ssq,2026040,2026-04-12,false,01 02 03 04 05 06+07,4.00,3000.00,,"),
        ("tickets", "ssq,2026040,2026-04-12,10 11 12 13 14 15+01,2.00,5"),
        ("shares", "ssq,2026040,2026-04-12,Desk 1,2,2.67,2000.00"),
        ("history", "pay,Desk 1 paid ¥20.00 on 2026-04-02,,"),
    ] {
        pool.run(&format!("pool export {table}")).shows(&[row]);
    }
    enter(&pool, "export payments -o payments.csv");
    assert_has(&pool.run("pool import payments.csv").err, &["Nothing changed"]);
    assert_eq!(pool.run("pool statement --file pool.db -o pool.db --force").code, 2);
    assert_eq!(statement(&pool)["kitty"], "3016.00");
}
