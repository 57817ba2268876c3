//! The home page's guards.

use serde_json::{Value, json};

use crate::harness::{fixture, folder};
use crate::home_harness::{Home, open};

#[test]
fn only_its_own_page_with_the_token_may_ask() {
    let folder = folder();
    let home = open(&folder);
    assert!(home.address.starts_with("127.0.0.1:"));
    let (host, key) = (format!("Host: {}", home.address), format!("Authorization: Bearer {}", home.token));
    for (headers, status) in [
        (format!("{host}\r\n{key}"), "200"),
        (host.clone(), "401"),
        (format!("{host}\r\n{key}0"), "401"),
        (format!("Host: other.example\r\n{key}"), "403"),
        (format!("{host}\r\n{key}\r\nOrigin: http://other.example"), "403"),
    ] {
        let reply = home.post("/do/nights", &headers, "{}");
        assert!(
            reply.starts_with(&format!("HTTP/1.1 {status}")) && reply.contains("content-security-policy"),
            "{headers}"
        );
    }
    assert!(home.post("/do/nights", &format!("{host}\r\nDrawhall-Language: zh"), "{}").contains("完整网址"));
    for (path, body) in
        [("/do/nights/open", r#"{"name":"../home"}"#), ("/do/fetch", r#"{"game":"../x.toml"}"#)]
    {
        assert!(home.post(path, &format!("{host}\r\n{key}"), body).starts_with("HTTP/1.1 400"), "{path}");
    }
    let token = home.token.clone();
    drop(home);
    assert_eq!(open(&folder).token, token);
}

#[test]
fn starts_at_the_same_moment_share_one_home_page_which_its_page_can_stop() {
    let folder = folder();
    let mut homes = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| open(&folder))).map(|start| start.join().unwrap())
    });
    let Home { address, token, .. } = &homes[0];
    assert!(homes.iter().all(|home| (&home.address, &home.token) == (address, token)));
    let host = format!("Host: {address}");
    assert!(homes[0].post("/do/stop", &host, "{}").starts_with("HTTP/1.1 401"));
    let headers = format!("{host}\r\nAuthorization: Bearer {token}");
    assert!(homes[0].post("/do/stop", &headers, "{}").starts_with("HTTP/1.1 200"));
    assert!(homes.iter_mut().all(|home| home.program.wait().unwrap().success()));
}

