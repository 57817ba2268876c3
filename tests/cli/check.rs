//! `drawhall check`: which draws a bet plays, what it is paid, and the report.

use serde_json::json;

use crate::harness::{Folder, Ran, assert_has, folder, run};

/// Against these, `BET` wins the first prize, then the fourth, then nothing.
pub const RESULTS: &str = "issue,date,reds,blue,prize 1\n\
    2025001,2025-01-02,01 02 03 04 05 06,07,7000000\n\
    2025002,2025-01-05,01 02 03 04 20 21,07,8000000\n\
    2025003,2025-01-07,11 12 13 14 15 16,01,0\n";
pub const BET: &str = "01 02 03 04 05 06+07";

fn with(tickets: &str, results: &str) -> Folder {
    folder().with("tickets", tickets).with("results", results)
}

fn check(tickets: &str, flags: &str) -> Ran {
    with(tickets, RESULTS).run_on_old_results(&format!("check ssq tickets --results results {flags}"))
}

/// The draws, lines, winnings and unpriced lines.
pub fn sums(ran: Ran) -> (u64, u64, String, u64) {
    let json = ran.json();
    let count = |key: &str| json[key].as_u64().unwrap();
    (count("draws"), count("lines"), json["won"].as_str().unwrap().to_owned(), count("unpriced_lines"))
}

fn totals(tickets: &str, flags: &str) -> (u64, u64, String, u64) {
    let summary = sums(check(tickets, &format!("--format json --summary {flags}")));
    assert_eq!(sums(check(tickets, &format!("--format json {flags}"))), summary);
    summary
}

#[test]
fn the_report_shows_hits_tiers_owners_cost_and_net() {
    check("issue: 2025002\nAnn: 01 02 03 04 05 06 20+07 x2\nBo: 1 2 30 31 32 33 9\nANN: 1 2 3 4 5 6 9", "")
        .shows(&[
            "[01] [02] [03] [04] 05 06 [20]+[07] x2",
            "Third prize ×4, Fourth prize ×10",
            "No prize",
            "Ann       15  ¥30.00  ¥14,010.00  ¥13,980.00",
            "Won, before tax  ¥14,010.00",
        ]);
}

#[test]
fn json_has_the_keys_that_scripts_rely_on() {
    let json = run("check ssq --bet '1 2 3 4 5 6 7+7 x3' --draw '1 2 3 4 5 6+7' --format json").json();
    let keys =
        ["game", "currency", "draws", "lines", "cost", "won", "unpriced_lines"].map(|key| json[key].clone());
    assert_eq!(json!(keys), json!(["ssq", "CNY", 1, 21, "42.00", "54000.00", 3]));
    assert_eq!((&json["tiers"][2]["tier"], &json["tiers"][2]["lines"]), (&json!("3"), &json!(18)));
}

#[test]
fn a_bet_without_draws_plays_the_chosen_ones_or_the_newest() {
    assert_eq!(totals(BET, ""), (1, 1, "0.00".into(), 0));
    check(BET, "").shows(&["the newest, 2025003"]);
    assert_eq!(totals(BET, "--issue 25002"), (1, 1, "200.00".into(), 0));
    assert_eq!(totals(BET, "--date 2025-01-01..2025-01-05"), (2, 2, "7000200.00".into(), 0));
    assert_eq!(totals(BET, "--all"), (3, 3, "7000200.00".into(), 0));
}

#[test]
fn a_bet_with_draws_plays_only_those_and_flags_filter() {
    let tickets = format!("期号:2025001..2025002\n{BET}\n{BET}\n{BET}\ndate: 2025-01-07\n{BET}\n{BET}\n");
    assert_eq!(totals(&tickets, ""), (3, 8, "21000600.00".into(), 0));
    assert_eq!(totals(&tickets, "--issue 2025002"), (1, 3, "600.00".into(), 0));
    check(&tickets, "--issue 2025002 --summary").shows(&["2 bets are for other draws"]);
    assert_eq!(totals(&tickets, "--all"), (3, 15, "35001000.00".into(), 0));
}

