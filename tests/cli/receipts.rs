//! Fingerprints, receipts and `drawhall verify`.

use serde_json::{Value, json};

use crate::hall_harness::host;
use crate::harness::{Ran, assert_has, fixture, folder};

fn verify(receipt: &Value, flags: &str) -> Ran {
    folder().typing(&format!("verify - {flags}"), receipt.to_string())
}

#[test]
fn the_secret_stays_on_the_server_until_the_game_ends() {
    let folder = folder();
    let hall = host(&folder, "");
    let started = hall.act("games", json!({}));
    hall.act("games/room-number", json!({ "number": "3 5 2" }));
    hall.post("games/room-number", json!({ "number": "1" })).refuses(409, "once");
    hall.call(30);
    hall.get("/api/games/1/receipt").refuses(409, "once it has ended");
    let seen = format!(
        "{started}{}{}{}",
        hall.state(),
        hall.events().next().unwrap(),
        hall.get("/api/cards/1").body
    );
    hall.act("games/end", json!({}));

    let receipt = hall.with_key("").get("/api/games/1/receipt").json();
    assert!(!seen.contains(receipt["secret"].as_str().unwrap()));
    verify(&receipt, &format!("--fingerprint {}", started["fingerprint"].as_str().unwrap())).shows(&[
        "Proven",
        "the fingerprint you noted",
        "All 30 calls follow from the secret and the room's number",
        "Merely recorded",
        "352",
        "ended before",
    ]);

    hall.act("games", json!({}));
    hall.call(1);
    hall.post("games/room-number", json!({ "number": "1" })).refuses(409, "before the first ball");
}

#[test]
fn a_receipt_of_format_1_holds_and_any_change_to_it_does_not() {
    let receipt: Value = serde_json::from_slice(&fixture("receipt-v1.json")).unwrap();
    verify(&receipt, "").shows(&["was in play and completed line", "The receipt holds."]);
    let winning_call = receipt["stages"][0]["winners"][0]["call"].as_u64().unwrap();
    for (pointer, changed) in [
        ("/calls/3", receipt["calls"][4].clone()),
        ("/secret", json!("0".repeat(64))),
        ("/secret", Value::Null),
        ("/room_number", json!("353")),
        ("/number", json!(2)),
        ("/deck", json!("A7QM-3XW5")),
        ("/serials/0/1", json!(121)),
        ("/stages/1/pattern/shapes/0/grid/0", json!("XXXX.")),
        ("/stages/0/winners/0/call", json!(winning_call - 1)),
        ("/stages/0/winners/0/serial", json!(500)),
    ] {
        let mut forged = receipt.clone();
        *forged.pointer_mut(pointer).unwrap() = changed;
        let ran = verify(&forged, "");
        assert_eq!(ran.code, 1, "{pointer}: {ran:?}");
        assert_has(&ran.out, &["DOES NOT HOLD"]);
    }
    assert_eq!(verify(&receipt, &format!("--fingerprint {}", "0".repeat(32))).code, 1);
}

#[test]
fn a_cage_game_s_calls_are_merely_recorded() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.act("settings", json!({ "cage": true }));
    assert_eq!(hall.act("games", json!({}))["fingerprint"], Value::Null);
    hall.act("calls", json!({ "ball": 5 }));
    hall.post("calls", json!({ "ball": 5 })).refuses(400, "repeated");
    hall.act("games/end", json!({}));
    let out = verify(&hall.get("/api/games/1/receipt").json(), "").ok();
    assert!(out.contains("came from a cage") && !out.contains("Proven"));
}

#[test]
fn what_is_no_receipt_is_refused() {
    verify(&json!({ "format": 4 }), "").refuses(&["newer release"]);
    verify(&json!({ "format": 1 }), "").refuses(&["not a whole receipt"]);
    folder().typing("verify -", "1 2 3").refuses(&["not a receipt"]);
}