#[test]
fn only_a_job_that_takes_files_takes_a_large_body_and_never_of_countless_values() {
    let folder = folder();
    let home = open(&folder);
    let headers = format!("Host: {}\r\nAuthorization: Bearer {}", home.address, home.token);
    let text = format!(r#"{{"text":"{}"}}"#, "a\\n".repeat(87_380));
    assert!(home.post("/do/text", &headers, &text).starts_with("HTTP/1.1 200"));
    assert!(home.post("/do/pools", &headers, &text).contains("hall-too-large"));
    let values = format!(r#"{{"game":"ssq","tickets":[{}{{}}]}}"#, "{},".repeat(100_000));
    assert!(home.post("/do/check", &headers, &values).contains("hall-too-large"));
}

#[test]
fn the_page_stops_at_1_000_bad_lines_unless_it_is_to_leave_them_out() {
    let folder = folder();
    let home = open(&folder);
    let headers = format!("Host: {}\r\nAuthorization: Bearer {}", home.address, home.token);
    let check = |skip_bad: bool| {
        let tickets = [json!({ "text": "1 2 3 4 5 34+7\n".repeat(1001) + "1 2 3 4 5 6+7" })];
        let results = [json!({ "text": "1 2 3 4 5 9+7" })];
        let request = json!({ "game": "ssq", "tickets": tickets, "results": results, "skip_bad": skip_bad });
        let reply = home.post("/do/check", &headers, &request.to_string());
        serde_json::from_str::<Value>(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    };
    let (stopped, whole) = (check(false), check(true));
    assert_eq!((&stopped["tickets"]["bad_count"], &stopped["answer"]), (&json!(1000), &Value::Null));
    assert_eq!(
        (&whole["tickets"]["bad_count"], &whole["answer"]["won"]),
        (&json!(1001), &json!("¥3,000.00"))
    );
}

/// The fixture's photo is two marked stand-ins for JPEG files.
#[test]
fn a_saved_ticket_keeps_its_photo_and_a_pool_shares_only_the_blurred_one() {
    let folder = folder();
    ["tickets", "pools"]
        .iter()
        .for_each(|own| std::fs::create_dir_all(folder.path("data").join(own)).unwrap());
    let folder = folder.with("data/tickets/1.db", fixture("ticket-v2-photo.db"));
    folder.run("pool new --currency USD --file data/pools/Office.db").ok();
    folder.run("pool join Desk --date 2026-01-01 --file data/pools/Office.db").ok();
    let home = open(&folder);
    let post = |path, body: Value| home.ask(path, body);
    let kept: Value = serde_json::from_str(&post("/do/tickets", json!({}))).unwrap();
    let photo = &kept[0]["ticket"]["photos"][0];
    assert!(
        post("/do/kept-photo", json!({ "ticket": "1", "photo": photo, "is_whole": true })).ends_with("whole")
    );

    let enter = |seen: u32, text: &str, more: Value| {
        let given = json!([{ "name": "slip", "text": text }]);
        let (options, kept_as) = (&more["options"], &more["kept_as"]);
        let tickets = json!({ "game": "powerball", "given": given, "options": options, "kept_as": kept_as });
        let reply = post(
            "/do/pool/change",
            json!({ "pool": "Office", "seen": seen, "step": "confirm", "tickets": tickets }),
        );
        assert!(reply.contains("\"is_saved\":true"), "{reply}");
    };
    enter(1, "8 10 14 45 60+5 2026-02-07", json!({ "options": {}, "kept_as": "1" }));
    enter(2, "8 10 14 45 61+5 2026-02-07", json!({ "options": { "replaces": 2 } }));
    assert!(post("/do/kept-photo", json!({ "pool": "Office", "photo": photo })).ends_with("shared"));
    let page = post("/do/pool/shared", json!({ "pool": "Office" }));
    assert_eq!(
        Vec::from_iter(page.split("base64,").skip(1).map(|own| own.split('"').next().unwrap())),
        ["/9hzaGFyZWQ="]
    );
}

#[test]
fn a_ticket_takes_the_results_that_others_have_and_one_with_their_bet_is_asked_about() {
    let folder = folder();
    let home = open(&folder);
    let keep = |id: &str, text: &str| {
        let given = json!([{ "name": "slip", "text": text }]);
        let options = json!({ "issue": "2026036" });
        let ticket =
            json!({ "id": id, "game": "ssq", "given": given, "options": options, "is_confirmed": false });
        home.json("/do/tickets/keep", ticket)["questions"].as_array().unwrap().len()
    };
    assert_eq!(keep("1", "21 22 23 24 25 26+1\n11 12 13 14 15 16+2"), 0);
    let given = json!([{ "name": "results", "text": "2026036 2026-04-02 1 2 3 4 5 9+7" }]);
    home.json("/do/tickets/results", json!({ "game": "ssq", "given": given, "options": {}, "agreed": [] }));
    assert_eq!([keep("2", "1 2 3 4 5 6+7"), keep("3", "21 22 23 24 25 26+1\n11 12 13 14 15 17+2")], [0, 1]);
    assert_eq!(home.json("/do/tickets", json!({}))[0]["ticket"]["standing"], "Won ¥3,000.00");
}

#[test]
fn a_saved_ticket_of_every_format_opens() {
    let folder = folder();
    std::fs::create_dir_all(folder.path("data/tickets")).unwrap();
    let folder = folder.with("data/tickets/1.db", fixture("ticket-v2.db")).with("data/tickets/0.db", "torn");
    let home = open(&folder);
    let headers = format!("Host: {}\r\nAuthorization: Bearer {}", home.address, home.token);
    let reply = home.post("/do/tickets", &headers, "{}");
    let kept: Value = serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap();
    assert_eq!(kept[0]["ticket"]["title"], "Double Color Ball 2026036, 3 draws");
    assert_eq!(kept[0]["ticket"]["standing"], "Won ¥3,000.00 · 2 draws need their results");
    assert!(kept[1]["fault"].as_str().unwrap().contains("0.db"));
}

#[test]
fn a_rule_file_with_a_built_in_s_id_takes_its_place_and_its_tiers_keep_their_names() {
    let rules = r#"format = 2
id = "uk-lotto"
name = "Our Lotto"
currency = "GBP"
[[version]]
price = 1
pools = [{ name = "number", highest = 20, pick = 4 }]
tiers = [{ match = "4", prize = 100, name = "Division 6" }]"#;
    let folder = folder();
    std::fs::create_dir_all(folder.path("data/games")).unwrap();
    let folder = folder.with("data/games/mine.toml", rules);
    let home = open(&folder);
    let games = home.json("/do/games", json!({}))["lotteries"].clone();
    let own = games.as_array().unwrap().iter().filter(|game| game["id"] == "uk-lotto");
    assert_eq!(Vec::from_iter(own.map(|game| [&game["key"], &game["name"]])), [["uk-lotto", "Our Lotto"]]);
    assert_eq!(home.json("/do/odds", json!({ "game": "uk-lotto" }))["rows"][0][0], "Division 6");
}
