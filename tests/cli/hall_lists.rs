//! Nights with words and pictures, nicknames and skipped columns.

use serde_json::{Value, json};

use crate::hall_harness::host;
use crate::harness::{Ran, fixture, folder};
use crate::pictures::with_pictures;
use crate::word_cards::words;

fn verify(receipt: &Value) -> Ran {
    folder().typing("verify -", receipt.to_string())
}

fn assert_forgeries_fail(receipt: &Value, changes: &[(&str, Value)]) {
    verify(receipt).shows(&["The receipt holds."]);
    for (pointer, changed) in changes {
        let mut forged = receipt.clone();
        *forged.pointer_mut(pointer).unwrap() = changed.clone();
        assert_eq!(verify(&forged).code, 1, "{pointer}");
    }
}

#[test]
fn a_night_keeps_its_pictures_and_each_games_own_words_through_a_kill() {
    let folder = with_pictures();
    let hall = host(&folder, "--pictures in --size 3");
    let (phone, id) = (hall.join("Ann", 1), hall.state()["host"]["programme"][1]["id"].clone());
    hall.act("list", json!({ "id": id, "list": { "words": words(20), "size": 4 } }));
    hall.act("games", json!({}));
    hall.call(4);
    let before = phone.state();
    drop(hall);
    std::fs::remove_dir_all(folder.path("in")).unwrap();

    let hall = host(&folder, "");
    let phone = hall.with_key(&phone.key);
    let after = phone.state();
    assert!(
        ["calls", "layout", "you"].iter().all(|key| after[key] == before[key])
            && after["calls"][3].is_string()
    );
    assert_eq!(
        phone.status(&format!("/api/pictures/{}", after["layout"]["items"][0]["picture"].as_str().unwrap())),
        200
    );
    hall.call(5);
    hall.post("calls", json!({})).refuses(409, "night-no-balls-left");
    hall.act("games", json!({}));
    hall.call(20);
    assert_eq!(phone.state()["you"]["cards"][0]["rows"].as_array().unwrap().len(), 4);
    assert_eq!(phone.act("claims", json!({}))["win"], true);
    hall.act("winners", json!({ "serials": [1_000_003] }));
    hall.act("games/end", json!({}));
    assert!(hall.get("/api/winners.csv").body.contains(",word "));
    let [first, second] = [1, 2].map(|game| hall.get(&format!("/api/games/{game}/receipt")).json());
    assert_forgeries_fail(&first, &[("/list/0/picture", json!("00"))]);
    assert_forgeries_fail(&second, &[("/list/0/text", json!("word 0")), ("/list", Value::Null)]);
}

#[test]
fn a_changed_list_voids_its_paper_and_the_same_list_does_not() {
    let folder = folder().with("list.txt", words(25)).with("other.txt", words(26));
    let hall = host(&folder, "--words list.txt");
    let deck = hall.state()["host"]["deck"].clone();
    assert!(hall.get("/api/cards.pdf").body.starts_with("%PDF"));
    hall.act("list?careful=yes", json!({ "list": { "words": words(25) } }));
    hall.post("list?careful=yes", json!({ "list": { "words": words(26) } }))
        .refuses(409, "voids printed paper");
    let id = hall.state()["host"]["programme"][2]["id"].clone();
    hall.post("list?careful=yes", json!({ "id": id, "list": { "words": words(9) } })).refuses(409, "game 3");
    hall.with_key("").post("list", json!({})).refuses(401, "hall-needs-host");
    assert_eq!(hall.state()["host"]["deck"], deck);
    drop(hall);
    folder.run("host --port 0 --words other.txt").refuses(&["other cards"]);
    assert_eq!(host(&folder, "--words list.txt").state()["host"]["deck"], deck);
}

#[test]
fn slips_from_a_hat_are_called_by_their_text_and_an_answer_waits_to_be_shown() {
    let folder =
        folder().with("sums.txt", String::from_iter((1..=9).map(|n| format!("{n} + {n} = {}\n", 2 * n))));
    let hall = host(&folder, "--words sums.txt --size 3");
    hall.act("settings", json!({ "cage": true }));
    hall.act("games", json!({}));
    hall.post("calls/reveal", json!({})).refuses(409, "night-no-balls-out");
    assert_eq!(hall.act("calls", json!({ "ball": "3+3" }))["ball"], "6");
    hall.act("calls/reveal", json!({}));
    assert_eq!(hall.state()["current"]["revealed"], true);
    assert_eq!(hall.act("calls", json!({ "ball": 18 }))["calls"], json!(["6", "18"]));
    assert_eq!(hall.state()["current"]["revealed"], false);
    hall.post("calls", json!({ "ball": "7" })).refuses(400, "not in the list");
}

#[test]
fn skipped_columns_are_never_called_and_the_fingerprint_covers_them() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.act("settings", json!({ "skip_columns": true }));
    hall.act("games", json!({ "stages": [{ "pattern": "corners" }, { "pattern": "x" }] }));
    hall.call(30);
    drop(hall);
    let hall = host(&folder, "");
    hall.call(30);
    hall.post("calls", json!({})).refuses(409, "night-no-balls-left");
    assert!(
        hall.state()["calls"]
            .as_array()
            .unwrap()
            .iter()
            .all(|ball| !(31..=45).contains(&ball.as_u64().unwrap()))
    );
    hall.act("games/end", json!({}));
    let receipt = hall.get("/api/games/1/receipt").json();
    assert_eq!((&receipt["format"], &receipt["skipped_columns"]), (&json!(2), &json!([3])));
    assert_forgeries_fail(&receipt, &[("/skipped_columns", json!([])), ("/skipped_columns", json!([2]))]);
}

#[test]
fn a_call_comes_with_its_nickname() {
    let folder = folder();
    let hall = host(&folder, "bingo90");
    hall.act("settings", json!({ "cage": true, "nicknames": "traditional" }));
    hall.act("games", json!({ "pattern": "early-five" }));
    hall.act("calls", json!({ "ball": 88 }));
    assert_eq!(hall.state()["current"]["nickname"], "Two snowmen");
    hall.act("settings", json!({ "nicknames": "own", "own_nicknames": "88 Piano keys" }));
    drop(hall);
    assert_eq!(host(&folder, "").state()["current"]["nickname"], "Piano keys");
}

#[test]
fn a_receipt_of_format_2_holds() {
    verify(&serde_json::from_slice(&fixture("receipt-v2.json")).unwrap())
        .shows(&["The list of 9 items", "holds."]);
}

#[test]
fn a_stored_night_with_lists_opens_whole() {
    let folder = folder().with("night.db", fixture("night-v2-lists.db"));
    let (hall, stored) =
        (host(&folder, ""), serde_json::from_slice::<Value>(&fixture("night-v2-lists.json")).unwrap());
    let state = hall.state();
    assert!(["calls", "layout"].iter().all(|key| state[key] == stored[key]), "{state}");
    assert_eq!(state["current"]["fingerprint"], stored["fingerprint"]);
    assert_eq!(
        hall.status(&format!("/api/pictures/{}", state["layout"]["items"][8]["picture"].as_str().unwrap())),
        200
    );
    assert_eq!(
        hall.get("/api/games/1/receipt").json(),
        serde_json::from_slice::<Value>(&fixture("receipt-v2.json")).unwrap()
    );
}
