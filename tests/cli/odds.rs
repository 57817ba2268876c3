//! `drawhall odds` and `drawhall simulate`.

use serde_json::{Value, json};

use crate::cards::DECK;
use crate::harness::{assert_has, folder, run};

fn json_of(arguments: &str) -> Value {
    run(&format!("{arguments} --format json")).json()
}

#[track_caller]
fn assert_near(figure: &Value, expected: f64, tolerance: f64) {
    assert!((figure.as_f64().unwrap() - expected).abs() <= tolerance, "{figure} is not {expected}");
}

#[test]
fn lottery_odds_give_ways_chances_and_returns() {
    run("odds instant").shows(&["Return in all: $12.50 for each $1.00", "15,504", "█"]);
    run("odds powerball").shows(&["11,688,053.52", "24.87", "--prize 1="]);
    let ssq = json_of("odds ssq");
    assert_eq!(
        json!([ssq["outcomes"], ssq["tiers"][5]["ways"], ssq["any_prize"]["ways"], ssq["total_return"]]),
        json!([17_721_088, 1_043_640, 1_188_988, null])
    );
    assert_near(&ssq["fixed_return"], 8_617_950.0 / 35_442_176.0, 1e-12);
    assert_near(
        &json_of("odds ssq --special --prize 1=5000000 --prize 2=100000")["total_return"],
        19_505_450.0 / 35_442_176.0,
        1e-12,
    );
}

#[test]
fn multipliers_count_in_the_return_where_their_odds_are_known() {
    let fixed = |flags: &str| json_of(&format!("odds {flags}"))["fixed_return"].clone();
    assert_near(
        &fixed("megamillions"),
        fixed("megamillions --bet '1 2 3 4 5+6 2x'").as_f64().unwrap() * 1.5,
        1e-12,
    );
    assert_eq!(fixed("megamillions --date 2024-01-02 --with Megaplier"), Value::Null);
}

#[test]
fn power_play_s_prizes_are_priced() {
    // The ways to win each tier from the third down, times its prize.
    let multiplied =
        [320 * 50_000, 8000 * 100, 20_160 * 100, 504_000 * 7, 416_640 * 7, 3_176_880 * 4, 7_624_512 * 4];
    let multiplied = f64::from(multiplied.iter().sum::<u32>());
    for (flags, mean) in [("", 119.0 / 43.0), ("--prize 1=150000001", 109.0 / 42.0)] {
        let returned = json_of(&format!("odds powerball --with PP {flags}"))["fixed_return"].clone();
        assert_near(&returned, (25.0 * 2e6 + multiplied * mean) / 292_201_338.0 / 3.0, 1e-12);
    }
    let table = run("odds powerball --with PP").ok();
    assert!(table.contains("$100,000.00 to $500,000.00") && table.matches("varies").count() == 1, "{table}");
}

#[test]
fn all_the_blues_always_win_something() {
    let json = json_of("odds ssq --bet '1 2 3 4 5 6+1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16'");
    assert_eq!(
        json!([json["cost"], json["any_prize"]["chance"], json["tiers"][0]["ways"]]),
        json!(["32.00", 1.0, 16])
    );
}

#[test]
fn bingo_odds_are_exact_or_else_labelled_as_simulated() {
    run("odds bingo75 --cards 50").shows(&["exact", "18.4873", "Median", "90% of games", "█"]);
    let one = json_of("odds bingo");
    assert_eq!(
        (one["won_by"].as_array().unwrap().len(), &one["won_by"][4], &one["exact"]),
        (76, &json!(0.0), &json!(true))
    );
    assert_near(&one["mean_calls"], 43.545581, 1e-6);
    run("odds bingo90 --cards 12 --seed 1").shows(&["simulated over 1,000,000 games", " ± "]);
}

