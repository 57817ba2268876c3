//! Starting, calling and ending games.

use super::*;

#[test]
fn the_usual_programme_is_played_to_its_end_and_then_its_last_paper_plays_again() {
    let mut host = Host::new();
    for (number, name, first) in [(1, "line", 1), (2, "x", 121), (3, "coverall", 241), (4, "line", 241)] {
        host.press("games");
        let winners = host.draw_to_a_win();
        let (game, paper) = (host.game(), Serials(first, first + 119));
        assert_eq!((game.number, game.stage().pattern.name(), game.serials()), (number, name, vec![paper]));
        assert!(game.is_won() && game.round().winners == winners);
        assert!(
            winners.iter().all(|win| paper.contains(win.serial) && usize::from(win.call) == game.balls_out())
        );
    }
    assert_eq!(Vec::from_iter(host.night.games.iter().map(|game| game.has_ended)), [true, true, true, false]);
    assert!(host.night.programme.is_empty());
}

#[test]
fn a_drawn_game_calls_every_ball_once_and_then_stops_calling() {
    let mut host = Host::new();
    host.press("games");
    host.ask("calls/auto", json!({ "running": true }));
    for _ in 0..75 {
        assert!(host.night.floor.is_calling);
        host.press("calls");
    }
    assert!(!host.night.floor.is_calling);
    assert!((1..=75).all(|ball| host.game().calls.call_of(ball).is_some()));
    host.not_now("calls", json!({}), "night-no-balls-left");
    host.press("games");
    assert_ne!(host.night.games[0].secret, host.game().secret);
}

#[test]
fn the_rooms_number_changes_the_order_but_not_the_fingerprint() {
    let play = |number: &str| {
        let mut host = Host::new();
        host.press("games");
        host.ask("games/room-number", json!({ "number": number }));
        (0..10).for_each(|_| host.press("calls"));
        (host.game().fingerprint.unwrap(), host.game().calls.clone())
    };
    let (first, other) = (play("1234"), play("1235"));
    assert_eq!(first, play("1, 234"));
    assert_eq!(first.0, other.0);
    assert_ne!(first.1, other.1);
}

#[test]
fn nothing_is_played_without_a_game() {
    let mut host = Host::new();
    for _ in ["before the first", "after one has ended"] {
        for route in ["calls", "calls/undo", "games/next-stage", "games/end", "games/put-back"] {
            host.not_now(route, json!({}), "night-no-game");
        }
        host.not_now("winners", json!({ "serials": [1] }), "night-no-game");
        host.not_now("winners/dismiss", json!({ "serial": 1 }), "night-no-game");
        host.not_now("calls/auto", json!({ "running": true }), "night-no-game");
        host.press("games");
        host.press("games/end");
    }
}

#[test]
fn nobody_steers_a_drawn_game() {
    let mut host = Host::new();
    host.press("games");
    host.not_now("calls", json!({ "ball": 9 }), "night-draws-own-balls");
    for number in ["", "12a", &"1".repeat(31)] {
        host.invalid("games/room-number", json!({ "number": number }), "night-bad-room-number");
    }
    host.ask("games/room-number", json!({ "number": "7" }));
    host.not_now("games/room-number", json!({ "number": "8" }), "night-room-number-closed");
    host.not_now("games/put-back", json!({}), "night-draw-begun");
    host.press("calls");
    host.not_now("calls/undo", json!({}), "night-drawn-ball-stands");
    host.not_now("games", json!({}), "night-game-open");
}

#[test]
fn a_cage_game_takes_each_real_ball_once_and_can_take_it_back() {
    let mut host = Host::with_cage();
    host.press("games");
    assert_eq!(host.game().fingerprint, None);
    host.not_now("calls/undo", json!({}), "night-no-balls-out");
    host.not_now("calls/auto", json!({ "running": true }), "night-cage-not-automatic");
    host.not_now("games/room-number", json!({ "number": "7" }), "night-room-number-closed");
    host.invalid("calls", json!({}), "night-cage-needs-ball");
    host.call(&[9]);
    for ball in [0, 9, 76, 256 + 10] {
        host.invalid("calls", json!({ "ball": ball }), "night-bad-ball");
    }
    let before = host.night.clone();
    host.call(&[10]);
    assert_eq!(host.game().calls.balls(), [9, 10]);
    host.press("calls/undo");
    assert_eq!(host.night.games, before.games);
}

#[test]
fn a_game_that_is_put_back_leaves_the_night_as_it_was() {
    let mut host = Host::new();
    let before = host.night.clone();
    host.press("games");
    assert_eq!(host.planned(), [["x"], ["coverall"]]);
    host.press("games/put-back");
    assert_eq!(host.night, before);
}

#[test]
fn a_plan_that_cannot_be_played_is_refused_whether_started_or_planned() {
    let drawn = |grid: &[&str]| json!({ "pattern": { "name": "Mine", "shapes": [{ "grid": grid }] } });
    let mut host = Host::new();
    for (plan, code) in [
        (json!({ "pattern": "lien" }), "night-unknown-pattern"),
        (json!({ "prize": "Wine" }), "night-stages-or-pattern"),
        (json!({ "stages": [] }), "night-stage-count"),
        (json!({ "stages": vec![json!({ "pattern": "line" }); 6] }), "night-stage-count"),
        (json!({ "pattern": "line", "prize": "x".repeat(81) }), "night-bad-text"),
        (json!({ "paper": [0, 5] }), "night-bad-serials"),
        (json!({ "paper": [5, 4] }), "night-bad-serials"),
        (json!({ "paper": [1, 100_001] }), "night-bad-serials"),
        (json!({ "paper": [999_999, 1_000_001] }), "night-bad-serials"),
        (drawn(&["XXXXX"]), "night-bad-grid"),
        (drawn(&["....."; 5]), "night-bad-pattern"),
    ] {
        host.invalid("programme", json!({ "games": [{}, plan] }), code);
        host.invalid("games", plan, code);
    }
    host.invalid("programme", json!({ "games": vec![json!({}); 51] }), "night-too-many-planned");
}
