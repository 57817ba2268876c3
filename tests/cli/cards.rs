//! `drawhall cards`, `claim` and `patterns`.

use serde_json::{Value, json};

use crate::bingo::with_sample_card;
use crate::harness::{answers, assert_has, folder, run};

/// Its card 1 has the rows 9 28 36 56 69, 15 24 39 53 73, 8 20 FREE 55 70 and so on.
pub const DECK: &str = "F7QM-3XWF";

fn serials(json: &Value) -> Vec<u64> {
    json["cards"].as_array().unwrap().iter().map(|card| card["serial"].as_u64().unwrap()).collect()
}

#[test]
fn a_new_deck_s_code_reprints_and_extends_it() {
    let new = run("cards --count 5 --format json").json();
    let code = new["deck"].as_str().unwrap().to_lowercase();
    assert_eq!(
        (serials(&new), &new["game"], &new["cards"][0]["rows"][2][2]),
        (vec![1, 2, 3, 4, 5], &json!("bingo75"), &Value::Null)
    );
    let more = run(&format!("cards --deck {code} --first 5 --count 2 --format json")).json();
    assert_eq!((serials(&more), &more["cards"][0]), (vec![5, 6], &new["cards"][4]));
    assert_ne!(run("cards --count 1").ok(), run("cards --count 1").ok());
}

#[test]
fn a_mistyped_code_or_the_wrong_game_is_refused() {
    run("claim --deck F7QM-3XVF --card 1 --calls 1").refuses(&["mistyped"]);
    run(&format!("cards bingo90 --deck {DECK} --count 1")).refuses(&["is for bingo75"]);
}

#[test]
fn games_get_serial_ranges_of_their_own() {
    let ran = run("cards --count 200 --games 3");
    assert_has(&ran.err, &["Game 1: cards 1-200\nGame 2: cards 201-400\nGame 3: cards 401-600"]);
    assert_eq!(ran.ok().matches(", Game 3\n").count(), 200);
    assert_has(&run("cards bingo90 --count 10 --games 2").err, &["Game 1: cards 1-10\nGame 2: cards 13-22"]);
}

#[test]
fn what_we_write_we_read_back() {
    for deck in ["A7QM-3XW5", DECK, "T7QM-3XW6"] {
        let calls = Vec::from_iter((1..=75).map(|ball| (ball * 7 % 76).to_string())).join(" ");
        let from_deck =
            run(&format!("claim --deck {deck} --card 11..24 --calls '{calls}' --format json")).json();
        for file in ["cards.txt", "cards.csv", "cards.json"] {
            let folder = folder();
            folder
                .run(&format!(
                    "cards --deck {deck} --first 11 --count {} --title 'Fair 1 2 3 4 5' -o {file}",
                    if deck.starts_with('T') { "14" } else { "7 --games 2" }
                ))
                .shows(&[deck]);
            let claim = folder.run(&format!("claim --card-file {file} --calls '{calls}' --format json"));
            assert_eq!(claim.json()["cards"], from_deck["cards"], "{file}");
        }
    }
}

#[test]
fn a_true_claim_names_its_shape_call_and_ball_and_whether_it_is_late() {
    let claim = |calls: &str| run(&format!("claim --deck {DECK} --card 1 --calls '{calls}'"));
    claim("B8 b-9 20 G55 O70").shows(&[
        "|( 9)| 28 |",
        "|[ 8]|[20]|FREE|[55]|[70]|",
        "BINGO: row 3, completed on call 5 by O70",
        "on time",
    ]);
    claim("8 20 55 70 1 2").shows(&["call 4", "late by 2 calls"]);
    claim("B8 I8").refuses(&["--calls", "\"I8\""]);
    claim("8 20 8").refuses(&["8 is repeated"]);
}

#[test]
fn a_card_that_missed_one_line_is_on_time_with_the_next() {
    let claim = |cards, rest| {
        run(&format!("claim --deck {DECK} --card {cards} --calls '8 20 55 70 9 28 36 56 69{rest}"))
    };
    claim("1", "'")
        .shows(&["row 3, completed on call 4", "on time: the last ball called also completes row 1"]);
    claim("1..2", "'").shows(&["on time with row 1"]);
    let late = |rest| claim("1", rest).json()["cards"][0]["late"].clone();
    assert_eq!([late("' --format json"), late(" 1' --format json")], [false, true]);
}

#[test]
fn a_false_claim_lists_what_is_missing_and_exits_1() {
    let ran = run(&format!("claim --deck {DECK} --card 1 --calls '9 69' --pattern corners"));
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, &["four corners still needs B6, O71"]);
    let ran = run(&format!("claim --deck {DECK} --card 1..50 --calls '' --format json"));
    let card = &serde_json::from_str::<Value>(&ran.out).unwrap()["cards"][0];
    assert_eq!((ran.code, json!([card["serial"], card["win"], card["call"]])), (1, json!([1, false, null])));
}

