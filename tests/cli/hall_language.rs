//! A page that asks for Chinese gets it, and nothing else changes, for it or for anybody else.

use serde_json::{Value, json};

use crate::hall_harness::host;
use crate::harness::folder;

const CHINESE: &str = "Drawhall-Language: zh\r\n";

/// The keys of the values that differ. Both must have the same shape.
fn differing(key: &str, english: &Value, chinese: &Value) -> Vec<String> {
    match (english, chinese) {
        (Value::Object(ours), Value::Object(theirs)) => {
            assert!(ours.keys().eq(theirs.keys()), "{key}");
            ours.iter().flat_map(|(key, value)| differing(key, value, &theirs[key])).collect()
        }
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            ours.iter().zip(theirs).flat_map(|(ours, theirs)| differing(key, ours, theirs)).collect()
        }
        _ => Vec::from_iter((english != chinese).then(|| key.to_owned())),
    }
}

#[test]
fn only_the_words_for_people_differ() {
    let folder = folder();
    let hall = host(&folder, "--deck F7QM-3XWF");
    assert_eq!(hall.get("/api/cards.pdf").status, 200);
    hall.act("settings", json!({ "cage": true }));
    hall.act("games", json!({}));
    for ball in [9, 28, 36, 56, 69] {
        hall.act("calls", json!({ "ball": ball }));
    }
    hall.act("winners", json!({ "serials": [1] }));
    for (path, expected) in [
        ("/api/state", &["shape", "title", "words"][..]),
        ("/api/cards/130", &["shape", "why_not"]),
        ("/ui/deck", &["description", "label", "title"]),
    ] {
        let get = |headers| hall.send(&format!("GET {path}"), headers, "").unwrap().json();
        let mut keys = differing("", &get(""), &get(CHINESE));
        keys.sort();
        keys.dedup();
        assert_eq!(keys, expected, "{path}");
        assert_eq!(get("Accept-Language: zh-CN\r\n"), get(""));
    }
}

#[test]
fn the_question_before_a_loss_is_wholly_in_the_senders_language() {
    let folder = folder();
    let hall = host(&folder, "--deck F7QM-3XWF");
    assert_eq!(hall.get("/api/cards.pdf").status, 200);
    let change =
        |headers| hall.send("POST /api/settings?careful=yes", headers, r#"{"game":"bingo90"}"#).unwrap();
    change(CHINESE).refuses(409, "。这是另一种宾果");
    change("").refuses(409, ". That is another kind of bingo");
}

#[cfg(target_os = "linux")]
#[test]
fn a_computer_without_a_chinese_font_still_prints_and_says_so() {
    let folder = folder().with("fonts.conf", "<fontconfig><dir>/no/fonts/here</dir></fontconfig>");
    let hall = crate::hall_harness::start(
        folder.command("host --port 0").env("FONTCONFIG_FILE", folder.path("fonts.conf")),
    );
    let reply = hall.send("GET /api/cards.pdf", CHINESE, "").unwrap();
    assert!(reply.body.starts_with("%PDF"), "{}", reply.body);
    assert!(reply.head.contains("drawhall-remark: pdf-labels-in-english"));
    assert!(!hall.get("/api/cards.pdf").head.contains("drawhall-remark"));
}