#[test]
fn a_typed_draw_is_the_one_that_the_tickets_name_if_they_name_one() {
    let folder = folder()
        .with("one", "期号:2026017\n1 2 3 10 11 12+8")
        .with("two", format!("期号:2026017\n{BET}\n期号:2026018\n{BET}"));
    folder
        .run(&format!("check ssq one --draw '{BET}'"))
        .shows(&["Fuyun prize", "taken to be those of 2026017"]);
    folder.run(&format!("check ssq two --draw '{BET}'")).refuses(&["two, line 4", "--issue"]);
    assert_eq!(
        sums(folder.run(&format!("check ssq two --draw '{BET}' --issue 2026018 --format json"))),
        (1, 1, "0.00".into(), 1)
    );
}

#[test]
fn a_floating_prize_is_unknown_until_it_is_given() {
    let flags = format!("check ssq --bet '{BET}' --draw '{BET}'");
    run(&flags).shows(&["First prize (amount unknown)", "Won, before tax          unknown"]);
    assert_eq!(
        sums(run(&format!("{flags} --prize 1=5,000,000 --format json"))),
        (1, 1, "5000000.00".into(), 0)
    );
    run(&format!("{flags} --prize 3=1")).refuses(&["whose amount varies"]);
    assert_eq!(totals("11 12 13 14 15 16+1", ""), (1, 1, "0.00".into(), 1));
}

#[test]
fn power_play_and_the_mega_millions_multiplier() {
    let won = |game: &str, bet: &str, draw: &str| {
        let json = run(&format!("check {game} --bet '{bet}' --draw '{draw}' --format json")).json();
        json!([json["cost"], json["won"], json["unpriced_lines"]])
    };
    assert_eq!(won("powerball", "1 2 3 4 9 PB 6 PP", "1 2 3 4 5+6 x10"), json!(["3.00", "500000.00", 0]));
    assert_eq!(won("powerball", "1 2 3 4 9 PB 6", "1 2 3 4 5+6 x10"), json!(["2.00", "50000.00", 0]));
    assert_eq!(won("powerball", "1 2 3 4 9 PB 6 PP", "1 2 3 4 5+6"), json!(["3.00", "0.00", 1]));
    assert_eq!(won("powerball", "1 2 3 4 5 PB 9 PP", "1 2 3 4 5+6"), json!(["3.00", "2000000.00", 0]));
    assert_eq!(won("megamillions", "1 2 3 4 5 MB 9 3x", "1 2 3 4 5+6"), json!(["5.00", "3000000.00", 0]));
    assert_eq!(won("megamillions", "1 2 3 4 5 MB 9", "1 2 3 4 5+6"), json!(["5.00", "0.00", 1]));
}

