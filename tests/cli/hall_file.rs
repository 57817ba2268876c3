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
    hall.act("calls/auto", json!({ "running": true }));
    hall.act("calls/auto", json!({ "running": false }));
    let (client, before, own) = (hall.client.clone(), hall.state(), ann.state());
    assert_eq!(before["current"]["paused"], true);
    hall.act("calls/auto", json!({ "running": true }));
    drop(hall);
    let hall = host(&folder, "bingo90");
    assert_eq!((&hall.client, hall.state(), ann.events().next().unwrap()), (&client, before, own));
}

#[test]
#[cfg(unix)]
fn a_repeated_ctrl_c_does_not_cut_the_stop_short() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.act("games", json!({}));
    hall.call(3);
    let before = hall.state();
    let (code, said) = hall.hold_ctrl_c();
    assert_eq!((code, said.contains("Stopped. The night is saved")), (Some(0), true), "{said}");
    assert_eq!(host(&folder, "").state(), before);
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

/// Everything is as expected, though keys may have been added.
#[track_caller]
fn assert_keeps(found: &Value, expected: &Value) {
    match (found, expected) {
        (_, Value::Object(fields)) => fields.iter().for_each(|(key, value)| assert_keeps(&found[key], value)),
        (Value::Array(found), Value::Array(items)) if found.len() == items.len() => {
            found.iter().zip(items).for_each(|(found, item)| assert_keeps(found, item));
        }
        _ => assert_eq!(found, expected),
    }
}

#[test]
fn a_night_of_format_1_opens_whole_and_plays_on() {
    let folder = folder().with("night.db", fixture("night-v1.db"));
    // The first run migrates it, and the second reads what that wrote.
    drop(host(&folder, ""));
    assert_eq!(std::fs::read(folder.path("night.db")).unwrap()[60..64], [0, 0, 0, 3]);
    let hall = host(&folder, "");
    let expected: Value = serde_json::from_slice(&fixture("night-v1.json")).unwrap();
    let state = hall.state();
    for key in ["title", "calls", "current"] {
        assert_keeps(&state[key], &expected[key]);
    }
    for key in ["deck", "settings", "programme", "games", "winners", "players"] {
        assert_keeps(&state["host"][key], &expected["host"][key]);
    }
    assert_eq!(
        hall.get("/api/games/1/receipt").json(),
        serde_json::from_slice::<Value>(&fixture("receipt-v1.json")).unwrap()
    );
    assert_eq!(hall.act("calls", json!({}))["ball"], expected["next_ball"]);
}

#[test]
fn a_night_of_format_2_opens_whole() {
    let folder = folder().with("night.db", fixture("night-v2.db"));
    let hall = host(&folder, "");
    let expected: Value = serde_json::from_slice(&fixture("night-v2.json")).unwrap();
    assert_keeps(&hall.state(), &expected["state"]);
    assert_eq!(hall.get("/api/games/1/receipt").json(), expected["receipt"]);
    folder
        .with("game.json", expected["receipt"].to_string())
        .run("verify game.json")
        .shows(&["Corrected by the host"]);
}

#[cfg(unix)]
#[test]
fn a_night_whose_file_is_deleted_moved_or_replaced_is_saved_again() {
    for fate in ["deleted", "moved", "replaced", "emptied", "folder deleted"] {
        let is_replaced = fate == "replaced";
        let folder = folder();
        let (hall, file) = (host(&folder, ""), folder.path("night.db"));
        hall.act("games", json!({}));
        let first = hall.send("POST /api/calls", "Idempotency-Key: k\r\n", "{}").unwrap().json();
        if is_replaced {
            std::fs::write(folder.path("notes"), "my notes").unwrap();
        }
        match fate {
            "replaced" => std::fs::rename(folder.path("notes"), &file),
            "moved" => std::fs::rename(&file, folder.path("moved.db")),
            "emptied" => std::fs::write(&file, ""),
            "deleted" => std::fs::remove_file(&file),
            _ => std::fs::remove_dir_all(folder.path("")),
        }
        .unwrap();
        hall.call(2);
        let (state, name) = (hall.state(), if is_replaced { "night.rescued-1.db" } else { "night.db" });
        crate::harness::assert_has(state["host"]["rescue"].as_str().unwrap(), &["deleted or moved", name]);
        drop(hall);
        let hall = host(&folder, &format!("--file {name}"));
        // An emptied file's replies may have gone with it.
        if fate != "emptied" {
            assert_eq!(
                hall.send("POST /api/calls", "Idempotency-Key: \"k\"\r\n", "{}").unwrap().json(),
                first
            );
        }
        assert_eq!(hall.state()["calls"], state["calls"]);
        assert!(!is_replaced || folder.read("night.db") == "my notes");
    }
}

#[test]
fn an_action_on_a_state_that_has_passed_does_nothing() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.act("games", json!({}));
    let seen = hall.state()["seen"].clone();
    let on = |route: &str, mark: &str| {
        hall.post(&format!("{route}?seen={}", seen[mark].as_str().unwrap()), json!({}))
    };
    on("calls", "call").json();
    on("calls", "call").refuses(409, "hall-moved-on");
    on("games/end", "stage").json();
    hall.act("games", json!({}));
    on("games/end", "stage").refuses(409, "hall-moved-on");
}
