//! A night's file loses nothing.

use serde_json::{Value, json};

use crate::hall_harness::host;
use crate::harness::{fixture, folder};

#[test]
fn a_killed_night_comes_back_paused_with_its_port_token_and_phones() {
    let folder = folder();
    let hall = host(&folder, "bingo90");
    let ann = hall.join("Ann", 2);
    hall.act("games", json!({}));
    hall.call(7);
    let (client, before, own) = (hall.client.clone(), hall.state(), ann.state());
    hall.act("calls/auto", json!({ "running": true }));
    drop(hall);
    let hall = host(&folder, "bingo90");
    assert_eq!((&hall.client, hall.state(), ann.events().next().unwrap()), (&client, before, own));
}

#[test]
fn a_retry_never_calls_two_balls_even_across_a_restart() {
    let folder = folder();
    let call = |hall: &crate::hall_harness::Hall, route: &str| {
        hall.send(&format!("POST /api/{route}"), "Idempotency-Key: k\r\n", "{}").unwrap()
    };
    let hall = host(&folder, "");
    hall.act("games", json!({}));
    let first = call(&hall, "calls").json();
    hall.call(1);
    drop(hall);
    let hall = host(&folder, "");
    assert_eq!(call(&hall, "calls").json(), first);
    assert_eq!(hall.state()["calls"].as_array().unwrap().len(), 2);
    call(&hall, "games/end").refuses(422, "different request");
}

#[test]
fn a_hundred_kills_at_random_moments_lose_no_acknowledged_call() {
    let folder = folder();
    let (mut acknowledged, mut total) = (json!({ "number": 0, "calls": [] }), 0);
    for kill in 0..=100 {
        let hall = host(&folder, "");
        let (state, number) = (hall.state(), acknowledged["number"].as_u64().unwrap());
        let is_latest = state["current"]["number"].as_u64().unwrap_or(0) == number;
        let kept = if is_latest || number == 0 {
            state
        } else {
            hall.get(&format!("/api/games/{number}/receipt")).json()
        };
        assert!(
            kept["calls"].as_array().unwrap().starts_with(acknowledged["calls"].as_array().unwrap()),
            "after kill {kill}"
        );

        let client = hall.client.clone();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                for route in ["games", "calls", "calls", "calls"].iter().cycle() {
                    let Some(reply) = client.send(&format!("POST /api/{route}"), "", "{}") else { break };
                    if let (200, Ok(progress)) = (reply.status, serde_json::from_str::<Value>(&reply.body)) {
                        (acknowledged, total) = (progress, total + 1);
                    }
                }
            });
            std::thread::sleep(std::time::Duration::from_micros(
                kill * 7919 % 40_000 + if kill == 0 { 500_000 } else { 0 },
            ));
            drop(hall);
        });
    }
    assert!(total > 1, "the kills must come among real calls");
}

#[test]
fn a_second_process_a_foreign_file_and_a_newer_file_are_refused_unharmed() {
    let folder = folder().with("notes.txt", "my notes");
    let hall = host(&folder, "");
    folder.run("host --port 0").refuses(&["night.db is in use"]);
    hall.act("games", json!({}));
    drop(hall);
    folder.run("host bingo90 --port 0").refuses(&["a night of bingo75"]);

    let night = std::fs::read(folder.path("night.db")).unwrap();
    let with_word = |at: usize| [&night[..at], &[0, 0, 0, 9], &night[at + 4..]].concat();
    let folder = folder
        .with("newer.db", with_word(60))
        .with("foreign.db", with_word(68))
        .with("cut.db", &night[..5000]);
    for (file, cause) in [
        ("notes.txt", "not a drawhall night"),
        ("foreign.db", "not a drawhall night"),
        ("newer.db", "newer drawhall"),
        ("cut.db", "damaged"),
    ] {
        let before = std::fs::read(folder.path(file)).unwrap();
        folder.run(&format!("host --port 0 --file {file}")).refuses(&[file, cause]);
        assert_eq!(std::fs::read(folder.path(file)).unwrap(), before);
    }
}

#[test]
fn a_night_of_format_1_opens_whole_and_plays_on() {
    let folder = folder().with("night.db", fixture("night-v1.db"));
    let hall = host(&folder, "");
    let expected: Value = serde_json::from_slice(&fixture("night-v1.json")).unwrap();
    let state = hall.state();
    for key in ["title", "calls", "current"] {
        assert_eq!(state[key], expected[key]);
    }
    for key in ["deck", "settings", "programme", "games", "winners", "players"] {
        assert_eq!(state["host"][key], expected["host"][key]);
    }
    assert_eq!(
        hall.get("/api/games/1/receipt").json(),
        serde_json::from_slice::<Value>(&fixture("receipt-v1.json")).unwrap()
    );
    assert_eq!(hall.act("calls", json!({}))["ball"], expected["next_ball"]);
}