#[test]
fn a_range_lists_the_winners_in_order_with_ties_together() {
    let folder = folder().with(
        "calls",
        format!("Ball\r\n{}", Vec::from_iter((1..=15).map(|ball| format!("B{ball}"))).join("\r\n")),
    );
    let claim = format!("claim --deck {DECK} --card 1..200 --calls-file calls");
    folder.run(&claim).shows(&["column B  tie, late", "200 winning cards"]);
    let json = folder.run(&format!("{claim} --format json")).json();
    assert!(
        json["cards"]
            .as_array()
            .unwrap()
            .is_sorted_by_key(|card| (card["call"].as_u64(), card["serial"].as_u64()))
    );
    folder.run(&claim.replace("1..200", "1,200")).refuses(&["without a comma"]);
}

#[test]
fn cards_from_elsewhere_are_judged_by_name() {
    let header = Vec::from_iter((1..=25).map(|place| format!("n{place}"))).join(",");
    let row = |from: u8| Vec::from_iter((from..from + 25).map(|ball| ball.to_string())).join(",");
    let folder =
        with_sample_card().with("loose.csv", format!("player,{header}\nAnn,{}\nBo,{}\n", row(2), row(40)));
    folder.run("claim bingo --card-file loose.csv --calls 1").refuses(&["loose.csv, line 2", "--any-column"]);
    folder.run("claim --card-file loose.csv --calls 1").refuses(&["`bingo`", "--any-column"]);
    folder
        .run("claim bingo --card-file loose.csv --any-column --calls '40 41 42 43 44'")
        .shows(&["2 (Bo)", "row 1"]);
    folder.run("claim --card-file bingo.in --calls 1").refuses(&["line 13", "use the game `bingo`"]);
    folder.run("claim bingo --card-file bingo.in --card 2 --calls 1").refuses(&["no card 2"]);
}

#[test]
fn a_pattern_may_be_a_file() {
    let folder =
        folder().with("mine.txt", "X....\n.....\n.....\n.....\n....X\n").with("bad.txt", "X....\nX...");
    folder
        .run(&format!("claim --deck {DECK} --card 1 --calls '9 71' --pattern mine.txt"))
        .shows(&["BINGO: mine"]);
    folder.run("patterns --pattern bad.txt").refuses(&["bad.txt, line 2"]);
    folder.run("play bingo90 --pattern diagonal").refuses(&["bingo90 has no pattern"]);
}

#[test]
fn patterns_are_listed_and_drawn() {
    run("patterns").shows(&["six-pack (24 shapes)", " X . . . X\n . X . X .\n"]);
    run("patterns bingo90").shows(&["two-lines", " X X X X X X X X X"]);
    assert_eq!(run("patterns crazy-t --format json").json()["patterns"][0]["shapes"][2]["grid"][4], "XXXXX");
}

#[test]
fn the_menu_prints_cards() {
    let folder = folder();
    let out = folder.typing("", answers("5 2 12 2 Fair 2 0")).ok();
    assert_has(&out, &["(bingo90)", "Game 2: cards 13-24"]);
    let file = out.lines().find_map(|line| line.strip_prefix("Saved as ")).unwrap();
    assert!(std::fs::read(file).unwrap().starts_with(b"%PDF"));
}

#[test]
fn the_menu_hosts_a_night_with_the_cards_that_it_has_just_printed() {
    use std::io::{BufRead, BufReader, Write};
    let folder = folder();
    let mut menu = folder.command("").spawn().unwrap();
    menu.stdin.take().unwrap().write_all(answers("5 1 8 2 Fair 1 6").as_bytes()).unwrap();
    let lines = BufReader::new(menu.stdout.take().unwrap()).lines().map(Result::unwrap);
    let shown = Vec::from_iter(lines.take_while(|line| !line.starts_with("Host: "))).join("\n");
    menu.kill().unwrap();
    menu.wait().unwrap();
    let night = crate::hall_harness::host(&folder, "").state();
    assert_has(&shown, &[&format!("Deck {} (bingo75)", night["host"]["deck"].as_str().unwrap())]);
    assert_eq!(json!([night["title"], night["host"]["programme"][1]["paper"]]), json!(["Fair", [9, 16]]));
}

#[test]
fn a_column_that_counts_the_calls_is_not_taken_for_balls() {
    for file in [
        "call,ball\n1,20\n2,55\n3,70\n",
        "1. I20\n2. G55\n3. O70",
        "Friday\nball;time\n20.0;19:01\n55;19:02\n70;19:03",
        "ball\tcall\n20\t1\n55\t2\n70\t3",
    ] {
        let ran = folder()
            .with("calls", file)
            .run(&format!("claim --deck {DECK} --card 1 --calls-file calls --format json"));
        assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["calls"], json!([20, 55, 70]), "{file}");
    }
    folder()
        .with("calls", "call,ball\n1,\n2,55")
        .run(&format!("claim --deck {DECK} --card 1 --calls-file calls"))
        .refuses(&["line 2", "no ball"]);
}

#[test]
fn a_reprinted_card_can_carry_its_game() {
    run(&format!("cards --deck {DECK} --first 250 --count 1 --first-game 2"))
        .shows(&["Card 250, deck F7QM-3XWF, Game 2"]);
}
