//! Serde gives back what it was given, and builds nothing that a constructor would refuse.

use std::fmt::Debug;

use drawhall::bingo::{Calls, Card};
use drawhall::lottery::{BetForm, Draw, Issue, Line, Prize};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use super::*;
use crate::chance;

#[track_caller]
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> Value {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value);
    serde_json::from_str(&text).unwrap()
}

#[track_caller]
fn refused<T: DeserializeOwned + Debug>(stored: Value, reason: &str) {
    let error = from_value::<T>(stored).unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn small_values_are_stored_as_they_print() {
    assert_eq!(round_trip(money("2.5")), "2.50");
    assert_eq!(round_trip(Money::from_cents(-5)), "-0.05");
    assert_eq!(round_trip(Money::from_cents(10_i128.pow(20))), "1000000000000000000.00");
    assert_eq!(round_trip(Date::new(2026, 2, 8).unwrap()), "2026-02-08");
    assert_eq!(round_trip(Variant::Bingo90), "bingo90");
    assert_eq!(round_trip(deck()), "F7QM-3XWF");
    assert_eq!(round_trip(Issue::new(2026017)), 2026017);
    assert_eq!(round_trip(Prize::Known(money("5"))), json!({ "known": "5.00" }));
    assert_eq!(round_trip(Prize::Unpriced), "unpriced");
}

#[test]
fn small_values_are_checked() {
    refused::<Money>(json!(2.5), "expected a string");
    refused::<Money>(json!("2.505"), "not an amount");
    refused::<Date>(json!("2026-02-30"), "not a date");
    refused::<Variant>(json!("bingo99"), "no kind of bingo");
    refused::<Deck>(json!("F7QM-3XWG"), "mistyped");
}

#[test]
fn cards_calls_and_patterns_of_every_kind_come_back() {
    for &variant in Variant::ALL {
        let card = Deck::random(variant, &mut chance(1)).card(1).unwrap();
        assert_eq!(round_trip(card)["game"], variant.name());
        let calls = Calls::shuffled(variant, &mut chance(1));
        assert_eq!(round_trip(calls.clone()), json!({ "game": variant, "balls": calls.balls() }));
        for name in Pattern::built_in_names(variant) {
            assert_eq!(round_trip(Pattern::built_in(variant, name).unwrap())["name"], name);
        }
    }
}

#[test]
fn a_stored_card_is_checked() {
    let card = round_trip(deck().card(1).unwrap());
    assert_eq!(card["rows"][2], json!([8, 20, null, 55, 70]));
    for (pointer, value, reason) in [
        ("/rows/0/0", json!(15), "repeated"),
        ("/rows/0/0", json!(76), "1-75"),
        ("/rows/0/0", Value::Null, "needs a number"),
        ("/rows/2/2", json!(33), "centre is free"),
        ("/rows", json!([[9, 28, 36, 56, 69]]), "25 squares"),
        ("/game", json!("bingo"), "no free space"),
    ] {
        let mut changed = card.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        refused::<Card>(changed, reason);
    }
}

#[test]
fn a_square_cannot_slide_into_the_next_row() {
    let mut card = to_value(deck().card(1).unwrap()).unwrap();
    (card["rows"][0], card["rows"][1]) = (json!([9, 28, 36, 56]), json!([69, 15, 24, 39, 53, 73]));
    refused::<Card>(card, "this row has 4 squares");
}

#[test]
fn stored_calls_and_patterns_are_checked() {
    refused::<Calls>(json!({ "game": "bingo75", "balls": [9, 9] }), "repeated");
    refused::<Calls>(json!({ "game": "bingo75", "balls": [76] }), "not a ball");
    let pattern = |shapes: Value| json!({ "game": "bingo75", "name": "Mine", "shapes": shapes });
    refused::<Pattern>(pattern(json!([])), "no grid");
    refused::<Pattern>(pattern(json!([{ "grid": ["XXXXX"] }])), "needs 5");
    let centre = [".....", ".....", "..X..", ".....", "....."];
    refused::<Pattern>(pattern(json!([{ "grid": centre }])), "before any call");
}

#[test]
fn a_bet_is_stored_as_its_form_which_must_be_checked_again() {
    let ssq = lottery("ssq");
    let (rules, bet) = (ssq.current_rules(), bet(&ssq, "1 2#3 4 5 6 7+8 x3"));
    let pools = json!([{ "bankers": [1, 2], "numbers": [3, 4, 5, 6, 7] }, { "numbers": [8] }]);
    let stored = json!({ "pools": pools, "stake": 3, "add_on": false, "line_multiplier": null });
    assert_eq!([&to_value(&bet).unwrap(), &round_trip(bet.form())], [&stored; 2]);
    assert_eq!(from_value::<BetForm>(stored).unwrap().check(rules), Ok(bet));

    refused::<BetForm>(json!({ "pools": pools, "stakes": 3 }), "unknown field");
    let too_high = json!({ "pools": [{ "numbers": [1, 2, 3, 4, 5, 6] }, { "numbers": [256 + 7] }] });
    let error = from_value::<BetForm>(too_high).unwrap().check(rules).unwrap_err();
    assert_eq!(error.to_string(), "blue 263 is out of range; it must be 1-16");
}

#[test]
fn a_draw_keeps_its_order_and_its_line_can_be_built_again() {
    let powerball = lottery("powerball");
    let rules = powerball.current_rules();
    let draw = Draw::parse(rules, "5 4 3 2 1+6 x3").unwrap();
    let stored = to_value(&draw).unwrap();
    assert_eq!(stored, json!({ "line": [[5, 4, 3, 2, 1], [6]], "bonus": null, "multiplier": 3 }));
    let pools: Vec<Vec<u8>> = from_value(stored["line"].clone()).unwrap();
    assert_eq!(&Line::new(rules, &pools).unwrap(), draw.line());
}

#[test]
fn a_message_is_stored_as_its_code_and_its_english() {
    let message = Message::from("soon".parse::<Date>().unwrap_err());
    assert_eq!(to_value(&message).unwrap(), json!({ "code": "not-a-date", "text": message.to_string() }));
}
