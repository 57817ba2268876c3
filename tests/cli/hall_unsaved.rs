//! A night whose file can't be written.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::hall_harness::{Client, Hall, Reply, host, start};
use crate::harness::{Folder, PROGRAM, folder};

/// Resumes the night with room for 64 blocks. With the signal ignored, a write past them fails as on a
/// full disk.
fn host_on_a_small_disk(folder: &Folder) -> Hall {
    let script = r#"trap '' XFSZ; ulimit -f 64; exec "$0" host --port 0"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, PROGRAM]).current_dir(folder.path("."));
    start(shell.stdout(Stdio::piped()).stderr(Stdio::piped()))
}

/// A long key, since it is stored with its reply and so fills the file.
fn call(host: &Client, number: usize) -> Reply {
    host.send("POST /api/calls", &format!("Idempotency-Key: {number:0200}\r\n"), "{}").unwrap()
}

fn call_count(state: &Value) -> usize {
    state["calls"].as_array().unwrap().len()
}

#[test]
fn a_ball_that_can_t_be_saved_is_neither_shown_nor_lost() {
    let folder = folder();
    let hall = host(&folder, "bingo90");
    let ann = hall.join("Ann", 1);
    hall.act("games", json!({ "pattern": "line" }));
    drop(hall);

    let hall = host_on_a_small_disk(&folder);
    let ann = hall.with_key(&ann.key);
    let (saved, refusal, before) = (0..90)
        .map(|number| (number, ann.state()))
        .map(|(number, before)| (number, call(&hall, number), before))
        .find(|(_, reply, _)| reply.status != 200)
        .expect("the file must fill up");
    refusal.refuses(507, r#"{"error":"#);
    assert!(saved > 0 && call_count(&before) == saved);

    assert_eq!(call(&hall, saved).status, 507);
    assert_eq!((&ann.state(), &ann.events().next().unwrap()), (&before, &before));
    assert!(hall.state()["host"]["trouble"].is_string());
    let chinese = hall.send("GET /api/state", "Drawhall-Language: zh\r\n", "").unwrap().json();
    assert!(chinese["host"]["trouble"].as_str().unwrap().contains("无法保存"));
    drop(hall);

    let hall = host(&folder, "");
    assert_eq!(hall.with_key(&ann.key).state(), before);
    assert_eq!(hall.state()["host"]["trouble"], Value::Null);
    assert_eq!(call(&hall, saved - 1).json()["calls"], before["calls"], "a saved key is remembered");
    assert_eq!(call_count(&call(&hall, saved).json()), saved + 1, "a refused key is not");
}

#[test]
fn a_failed_save_pauses_the_calling_and_the_next_good_one_clears_the_trouble() {
    let folder = folder();
    let hall = host_on_a_small_disk(&folder);
    hall.act("settings", json!({ "pace": 120 }));
    hall.act("games", json!({}));
    hall.act("calls/auto", json!({ "running": true }));
    let before = hall.state();
    assert_eq!(before["calling"], true);

    let too_much = json!({ "games": vec![json!({ "pattern": "two-lines" }); 50] });
    assert_eq!(hall.post("programme", too_much).status, 507);
    let after = hall.state();
    assert_eq!((&after["calling"], after["host"]["trouble"].is_string()), (&json!(false), true));
    assert_eq!(after["host"]["programme"], before["host"]["programme"]);

    hall.call(1);
    assert_eq!(hall.state()["host"]["trouble"], Value::Null);
}
