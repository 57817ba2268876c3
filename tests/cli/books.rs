//! Books: printing them, selling them, and the closing sheet.

use serde_json::{Value, json};

use crate::hall_harness::{Hall, host};
use crate::harness::{Folder, assert_has, folder, run};

/// Three games of 120 cards, in 30 books of four cards to a page.
pub fn with_books(folder: &Folder) -> Hall {
    let hall = host(folder, "--deck F7QM-3XWF");
    hall.act("settings", json!({ "book_size": 4 }));
    hall
}

#[test]
fn a_claim_by_book_judges_the_cards_on_that_page() {
    let made = run("cards --deck F7QM-3XWF --books 10 --games 3 --per-page 2 --format json").json();
    let on_page =
        made["cards"].as_array().unwrap().iter().filter(|card| card["book"] == 7 && card["game_number"] == 3);
    assert_eq!(Vec::from_iter(on_page.map(|card| &card["serial"])), [53, 54]);
    let claim = |cards: &str| run(&format!("claim --deck F7QM-3XWF {cards} --calls '1 2 3'"));
    assert_eq!(claim("--book 7 --books 10 --page 3 --per-page 2"), claim("--card 53..54"));
    claim("--book 11 --books 10 --page 3").refuses(&["no book 11"]);
    assert_eq!(run("cards --books bingo90 -n 12 --format json").json()["cards"][11]["book"], 2);
    run("cards bingo90 --books --count 100").refuses(&["--books 17"]);
    run("cards --books").refuses(&["how many"]);
}

#[test]
fn an_unsold_book_cannot_win_until_the_game_after_it_is_sold() {
    let folder = folder();
    let hall = with_books(&folder);
    hall.act("sales", json!({ "books": "1-5, 7" }));
    hall.post("sales", json!({ "books": "6-8" })).refuses(400, "7 is on record");
    hall.post("sales", json!({ "books": "31" })).refuses(400, "no book 31");
    assert_eq!(hall.state()["host"]["programme"][0]["paper_cards"], 24);
    hall.act("games", json!({}));
    hall.act("sales", json!({ "books": "6" }));
    hall.call(75);
    drop(hall);
    let hall = host(&folder, "");
    let unsold = hall.get("/api/books/6").json();
    assert_eq!(
        (&unsold["win"], &unsold["in_game"], &unsold["book"]),
        (&json!(true), &json!(false), &json!(6))
    );
    assert_has(unsold["why_not"].as_str().unwrap(), &["Book 6 wasn't"]);
    hall.post("winners", json!({ "serials": [unsold["serial"]] })).refuses(409, "night-card-not-in-game");
    hall.get("/api/books/31").refuses(404, "hall-bad-book");
    hall.act("games", json!({}));
    assert_eq!(hall.state()["current"]["page"]["colour"], "yellow");
    assert_eq!(hall.get("/api/books/6").json()["in_game"], true);
    let receipt = hall.get("/api/games/1/receipt").json();
    assert_eq!(receipt["serials"], json!([[1, 20], [25, 28]]));
    folder.typing("verify -", receipt.to_string()).shows(&["The receipt holds."]);
    hall.post("settings?careful=yes", json!({ "book_size": 2 })).refuses(409, "no longer match");
}

#[test]
fn the_closing_sheet_adds_up_what_was_sold_and_won() {
    let folder = folder();
    let hall = with_books(&folder);
    let set =
        |figure: Value, amount: &str| hall.act("sales/amount", json!({ "figure": figure, "amount": amount }));
    hall.act("sales/currency", json!({ "code": "GBP" }));
    hall.act("sales", json!({ "books": "1-20", "price": "£5" }));
    hall.act("sales", json!({ "books": "21-22" }));
    hall.act("sales", json!({ "books": "23-25", "price": "2,50" }));
    hall.post("sales", json!({ "books": "26", "price": "$5" })).refuses(400, "hall-bad-amount");
    let stages = ["£20", "=2 bottles", "£50"].map(|prize| json!({ "pattern": "line", "prize": prize }));
    hall.act("games", json!({ "stages": stages }));
    hall.call(75);
    hall.act("winners", json!({ "serials": [1, 2] }));
    hall.act("games/next-stage", json!({}));
    hall.act("winners", json!({ "serials": [3] }));
    set(json!("other_costs"), "30");
    set(json!({ "prize_cost": [hall.state()["current"]["id"], 1] }), "8.40");
    let sheet = hall.get("/api/closing").json();
    assert_eq!(
        ["takings", "prizes", "costs", "raised"].map(|key| &sheet[key]),
        ["117.50", "28.40", "30.00", "59.10"]
    );
    assert_has(
        &hall.get("/api/closing.csv").body,
        &["takings,Books 23-25,3,2.50,7.50,", ",-8.40,", "total,Raised,,,,59.10"],
    );
    hall.with_key("").get("/api/closing").refuses(401, "hall-needs-host");
}
