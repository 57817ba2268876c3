//! A game's receipt holds, and no longer does once it is changed.

use super::*;
use crate::night::receipt::Receipt;
use crate::night::{Audit, Hex};

/// Ends the game, and gives its receipt as it is saved.
fn receipt_of(host: &mut Host) -> Value {
    assert!(Receipt::of(host.game(), "Fair").is_none(), "an open game's secret stays secret");
    host.press("games/end");
    serde_json::to_value(Receipt::of(host.game(), "Fair").unwrap()).unwrap()
}

fn audit(receipt: &Value, noted: Option<Hex<16>>) -> Result<Audit, Message> {
    serde_json::from_value::<Receipt>(receipt.clone()).unwrap().audit(noted)
}

fn codes(findings: &[Message]) -> Vec<&'static str> {
    findings.iter().map(Message::code).collect()
}

/// A drawn game in two stages, and the fingerprint that was on show before its first ball.
fn drawn_game(kind: &str) -> (Value, Option<Hex<16>>) {
    let mut host = Host::new();
    host.ask("settings", json!({ "game": kind }));
    host.act(Action::Join { name: "Ann".into(), cards: 2 });
    host.ask("games", json!({ "stages": [{ "pattern": "line" }, { "pattern": "coverall" }] }));
    let noted = host.game().fingerprint;
    host.ask("games/room-number", json!({ "number": "352" }));
    host.draw_to_a_win();
    host.press("games/next-stage");
    host.draw_to_a_win();
    (receipt_of(&mut host), noted)
}

#[test]
fn the_receipt_of_every_kind_of_drawn_game_holds() {
    for kind in ["bingo", "bingo75", "bingo90"] {
        let (receipt, noted) = drawn_game(kind);
        let audit = audit(&receipt, noted).unwrap();
        let mut proven = codes(&audit.proven);
        proven.dedup();
        assert_eq!(audit.failed, []);
        assert_eq!(
            proven,
            ["audit-fingerprint-holds", "audit-noted-holds", "audit-calls-follow", "audit-winner-holds"]
        );
        assert_eq!(codes(&audit.recorded), ["audit-room-number", "audit-unprovable"]);
    }
}

#[test]
fn each_change_to_a_receipt_is_named() {
    let (receipt, _) = drawn_game("bingo75");
    for (pointer, value, code) in [
        ("/number", json!(2), "audit-fingerprint-differs"),
        ("/deck", json!(DECK), "audit-fingerprint-differs"),
        ("/serials/0/1", json!(121), "audit-fingerprint-differs"),
        ("/stages/1/pattern/shapes/0/grid/0", json!(".XXXX"), "audit-fingerprint-differs"),
        ("/secret", json!("0".repeat(64)), "audit-fingerprint-differs"),
        ("/fingerprint", Value::Null, "audit-fingerprint-differs"),
        ("/secret", Value::Null, "audit-no-secret"),
        ("/game", json!("bingo"), "audit-other-game"),
        ("/room_number", json!("353"), "audit-call-differs"),
        ("/calls", json!([receipt["calls"][1], receipt["calls"][0]]), "audit-call-differs"),
        ("/calls/1", receipt["calls"][0].clone(), "audit-impossible-calls"),
        ("/stages/0/winners/0/serial", json!(121), "audit-winner-differs"),
        ("/stages/0/winners/0/call", json!(3), "audit-winner-differs"),
    ] {
        let mut changed = receipt.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        let audit = audit(&changed, None).unwrap();
        assert_eq!((audit.holds(), codes(&audit.failed).first()), (false, Some(&code)), "{pointer}");
    }
}

#[test]
fn a_sound_receipt_of_another_game_fails_against_the_noted_fingerprint() {
    let ((receipt, _), (_, noted)) = (drawn_game("bingo75"), drawn_game("bingo"));
    assert_eq!(codes(&audit(&receipt, noted).unwrap().failed), ["audit-noted-differs"]);
}

#[test]
fn what_no_night_could_have_written_is_not_audited() {
    let (mut receipt, _) = drawn_game("bingo75");
    receipt["stages"][0]["pattern"]["shapes"][0]["grid"] = json!(["X"]);
    assert_eq!(audit(&receipt, None).unwrap_err().code(), "audit-bad-pattern");
    receipt["serials"] = json!([[1, 200_001]]);
    assert_eq!(audit(&receipt, None).unwrap_err().code(), "audit-too-large");
}

#[test]
fn a_cage_game_proves_its_winner_and_any_card_that_won_sooner() {
    let mut host = Host::with_cage();
    host.ask("games", json!({ "paper": [1, 2] }));
    host.call(&TOP_ROW);
    let row = host.night.pack.deck().card(2).unwrap().rows().remove(0);
    let balls = row.iter().filter_map(|square| square.number());
    host.call(&Vec::from_iter(balls.filter(|ball| !TOP_ROW.contains(ball))));
    host.act(Action::Accept { serials: vec![2], names: Vec::new() });
    let receipt = receipt_of(&mut host);
    let found = audit(&receipt, None).unwrap();
    assert!(found.holds());
    assert_eq!(codes(&found.proven), ["audit-winner-holds", "audit-earlier-win"]);
    assert_eq!(codes(&found.recorded), ["audit-cage", "audit-unprovable"]);
    assert_eq!(codes(&audit(&receipt, Some(Hex([0; 16]))).unwrap().failed), ["audit-no-secret"]);
}

#[test]
fn a_game_ended_early_holds_and_says_so() {
    let mut host = Host::new();
    host.press("games");
    host.press("calls");
    let audit = audit(&receipt_of(&mut host), None).unwrap();
    assert!(audit.holds());
    assert_eq!(
        codes(&audit.recorded),
        ["audit-not-noted", "audit-no-room-number", "audit-abandoned", "audit-unprovable"]
    );
}
