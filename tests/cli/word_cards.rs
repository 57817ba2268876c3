//! Cards of words: making them, judging them, and their odds.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::harness::{Folder, fixture, folder};

pub fn words(count: usize) -> String {
    (1..=count).map(|number| format!("word {number}\n")).collect()
}

fn with_words(count: usize) -> Folder {
    folder().with("list.txt", words(count))
}

fn texts(row: &Value) -> Vec<&str> {
    row.as_array().unwrap().iter().filter_map(Value::as_str).collect()
}

#[test]
fn printed_cards_never_change() {
    for case in serde_json::from_slice::<Vec<Value>>(&fixture("deck-v2.json")).unwrap() {
        let list = if case["words"].is_string() { "--words list.txt" } else { "" };
        let folder = folder().with("list.txt", case["words"].as_str().unwrap_or_default());
        let flags = format!("--deck {} --first {} -n 1", case["deck"].as_str().unwrap(), case["serial"]);
        assert_eq!(
            folder.run(&format!("cards {list} {flags} --format json")).json()["cards"][0]["rows"],
            case["rows"]
        );
    }
}

#[test]
fn a_claim_is_judged_from_the_code_the_list_and_the_calls_text() {
    let sums = String::from_iter((1..=12).map(|times| format!("7 × {times} = {}\n", 7 * times)));
    let folder = folder().with("sums.txt", &sums);
    let made = folder.run("cards --words sums.txt --size 3 --free-centre -n 20 --format json").json();
    let (deck, row) = (made["deck"].as_str().unwrap(), texts(&made["cards"][16]["rows"][1]));
    let claim = |calls: &str| folder.run(&format!("claim --words sums.txt --deck {deck} --card 17 {calls}"));
    let clue = format!("7x{}", row[1].parse::<u32>().unwrap() / 7);
    let won = claim(&format!("--calls '{}, {clue}' --format json", row[0])).json();
    assert_eq!((&won["calls"], &won["cards"][0]["ball"]), (&json!(row), &json!(row[1])));
    assert_eq!(won["cards"][0]["rows"], made["cards"][16]["rows"]);
    let short = claim(&format!("--calls {}", row[0]));
    assert!(short.code == 1 && short.out.contains(&format!("row 2 still needs \"{}\"", row[1])), "{short:?}");
    std::fs::write(folder.path("calls.csv"), format!("#,Called\r\n1,{}\r\n2,{clue}\r\n", row[0])).unwrap();
    claim("--calls-file calls.csv").shows(&["BINGO: row 2"]);
    claim("--calls 8").refuses(&["\"8\" is not in the list"]);
}

#[test]
fn the_code_catches_a_changed_list_but_not_a_sorted_one() {
    let folder = with_words(25);
    let made = folder.run("cards --words list.txt -n 2 --format json").json();
    let deck = made["deck"].as_str().unwrap();
    let again =
        |list: String| folder.typing(&format!("cards --words - --deck {deck} -n 2 --format json"), list);
    assert_eq!(again(Vec::from_iter(words(25).lines().rev()).join("\r\n")).json(), made);
    again(words(26)).refuses(&["the list has changed", "25 items", "has 26"]);
    again(words(25).replace("word 7", "Word 7")).refuses(&["the list has changed"]);
    again(words(25).replace("word 7", "clue = word 7")).refuses(&["the list has changed"]);
    folder.run(&format!("claim --deck {deck} --card 1 --calls 1")).refuses(&["--words"]);
    folder.run(&format!("cards --deck {deck} --words list.txt --size 4 -n 1")).refuses(&["5×5"]);
    folder.run("cards --deck F7QM-3XWF --words list.txt -n 1").refuses(&["is of numbers"]);
}

#[test]
fn what_cannot_make_cards_is_refused_with_its_cause() {
    with_words(24).run("cards --words list.txt -n 1").refuses(&["needs 25", "has 24"]);
    with_words(7).run("cards --words list.txt --size 3 -n 1").refuses(&["only 7"]);
    with_words(251).run("cards --words list.txt -n 1").refuses(&["251", "250"]);
    with_words(20).run("cards --words list.txt --size 4 --free-centre -n 1").refuses(&["no centre"]);
    with_words(40).run("cards --words list.txt --size 6 -n 1").refuses(&["3, 4 or 5"]);
    with_words(40).run("cards bingo90 --words list.txt -n 1").refuses(&["bingo90"]);
    with_words(40).run("cards --size 3 -n 1").refuses(&["--size"]);
    let eight = "cards --words list.txt --size 3 --free-centre --format csv";
    with_words(8).run(&format!("{eight} -n 20161 --games 2")).refuses(&["only 40,320 different"]);
    let rows = with_words(8).run(&format!("{eight} -n 3000")).ok();
    assert_eq!(
        HashSet::<&str>::from_iter(rows.lines().skip(1).map(|row| row.splitn(4, ',').last().unwrap())).len(),
        3000
    );
}

/// Nine items fill a 3×3 card, so its odds are those of the 9! orders of its squares.
#[test]
fn the_odds_are_those_of_counting_every_order() {
    let lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let won_by = Vec::from_iter((0..=9).map(|calls| {
        let sets = Vec::from_iter((0..512_u32).filter(|set| set.count_ones() == calls));
        sets.iter().filter(|&set| lines.iter().any(|line| set & line == *line)).count() as f64
            / sets.len() as f64
    }));
    let odds = with_words(9).run("odds --words list.txt --size 3 --cards 2 --format json").json();
    let tied: f64 = won_by.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
    assert!((odds["tied_share"].as_f64().unwrap() - tied).abs() < 1e-12 && odds["exact"] == true);
    for (call, one) in won_by.iter().enumerate() {
        assert!(
            (odds["won_by"][call].as_f64().unwrap() - (1.0 - (1.0 - one).powi(2))).abs() < 1e-12,
            "{call}"
        );
    }
    with_words(9)
        .run("odds --words list.txt --size 3 --cards 2")
        .shows(&["With 2 cards, a line comes after 3 to 5 calls, and 1 game in 3 is a tie."]);
    let played =
        with_words(9).run("simulate --words list.txt --size 3 --cards 2 --seed 1 --format json").json();
    assert!((played["tied_share"].as_f64().unwrap() - tied).abs() < 0.02);
}
