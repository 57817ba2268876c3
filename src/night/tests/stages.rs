//! Winners on paper, stage by stage.

use super::*;

/// A cage game for a line and then the corners, in which card 1 has just completed its top row.
fn at_a_line() -> Host {
    let mut host = Host::with_cage();
    let stages = json!([{ "pattern": "line" }, { "pattern": "corners" }]);
    host.ask("games", json!({ "paper": [1, 2], "stages": stages }));
    host.call(&TOP_ROW);
    host
}

fn accept(serials: &[u32]) -> Action {
    Action::Accept { serials: serials.into(), names: Vec::new() }
}

#[test]
fn stages_share_their_balls_and_keep_their_own_winners() {
    let mut host = at_a_line();
    host.act(accept(&[1]));
    assert!(!host.game().is_won());
    host.not_now("games", json!({}), "night-game-open");
    host.press("games/next-stage");
    assert!(!host.game().is_winner(1));
    host.refuses(accept(&[1]), Refusal::NotNow, "night-not-won");
    host.call(&[6, 71]);
    host.act(accept(&[1]));
    let rounds =
        Vec::from_iter(host.game().rounds.iter().map(|round| (round.from_call, round.winners.clone())));
    assert_eq!(rounds, [(0, vec![Winner { serial: 1, call: 5 }]), (5, vec![Winner { serial: 1, call: 7 }])]);
    assert!(host.game().is_won());
    host.not_now("games/next-stage", json!({}), "night-last-stage");
}

#[test]
fn a_late_win_keeps_the_call_that_completed_it() {
    let mut host = at_a_line();
    assert!(!host.game().is_late(Winner { serial: 1, call: 5 }));
    host.call(&[1]);
    assert!(host.game().is_late(Winner { serial: 1, call: 5 }));
    host.act(accept(&[1]));
    assert_eq!(host.game().round().winners, [Winner { serial: 1, call: 5 }]);
}

#[test]
fn a_win_from_before_its_stage_is_not_late_until_the_next_ball() {
    let mut host = at_a_line();
    host.call(&[6, 71, 1]);
    host.press("games/next-stage");
    assert_eq!(host.game().wins(&[Serials(1, 1)]), [Winner { serial: 1, call: 7 }]);
    assert!(!host.game().is_late(Winner { serial: 1, call: 7 }));
    host.call(&[2]);
    assert!(host.game().is_late(Winner { serial: 1, call: 7 }));
}

#[test]
fn one_bad_card_refuses_all_that_came_with_it() {
    let mut host = at_a_line();
    host.refuses(accept(&[1, 2]), Refusal::NotNow, "night-not-won");
    host.refuses(accept(&[1, 3]), Refusal::NotNow, "night-card-not-in-game");
    host.refuses(accept(&[1; 201]), Refusal::Invalid, "night-too-many-winners");
}

#[test]
fn a_card_accepted_twice_wins_once() {
    let mut host = at_a_line();
    host.act(accept(&[1, 1]));
    host.act(accept(&[1]));
    assert_eq!(host.game().round().winners, [Winner { serial: 1, call: 5 }]);
}

#[test]
fn a_winners_ball_is_undone_only_once_the_winner_is_withdrawn() {
    let mut host = at_a_line();
    host.act(accept(&[1]));
    host.not_now("calls/undo", json!({}), "night-winner-needs-ball");
    host.act(Action::Dismiss { serial: Some(1), name: None });
    host.press("calls/undo");
    assert_eq!(host.game().calls.balls(), &TOP_ROW[..4]);
    host.refuses(accept(&[1]), Refusal::NotNow, "night-not-won");
}

#[test]
fn undoing_into_an_earlier_stage_keeps_the_start_of_this_one_and_spares_its_winner() {
    let mut host = at_a_line();
    host.act(accept(&[1]));
    host.call(&[1]);
    host.press("games/next-stage");
    host.press("calls/undo");
    assert_eq!(host.game().round().from_call, 6);
    host.not_now("calls/undo", json!({}), "night-winner-needs-ball");
}

#[test]
fn a_further_line_on_the_last_ball_is_on_time() {
    let mut host = Host::with_cage();
    host.press("games");
    let card = host.game().pack.deck().card(1).unwrap();
    let second_row = Vec::from_iter(card.rows()[1].iter().filter_map(|square| square.number()));
    let win = Winner { serial: 1, call: 5 };
    host.call(&TOP_ROW);
    host.call(&second_row[..4]);
    assert!(host.game().is_late(win));
    host.call(&second_row[4..]);
    assert!(!host.game().is_late(win));
}
