//! What leaves the host of a raffle names only its winners, and can still be checked.

use serde_json::{Value, json};

use crate::hall_harness::{Client, host};
use crate::harness::{Ran, assert_has, fixture, folder};

fn verify(receipt: &Value, flags: &str) -> Ran {
    folder().typing(&format!("verify - {flags}"), receipt.to_string())
}

fn stored(name: &str) -> Value {
    serde_json::from_slice(&fixture(name)).unwrap()
}

fn receipt_path(hall: &Client) -> String {
    format!("/api/raffles/{}/receipt", hall.state()["raffle"]["id"])
}

fn draw_one(hall: &Client, mut changes: Value) {
    (changes["id"], changes["prizes"]) = (hall.state()["next_raffle"]["id"].clone(), json!("1"));
    hall.act("raffles", changes);
    ["raffles/start", "raffles/draw", "raffles/end"]
        .iter()
        .for_each(|route| drop(hall.act(route, json!({}))));
}

/// `Guest A` has 2 entries, `Guest B` 4, and so on.
fn guests() -> String {
    String::from_iter(
        ('A'..='T').zip((2..).step_by(2)).map(|(letter, count)| format!("Guest {letter}, {count}\n")),
    )
}

/// Only the winner is named, the counts aren't in the list's order, and each code opens its own entry alone.
fn assert_sealed(receipt: &Value, codes: &str) {
    assert_eq!(receipt.to_string().matches("Guest").count(), 1);
    assert!(!receipt["entries"].as_array().unwrap().iter().map(|own| own["count"].as_u64()).is_sorted());
    verify(receipt, "").shows(&["The receipt holds."]);
    let code = codes.lines().find_map(|line| line.strip_prefix("Guest C,6,")).unwrap();
    verify(receipt, &format!("--entrant 'Guest C' --code {code}"))
        .shows(&["Guest C was in the draw, with 6 entries"]);
    let other = verify(receipt, &format!("--entrant 'Guest D' --code {code}"));
    assert_eq!((other.code, other.out.contains("The draw holds, but that name and code")), (1, true));
}

#[test]
fn anybody_in_the_hall_learns_only_the_winners() {
    let folder = folder();
    let hall = host(&folder, "--raffle");
    draw_one(&hall, json!({ "among": "names", "names": guests() }));
    let (stranger, path) = (hall.with_key(""), receipt_path(&hall));
    let (receipt, codes) = (stranger.get(&path).json(), path.replace("receipt", "codes.csv"));
    assert_sealed(&receipt, &hall.get(&codes).body);
    stranger.get(&codes).refuses(401, "hall-needs-host");
    let shown = stranger.state().to_string().replace(receipt["draws"][0]["ticket"].as_str().unwrap(), "");
    assert!(!shown.contains("Guest"), "{shown}");
}

#[test]
fn a_phone_s_own_receipt_proves_that_it_was_in() {
    let folder = folder();
    let hall = host(&folder, "--raffle");
    let [ann, _] = ["Ann", "Bob"].map(|name| hall.join(name, 1));
    draw_one(&hall, json!({ "among": "phones" }));
    verify(&ann.get(&receipt_path(&hall)).json(), "").shows(&["Ann was in the draw, with 1 entry"]);
    assert_eq!(hall.join("Cy", 1).get(&receipt_path(&hall)).json()["entrant"], Value::Null);
}

#[test]
fn the_command_keeps_the_codes_beside_its_receipt() {
    let folder = folder().with("names.txt", guests());
    assert_has(&folder.run("raffle --names names.txt --receipt party.json").err, &["party-codes.csv"]);
    assert_sealed(
        &serde_json::from_str(&folder.read("party.json")).unwrap(),
        &folder.read("party-codes.csv"),
    );
    std::fs::remove_file(folder.path("party.json")).unwrap();
    folder.run("raffle --names names.txt --receipt party.json").refuses(&["party-codes.csv"]);
}

#[test]
fn a_seed_gives_the_winners_that_it_gave_before_names_were_sealed() {
    let drawn =
        folder().with("names.txt", guests()).run("raffle --names names.txt --prizes 3 --seed 1 --format csv");
    drawn.shows(&["1,Guest T,", "2,Guest N,", "3,Guest D,"]);
}

#[test]
fn stored_raffles_give_their_receipts_and_only_the_host_gets_one_that_lists_everybody() {
    for (night, receipt, status) in
        [("night-v2-names.db", "receipt-v2-names.json", 403), ("night-v3.db", "receipt-v3.json", 200)]
    {
        let folder = folder().with("night.db", fixture(night));
        let hall = host(&folder, "");
        assert_eq!(hall.get(&receipt_path(&hall)).json(), stored(receipt));
        assert_eq!(hall.with_key("").get(&receipt_path(&hall)).status, status);
        verify(&stored(receipt), "").shows(&["was absent", "The receipt holds."]);
    }
}

#[test]
fn any_change_to_a_sealed_receipt_shows() {
    let receipt = stored("receipt-v3.json");
    for (pointer, changed) in [
        ("/entries/0/count", json!(9)),
        ("/entries/0/seal", json!("0".repeat(32))),
        ("/draws/1/ticket", json!("Desk 6")),
        ("/draws/1/code", receipt["draws"][0]["code"].clone()),
        ("/draws/1/code", Value::Null),
        ("/secret", json!("0".repeat(64))),
    ] {
        let mut forged = receipt.clone();
        *forged.pointer_mut(pointer).unwrap() = changed;
        assert_eq!(verify(&forged, "").code, 1, "{pointer}");
    }
    verify(&json!({ "format": 4, "game": "raffle" }), "").refuses(&["newer release"]);
}
