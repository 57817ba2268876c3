//! Tickets that aren't ours, and a night with no plan.

use super::*;
use crate::bingo::{Pack, Variant};
use crate::night::receipt::Receipt;

fn just_calling(variant: Variant) -> Host {
    let mut host = Host::new();
    let night = Night::new(Pack::of_numbers(variant, &mut host.chance).unwrap());
    host.night = night.just_calling(&mut host.chance).unwrap();
    host
}

fn receipt(host: &Host) -> Value {
    json!(Receipt::of(host.game(), ""))
}

#[test]
fn a_night_with_no_plan_has_no_cards_and_plays_its_last_game_again() {
    let mut host = just_calling(Variant::Bingo75);
    assert!(host.game().serials().is_empty());
    host.ask("games/change", json!({ "pattern": "x", "cage": true }));
    host.call(&[1]);
    host.not_now("games/change", json!({ "pattern": "line" }), "night-draw-begun");
    host.press("games/end");
    host.press("games");
    let game = host.game();
    assert_eq!((game.number, game.stage().pattern.name(), game.is_from_cage()), (2, "x", true));
}

#[test]
fn a_winner_by_name_is_in_the_receipt_and_so_is_each_correction() {
    let mut host = Host::with_cage();
    host.press("games");
    host.not_now("winners", json!({ "names": ["Table 4"] }), "night-no-balls-out");
    host.call(&TOP_ROW);
    host.invalid("winners", json!({ "names": [" "] }), "night-no-name");
    host.ask("winners", json!({ "names": [" Table  4", "Table 4", "Mo"], "serials": [1] }));
    assert_eq!(host.game().round().winner_count(), 3);
    host.ask("winners/dismiss", json!({ "name": "Mo" }));
    host.ask("winners/dismiss", json!({ "serial": 1 }));
    host.not_now("calls/undo", json!({}), "night-winner-needs-ball");
    host.press("games/end");
    host.ask("winners/mend", json!({ "game": 1, "stage": 1, "change": { "add_name": "Ann" } }));

    let mut written = receipt(&host);
    let named = json!([{ "name": "Table 4", "call": 5 }, { "name": "Ann", "call": 5 }]);
    assert_eq!(written["stages"][0]["named_winners"], named);
    assert_eq!((&written["format"], &written["abandoned"]), (&json!(3), &json!(false)));
    assert_eq!(written["corrections"].as_array().unwrap().len(), 3);
    let holds =
        |json: &Value| serde_json::from_value::<Receipt>(json.clone()).unwrap().audit(None).unwrap().holds();
    assert!(holds(&written));
    written["stages"][0]["named_winners"][0]["call"] = json!(6);
    assert!(!holds(&written));
}

#[test]
fn numbers_that_are_read_out_stop_the_balls_and_go_with_the_check() {
    let mut host = just_calling(Variant::Bingo90);
    host.press("calls");
    host.ask("calls/auto", json!({ "running": true }));
    for (number, is_read) in [("7", true), ("90", true), ("７", true), ("12", true), ("90", false)] {
        host.ask("check/number", json!({ "number": number, "is_read": is_read }));
    }
    host.press("check");
    assert_eq!(host.night.floor.check.as_ref().unwrap().read_out, [7, 12]);
    assert!(!host.night.floor.is_calling);
    assert!(host.losses("games/end", json!({})).contains("the ticket that was read out"));
    for number in ["0", "91", "263", "x"] {
        host.invalid("check/number", json!({ "number": number, "is_read": true }), "night-bad-read-out");
    }
    let mut fewest = Vec::new();
    for _ in 0..2 {
        fewest.push(host.game().fewest_numbers());
        host.press("games/next-stage");
    }
    assert_eq!((fewest, host.game().fewest_numbers(), &host.night.floor.check), (vec![5, 10], 15, &None));
    assert_eq!(just_calling(Variant::Bingo75).game().fewest_numbers(), 4);
}

#[test]
fn a_waiting_claim_is_named_before_its_game_ends_and_is_settled_by_adding_its_winner() {
    let mut host = Host::with_cage();
    host.press("games");
    host.call(&TOP_ROW);
    host.ask("check", json!({ "serial": 1 }));
    assert!(host.losses("games/end", json!({})).contains("still waiting: card 1."));
    host.ask("winners/mend", json!({ "game": 1, "stage": 1, "change": { "add": 1 } }));
    assert!(host.game().claims.is_empty() && host.game().is_won());
    assert_eq!(host.losses("games/end", json!({})), "");
}
