//! Pausing, checking and taking back.

use super::*;

#[test]
fn a_true_paper_claim_holds_the_calling_and_a_false_one_only_pauses_it() {
    let mut host = Host::new();
    host.press("games");
    host.ask("calls/auto", json!({ "running": true }));
    host.ask("check", json!({ "serial": "1" }));
    let floor = &host.night.floor;
    assert!(floor.is_paused && floor.check.is_some() && !floor.is_calling && host.game().claims.is_empty());

    while host.game().win_of(1).is_none() {
        host.press("calls");
    }
    assert_eq!(host.night.floor, Default::default());
    let seen = host.night.call_mark();
    host.ask("check", json!({ "serial": 1 }));
    assert_eq!(host.game().claims, [1]);
    assert_ne!(host.night.call_mark(), seen);
    host.not_now("calls/auto", json!({ "running": true }), "night-claim-waiting");
    host.ask("winners", json!({ "serials": [1] }));
    assert!(host.night.floor.check.is_none());
}

#[test]
fn an_undone_ball_is_known_until_the_next() {
    let mut host = Host::with_cage();
    host.press("games");
    host.call(&[3, 4]);
    host.press("calls/undo");
    assert_eq!(host.night.floor.taken_back, Some(4));
    host.call(&[5]);
    assert_eq!(host.night.floor.taken_back, None);
}

#[test]
fn a_practice_uses_up_nothing() {
    let mut host = Host::new();
    let before = host.night.clone();
    host.press("games/practice");
    host.draw_to_a_win();
    assert_eq!((host.night.next_game_number(), &host.night.programme), (1, &before.programme));
    host.press("games/end");
    assert_eq!(host.night, Night { last_id: host.night.last_id, ..before });
}

#[test]
fn a_fresh_start_keeps_the_plan_and_the_paper_and_can_be_undone() {
    let mut host = Host::new();
    let planned = (host.planned().concat().join(" "), host.planned_serials());
    host.press("games");
    host.draw_to_a_win();
    let played = host.night.clone();
    host.press("games/afresh");
    assert_eq!(
        ((host.planned().concat().join(" "), host.planned_serials()), host.night.games.len()),
        (planned, 0)
    );
    host.press("games/restore");
    assert_eq!((&host.game().calls, &host.game().rounds), (&played.games[0].calls, &played.games[0].rounds));
    assert_eq!(host.night.programme, played.programme);
    host.press("games/afresh");
    host.press("games");
    host.not_now("games/restore", json!({}), "night-nothing-set-aside");
}