#[test]
fn the_fuyun_prize_follows_the_results_then_the_rules_then_the_flag() {
    let fuyun = |issue: u32, column: &str, flags: &str| {
        let results = format!(r#"[{{"code": "{issue}", "red": "01,02,03,04,05,06", "blue": "07"{column}}}]"#);
        let json = with("1 2 3 10 11 12+8", &results)
            .run(&format!("check ssq tickets --results results --format json {flags}"))
            .json();
        json!([json["won"], json["possible_lines"], json["tiers"][6]["lines"]])
    };
    let (won, lost, possible) = (json!(["5.00", 0, 1]), json!(["0.00", 0, 0]), json!(["0.00", 1, 0]));
    assert_eq!(
        [2026013, 2026014, 2026075, 2026076, 2026095, 2026096].map(|issue| fuyun(issue, "", "")),
        [&lost, &won, &won, &lost, &lost, &possible].map(Clone::clone)
    );
    assert_eq!(fuyun(2026096, "", "--special"), won);
    assert_eq!(fuyun(2025001, "", "--special"), lost);
    assert_eq!(fuyun(2026096, r#", "fyjMoney": "5""#, ""), won);
    assert_eq!(fuyun(2026096, r#", "fyjMoney": """#, "--special"), lost);
}

#[test]
fn draws_before_the_known_rules_are_left_out_and_counted() {
    let folder = with(
        "date: 2015-10-03\n1 2 3 4 5+35\ndate: 2015-10-01..2015-10-07\n1 2 3 9 10+6",
        "2015-10-03 1 2 3 4 5 35\n2015-10-07 1 2 3 4 5 6",
    );
    folder
        .run("check powerball tickets --results results")
        .shows(&["1 draw is left out", "before the known rules"]);
    assert_eq!(
        sums(folder.run("check powerball tickets --results results --format json")),
        (1, 1, "100.00".into(), 0)
    );
}

#[test]
fn missing_and_empty_draws_are_no_result_and_never_no_win() {
    let folder = with(BET, &format!("{RESULTS}2025006,2025-01-14,,,\n2025007,2025-01-16,1 2 3 4 5 33,7,\n"));
    folder
        .run("check ssq tickets --results results --issue 2025003..2025009")
        .shows(&["No result for 2025004..2025005, 2025008..2025009", "No result for 2025006"]);
    folder
        .run("check ssq tickets --results results --date 2025-01-07..2025-01-20 --summary")
        .shows(&["2025004..2025005, 2025-01-19: missing"]);
    for issue in [2025004, 2025006] {
        let out = folder.run(&format!("check ssq tickets --results results --issue {issue}")).ok();
        assert!(out.contains("No result") && !out.contains("No prize") && !out.contains("¥0.00"), "{out}");
    }
    with("1 2 3 4 5+6", "2022-11-05 1 2 3 4 9 6\n2022-11-09 1 2 3 4 8 6")
        .run("check powerball tickets --results results --all")
        .shows(&["No result for 2022-11-07"]);
}

#[test]
fn a_range_may_cross_a_new_year() {
    let results =
        |last_date| format!("2024151 {last_date} 1 2 3 4 9 10 7\n2025001 2025-01-02 1 2 3 4 9 11 7");
    let notes = |last_date| {
        with(BET, &results(last_date))
            .run("check ssq tickets --results results --issue 2024151..2025001 --format json")
            .json()["missing"]
            .clone()
    };
    assert_eq!(notes("2024-12-31"), json!([]));
    assert_eq!(notes("2024-12-01"), json!(["2024152.."]));
}

#[test]
fn a_draw_listed_twice_counts_once_and_rows_that_disagree_are_reported() {
    let again = |row: &str| {
        with(BET, &format!("{RESULTS}{row}")).run("check ssq tickets --results results --all --format json")
    };
    assert_eq!(sums(again("25001,2025-01-02,6 5 4 3 2 1,7,")), (3, 3, "7000200.00".into(), 0));
    let other_balls = again("2025001,2025-01-02,1 2 3 4 5 9,7,");
    assert_has(&other_balls.err, &["2025001: two rows disagree (results, line 2, and line 5)"]);
    assert_eq!(sums(other_balls), (2, 2, "200.00".into(), 0));
    assert_eq!(sums(again("2025001,2025-01-02,1 2 3 4 5 6,7,6000000")), (3, 3, "200.00".into(), 1));
}

#[test]
fn bad_bets_are_listed_and_stop_the_total_unless_skipped() {
    let tickets = format!("{BET}\n{}{BET}\n", "1 2 3 4 5 34+7\n".repeat(25));
    for flags in ["", "--summary", "-o report.csv"] {
        let ran = check(&tickets, flags);
        assert!(!ran.err.contains("line 22"));
        ran.refuses(&["25 bad bets", "tickets, line 2: red 34 is out of range", "line 21", "and 5 more"]);
    }
    check(&tickets, "--skip-bad").shows(&["25 bad bets were left out"]);
    assert_eq!(totals(&tickets, "--skip-bad --issue 2025002"), (1, 2, "400.00".into(), 0));
    check("\n", "").refuses(&["no bets"]);
}

#[test]
fn a_huge_bet_answers_at_once_with_a_note() {
    let all = |last: u8| Vec::from_iter((1..=last).map(|ball| ball.to_string())).join(" ");
    check(&format!("{}+{}", all(33), all(16)), "").shows(&["17,721,088", "No shop would sell"]);
}

#[test]
fn shares_add_up_exactly() {
    let split = |shares: &str| {
        with(BET, RESULTS)
            .with("shares", shares)
            .run("check ssq tickets --results results --issue 2025002 --shares shares --format json")
    };
    for shares in [
        "Ann,10\nBo,10\nCy Day,10",
        "Pool\nname;contribution\nAnn;10,00\nBo;10\nCy Day;10\nTotal;30",
        "Ann: 10\nBo 10\nCy Day 10\nGrand total 30",
    ] {
        let json = split(shares).json();
        assert_eq!(
            json!(Vec::from_iter(
                json["shares"].as_array().unwrap().iter().map(|share| [&share["name"], &share["won"]])
            )),
            json!([["Ann", "66.67"], ["Bo", "66.67"], ["Cy Day", "66.66"]])
        );
    }
    split("Ann,10\nBo,ten").refuses(&["shares, line 2"]);
    split("Ann,ten\nBo,10").refuses(&["shares, line 1"]);
    assert_eq!(split("Ann,10\nPlayer,10").json()["shares"][0]["won"], "100.00");
    split("Name,Put in\nAnn,10").refuses(&["Put in", "Proposed: an amount"]);
    split("Ann,1,000").refuses(&["figures that aren't used", "000"]);
    split("Ann,0").refuses(&["nobody"]);
}

#[test]
fn csv_is_safe_for_a_spreadsheet() {
    let folder = with(&format!("=cmd(): {BET}\n张三：1 2 3 4 5 9+1"), RESULTS);
    folder.run("check ssq tickets --results results --issue 2025003 -o report.csv").ok();
    assert_has(
        &folder.read("report.csv"),
        &[
            "\u{feff}kind,line,name,",
            "bet,1,'=cmd(),2025003",
            "owner,,张三",
            "total,,,,,,,,,2,4.00,5.00,1.00,0,0.00",
            ",-2.00,",
        ],
    );
    folder
        .run_on_old_results("check ssq tickets --results results -o tickets --force")
        .refuses(&["one of the files to read"]);
}

#[test]
fn the_report_and_its_complaints_come_in_chinese() {
    check(&format!("{BET}\n9 10 20 21 22 23+1"), "--issue 2025001 --lang zh").shows(&[
        "一等奖",
        "未中奖",
        "奖金（税前）",
    ]);
    check("1 2 3 4 5 34+7", "--lang zh").refuses(&["tickets 第 1 行：红球 34 超出范围"]);
}

#[test]
fn picks_in_text_and_csv_are_read_back_and_stream_past_one_buffer() {
    for (game, draw, format) in [
        ("ssq", BET, "text"),
        ("ssq", BET, "csv"),
        ("megamillions", "1 2 3 4 5+6", "text"),
        ("euromillions", "1 2 3 4 5+6 7", "text"),
    ] {
        let picks = run(&format!("pick {game} --count 20000 --seed 1 --format {format}")).ok();
        let check = |flags: &str| {
            folder().typing(&format!("check {game} - --draw '{draw}' --format json {flags}"), &picks).json()
        };
        let (summary, full) = (check("--summary"), check(""));
        assert_eq!((&summary["lines"], &summary["tiers"]), (&json!(20000), &full["tiers"]));
    }
}

#[test]
fn prizes_shows_its_working() {
    let draw = "prizes ssq --issue 2018123 --sales 410429482 --pool 827873755 \
                --winners 6,115,1064,62598,1329855,9113155";
    run(draw).shows(&["49% of sales", "the pool + 55%", "¥9,217,817.00"]);
    let json = run(&format!("{draw} --format json")).json();
    assert_eq!(
        json!([json["first_prize"], json["second_prize"], json["pool_after"]]),
        json!(["9217817.00", "275075.00", "867467741.00"])
    );
    run(&draw.replace("2018123", "2018122")).refuses(&["2018123 or later"]);
    run(&format!("{draw},5")).refuses(&["--special"]);
}
