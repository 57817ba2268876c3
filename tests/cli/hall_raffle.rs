//! Raffles in the hall.

use serde_json::{Value, json};

use crate::books::with_books;
use crate::hall_harness::{Client, host};
use crate::harness::{fixture, folder};

/// Plans a raffle, and gives its id.
fn plan(hall: &Client, changes: Value) -> Value {
    hall.act("raffles", changes);
    hall.state()["host"]["raffles"].as_array().unwrap().last().unwrap()["id"].clone()
}

fn tickets(hall: &Client) -> Vec<String> {
    let draws = hall.state()["raffle"]["draws"].clone();
    draws.as_array().unwrap().iter().map(|draw| draw["ticket"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_raffle_survives_a_kill_between_any_two_prizes() {
    let folder = folder();
    let mut hall = host(&folder, "--raffle");
    let id = hall.state()["next_raffle"]["id"].clone();
    hall.post("raffles/start", json!({})).refuses(400, "nothing to draw from");
    hall.act(
        "raffles",
        json!({ "id": id, "tickets": "blue 1-250, pink 101-220", "prizes": "Hamper\nWine\nSoap" }),
    );
    hall.act("raffles/start", json!({}));
    hall.act("raffles/room-number", json!({ "number": "352" }));
    let fingerprint = hall.state()["raffle"]["fingerprint"].as_str().unwrap().to_owned();
    let mut shown = String::new();
    for draw in [json!({}), json!({}), json!({ "again": 1 }), json!({})] {
        let seen = format!("raffles/draw?seen={}", hall.state()["seen"]["call"].as_str().unwrap());
        hall.act(&seen, draw.clone());
        hall.post(&seen, draw).refuses(409, "hall-moved-on");
        let before = hall.state();
        shown += &before.to_string();
        drop(hall);
        hall = host(&folder, "");
        assert_eq!(hall.state()["raffle"], before["raffle"]);
    }
    hall.post("raffles/draw", json!({})).refuses(409, "night-nothing-to-draw");
    hall.post("raffles", json!({ "id": id, "prizes": "9" })).refuses(409, "night-raffle-fixed");
    hall.post("raffles/put-back", json!({})).refuses(409, "night-raffle-begun");
    hall.get(&format!("/api/raffles/{id}/receipt")).refuses(409, "hall-no-receipt-yet");
    hall.act("raffles/end", json!({}));
    let receipt = hall.with_key("").get(&format!("/api/raffles/{id}/receipt")).json();
    assert!(!shown.contains(receipt["secret"].as_str().unwrap()));
    let (winners, drawn) = (hall.get("/api/winners.csv").body, tickets(&hall));
    assert!(
        winners.contains(&format!(",1,Raffle,Hamper,,,{},", drawn[2])) && winners.lines().count() == 4,
        "{winners}"
    );
    let absent = format!("That {} was absent", tickets(&hall)[0]);
    folder
        .typing(&format!("verify - --fingerprint {fingerprint}"), receipt.to_string())
        .shows(&[&absent, "holds."]);
}

#[test]
fn a_raffle_takes_its_turn_among_the_games() {
    let folder = folder();
    let hall = host(&folder, "");
    plan(&hall, json!({ "tickets": "1-9", "prizes": "1", "after_game": 1 }));
    assert_eq!(hall.state()["next_raffle"], Value::Null);
    hall.act("games", json!({}));
    hall.post("raffles/start", json!({})).refuses(409, "night-game-open");
    hall.act("games/end", json!({}));
    assert_eq!(hall.state()["next_raffle"]["title"], "Raffle");
    hall.act("raffles/start", json!({}));
    hall.post("games", json!({})).refuses(409, "night-raffle-open");
    hall.act("raffles/end", json!({}));
    assert_eq!(hall.act("games", json!({}))["number"], 2);
    assert_eq!(hall.state()["raffle"], Value::Null);
}

#[test]
fn somebody_absent_is_not_drawn_again_however_many_entries_they_have() {
    let folder = folder();
    let hall = host(&folder, "");
    plan(&hall, json!({ "among": "names", "names": "Ann, 100000\nBob", "prizes": "1" }));
    hall.act("raffles/start", json!({}));
    hall.act("raffles/draw", json!({}));
    hall.act("raffles/draw", json!({ "again": 1 }));
    assert_ne!(tickets(&hall)[0], tickets(&hall)[1]);
    hall.post("raffles/draw", json!({ "again": 1 })).refuses(409, "night-nothing-to-draw");
}

#[test]
fn a_door_prize_draws_among_the_phones_or_the_sold_books() {
    let folder = folder();
    let hall = with_books(&folder);
    hall.act("sales", json!({ "books": "4, 9" }));
    drop(["Ann", "Bob", "Cy"].map(|name| hall.join(name, 2)));
    hall.act("players/standing", json!({ "ids": [2], "standing": "removed" }));
    for (among, expected) in [("phones", ["Ann", "Cy"]), ("books", ["Book 4", "Book 9"])] {
        plan(&hall, json!({ "among": among, "prizes": "2" }));
        for route in ["raffles/start", "raffles/draw", "raffles/draw", "raffles/end"] {
            hall.act(route, json!({}));
        }
        let mut drawn = tickets(&hall);
        drawn.sort();
        assert_eq!(drawn, expected);
    }
}

#[test]
fn a_fifty_fifty_pays_half_and_the_odd_cent_stays() {
    let folder = folder();
    let hall = host(&folder, "");
    let id = plan(&hall, json!({ "tickets": "1-100", "without": "7", "fifty_fifty": true }));
    hall.post("raffles/start", json!({})).refuses(400, "ticket price");
    hall.act("sales/amount", json!({ "figure": { "ticket_price": id }, "amount": "1.25" }));
    hall.act("raffles/start", json!({}));
    assert_eq!(hall.state()["raffle"]["prizes"], json!(["Half the pot: 61.87"]));
    hall.act("raffles/draw", json!({}));
    assert_eq!(hall.get("/api/closing").json()["raised"], "61.88");
}

#[test]
fn a_stored_night_with_sales_and_a_raffle_opens_whole() {
    let folder = folder().with("night.db", fixture("night-v2-raffle.db"));
    let hall = host(&folder, "");
    let stored: Value = serde_json::from_slice(&fixture("receipt-v2-raffle.json")).unwrap();
    assert_eq!(
        hall.get(&format!("/api/raffles/{}/receipt", hall.state()["host"]["raffles"][0]["id"])).json(),
        stored
    );
    assert_eq!(hall.get("/api/closing").json()["takings"], "470.00");
    assert_eq!(hall.get("/api/books/21").json()["in_game"], false);
}

#[test]
fn raffles_without_titles_are_told_apart() {
    let folder = folder();
    let hall = host(&folder, "");
    for changes in [json!({ "after_game": 2 }), json!({ "after_game": 1 }), json!({ "fifty_fifty": true })] {
        plan(&hall, changes);
    }
    let raffles = hall.state()["host"]["raffles"].clone();
    let names = Vec::from_iter(raffles.as_array().unwrap().iter().map(|raffle| &raffle["name"]));
    assert_eq!(names, ["Raffle 2", "Raffle 1", "50-50 draw"]);
}

#[test]
fn a_door_prize_among_the_books_waits_for_a_sale() {
    let folder = folder();
    let hall = with_books(&folder);
    plan(&hall, json!({ "among": "books", "prizes": "1" }));
    hall.post("raffles/start", json!({})).refuses(400, "No book is on record as sold");
}

#[test]
fn a_fresh_start_takes_the_prizes_off_the_closing_sheet_and_its_undoing_brings_them_back() {
    let folder = folder();
    let hall = host(&folder, "");
    plan(&hall, json!({ "tickets": "1-9", "prizes": "$30" }));
    hall.act("sales/currency", json!({ "code": "USD" }));
    hall.act("games", json!({}));
    hall.call(9);
    let game = hall.state()["current"]["id"].clone();
    hall.act("winners", json!({ "names": ["Mo"] }));
    hall.act("sales/amount", json!({ "figure": { "prize_cost": [game, 0] }, "amount": "12" }));
    for route in ["raffles/start", "raffles/draw", "raffles/end"] {
        hall.act(route, json!({}));
    }
    let winners = hall.get("/api/winners.csv").body;
    assert_eq!(hall.get("/api/closing").json()["prizes"], "42.00");
    hall.send("POST /ui/games/afresh", "", "{}").unwrap().json();
    assert_eq!(hall.get("/api/closing").json()["prizes"], "0.00");
    drop(hall);
    let hall = host(&folder, "");
    hall.send("POST /ui/games/restore", "", "{}").unwrap().json();
    assert_eq!(hall.get("/api/closing").json()["prizes"], "42.00");
    assert_eq!(hall.get("/api/winners.csv").body, winners);
}

#[test]
fn a_tier_is_drawn_in_one_press_and_exported_in_the_order_of_its_prizes() {
    let folder = folder();
    let hall = host(&folder, "");
    let id = plan(&hall, json!({ "tickets": "1-2000", "prizes": "£5 x1,000\n一等奖 2名" }));
    hall.act("sales/currency", json!({ "code": "GBP" }));
    hall.act("raffles/start", json!({}));
    let tiers = hall.state()["raffle"]["tiers"].clone();
    assert_eq!(
        json!([tiers[0]["last"], tiers[1]["first"], tiers[1]["title"]]),
        json!([1000, 1001, "一等奖"])
    );
    hall.post("raffles/draw", json!({ "count": 1001 })).refuses(400, "1 to 1,000 winners");
    hall.act("raffles/draw", json!({ "count": 1000 }));
    hall.post("raffles/draw", json!({ "count": 3 })).refuses(409, "night-nothing-to-draw");
    hall.act("raffles/draw", json!({ "again": 2 }));
    hall.act("raffles/end", json!({}));
    let (drawn, table) = (tickets(&hall), hall.get(&format!("/api/raffles/{id}/winners.csv")).body);
    assert_eq!(
        (table.lines().nth(2), table.lines().count()),
        (Some(&*format!("Raffle,2,£5,{}", drawn[1000])), 1001)
    );
    assert_eq!(hall.get("/api/closing").json()["prizes"], "5000.00");
    folder.typing("verify -", hall.get(&format!("/api/raffles/{id}/receipt")).body).shows(&["holds."]);
    let drawn =
        folder.run("raffle --tickets 1-50 --prize 'Mug x20' --prize '一等奖 2名' --format json").json();
    assert_eq!(json!([drawn["winners"][19]["what"], drawn["winners"][21]["what"]]), json!(["Mug", "一等奖"]));
}

#[test]
fn nobody_wins_twice_in_a_night_and_those_left_out_still_count_as_sold() {
    let folder = folder();
    let hall = host(&folder, "");
    let mut drawn = Vec::new();
    for (names, draws) in
        [("Ann\nBob\nCy", [json!({}), json!({ "again": 1 })]), ("ann\nBOB\ncy\nDi", [json!({}), json!({})])]
    {
        let id = plan(&hall, json!({ "among": "names", "names": names, "prizes": "2", "once_each": true }));
        hall.act("sales/amount", json!({ "figure": { "ticket_price": id }, "amount": "1" }));
        hall.act("raffles/start", json!({}));
        draws.into_iter().for_each(|draw| drop(hall.act("raffles/draw", draw)));
        hall.act("raffles/end", json!({}));
        drawn.extend(tickets(&hall).iter().map(|name| name.to_lowercase()));
    }
    drawn.sort();
    assert_eq!(drawn, ["ann", "bob", "cy", "di"]);
    assert_eq!(hall.get("/api/closing").json()["takings"], "7.00");
}

#[test]
fn a_prize_that_was_planned_before_there_were_counts_stays_one_prize() {
    let folder = folder().with("night.db", fixture("night-v2-planned-prizes.db"));
    drop(host(&folder, ""));
    let hall = host(&folder, "");
    hall.act("raffles/start", json!({}));
    assert_eq!(hall.state()["raffle"]["prizes"], json!(["Wine x2", "Hamper", "三等奖 20名"]));
}
