//! A hosted night, through its API.

use serde_json::{Value, json};

use crate::cards::DECK;
use crate::hall_harness::{Client, Hall, host};
use crate::harness::{Folder, assert_has, folder};

/// A game from a cage, so that the test chooses the balls. Row 3 of card 1 is 8 20 55 70.
fn cage_night(folder: &Folder) -> Hall {
    let hall = host(folder, &format!("--deck {DECK}"));
    hall.act("settings", json!({ "cage": true }));
    hall
}

fn tap(hall: &Client, balls: impl IntoIterator<Item = u64>) {
    balls.into_iter().for_each(|ball| drop(hall.act("calls", json!({ "ball": ball }))));
}

fn top_row(player: &Client) -> Vec<u64> {
    player.state()["you"]["cards"][0]["rows"][0]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(Value::as_u64)
        .collect()
}

#[test]
fn a_script_starts_a_game_and_calls_every_ball_once() {
    let folder = folder();
    let hall = host(&folder, "bingo90");
    hall.post("calls", json!({})).refuses(409, "No game");
    hall.act("games", json!({ "pattern": "line" }));
    hall.post("games", json!({ "pattern": "line" })).refuses(409, "end it first");
    hall.call(90);
    hall.post("calls", json!({})).refuses(409, "Every ball");
    let mut calls: Vec<u8> = serde_json::from_value(hall.with_key("").state()["calls"].clone()).unwrap();
    calls.sort_unstable();
    assert!(calls.into_iter().eq(1..=90));
    assert_eq!(hall.act("games", json!({}))["number"], 2);
}

#[test]
fn a_paper_claim_is_judged_from_its_serial_through_the_stages() {
    let folder = folder();
    let hall = cage_night(&folder);
    let stages = json!([{ "pattern": "line", "prize": "=Wine" }, { "pattern": "corners" }]);
    hall.act("programme", json!({ "games": [{ "paper": [1, 50], "stages": stages }] }));
    hall.act("games", json!({}));
    let verdict = |serial: u32| {
        let card = hall.get(&format!("/api/cards/{serial}")).json();
        json!([card["win"], card["late"], card["in_game"]])
    };
    tap(&hall, [9, 69, 6, 71, 8, 20, 55]);
    assert_eq!((verdict(1), verdict(51)), (json!([false, false, true]), json!([false, false, false])));
    hall.post("winners", json!({ "serials": [1] })).refuses(409, "hasn't won");
    tap(&hall, [70, 1]);
    assert_eq!(verdict(1), json!([true, true, true]));
    hall.act("calls/undo", json!({}));
    assert_eq!(hall.get("/api/cards/2").json()["others"][0]["serial"], 1);
    hall.post("winners", json!({ "serials": [1, 51] })).refuses(409, "not in this game");
    hall.act("winners", json!({ "serials": [1] }));
    hall.post("calls/undo", json!({})).refuses(409, "accepted winner");
    assert_eq!(hall.with_key("").state()["current"]["winners"][0]["shape"], "row 3");

    hall.act("games/next-stage", json!({}));
    assert_eq!(verdict(1), json!([true, false, true]), "a shape finished before its stage began isn't late");
    hall.act("winners", json!({ "serials": [1] }));
    assert_has(
        &hall.get("/api/winners.csv").body,
        &["\u{feff}game,stage,", &format!("1,1,line,'=Wine,{DECK},1,,8,70,1\n1,2,corners,,{DECK},1,,4,71,1")],
    );
}

#[test]
fn the_server_judges_a_phone_s_claim() {
    let folder = folder();
    let hall = cage_night(&folder);
    let (ann, bo) = (hall.join("<b>Ann</b>", 2), hall.join("Bo", 1));
    hall.act("games", json!({}));
    let late = hall.join("Cy", 1);
    assert_eq!(ann.act("claims", json!({}))["win"], false);
    tap(&hall, top_row(&ann));
    let serial = ann.state()["you"]["cards"][0]["serial"].clone();
    assert!(serial.as_u64() > Some(1_000_000));
    bo.post("claims", json!({ "serial": serial })).refuses(403, "isn't yours");
    late.post("claims", json!({})).refuses(409, "the next one");
    assert_eq!(ann.act("claims", json!({}))["win"], true);
    assert_eq!(hall.state()["host"]["claims"], json!([{ "serial": serial, "name": "<b>Ann</b>" }]));

    hall.act("winners/dismiss", json!({ "serial": serial }));
    assert_eq!(ann.act("claims", json!({}))["cards"][0]["dismissed"], true);
    assert_eq!(hall.state()["host"]["claims"], json!([]));
    hall.act("winners", json!({ "serials": [serial] }));
    assert_eq!(json!([ann.state()["you"]["won"], bo.state()["you"]["won"]]), json!([true, false]));
    hall.act("games", json!({}));
    assert_eq!(late.state()["you"]["in_game"], true);
}

#[test]
fn calls_come_automatically_until_a_true_claim_pauses_them() {
    let folder = folder();
    let hall = host(&folder, "");
    let ann = hall.join("Ann", 1);
    hall.act("settings", json!({ "pace": 1 }));
    hall.act("games", json!({}));
    hall.act("calls/auto", json!({ "running": true }));
    assert_eq!(
        ann.events().find(|state| state["calls"].as_array().unwrap().len() >= 2).unwrap()["calling"],
        true
    );
    hall.act("settings", json!({ "pace": 120 }));
    // Even with the last three balls to come, one of twelve lines is whole.
    hall.call(72 - hall.state()["calls"].as_array().unwrap().len());
    ann.act("claims", json!({}));
    assert_eq!(json!([hall.state()["calling"], hall.state()["current"]["checking"]]), json!([false, true]));
    hall.post("calls/auto", json!({ "running": true })).refuses(409, "A claim is waiting");
}

