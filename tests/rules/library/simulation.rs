//! `Simulation`.

use std::sync::atomic::{AtomicU64, Ordering};

use drawhall::Fault;
use drawhall::bingo::Calls;
use drawhall::lottery::{BetForm, Payouts};
use drawhall::simulate::Simulation;

use super::*;

#[track_caller]
fn refusal<T: std::fmt::Debug>(result: Result<T, Fault>) -> &'static str {
    result.unwrap_err().cause().code()
}

#[test]
fn the_seed_alone_decides_and_progress_counts_every_game() {
    let (line, done) = (line(Variant::Bingo75), AtomicU64::new(0));
    let progress = |games| _ = done.fetch_add(games, Ordering::Relaxed);
    let play = |simulation: Simulation<'_>| simulation.bingo(&line, 1, 50_001).unwrap();
    let room = play(Simulation::new(b"a").threads(3).progress(&progress));
    assert_eq!((room.games, done.load(Ordering::Relaxed)), (50_001, 50_001));
    assert_eq!(room, play(Simulation::new(b"a")));
    assert_eq!(room, play(Simulation::new(b"a").threads(0)));
    assert_ne!(room, play(Simulation::new(b"b")));
    // The exact mean for one card.
    assert!((room.calls.value - 41.3686).abs() < 2.0 * room.calls.margin.unwrap());
    assert_eq!((room.winners.value, room.tied.value), (1.0, 0.0));
}

#[test]
fn a_deck_plays_the_cards_with_those_serials() {
    let coverall = Pattern::built_in(Variant::Bingo75, "coverall").unwrap();
    let room = Simulation::new(b"a").bingo_with_deck(&coverall, deck(), 5..=6, 200_000).unwrap();
    // Two cards tie when the last of all their balls is on both.
    let numbers = deck().cards(5..=6).flat_map(|(_, card)| card.rows().concat());
    let mut calls = Calls::new(Variant::Bingo75);
    let repeats =
        numbers.filter_map(|square| square.number()).filter(|&ball| calls.push(ball.into()).is_err());
    let shared = repeats.count() as f64;
    assert!((room.tied.value - shared / (48.0 - shared)).abs() < 0.005);
}

#[test]
fn quick_picks_win_about_as_often_as_the_odds_say() {
    let played = Simulation::new(b"a").quick_picks(&lottery("ssq"), 100, 1000, &Payouts::default()).unwrap();
    assert_eq!((played.draws, played.lines, played.cost), (1000, 100_000, money("200000")));
    let sixth = played.tiers.iter().find(|tier| tier.tier == "6").unwrap();
    assert!((sixth.expected - 100_000.0 * 1_043_640.0 / 17_721_088.0).abs() < 1e-6);
    assert!((sixth.lines as f64 - sixth.expected).abs() < 4.0 * sixth.expected.sqrt());
    assert_eq!(sixth.won, Some(money("5").times(sixth.lines)));
}

#[test]
fn a_bet_on_every_line_wins_each_jackpot_which_counts_only_once_priced() {
    let ssq = lottery("ssq");
    let every_line = BetForm::new().pool(1..=33).pool(1..=16).check(ssq.current_rules()).unwrap();
    let play = |payouts: &Payouts| Simulation::new(b"a").bet(&ssq, &every_line, 3, payouts).unwrap();
    let mut payouts = Payouts::default();
    let unpriced = play(&payouts);
    assert_eq!((unpriced.lines, unpriced.unpriced_lines), (3 * 17_721_088, 3 * 16));
    assert_eq!((unpriced.tiers[0].lines, unpriced.tiers[0].won), (3, None));
    payouts.set_amount("1", money("5000000"));
    let priced = play(&payouts);
    assert_eq!((priced.won - unpriced.won, priced.unpriced_lines), (money("15000000"), 3 * 15));
}

#[test]
fn a_room_keeps_to_its_limits() {
    let (simulation, line) = (Simulation::new(b"a"), line(Variant::Bingo75));
    assert_eq!(refusal(simulation.bingo(&line, 0, 1)), "simulate-nothing");
    assert_eq!(refusal(simulation.bingo(&line, 1, 0)), "simulate-nothing");
    assert_eq!(refusal(simulation.bingo(&line, 1_000_001, 1)), "simulate-too-many-cards");
    assert_eq!(refusal(simulation.bingo(&line, 1, 10_000_000_000_001)), "simulate-too-much");
    assert_eq!(refusal(simulation.bingo(&line, u32::MAX, u64::MAX)), "simulate-too-much");

    let with = |first, last| simulation.bingo_with_deck(&line, deck(), first..=last, 1);
    assert_eq!(refusal(with(5, 4)), "simulate-nothing");
    assert_eq!(refusal(with(0, 0)), "simulate-nothing");
    assert_eq!(refusal(with(Deck::LAST_SERIAL, Deck::LAST_SERIAL + 1)), "simulate-past-last-serial");
    assert_eq!(refusal(with(u32::MAX, u32::MAX)), "simulate-past-last-serial");
    assert_eq!(with(Deck::LAST_SERIAL, Deck::LAST_SERIAL).unwrap().games, 1);
}

#[test]
fn a_lottery_keeps_to_its_limits() {
    let (simulation, ssq, payouts) = (Simulation::new(b"a"), lottery("ssq"), Payouts::default());
    assert_eq!(refusal(simulation.quick_picks(&ssq, 0, 1, &payouts)), "simulate-nothing");
    assert_eq!(refusal(simulation.quick_picks(&ssq, u64::MAX, u64::MAX, &payouts)), "simulate-too-much");
    let two_lines = bet(&ssq, "1 2 3 4 5 6+7 8");
    assert_eq!(refusal(simulation.bet(&ssq, &two_lines, 0, &payouts)), "simulate-nothing");
    assert_eq!(refusal(simulation.bet(&ssq, &two_lines, 5_000_000_000_001, &payouts)), "simulate-too-much");
}

#[test]
fn another_games_deck_or_bet_is_refused() {
    let (simulation, bet) = (Simulation::new(b"a"), bet(&lottery("ssq"), "1 2 3 4 5 6+7"));
    assert_eq!(refusal(simulation.bingo_with_deck(&line(Variant::Bingo), deck(), 1..=5, 1)), "wrong-game");
    assert_eq!(refusal(simulation.bet(&lottery("powerball"), &bet, 1, &Payouts::default())), "wrong-game");
}
