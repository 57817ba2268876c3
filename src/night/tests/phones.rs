//! Players who join, claim, and are removed.

use super::*;
use crate::night::Standing;

/// The first player's first card.
const ANN: u32 = 1_000_003;

fn join(name: &str, cards: u32) -> Action {
    Action::Join { name: name.into(), cards }
}

fn claim(player: u32) -> Action {
    Action::Claim { player, serial: None }
}

fn stand(id: u32, standing: Standing) -> Action {
    Action::Standing { ids: vec![id], standing }
}

/// A cage game for a line and then a full card, in which Ann has claimed her top row.
fn with_a_claim() -> Host {
    let mut host = Host::with_cage();
    host.act(join("Ann", 1));
    host.ask("games", json!({ "stages": [{ "pattern": "line" }, { "pattern": "coverall" }] }));
    let rows = host.night.pack.deck().card(ANN).unwrap().rows();
    host.call(&Vec::from_iter(rows[0].iter().filter_map(|square| square.number())));
    host.act(claim(1));
    assert_eq!(host.game().claims, [ANN]);
    host
}

#[test]
fn each_player_has_their_own_serials_and_secret() {
    let mut host = Host::new();
    host.act(join("  Ann   Lee ", 2));
    host.act(join("Bo", 1));
    let [ann, bo] = &host.night.players[..] else { panic!("two joined") };
    assert_eq!((ann.serials(), bo.serials()), (Serials(ANN, ANN + 1), Serials(ANN + 6, ANN + 6)));
    assert_ne!(ann.secret, bo.secret);
    let holders =
        [1, ANN + 1, ANN + 2, ANN + 6, ANN + 12].map(|serial| Some(&*host.night.holder(serial)?.name));
    assert_eq!(holders, [None, Some("Ann Lee"), None, Some("Bo"), None]);
}

#[test]
fn joining_needs_a_name_a_fair_number_of_cards_and_an_open_door() {
    let mut host = Host::new();
    host.refuses(join(" ", 1), Refusal::Invalid, "night-no-name");
    host.refuses(join(&"a".repeat(31), 1), Refusal::Invalid, "night-bad-text");
    host.refuses(join("Ann\u{202e}", 1), Refusal::Invalid, "night-bad-text");
    host.refuses(join("Ann", 0), Refusal::Invalid, "night-too-many-cards");
    host.refuses(join("Ann", 3), Refusal::Invalid, "night-too-many-cards");
    host.ask("settings", json!({ "joining": false }));
    host.refuses(join("Ann", 1), Refusal::NotAllowed, "night-joining-closed");
}

#[test]
fn a_player_let_in_during_a_game_starts_with_the_next() {
    let mut host = Host::new();
    host.ask("settings", json!({ "approval": true }));
    host.act(join("Ann", 1));
    host.press("games");
    host.refuses(claim(1), Refusal::NotAllowed, "night-not-playing");
    host.act(stand(1, Standing::Playing));
    host.refuses(claim(1), Refusal::NotNow, "night-joined-late");
    host.press("games/end");
    host.press("games");
    assert_eq!(host.game().serials(), [Serials(121, 240), Serials(ANN, ANN)]);
}

#[test]
fn only_a_true_claim_stops_the_caller() {
    let mut host = Host::new();
    host.act(join("Ann", 1));
    host.press("games");
    host.ask("calls/auto", json!({ "running": true }));
    while host.game().wins(&[Serials(ANN, ANN)]).is_empty() {
        let before = host.night.clone();
        host.act(claim(1));
        assert!(host.night.floor.is_calling && host.night == before);
        host.press("calls");
    }
    host.act(claim(1));
    assert!(!host.night.floor.is_calling);
    host.not_now("calls/auto", json!({ "running": true }), "night-claim-waiting");
}

#[test]
fn a_claim_counts_once_and_holds_the_stage_until_it_is_answered() {
    let mut host = with_a_claim();
    host.act(claim(1));
    assert_eq!(host.game().claims, [ANN]);
    host.not_now("games/next-stage", json!({}), "night-claim-waiting");
    host.act(Action::Accept { serials: vec![ANN], names: Vec::new() });
    host.act(claim(1));
    assert!(host.game().claims.is_empty() && host.game().is_winner(ANN));
}

#[test]
fn nobody_claims_for_another() {
    let mut host = with_a_claim();
    host.act(join("Bo", 1));
    host.refuses(Action::Claim { player: 2, serial: Some(ANN) }, Refusal::NotAllowed, "night-not-your-card");
    host.refuses(claim(0), Refusal::NotAllowed, "night-not-playing");
    host.refuses(claim(3), Refusal::NotAllowed, "night-not-playing");
}

#[test]
fn a_dismissed_claim_cannot_be_made_again_but_the_host_can_relent() {
    let mut host = with_a_claim();
    host.act(Action::Dismiss { serial: Some(ANN), name: None });
    host.act(claim(1));
    assert!(host.game().claims.is_empty() && host.game().was_dismissed(ANN));
    host.act(Action::Accept { serials: vec![ANN], names: Vec::new() });
    assert!(host.game().is_winner(ANN) && !host.game().was_dismissed(ANN));
}

#[test]
fn undo_drops_a_claim_only_with_the_ball_that_it_needs() {
    let mut host = with_a_claim();
    let spare = (1..=75).find(|&ball| host.game().calls.call_of(ball).is_none()).unwrap();
    host.call(&[spare]);
    host.press("calls/undo");
    assert_eq!(host.game().claims, [ANN]);
    host.press("calls/undo");
    assert!(host.game().claims.is_empty() && !host.game().was_dismissed(ANN));
}

#[test]
fn a_removed_player_stays_in_the_terms_but_cannot_win_until_let_back() {
    let mut host = with_a_claim();
    host.act(stand(1, Standing::Removed));
    assert!(host.game().claims.is_empty() && host.game().has_card(ANN));
    host.refuses(claim(1), Refusal::NotAllowed, "night-not-playing");
    host.not_now("winners", json!({ "serials": [ANN] }), "night-card-not-in-game");
    host.act(stand(1, Standing::Playing));
    host.act(claim(1));
    assert_eq!(host.game().claims, [ANN]);
}

#[test]
fn a_removed_player_is_left_out_of_the_next_game() {
    let mut host = with_a_claim();
    host.invalid("players/standing", json!({ "ids": [1, 2], "standing": "removed" }), "night-unknown-player");
    host.refuses(stand(1, Standing::Waiting), Refusal::Invalid, "night-bad-standing");
    host.act(stand(1, Standing::Removed));
    host.press("games/end");
    host.press("games");
    assert_eq!(host.game().serials(), [Serials(121, 240)]);
}
