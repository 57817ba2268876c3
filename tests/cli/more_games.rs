//! 30 and 80 balls, and tambola's prizes.

use serde_json::{Value, json};

use crate::harness::{folder, run};

const TICKET: &str = "--deck T7QM-3XW6 --card 1";

fn numbers(row: &Value) -> Vec<u64> {
    row.as_array().unwrap().iter().filter_map(Value::as_u64).collect()
}

fn verdict(pattern: &str, calls: &[u64]) -> Value {
    let calls = Vec::from_iter(calls.iter().map(u64::to_string)).join(",");
    let ran = run(&format!("claim {TICKET} --pattern {pattern} --calls {calls} --format json"));
    serde_json::from_str::<Value>(&ran.out).unwrap()["cards"][0].clone()
}

#[test]
fn tambolas_prizes_follow_the_tickets_own_numbers() {
    let rows = run("cards --deck T7QM-3XW6 -n 1 --format json").json()["cards"][0]["rows"].clone();
    let [top, middle, bottom] = [0, 1, 2].map(|row| numbers(&rows[row]));
    for (pattern, calls) in [
        ("corners", vec![top[1], top[0], middle[0], bottom[4], bottom[0], top[4]]),
        ("early-five", vec![top[1], middle[4], bottom[2], middle[0], top[3]]),
        ("top-line", [&middle[..], &top].concat()),
        ("middle-line", [&bottom[..], &middle].concat()),
        ("bottom-line", [&top[..], &bottom].concat()),
    ] {
        let (won, short) = (verdict(pattern, &calls), verdict(pattern, &calls[..calls.len() - 1]));
        assert_eq!((&won["call"], &short["win"]), (&json!(calls.len()), &json!(false)), "{pattern}");
        assert_eq!(short["missing"].as_array().unwrap().len(), 1, "{pattern}");
    }
    assert!(
        run(&format!("claim {TICKET} --pattern early-five --calls {}", top[0])).out.contains("any 4 more")
    );
}

/// The `k`th of `m` marked balls among `n` comes, on average, on call `k (n + 1) / (m + 1)`.
#[test]
fn one_cards_mean_is_that_of_its_kth_ball() {
    for (flags, k, m, n) in [
        ("bingo90 --pattern early-five", 5.0, 15.0, 90.0),
        ("bingo90 --pattern corners", 4.0, 4.0, 90.0),
        ("bingo90 --pattern middle-line", 5.0, 5.0, 90.0),
        ("bingo30 --pattern coverall", 9.0, 9.0, 30.0),
        ("bingo80 --pattern corners", 4.0, 4.0, 80.0),
    ] {
        let odds = run(&format!("odds {flags} --format json")).json();
        let mean = odds["mean_calls"].as_f64().unwrap();
        assert!(odds["exact"] == true && (mean - k * (n + 1.0) / (m + 1.0)).abs() < 1e-9, "{flags}: {mean}");
    }
}

#[test]
fn cards_of_30_and_80_balls_are_read_back_from_every_format() {
    for (game, balls) in [("bingo30", 30), ("bingo80", 80)] {
        let calls = Vec::from_iter((1..=balls).map(|ball| (ball * 7 % (balls + 1)).to_string())).join(",");
        let folder = folder();
        let made = folder.run(&format!("cards {game} -n 5 --format json")).json();
        let deck = made["deck"].as_str().unwrap();
        let judge = |cards: &str| {
            folder.run(&format!("claim {game} {cards} --calls {calls} --format json")).json()["cards"].clone()
        };
        for file in ["cards.txt", "cards.csv", "cards.json"] {
            folder.run(&format!("cards --deck {deck} -n 5 -o {file}")).ok();
            assert_eq!(
                judge(&format!("--card-file {file}")),
                judge(&format!("--deck {deck} --card 1..5")),
                "{game} {file}"
            );
        }
    }
}

#[test]
fn a_pattern_file_may_use_the_marks_for_tickets() {
    let with = |grid: &str| {
        folder().with("mine.txt", grid.replace(' ', "\n")).run("odds bingo90 --pattern mine.txt")
    };
    with("333333333 ......... .........").shows(&["exact", "45.5000"]);
    for grid in
        ["666666666 ......... .........", "555555555 XXXXXXXXX .........", ".<....... ......... ........."]
    {
        with(grid).refuses(&["only one digit"]);
    }
}
