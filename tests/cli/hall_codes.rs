//! The codes of the hall's errors, against their table in `docs/api.md`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::hall_harness::{Reply, host};
use crate::harness::{assert_has, folder, project_file};

/// Each status in the table with each of its codes.
fn documented() -> BTreeSet<(u16, String)> {
    let page = fs::read_to_string(project_file("docs/api.md")).unwrap();
    let (_, section) = page.split_once("## Errors").unwrap();
    let rows = section.lines().filter_map(|line| {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        let status: u16 = cells.get(1)?.parse().ok()?;
        Some(cells[3].split(", ").map(move |code| (status, code.trim_matches('`').to_owned())))
    });
    rows.flatten().collect()
}

fn english_ids() -> BTreeSet<String> {
    let files = fs::read_dir(project_file("locales/en")).unwrap();
    let text: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    text.lines().filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect()
}

#[track_caller]
fn assert_code(reply: Reply, status: u16, code: &str) {
    assert!(reply.head.contains("content-type: application/json"), "{reply:?}");
    let body: Value = serde_json::from_str(&reply.body).unwrap();
    assert_eq!((reply.status, body["code"].as_str()), (status, Some(code)), "{body}");
    assert!(body["error"].as_str().is_some_and(|sentence| sentence.ends_with('.')), "{body}");
    assert!(documented().contains(&(status, code.to_owned())), "the table lacks {code} under {status}");
}

#[test]
fn refusals_have_their_documented_codes() {
    let folder = folder();
    let hall = host(&folder, "");
    let anyone = hall.with_key("");
    assert_code(hall.send("POST /api/calls", "", "{").unwrap(), 400, "hall-bad-json");
    assert_code(hall.post("settings", json!({ "deck": "T" })), 400, "night-bad-deck");
    assert_code(anyone.post("calls", json!({})), 401, "hall-needs-host");
    assert_code(hall.with_key("wrong").get("/api/state"), 401, "hall-unknown-key");
    assert_code(hall.get("/nowhere"), 404, "hall-unknown-page");
    assert_code(hall.post("calls", json!({})), 409, "night-no-game");

    hall.act("settings", json!({ "joining": false, "title": "Bingo \u{10fffd}" }));
    assert_code(anyone.post("players", json!({ "name": "Ann" })), 403, "night-joining-closed");
    assert_code(hall.get("/api/cards.pdf"), 409, "font-none-has-title");

    let with_one_key = |body| hall.send("POST /api/settings", "Idempotency-Key: k\r\n", body).unwrap();
    with_one_key("{}").json();
    assert_code(with_one_key(r#"{"pace": 5}"#), 422, "hall-key-reused");
}

#[test]
fn the_frameworks_own_refusals_have_codes_too() {
    let folder = folder();
    let hall = host(&folder, "");
    assert_code(hall.get("/api/calls"), 405, "hall-wrong-method");
    assert_code(hall.get("/api/cards.pdf?per_page=many"), 400, "hall-malformed");
    let (route, is_json) = ("POST /ui/length", "Content-Type: application/json\r\n");
    for body in ["{", "{}"] {
        assert_code(hall.send(route, is_json, body).unwrap(), 400, "hall-bad-json");
    }
    assert_code(hall.with_key("").send(route, is_json, "{}").unwrap(), 401, "hall-needs-host");
}

#[test]
fn the_table_and_the_messages_agree() {
    let codes: BTreeSet<String> = documented().into_iter().map(|(_, code)| code).collect();
    let ids = english_ids();
    let unknown: Vec<_> = codes.difference(&ids).collect();
    assert!(unknown.is_empty(), "locales/en lacks {unknown:?}");
    let is_refusal = |id: &&String| id.starts_with("night-") || id.starts_with("hall-");
    let missing: Vec<_> = ids.difference(&codes).filter(is_refusal).collect();
    assert!(missing.is_empty(), "docs/api.md lacks {missing:?}");
}

#[test]
fn refusals_have_the_headers_that_http_asks_for() {
    let folder = folder();
    let hall = host(&folder, "");
    let anyone = hall.with_key("");
    assert_has(&anyone.post("calls", json!({})).head, &["www-authenticate: Bearer"]);
    assert_has(&hall.get("/api/calls").head, &["allow: POST"]);
    let mut joins = (0..100).map(|_| anyone.post("players", json!({ "name": "Ann" })));
    assert_has(&joins.find(|reply| reply.status == 429).unwrap().head, &["retry-after: 3"]);
}

#[test]
fn refusals_are_in_the_host_s_own_terms() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.post("settings", json!({ "pace": 2.5 })).refuses(400, "must be a whole number from 1 to 120");
    let game = json!({ "paper": [1, 100_000] });
    hall.act("programme", json!({ "games": [game, { "paper": [100_001, 100_002] }] }));
    let too_many = hall.get("/api/cards.pdf");
    assert!(!too_many.body.contains("--"), "{}", too_many.body);
    assert_code(too_many, 409, "print-too-many");
}
