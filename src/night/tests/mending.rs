//! Slips, and how they are mended.

use super::*;
use crate::night::receipt::Receipt;

fn two_stages() -> Host {
    let mut host = Host::with_cage();
    host.ask(
        "games",
        json!({ "stages": [{ "pattern": "line", "prize": "Ham" }, { "pattern": "horizontal" }] }),
    );
    host
}

fn mend(host: &mut Host, change: Value) {
    host.ask("winners/mend", json!({ "game": 1, "stage": 1, "change": change }));
}

#[test]
fn a_winner_by_a_wrong_ball_can_be_withdrawn_after_going_on() {
    let mut host = two_stages();
    host.call(&TOP_ROW);
    host.ask("winners", json!({ "serials": [1] }));
    host.press("games/next-stage");
    host.not_now("calls/undo", json!({}), "night-winner-needs-ball");
    mend(&mut host, json!({ "withdraw": 1 }));
    host.press("calls/undo");
    host.press("games/previous-stage");
    assert_eq!((host.game().rounds.len(), host.game().round().winners.len()), (1, 0));
}

#[test]
fn corrections_after_the_game_are_in_its_receipt() {
    let mut host = two_stages();
    host.call(&TOP_ROW);
    host.press("games/end");
    host.not_now("winners/mend", json!({ "game": 1, "stage": 1, "change": { "add": "2" } }), "night-not-won");
    for change in [json!({ "add": "1" }), json!({ "prize": "Ja" }), json!({ "prize": "Jam" })] {
        mend(&mut host, change);
    }
    let receipt = Receipt::of(host.game(), "").unwrap();
    assert_eq!(
        json!(receipt)["corrections"],
        json!([
            { "change": "added", "stage": 1, "serial": 1 },
            { "change": "prize", "stage": 1, "from": "Ham", "to": "Jam" },
        ])
    );
    let audit = receipt.audit(None).unwrap();
    assert!(audit.holds() && audit.recorded.iter().any(|note| note.code() == "correction-prize"));
}

#[test]
fn mending_a_ball_in_stage_2_makes_nobody_late() {
    let mut host = two_stages();
    host.call(&TOP_ROW);
    host.call(&[1]);
    host.press("games/next-stage");
    host.press("calls/undo");
    host.call(&[2]);
    assert!(!host.game().is_late(host.game().win_of(1).unwrap()));
    host.call(&[3]);
    assert!(host.game().is_late(Winner { serial: 1, call: 5 }));
}

#[test]
fn a_card_that_was_dismissed_after_a_slip_can_claim_again() {
    let mut host = Host::with_cage();
    host.act(Action::Join { name: "Ann".into(), cards: 1 });
    host.press("games");
    let serial = host.night.players[0].serials().0;
    let card = host.night.pack.deck().card(serial).unwrap();
    let row = Vec::from_iter(card.rows()[0].iter().filter_map(|square| square.number()));
    let claim = || Action::Claim { player: 1, serial: None };
    host.call(&row);
    host.act(claim());
    host.ask("winners/dismiss", json!({ "serial": serial }));
    host.press("calls/undo");
    host.call(&row[4..]);
    host.act(claim());
    assert_eq!(host.game().claims, [serial]);

    host.ask("winners/dismiss", json!({ "serial": serial }));
    let second = Vec::from_iter(card.rows()[1].iter().filter_map(|square| square.number()));
    host.call(&second[..4]);
    host.act(claim());
    assert_eq!(host.game().claims, [0; 0]);
    host.call(&second[4..]);
    host.act(claim());
    assert_eq!(host.game().claims, [serial]);
}