#[test]
fn the_host_approves_removes_and_closes_joining() {
    let folder = folder();
    let hall = cage_night(&folder);
    hall.act("settings", json!({ "approval": true }));
    let ann = hall.join("Ann", 1);
    assert_eq!(ann.state()["you"]["cards"], json!([]));
    hall.act("players/standing", json!({ "ids": [1], "standing": "playing" }));
    hall.act("games", json!({}));
    tap(&hall, top_row(&ann));
    let serial = ann.act("claims", json!({}))["cards"][0]["serial"].clone();
    hall.act("players/standing", json!({ "ids": [1], "standing": "removed" }));
    assert_eq!(hall.state()["host"]["claims"], json!([]));
    ann.post("claims", json!({})).refuses(403, "aren't in the game");
    hall.post("winners", json!({ "serials": [serial] })).refuses(409, "not in this game");
    hall.act("settings", json!({ "joining": false }));
    hall.with_key("").post("players", json!({ "name": "Bo" })).refuses(403, "closed");
}

#[test]
fn plans_and_settings_are_checked() {
    let folder = folder();
    let hall = host(&folder, "");
    let drawn = |first: &str| {
        let grid = [first, ".....", ".....", ".....", "....."];
        json!({ "pattern": { "name": "Mine", "shapes": [{ "grid": grid }] } })
    };
    hall.post("games", drawn(".....")).refuses(400, "before any call");
    hall.post("games", json!({ "pattern": "lien" })).refuses(400, "no pattern");
    hall.post("games", json!({ "paper": [5, 1_000_001] })).refuses(400, "1,000,000");
    hall.post("games", json!({ "patern": "x" })).refuses(400, "unknown field");
    hall.post("settings", json!({ "title": "Changed", "deck": "F7QM-3XVF" })).refuses(400, "mistyped");
    assert_eq!(hall.state()["title"], "Bingo night");
    assert!(hall.get("/api/cards.pdf?paper=letter&per_page=6").body.starts_with("%PDF"));
    hall.act("games", drawn("XX..."));
    hall.post("settings", json!({ "deck": DECK })).refuses(409, "during a game");
    hall.post("calls", json!({ "ball": 5 })).refuses(409, "draws its own");
    hall.call(1);
    hall.post("calls/undo", json!({})).refuses(409, "stands");
}

#[test]
fn only_the_host_s_token_acts_and_only_from_our_own_pages() {
    let folder = folder();
    let hall = host(&folder, "");
    let ann = hall.join("Ann", 1);
    for stranger in [
        hall.with_key(""),
        hall.with_key(&"0".repeat(32)),
        ann.clone(),
        hall.with_key(&ann.key.replacen('1', "2", 1)),
    ] {
        for route in [
            "settings",
            "programme",
            "games",
            "games/end",
            "calls",
            "calls/undo",
            "calls/auto",
            "winners",
            "players/standing",
        ] {
            assert_eq!(stranger.post(route, json!({})).status, 401, "{route}");
        }
        for path in ["/api/cards/1", "/api/cards.pdf", "/api/winners.csv", "/ui/deck"] {
            assert_eq!(stranger.get(path).status, 401, "{path}");
        }
    }
    assert_eq!((ann.state().get("host"), hall.with_key("").state().get("you")), (None, None));
    assert_eq!(hall.with_key("").state()["join_url"], Value::Null);
    hall.get("/ui/qr.svg").refuses(404, "switched off");

    let with = |headers: &str| hall.send("POST /api/settings", headers, "{}").unwrap();
    with("Host: bingo.example\r\n").refuses(403, "address");
    with("Host: localhost.example:80\r\n").refuses(403, "address");
    with("Origin: http://bingo.example\r\n").refuses(403, "other sites");
    with("Origin: null\r\n").refuses(403, "other sites");
    with(&format!("Host: localhost:{0}\r\nOrigin: http://localhost:{0}\r\n", hall.port)).json();
    let page = hall.get("/host");
    assert!(
        page.head.contains("default-src 'none'")
            && !page.head.contains("unsafe")
            && !page.head.contains("access-control")
    );
}

#[test]
fn bodies_names_joins_and_claims_have_limits() {
    let folder = folder();
    let hall = host(&folder, "");
    let (ann, anyone) = (hall.join("Ann", 1), hall.with_key(""));
    anyone.post("players", json!({ "name": "x".repeat(1024) })).refuses(413, "limit");
    anyone.post("players", json!({ "name": "x".repeat(31) })).refuses(400, "30 characters");
    anyone.post("players", json!({ "name": "\u{200b} " })).refuses(400, "Give a name");
    anyone.post("players", json!({ "name": "Bo", "cards": 3 })).refuses(400, "1 to 2 cards");
    hall.send("POST /api/games", "", &"[".repeat(10_000)).unwrap().refuses(400, "recursion");
    assert!((0..40).any(|_| anyone.post("players", json!({ "name": "Bo" })).status == 429));
    assert!((0..20).any(|_| ann.post("claims", json!({})).status == 429));
}

#[test]
fn a_game_goes_back_to_the_plan_only_before_its_draw_begins() {
    let folder = folder();
    let hall = host(&folder, "");
    let before = hall.state();
    hall.act("games", json!({}));
    hall.act("games/put-back", json!({}));
    drop(hall);
    let hall = host(&folder, "");
    assert_eq!(hall.state(), before);
    hall.act("games", json!({}));
    hall.call(1);
    hall.post("games/put-back", json!({})).refuses(409, "has begun");
}
