//! Which serials are printed for which game.

use super::*;
use crate::bingo::Variant;
use crate::night::{PrintRun, PrintedDeck};

fn allot(variant: Variant, first: u32, count: u32) -> Vec<(u32, u32)> {
    Serials::allot(variant, first, count).take(3).map(|Serials(first, last)| (first, last)).collect()
}

#[test]
fn each_game_takes_the_next_cards_or_the_next_strip() {
    assert_eq!(allot(Variant::Bingo75, 5, 10), [(5, 14), (15, 24), (25, 34)]);
    assert_eq!(allot(Variant::Bingo90, 1, 12), [(1, 12), (13, 24), (25, 36)]);
    assert_eq!(allot(Variant::Bingo90, 3, 8), [(3, 10), (13, 20), (25, 32)]);
}

#[test]
fn serials_never_wrap_round_to_cards_already_printed() {
    const TOP: u32 = u32::MAX;
    for &variant in Variant::ALL {
        assert_eq!(allot(variant, TOP - 1, 10), [(TOP - 1, TOP), (TOP, TOP), (TOP, TOP)]);
    }
}

#[test]
fn only_games_still_to_come_need_paper() {
    let mut host = Host::new();
    host.press("games");
    assert_eq!(host.night.planned_paper(), [(Some(2), Serials(121, 240)), (Some(3), Serials(241, 360))]);
}

#[test]
fn paper_that_games_share_is_printed_once_without_a_game() {
    let mut host = Host::new();
    let papers = json!([[41, 50], [1, 30], null, [5, 10], [30, 40], [51, 60], [51, 60]]);
    let games = Vec::from_iter(papers.as_array().unwrap().iter().map(|paper| json!({ "paper": paper })));
    host.ask("programme", json!({ "games": games }));
    assert_eq!(
        host.night.planned_paper(),
        [(None, Serials(1, 40)), (Some(1), Serials(41, 50)), (None, Serials(51, 60))]
    );
}

#[test]
fn a_night_for_printed_cards_plans_exactly_their_paper() {
    let ranges = Vec::from_iter((1..=4).map(Some).zip(Serials::allot(Variant::Bingo75, 11, 5)));
    let run = PrintRun::new(super::pack(), Some(" Spring  Fair"), ranges.clone(), 20).unwrap();
    assert!(run.cards().map(|(_, serial, _)| serial).eq(11..=30));
    let host = Host { night: Night::for_printed(&PrintedDeck::of(&run)), ..Host::new() };
    assert_eq!((host.night.planned_paper(), &*host.night.settings.title), (ranges, "Spring Fair"));
    assert_eq!(host.planned(), [["line"], ["x"], ["coverall"], ["line"]]);
}

#[test]
fn a_print_run_keeps_to_its_limits() {
    let code = |title: &str, serials| {
        PrintRun::new(super::pack(), Some(title), vec![(None, serials)], 20).unwrap_err().code()
    };
    assert_eq!(code("", Serials(1, 21)), "print-too-many");
    assert_eq!(code("", Serials(Deck::LAST_SERIAL, Deck::LAST_SERIAL + 1)), "print-past-last-serial");
    assert_eq!(code(&"a".repeat(81), Serials(1, 1)), "print-bad-title");
}
