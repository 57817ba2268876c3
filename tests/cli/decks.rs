//! The record of printed decks, which Cards and Host share.

use serde_json::{Value, json};

use crate::hall_harness::Client;
use crate::harness::{Folder, assert_has, fixture, folder};
use crate::home_harness::{Home, open};

fn list() -> Value {
    json!({ "words": String::from_iter((1..=30).map(|number| format!("word {number}\n"))) })
}

/// Prints an order, and gives its preview.
fn print(home: &Home, mut order: Value) -> Value {
    let preview = home.json("/do/deck", order.clone());
    order["deck"] = preview["deck"].clone();
    assert!(home.ask("/do/cards.pdf", order).starts_with("%PDF"), "{preview}");
    preview
}

fn night(home: &Home, route: &str, night: Value) -> Client {
    let page = home.json(route, night);
    let (place, key) = page["address"].as_str().unwrap().split_once("/host#token=").unwrap();
    Client { port: place.rsplit(':').next().unwrap().parse().unwrap(), key: key.into() }
}

fn in_next_game(night: &Client) -> Value {
    night.act("games", json!({}));
    night.call(1);
    night.act("games/end", json!({}));
    let state = night.state();
    let game = state["host"]["games"].as_array().unwrap().last().unwrap();
    json!([game["paper"], game["more_paper"]])
}

#[test]
fn next_week_s_cards_go_on_from_the_last_by_their_list_or_their_code() {
    let folder = folder();
    let first =
        print(&open(&folder), json!({ "list": list(), "count": "25", "games": "1", "title": "Class 2" }));
    let home = open(&folder);
    let by_list = print(&home, json!({ "list": list(), "count": "5", "games": "1" }));
    assert_eq!((&by_list["deck"], &by_list["ranges"]), (&first["deck"], &json!(["Cards 26-30"])));
    let hall = night(&home, "/do/nights/new", json!({ "name": "Monday", "deck": first["deck"] }));
    let by_code = print(&home, json!({ "deck": first["deck"], "count": "2", "games": "1" }));
    assert_eq!(by_code["ranges"], json!(["Cards 31-32"]));
    let again = print(&home, json!({ "deck": first["deck"], "is_reprint": true }));
    assert_eq!((&again["ranges"], &again["on_record"]["title"]), (&json!(["Cards 1-32"]), &json!("Class 2")));
    assert_eq!([in_next_game(&hall), in_next_game(&hall)], [(); 2].map(|()| json!([[1, 32], []])));
    let other =
        home.json("/do/deck", json!({ "list": list(), "count": "5", "games": "1", "is_new_deck": true }));
    assert_eq!((other["deck"] == first["deck"], &other["ranges"]), (false, &json!(["Cards 1-5"])));
}

#[test]
fn the_last_books_are_printed_again_without_the_earlier_ones() {
    let folder = folder();
    let home = open(&folder);
    let first = print(&home, json!({ "kind": "bingo75", "count": "3", "games": "2", "books": true }));
    let more = print(&home, json!({ "deck": first["deck"], "count": "2", "games": "2" }));
    let mut again = json!({ "deck": first["deck"], "games": "2", "is_reprint": true });
    again["reprint_from"] = more["first_card"].clone();
    let again = print(&home, again);
    assert_eq!((&again["ranges"], &again["count"]), (&more["ranges"], &json!(16)));
    assert_has(&again["ranges"].to_string(), &["4-5"]);
}

#[test]
fn what_a_night_prints_is_known_to_cards_and_to_the_next_night() {
    let folder = folder();
    let home = open(&folder);
    let hall = night(&home, "/do/nights/new", json!({ "name": "Monday" }));
    hall.act("list", json!({ "list": list() }));
    assert_eq!([hall.status("/api/cards.pdf"), hall.status("/api/cards.pdf?more=2")], [200; 2]);
    let more = print(&home, json!({ "list": list(), "count": "1", "games": "3" }));
    assert_eq!(more["ranges"][2], "Game 3: cards 99-99");
    let next = night(&home, "/do/nights/new", json!({ "name": "Tuesday" }));
    next.act("list", json!({ "list": list() }));
    for hall in [hall, next] {
        assert_eq!(in_next_game(&hall), json!([[1, 30], [[91, 92], [97, 97]]]));
    }
}

