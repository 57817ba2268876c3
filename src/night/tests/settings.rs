//! The host's choices, and changes of deck.

use super::*;
use crate::bingo::Variant;
use crate::night::Settings;

fn with_own_programme() -> Host {
    let mut host = Host::new();
    let game = json!({ "pattern": "corners", "prize": "Wine", "paper": [7, 9] });
    host.ask("programme", json!({ "games": [game] }));
    host
}

#[test]
fn a_setting_that_is_left_out_stays() {
    let mut host = Host::new();
    host.ask("settings", json!({ "title": " Spring  Fair ", "pace": 120 }));
    host.act(Action::switch_phones_on(true));
    host.act(Action::switch_phones_on(false));
    let expected = Settings { title: "Spring Fair".into(), pace: 120, phones: true, ..Settings::default() };
    assert_eq!(host.night.settings, expected);
}

#[test]
fn one_bad_setting_refuses_them_all() {
    let mut host = Host::new();
    for (changes, code) in [
        (json!({ "title": "Fair", "pace": 0 }), "night-out-of-range"),
        (json!({ "pace": 121 }), "night-out-of-range"),
        (json!({ "cards_per_player": 7 }), "night-out-of-range"),
        (json!({ "title": "a\u{7}" }), "night-bad-text"),
        (json!({ "title": "Fair", "deck": "F7QM-3XWG" }), "night-bad-deck"),
        (json!({ "game": "bingo99" }), "night-unknown-game"),
        (json!({ "game": "bingo75", "deck": DECK }), "night-deck-or-game"),
    ] {
        host.invalid("settings", changes, code);
    }
}

#[test]
fn the_programme_moves_to_another_kind_with_the_same_grid() {
    let mut host = with_own_programme();
    host.ask("settings", json!({ "game": "bingo" }));
    assert_eq!((host.planned(), host.planned_serials()), (vec![vec!["corners"]], vec![Serials(7, 9)]));
    let stage = &host.night.programme[0].stages[0];
    assert_eq!((stage.pattern.variant(), &*stage.prize), (Variant::Bingo, "Wine"));
}

#[test]
fn another_grid_starts_from_its_usual_programme() {
    let mut host = with_own_programme();
    host.ask("settings", json!({ "game": "bingo90" }));
    assert_eq!(host.night.variant(), Variant::Bingo90);
    assert_eq!(host.planned(), [["line", "two-lines", "coverall"]; 3]);
    host.ask("settings", json!({ "deck": DECK }));
    let usual = Host::new();
    assert_eq!((host.planned(), host.planned_serials()), (usual.planned(), usual.planned_serials()));
}

#[test]
fn a_pattern_that_a_free_centre_would_win_at_once_is_not_carried_over() {
    let mut host = Host::new();
    host.ask("settings", json!({ "game": "bingo" }));
    let shapes = json!([{ "grid": [".....", ".....", "..X..", ".....", "....."] }]);
    host.ask("programme", json!({ "games": [{ "pattern": { "name": "Centre", "shapes": shapes } }] }));
    host.ask("settings", json!({ "game": "bingo75" }));
    assert_eq!(host.planned(), [["line"], ["x"], ["coverall"]]);
}

#[test]
fn a_game_keeps_the_deck_and_the_source_of_balls_that_it_began_with() {
    let mut host = Host::new();
    host.press("games");
    host.not_now("settings", json!({ "game": "bingo75" }), "night-deck-in-use");
    host.ask("settings", json!({ "deck": DECK, "cage": true }));
    assert!(!host.game().is_from_cage());
    host.press("games/end");
    host.ask("settings", json!({ "game": "bingo90" }));
    host.press("games");
    let kinds =
        Vec::from_iter(host.night.games.iter().map(|game| (game.pack.variant(), game.is_from_cage())));
    assert_eq!(kinds, [(Variant::Bingo75, false), (Variant::Bingo90, true)]);
}
