//! `drawhall simulate` on one thread, side by side with two plain baselines, and on two threads.

mod common;

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

use common::{at_least, at_most, drawhall, median_of};
use drawhall::Chance;
use drawhall::bingo::{Deck, Variant};
use serde_json::Value;

/// A fast generator, so that the baselines are slow only by their method.
struct SplitMix(u64);

impl SplitMix {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d049bb133111eb);
        (((mixed >> 32) * bound as u64) >> 32) as usize
    }

    fn shuffle(&mut self, items: &mut [u8]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

#[inline(never)]
fn finish(card: &[[u8; 5]; 5], call_of: &[u8; 256]) -> u8 {
    let (mut first, mut columns, mut diagonals) = (u8::MAX, [0; 5], [0; 2]);
    for (row, balls) in card.iter().enumerate() {
        let mut last = 0;
        for (column, &ball) in balls.iter().enumerate() {
            let call = call_of[usize::from(ball)];
            last = last.max(call);
            columns[column] = call.max(columns[column]);
            if column == row {
                diagonals[0] = call.max(diagonals[0]);
            }
            if column == 4 - row {
                diagonals[1] = call.max(diagonals[1]);
            }
        }
        first = first.min(last);
    }
    columns.into_iter().chain(diagonals).fold(first, u8::min)
}

/// The call-number method in plain scalar code, a card at a time. Returns cards a second.
fn scalar_bingo() -> f64 {
    const GAMES: usize = 30_000;
    let deck = Deck::random(Variant::Bingo, &mut Chance::new("bench", b""));
    let squares = |card: drawhall::bingo::Card| {
        let rows = card.rows();
        std::array::from_fn(|row| std::array::from_fn(|column| rows[row][column].number().unwrap()))
    };
    let cards: Vec<[[u8; 5]; 5]> = deck.cards(1..=1000).map(|(_, card)| squares(card)).collect();
    let (mut generator, mut call_of): (_, [u8; 256]) = (SplitMix(1), std::array::from_fn(|ball| ball as u8));
    let (started, mut total) = (Instant::now(), 0);
    for _ in 0..GAMES {
        generator.shuffle(&mut call_of[1..=75]);
        let first = cards.iter().map(|card| u32::from(finish(card, &call_of))).min().unwrap();
        total += black_box(first);
    }
    assert!((f64::from(total) / GAMES as f64 - 13.35).abs() < 0.2);
    (GAMES * cards.len()) as f64 / started.elapsed().as_secs_f64()
}

/// Shuffles a list and compares sets. Returns lines a second.
fn shuffled_lottery() -> f64 {
    const LINES: usize = 3_000_000;
    let (mut generator, mut reds) = (SplitMix(1), Vec::from_iter(1..=33));
    let (drawn, started, mut winners) = (HashSet::<u8>::from_iter(1..=6), Instant::now(), 0.0);
    for _ in 0..LINES {
        generator.shuffle(&mut reds);
        let hits = reds[..6].iter().filter(|red| drawn.contains(red)).count();
        winners += f64::from(u8::from(generator.below(16) == 0 || hits >= 4));
    }
    assert!((winners / LINES as f64 - 0.0671).abs() < 0.001);
    LINES as f64 / started.elapsed().as_secs_f64()
}

/// The whole command's rate of `work`, once `check` has passed its answer.
fn rate(flags: &str, work: f64, check: fn(&Value) -> bool) -> f64 {
    let run = median_of(3, || {
        drawhall(&Vec::from_iter(format!("simulate {flags} --seed 1 --format json").split(' ')))
    });
    assert!(check(&serde_json::from_str(&run.stdout).unwrap()));
    work / run.seconds
}

fn is_near(figure: &Value, expected: f64, tolerance: f64) -> bool {
    (figure.as_f64().unwrap() / expected - 1.0).abs() < tolerance
}

fn main() {
    let best_of_three = |baseline: fn() -> f64| (0..3).map(|_| baseline()).fold(0.0, f64::max);
    type Case = (&'static str, &'static str, f64, fn(&Value) -> bool, Option<(f64, f64)>);
    let cases: [Case; 3] = [
        (
            "one card, games",
            "bingo --games 200000000",
            2e8,
            |json| is_near(&json["mean_calls"], 43.545581, 1e-4),
            None,
        ),
        (
            "1,000 cards, cards",
            "bingo --cards 1000 --games 3000000",
            3e9,
            |json| is_near(&json["mean_calls"], 13.3536, 1e-3),
            Some((best_of_three(scalar_bingo), 20.0)),
        ),
        (
            "quick picks, lines",
            "ssq --lines 500000000 --games 1",
            5e8,
            |json| is_near(&json["tiers"][5]["lines"], 5e8 * 1_043_640.0 / 17_721_088.0, 1e-3),
            Some((best_of_three(shuffled_lottery), 10.0)),
        ),
    ];
    for (name, flags, work, check, baseline) in cases {
        let one = rate(&format!("{flags} --threads 1"), work, check);
        println!("{name}: {:.0} million a second on one thread", one / 1e6);
        if let Some((plain, target)) = baseline {
            at_least(&format!("  times the baseline's {:.1} million", plain / 1e6), one / plain, target);
        }
        at_least("  two threads against one", rate(&format!("{flags} --threads 2"), work, check) / one, 1.8);
        for instructions in ["avx2", "portable"] {
            println!(
                "  {instructions}: {:.0} million",
                rate(&format!("{flags} --threads 1 --instructions {instructions}"), work, check) / 1e6
            );
        }
    }
    for pattern in ["line", "corners", "x", "coverall", "two-lines"] {
        let run = median_of(3, || drawhall(&["odds", "bingo75", "--cards", "1000", "--pattern", pattern]));
        assert!(run.stdout.contains(": exact"));
        at_most(&format!("exact odds of 1,000 cards, {pattern}, seconds"), run.seconds, 2.0);
    }
}
