//! Cards by link.

use serde_json::{Value, json};

use crate::hall_harness::host;
use crate::harness::{assert_has, fixture, folder, run};
use crate::home_harness::{Home, open};

fn opened(home: &Home, link: &str) -> Value {
    home.json("/do/card", json!({ "link": link.split_once('#').unwrap().1 }))
}

fn stored_links() -> Vec<Value> {
    serde_json::from_slice(&fixture("links-v1.json")).unwrap()
}

#[test]
fn a_link_of_every_format_opens_its_card() {
    let folder = folder();
    let home = open(&folder);
    for stored in stored_links() {
        let card = opened(&home, &format!("{}.", stored["link"].as_str().unwrap()));
        stored["card"].as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&card[key], value));
    }
}

#[test]
fn a_link_that_is_cut_or_changed_opens_no_other_card() {
    let folder = folder();
    let (home, stored) = (open(&folder), stored_links());
    let link = stored[1]["link"].as_str().unwrap();
    let cut = (link.find('#').unwrap() + 1..link.len()).map(|end| link[..end].to_owned());
    let words_end = link.find("&card").unwrap();
    let shortened = (1..12).map(|lost| format!("{}{}", &link[..words_end - lost], &link[words_end..]));
    for damaged in cut.chain(shortened).chain([link.replace("card=6", "card=7")]) {
        assert_eq!(opened(&home, &damaged)["code"], "link-damaged", "{damaged}");
    }
    assert_eq!(opened(&home, &link.replace("v=1", "v=2"))["code"], "link-newer-format");
}

#[test]
fn each_link_opens_the_card_that_is_judged_and_gives_no_clue_away() {
    let list = String::from_iter((1..=30).map(|number| format!("riddle {number} = 答案 #{number} & more\n")));
    let folder = folder().with("list.txt", list);
    let home = open(&folder);
    for cards in
        ["bingo75", "bingo90", "bingo30", "--words list.txt --size 4", "--words list.txt --free-centre"]
    {
        let made = folder.run(&format!("cards {cards} --count 7 --site bingo.example --format json")).json();
        for card in made["cards"].as_array().unwrap() {
            let linked = opened(&home, card["link"].as_str().unwrap());
            assert_eq!((&linked["rows"], &linked["serial"]), (&card["rows"], &card["serial"]), "{cards}");
            assert!(!linked.to_string().contains("riddle"));
        }
    }
}

#[test]
fn a_site_s_address_may_be_that_of_any_of_its_pages() {
    let links = |site: &str| run(&format!("cards --deck F7QM-3XWF --count 1 --site '{site}'"));
    for site in
        ["bingo.example/a", " HTTPS://bingo.example/a/ ", "https://bingo.example/a/host.html?night=x#token=1"]
    {
        assert_eq!(links(site).ok(), "Card 1: https://bingo.example/a/card.html#v=1&deck=F7QM-3XWF&card=1\n");
    }
    for site in ["javascript:alert(1)", "file:///a/index.html", "my site", "bingo", "me@bingo.example", ""] {
        links(site).refuses(&["no site's address"]);
    }
}

#[test]
fn a_host_s_links_go_on_from_the_last_and_play_in_every_game() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.post("links", json!({ "site": "bingo.example" })).refuses(409, "hall-no-paper");
    hall.post("links", json!({ "site": "bingo.example", "more": 1001 })).refuses(400, "link-too-many");
    let serials = |body: Value| {
        Vec::from_iter(
            hall.act("links", body)["links"].as_array().unwrap().iter().map(|own| own["serial"].clone()),
        )
    };
    assert_eq!(serials(json!({ "site": "bingo.example", "more": 3 })), [1, 2, 3]);
    assert_eq!(serials(json!({ "site": "bingo.example", "more": "2" })), [4, 5]);
    assert_eq!(serials(json!({ "site": "bingo.example" })), [1, 2, 3, 4, 5]);
    for _ in 0..4 {
        hall.act("games", json!({}));
        assert_eq!(hall.get("/api/cards/5").json()["in_game"], true);
        assert_has(&hall.get("/api/cards/6").body, &["no game has that card"]);
        hall.act("games/end", json!({}));
    }
}