#[test]
fn cards_that_are_printed_before_the_first_ball_play_and_later_ones_are_known() {
    let folder = folder();
    let home = open(&folder);
    let deck = print(&home, json!({ "kind": "bingo75", "count": "6", "games": "2" }))["deck"].clone();
    let further = print(&home, json!({ "deck": deck, "is_reprint": true, "games": "3" }));
    assert_eq!(further["ranges"], json!(["Game 1: cards 1-6", "Game 2: cards 7-12", "Game 3: cards 13-18"]));
    let hall = night(&home, "/do/nights/new", json!({ "name": "Monday", "deck": deck }));
    hall.act("games", json!({}));
    let seen = hall.state()["seen"]["call"].clone();
    print(&home, json!({ "deck": deck, "count": "1", "games": "1" }));
    hall.act(&format!("calls?seen={}", seen.as_str().unwrap()), json!({}));
    assert_eq!(hall.get("/api/cards/19").json()["in_game"], true);
    print(&home, json!({ "deck": deck, "count": "1", "games": "1" }));
    hall.send("POST /ui/check", "", r#"{"serial": 20}"#).unwrap().json();
    assert_has(&hall.get("/api/cards/20").body, &["printed after this game began"]);
}

#[test]
fn a_deck_from_elsewhere_goes_on_from_the_count_that_is_given() {
    let folder = folder();
    let home = open(&folder);
    let order =
        json!({ "deck": "F7QM-3XWF", "count": "1", "games": "2", "books": true, "earlier_count": "10" });
    let ranges = print(&home, order)["ranges"].to_string();
    assert_has(&ranges, &["cards 81-84", "cards 85-88", "Books 11-11"]);
    let hall = night(&home, "/do/nights/new", json!({ "name": "Fair", "deck": "F7QM-3XWF" }));
    hall.act("games", json!({}));
    assert_eq!(hall.get("/api/cards/84").json()["book"], 11);
}

fn with_deck(content: &str) -> (Folder, String) {
    let (folder, stored) =
        (folder(), serde_json::from_slice::<Value>(&fixture("printed-deck-v1.json")).unwrap());
    let deck = stored["deck"].as_str().unwrap().to_owned();
    std::fs::create_dir_all(folder.path("data/decks")).unwrap();
    (folder.with(&format!("data/decks/{deck}.json"), content), deck)
}

#[test]
fn a_record_of_every_format_opens_and_its_removal_can_be_undone() {
    let (folder, deck) = with_deck(&String::from_utf8(fixture("printed-deck-v1.json")).unwrap());
    let home = open(&folder);
    assert_eq!(home.json("/do/decks/remove", json!({ "deck": deck }))["decks"], json!([]));
    assert_eq!(home.json("/do/decks/bring-back", json!({ "deck": deck }))["decks"][0]["title"], "Year 3 & 4");
    let hall = night(&home, "/do/nights/new", json!({ "name": "Monday", "deck": deck }));
    assert_eq!(
        [in_next_game(&hall), in_next_game(&hall)],
        [json!([[1, 4], [[9, 9]]]), json!([[5, 8], [[10, 10]]])]
    );
}

#[test]
fn a_damaged_or_newer_record_is_named_and_left_alone() {
    for (content, cause) in [("{\"format\": 1, \"de", "damaged"), ("{\"format\": 2}", "newer drawhall")] {
        let (folder, deck) = with_deck(content);
        let home = open(&folder);
        assert_has(&home.ask("/do/decks", json!({})), &[&deck, cause]);
        assert_has(&home.ask("/do/cards.pdf", json!({ "deck": deck, "count": "1", "games": "1" })), &[cause]);
        assert_eq!(folder.read(&format!("data/decks/{deck}.json")), content);
    }
}

#[test]
fn every_picture_of_a_ready_made_list_is_served() {
    let folder = folder();
    let home = open(&folder);
    let mut count = 0;
    for name in home.json("/do/lists", json!({}))["starters"].as_array().unwrap() {
        let opened = home.json("/do/lists/open", json!({ "name": name, "is_starter": true }));
        for drawing in opened["drawings"].as_array().unwrap() {
            assert!(home.get(&format!("/ui/{}", drawing[1].as_str().unwrap())).contains("<svg"));
            count += 1;
        }
    }
    assert_eq!(count, 80);
}

#[test]
fn a_saved_list_and_a_list_s_link_of_every_format_open_whole() {
    let folder = folder();
    std::fs::create_dir_all(folder.path("data/lists")).unwrap();
    let folder = folder
        .with("data/lists/Mine.json", fixture("list-v1.json"))
        .with("data/lists/Next.json", r#"{"format": 2}"#);
    let (home, words) = (open(&folder), "7 × 8 = 56\n猫\n");
    let opened = home.json("/do/lists/open", json!({ "name": "Mine" }));
    let list = opened["list"].clone();
    let pictures = json!([{ "id": "ab".repeat(32), "name": "Red" }]);
    assert_eq!(
        list,
        json!({ "words": words, "pictures": pictures, "size": 3, "free_centre": true, "captions": true })
    );
    home.json("/do/lists/save", json!({ "name": "Copy", "list": list, "theme": opened["theme"] }));
    let stored =
        |name: &str| serde_json::from_str::<Value>(&folder.read(&format!("data/lists/{name}.json"))).unwrap();
    assert!(home.ask("/do/lists/save", json!({ "name": "Copy", "may_replace": true })).contains("is empty"));
    assert_eq!(stored("Copy"), stored("Mine"));
    assert!(home.ask("/do/lists/open", json!({ "name": "Next" })).contains("newer drawhall"));

    let fragment = String::from_utf8(fixture("list-link-v1.txt")).unwrap();
    let linked = home.json("/do/lists/linked", json!({ "fragment": fragment.trim() }));
    assert_eq!(
        json!([linked["name"], linked["list"]["words"], linked["list"]["size"]]),
        json!(["Class 3/B", words, 3])
    );
}