#[test]
fn simulated_bingo_agrees_with_the_known_figures() {
    for (cards, calls, winners, tied) in
        [(1, 41.3686, 1.0, 0.0), (50, 18.4873, 1.16, 0.13), (1000, 10.8201, 1.60, 0.34)]
    {
        let json = json_of(&format!("simulate bingo75 --cards {cards} --games 200000 --seed 1"));
        let [low, high] = [0, 1].map(|end| json["intervals"]["mean_calls"][end].as_f64().unwrap());
        assert_near(&json["mean_calls"], calls, high - low);
        assert_near(&json["mean_winners"], winners, 0.025);
        assert_near(&json["tied_share"], tied, 0.012);
        assert_near(
            &json!(
                ["row_share", "column_share", "diagonal_share"]
                    .map(|key| json[key].as_f64().unwrap())
                    .iter()
                    .sum::<f64>()
            ),
            1.0,
            1e-9,
        );
    }
    for flags in ["bingo90 --pattern two-lines", "bingo --pattern x --cards 30"] {
        assert_near(
            &json_of(&format!("simulate {flags} --seed 1"))["mean_calls"],
            json_of(&format!("odds {flags}"))["mean_calls"].as_f64().unwrap(),
            0.12,
        );
    }
}

#[test]
fn a_strip_never_ties_and_a_deck_plays_its_own_cards() {
    assert_eq!(json_of("simulate bingo90 --cards 6 --games 2000")["tied_share"], 0.0);
    // Two cards tie at coverall when the last of all their balls is on both,
    // so the share tells the cards apart.
    let cards = json_of(&format!("cards --deck {DECK} --first 5 --count 2"));
    let balls = |card: usize| {
        Vec::from_iter(
            cards["cards"][card]["rows"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|row| row.as_array().unwrap())
                .filter_map(Value::as_u64),
        )
    };
    let shared = balls(0).iter().filter(|ball| balls(1).contains(ball)).count() as f64;
    let played = json_of(&format!("simulate --deck {DECK} --first 5 --cards 2 --pattern coverall --seed 1"));
    assert_near(&played["tied_share"], shared / (48.0 - shared), 0.005);
}

#[test]
fn simulated_lotteries_agree_with_their_exact_expectations() {
    for flags in [
        "ssq --lines 1000 --games 3001 --special",
        "euromillions --lines 3000000 --games 1",
        "instant --games 500000",
        "ssq --bet '1 2 3 4 5 6+7' --games 100000",
    ] {
        for tier in json_of(&format!("simulate {flags} --seed 1"))["tiers"].as_array().unwrap() {
            let expected = tier["expected"].as_f64().unwrap();
            assert_near(&tier["lines"], expected, 4.0 * expected.sqrt() + 1.0);
        }
    }
    let mega = json_of("simulate megamillions --lines 1000000 --games 1 --seed 1");
    assert_eq!(mega["cost"], "5000000.00");
    assert_near(
        &json!(
            mega["tiers"][8]["won"].as_str().unwrap().parse::<f64>().unwrap()
                / mega["tiers"][8]["lines"].as_f64().unwrap()
        ),
        15.0,
        0.2,
    );
}

#[test]
fn a_seed_gives_the_same_result_whatever_the_threads() {
    for flags in ["bingo --cards 70", "ssq --lines 9", "megamillions --bet '1 2 3 4 5 6+7' --games 20000"] {
        let with = |more: &str| run(&format!("simulate {flags} {more}")).ok();
        assert_eq!(with("--seed a --threads 1"), with("--seed a --threads 5 --instructions portable"));
        assert_ne!(with("--seed a"), with("--seed b"));
    }
}

#[test]
fn both_commands_write_labelled_charts() {
    for (arguments, labels) in [
        ("odds bingo75 --cards 50", ["75-ball bingo, line, 50 cards: exact", "Won on this call"]),
        ("simulate bingo --games 1", ["simulated over 1 game", "Won by this call"]),
        ("odds ssq", ["1 in 17,721,088", "logarithmic"]),
        ("simulate ssq --games 1", ["Tier 6", "expected"]),
    ] {
        let folder = folder();
        folder.run(&format!("{arguments} --chart chart.svg")).ok();
        assert_has(&folder.read("chart.svg"), &labels);
        folder.run(&format!("{arguments} --chart chart.svg")).refuses(&["--force"]);
    }
}
