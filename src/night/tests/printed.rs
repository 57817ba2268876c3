//! Printed paper stays what it is, whatever happens to the plan.

use super::*;

impl Host {
    pub(super) fn count(&mut self, count: u32) {
        self.ask("paper/count", json!({ "count": count, "is_final": true }));
    }

    pub(super) fn print(&mut self) {
        let (record, planned) =
            (self.night.printed_deck(&self.night.pack), self.night.with_own_paper().unwrap());
        self.act(Action::Print { record, ranges: planned.planned_paper() });
    }

    /// What an action would lose, in words.
    pub(super) fn losses(&mut self, route: &str, body: Value) -> String {
        let next = self.night.after(action(route, body), &mut self.chance).unwrap();
        Vec::from_iter(self.night.losses(&next).iter().map(Message::to_string)).join(" ")
    }
}

fn printed(count: u32) -> Host {
    let mut host = Host::new();
    host.count(count);
    host.print();
    host
}

#[test]
fn paper_stays_with_its_game_s_number() {
    let mut host = printed(200);
    let remove = json!({ "id": host.night.programme[1].id });
    assert_eq!(host.losses("plan/remove", remove.clone()), "");
    host.ask("plan/remove", remove.clone());
    host.not_now("plan/remove", remove, "night-plan-gone");
    host.press("plan/add");
    host.press("plan/add");
    host.print();
    assert_eq!(host.planned(), [["line"], ["coverall"], ["line"], ["line"]]);
    assert_eq!(
        host.planned_serials(),
        [Serials(1, 200), Serials(201, 400), Serials(401, 600), Serials(601, 800)]
    );
}

#[test]
fn the_count_sold_is_the_first_of_each_game_s_paper() {
    let mut host = printed(600);
    assert_eq!(host.losses("paper/count", json!({ "count": 360, "is_final": true })), "");
    host.count(360);
    assert_eq!(host.planned_serials(), [Serials(1, 360), Serials(601, 960), Serials(1201, 1560)]);
    host.press("games");
    host.press("games/end");
    host.count(400);
    assert_eq!(host.planned_serials(), [Serials(601, 1000), Serials(1201, 1600)]);
}

#[test]
fn an_edit_names_the_paper_that_it_voids() {
    let mut host = printed(100);
    let more = host.losses("paper/count", json!({ "count": 150, "is_final": true }));
    assert!(more.ends_with("cards 101 to 200 for game 2, cards 201 to 300 for game 3."), "{more}");
    let overlap = json!({ "id": host.night.programme[0].id, "first": "1", "last": "101" });
    assert!(host.losses("plan/serials", overlap).ends_with(": cards 101 to 200 for game 2."));
    assert!(host.losses("settings", json!({ "game": "bingo75" })).contains("cards 1 to 100 for game 1"));
    assert_eq!(host.losses("settings", json!({ "deck": DECK })), "");

    host.count(150);
    host.count(100);
    assert!(host.night.unplayed_paper().all(|printed| !host.night.voids(printed)));
}

#[test]
fn a_deck_from_elsewhere_has_the_first_count_that_is_given_for_it() {
    for is_code_first in [true, false] {
        let mut host = Host::new();
        if !is_code_first {
            host.count(60);
        }
        host.ask("settings", json!({ "deck": DECK }));
        if is_code_first {
            host.ask("paper/count", json!({ "count": "6", "is_final": false }));
            host.count(60);
        }
        host.count(36);
        assert_eq!(host.planned_serials(), [Serials(1, 36), Serials(61, 96), Serials(121, 156)]);
        host.press("paper/forget");
        host.count(36);
        assert_eq!(host.planned_serials()[1], Serials(37, 72));
    }
}

#[test]
fn a_count_is_a_whole_number() {
    let mut host = Host::new();
    for count in [json!("-5"), json!(2.5), json!(""), json!("1,5"), json!(100_001)] {
        host.invalid("paper/count", json!({ "count": count, "is_final": true }), "night-bad-count");
    }
    host.ask("paper/count", json!({ "count": "１,000", "is_final": true }));
    assert_eq!(host.planned_serials()[1], Serials(1001, 2000));
}

#[test]
fn going_back_to_a_printed_deck_brings_its_serials_back() {
    let mut host = printed(20);
    assert!(host.losses("paper/count", json!({ "count": 0, "is_final": true })).contains("cards 1 to 20"));
    host.ask("settings", json!({ "game": "bingo90" }));
    host.ask("settings", json!({ "deck": DECK }));
    assert_eq!(host.planned_serials(), [Serials(1, 20), Serials(21, 40), Serials(41, 60)]);
    host.ask("plan/add", json!({ "at": 1, "paper": [41, 60] }));
    assert_eq!(host.planned_serials()[2..], [Serials(41, 60), Serials(1, 60)]);
}
