//! Plays a case such as `host POST /api/calls {"ball": 12}`: who asks, then the request.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

use crate::hall_harness::{Hall, Reply, host};
use crate::harness::{Folder, folder};
use crate::transcript::Transcript;
use crate::{Player, reading};

/// The host's token and the players' keys, by the names that cases use.
type Keys = BTreeMap<String, String>;

struct Room {
    hall: Hall,
    keys: Keys,
    folder: Folder,
}

pub fn new_night(_transcript: &Path) -> Player {
    let mut room = Room::open(folder());
    Box::new(move |case| room.play(case))
}

/// Everybody comes back with the key that the old release gave them.
pub fn stored_night(transcript: &Path) -> Player {
    let beside = |extension| std::fs::read(transcript.with_extension(extension)).unwrap();
    let mut room = Room::open(folder().with("night.db", beside("db")));
    room.keys = serde_json::from_slice(&beside("keys")).unwrap();
    Box::new(move |case| room.play(case))
}

/// Plays the `.setup` file beside a transcript, and keeps the night, its keys and its first receipt.
pub fn store_night_if_missing(transcript: &Path) {
    if transcript.with_extension("db").exists() {
        return;
    }
    let mut room = Room::open(folder());
    for case in Transcript::read(&transcript.with_extension("setup")).cases() {
        let answer = room.play(case);
        assert_eq!(answer["status"], 200, "{case}: {answer}");
    }
    let name = transcript.file_stem().unwrap().display();
    let receipt = transcript.with_file_name(format!("../inputs/{name}-receipt.json"));
    std::fs::write(receipt, room.hall.get("/api/games/1/receipt").body).unwrap();
    std::fs::write(transcript.with_extension("keys"), format!("{:#}\n", json!(room.keys))).unwrap();
    drop(room.hall);
    std::fs::write(transcript.with_extension("db"), std::fs::read(room.folder.path("night.db")).unwrap())
        .unwrap();
}

impl Room {
    fn open(folder: Folder) -> Self {
        let hall = host(&folder, "--no-browser");
        let keys = [("host", hall.key.as_str()), ("anyone", ""), ("stranger", "unknown")];
        Self { keys: keys.map(|(name, key)| (name.into(), key.into())).into(), hall, folder }
    }

    /// A count in front repeats the request, and the last answer stands for them all.
    fn play(&mut self, case: &str) -> Value {
        let counted = case.split_once(" x ").and_then(|(count, rest)| Some((count.parse().ok()?, rest)));
        let (count, request) = counted.unwrap_or((1, case));
        (0..count).fold(Value::Null, |_, _| self.ask(request))
    }

    fn ask(&mut self, request: &str) -> Value {
        let (request, header) = match request.split_once(" | ") {
            Some((request, header)) => (request, format!("{header}\r\n")),
            None => (request, String::new()),
        };
        let mut words = request.splitn(4, ' ');
        let [who, method, path, body] = std::array::from_fn(|_| words.next().unwrap_or_default());
        let client = self.hall.with_key(&self.keys[who]);
        if path == "/api/events" {
            return json!({ "event": client.events().next() });
        }
        let answer = read(&client.send(&format!("{method} {path}"), &header, body).unwrap());
        if let (Some(name), Some(key)) =
            (reading::json(body)["name"].as_str(), answer["body"]["key"].as_str())
        {
            self.keys.insert(name.into(), key.into());
        }
        answer
    }
}

fn read(reply: &Reply) -> Value {
    let kind = reply.head.lines().find_map(|line| line.strip_prefix("content-type: ")?.split(';').next());
    let body = match kind {
        Some("text/csv") => reading::csv(&reply.body),
        Some("application/pdf") => reading::magic(&reply.body),
        Some("text/html") => Value::Null,
        _ => reading::json(&reply.body),
    };
    json!({ "status": reply.status, "type": kind, "body": body })
}
