//! Each of the hall's documented limits, at its edge and just past it.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::hall_harness::{Client, host};
use crate::harness::{fixture, folder};

/// The body made for `limit` is taken, and the one for one more is refused with the limit's number.
#[track_caller]
fn assert_cap(client: &Client, route: &str, limit: usize, body: impl Fn(usize) -> Value) {
    let refusal = client.post(route, body(limit + 1));
    assert_eq!(refusal.status, 400, "{}", refusal.body);
    assert!(refusal.body.replace(',', "").contains(&limit.to_string()), "{}", refusal.body);
    client.act(route, body(limit));
}

#[test]
fn plans_have_limits() {
    let folder = folder();
    let hall = host(&folder, "");
    let planned = |game: Value| json!({ "games": [game] });
    let stage = json!({ "pattern": "x" });
    assert_cap(&hall, "programme", 50, |count| json!({ "games": vec![&stage; count] }));
    assert_cap(&hall, "programme", 5, |count| planned(json!({ "stages": vec![&stage; count] })));
    assert_cap(&hall, "programme", 1_000_000, |last| planned(json!({ "paper": [999_999, last] })));
    assert_cap(&hall, "programme", 100_000, |count| planned(json!({ "paper": [11, 10 + count] })));
}

#[test]
fn text_is_limited_in_characters_and_not_in_bytes() {
    let folder = folder();
    let hall = host(&folder, "");
    let text = |length| "é".repeat(length);
    assert_cap(&hall.with_key(""), "players", 30, |length| json!({ "name": text(length) }));
    assert_cap(&hall, "settings", 80, |length| json!({ "title": text(length) }));
    assert_cap(&hall, "games", 80, |length| json!({ "pattern": "x", "prize": text(length) }));
}

#[test]
fn a_night_has_500_games() {
    let folder = folder();
    let hall = host(&folder, "");
    for _ in 0..500 {
        hall.act("games", json!({ "pattern": "x" }));
        hall.act("games/end", json!({}));
    }
    hall.post("games", json!({})).refuses(409, "500");
    assert_eq!(hall.state()["current"]["number"], 500);
}

#[test]
fn a_stage_has_200_winners() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.act("games", json!({ "pattern": "x", "paper": [1, 201] }));
    hall.call(75);
    assert_cap(&hall, "winners", 200, |count| json!({ "serials": Vec::from_iter(1..=count) }));
    hall.post("winners", json!({ "serials": [201] })).refuses(400, "200");
    assert_eq!(hall.state()["current"]["winner_count"], 200);
}

#[test]
fn a_phone_has_6_cards_which_come_after_the_paper() {
    let folder = folder();
    let hall = host(&folder, "");
    assert_cap(&hall, "settings", 6, |count| json!({ "cards_per_player": count }));
    assert_cap(&hall.with_key(""), "players", 6, |count| json!({ "name": "Ann", "cards": count }));
    assert!(hall.state()["host"]["players"][0]["serials"][0].as_u64() > Some(1_000_000));
}

/// Joining 5,000 times from one address would take hours, so a stored night is filled with copies of
/// its first player. Its format is frozen, so that goes on working.
#[test]
fn a_night_has_5_000_phones() {
    let folder = folder().with("night.db", fixture("night-v1.db"));
    let fill = "WITH RECURSIVE ids(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM ids WHERE id < 4999)
        INSERT OR IGNORE INTO parts SELECT kind, id, json_set(json, '$.id', id)
        FROM ids, parts WHERE kind = 'player' AND number = 1";
    rusqlite::Connection::open(folder.path("night.db")).unwrap().execute_batch(fill).unwrap();
    let hall = host(&folder, "");
    let anyone = hall.with_key("");
    assert_eq!(anyone.act("players", json!({ "name": "Ann" }))["id"], 5000);
    anyone.post("players", json!({ "name": "Bo" })).refuses(409, "5,000");
}

#[test]
fn a_body_has_256_kb_from_the_host_and_1_kb_from_anyone_else() {
    let folder = folder();
    let hall = host(&folder, "");
    let (ann, anyone) = (hall.join("Ann", 1), hall.with_key(""));
    hall.act("games", json!({}));
    for (client, route, json, limit) in [
        (&hall.client, "settings", "{}", 256 << 10),
        (&anyone, "players", r#"{"name": "Bo"}"#, 1 << 10),
        (&ann, "claims", "{}", 1 << 10),
    ] {
        let padded = |length: usize| json.to_owned() + &" ".repeat(length - json.len());
        let status = |length| client.send(&format!("POST /api/{route}"), "", &padded(length)).unwrap().status;
        assert_eq!([status(limit), status(limit + 1)], [200, 413], "{route}");
    }
}

/// The bounds come from the time taken, so that a slow machine can't fail them.
#[track_caller]
fn assert_rate(burst: u32, seconds: u64, status: impl Fn() -> u16) {
    let (started, every) = (Instant::now(), Duration::from_secs(seconds));
    let until_refused = || {
        let mut statuses = (0..burst * 3).map(|taken| (taken, status()));
        let (taken, refusal) = statuses.find(|&(_, status)| status != 200).expect("there must be a limit");
        assert_eq!(refusal, 429);
        taken
    };
    let earned = || started.elapsed().div_duration_f64(every) as u32;
    let at_once = until_refused();
    assert!((burst..=burst + earned()).contains(&at_once), "{at_once} at once");
    sleep(every);
    let later = until_refused();
    assert!(later >= 1 && at_once + later <= burst + earned(), "{at_once} at once, then {later}");
}

#[test]
fn an_address_joins_20_times_at_once_and_then_every_3_seconds() {
    let folder = folder();
    let hall = host(&folder, "");
    assert_rate(20, 3, || hall.with_key("").post("players", json!({ "name": "Bo" })).status);
}

#[test]
fn a_player_claims_5_times_at_once_and_then_every_2_seconds() {
    let folder = folder();
    let hall = host(&folder, "");
    let (ann, bo) = (hall.join("Ann", 1), hall.join("Bo", 1));
    hall.act("games", json!({}));
    assert_rate(5, 2, || ann.post("claims", json!({})).status);
    assert_eq!(bo.post("claims", json!({})).status, 200, "each player has their own allowance");
}

#[test]
fn an_address_holds_50_event_streams() {
    let folder = folder();
    let hall = host(&folder, "");
    let mut streams = Vec::from_iter((0..50).map(|_| hall.events()));
    assert!(streams.iter_mut().all(|stream| stream.next().is_some()));
    assert_eq!((hall.status("/api/events"), hall.status("/api/state")), (429, 200));

    // The server may take until its next heartbeats to notice a closed stream.
    streams.pop();
    let has_room = |_| {
        sleep(Duration::from_millis(50));
        hall.status("/api/events") == 200
    };
    assert!((0..500).any(has_room));
}

#[test]
fn a_true_claim_gets_through_after_many_false_ones() {
    let folder = folder();
    let hall = host(&folder, "");
    let ann = hall.join("Ann", 1);
    hall.act("games", json!({}));
    while ann.post("claims", json!({})).status != 429 {}
    hall.call(75);
    assert_eq!(ann.act("claims", json!({}))["win"], true);
}
