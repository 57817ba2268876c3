//! A night on tickets from a shop.

use serde_json::{Value, json};

use crate::hall_harness::host;
use crate::harness::{assert_has, fixture, folder};

#[test]
fn winners_by_name_share_a_prize_and_outlast_a_restart() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.act("games", json!({}));
    hall.call(20);
    hall.act("winners", json!({ "names": ["Table 4", "=Mo"] }));
    hall.post("winners/dismiss", json!({})).refuses(400, "night-serial-or-name");
    drop(hall);
    let hall = host(&folder, "");
    let winner = json!({ "serial": null, "name": "Table 4", "book": null });
    assert_eq!(hall.with_key("").state()["current"]["all_winners"][0], winner);
    assert_has(&hall.get("/api/winners.csv").body, &["1,1,line,,,,Table 4,20,", "'=Mo"]);
    assert_eq!(hall.act("games", json!({}))["number"], 2, "a game that is won makes way");
    let folder = folder.with("game.json", hall.get("/api/games/1/receipt").body);
    folder.run("verify game.json").shows(&["\"Table 4\" was accepted for line after call 20"]);
}

#[test]
fn a_stored_night_keeps_its_names_its_later_cards_and_its_pause() {
    let folder = folder().with("night.db", fixture("night-v3-shop.db"));
    let folder = folder.with("game.json", fixture("receipt-v3-names.json"));
    folder.run("verify game.json").shows(&["Table 4", "\"Mo\" was withdrawn"]);
    let hall = host(&folder, "");
    let stored: Value = serde_json::from_slice(&fixture("receipt-v3-names.json")).unwrap();
    assert_eq!(hall.get("/api/games/1/receipt").json(), stored);
    let state = hall.state();
    let game = &state["host"]["games"][1];
    assert_eq!(
        json!([game["paper"], game["more_paper"], state["current"]["paused"]]),
        json!([[1, 9], [[13, 14]], true])
    );
}

#[test]
fn the_host_is_told_when_the_night_has_lost_its_port() {
    let folder = folder();
    let port = host(&folder, "").port;
    // If something else has just taken it, that serves as well.
    let _taken = std::net::TcpListener::bind(("127.0.0.1", port));
    assert_has(
        host(&folder, "").state()["host"]["moved"].as_str().unwrap(),
        &[&format!("Port {port} is taken")],
    );
}
