//! `drawhall simulate` on one thread, side by side with two plain baselines, and on two threads.

mod common;

use std::hint::black_box;
use std::time::Instant;

use common::{at_least, at_most, drawhall, measure, median_of};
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

/// Draws reds into a bit mask until it holds six, and counts the hits with a mask. Returns lines a second.
fn bit_mask_lottery() -> f64 {
    const LINES: u32 = 50_000_000;
    // Hidden from the optimiser, as a real draw would be.
    let (drawn_reds, drawn_blue) = black_box((0b11_1111_u64, 0));
    let (mut generator, mut by_match, started) = (SplitMix(1), [[0_u32; 2]; 7], Instant::now());
    for _ in 0..LINES {
        let (mut reds, mut count) = (0_u64, 0);
        while count < 6 {
            let ball = 1 << generator.below(33);
            count += u32::from(reds & ball == 0);
            reds |= ball;
        }
        let has_blue = generator.below(16) == drawn_blue;
        by_match[(reds & drawn_reds).count_ones() as usize][usize::from(has_blue)] += 1;
    }
    let seconds = started.elapsed().as_secs_f64();
    // The fifth and sixth prizes, each within about six standard deviations of its exact share.
    let fifth = by_match[4][0] + by_match[3][1];
    let sixth = by_match[2][1] + by_match[1][1] + by_match[0][1];
    for (lines, ways, tolerance) in [(fifth, 137_475.0, 0.01), (sixth, 1_043_640.0, 0.0035)] {
        assert!((f64::from(lines) / f64::from(LINES) / (ways / 17_721_088.0) - 1.0).abs() < tolerance);
    }
    f64::from(LINES) / seconds
}

/// The whole command's rate of `work`, once `check` has passed its answer.
fn rate(flags: &str, work: f64, check: fn(&Value) -> bool) -> f64 {
    let run = measure(&mut drawhall(&Vec::from_iter(
        format!("simulate {flags} --seed 1 --format json").split(' '),
    )));
    assert!(check(&serde_json::from_str(&run.stdout).unwrap()));
    work / run.seconds
}

fn is_near(figure: &Value, expected: f64, tolerance: f64) -> bool {
    (figure.as_f64().unwrap() / expected - 1.0).abs() < tolerance
}

/// Measures in turns, so that a busy moment touches every figure alike, and gives each one's median.
fn medians<const N: usize>(round: impl Fn() -> [f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..5).map(|_| round()).collect();
    std::array::from_fn(|figure| {
        let mut all: Vec<f64> = rounds.iter().map(|round| round[figure]).collect();
        all.sort_by(f64::total_cmp);
        all[2] / 1e6
    })
}

fn compare(
    name: &str,
    flags: &str,
    work: f64,
    check: fn(&Value) -> bool,
    baseline: Option<(fn() -> f64, f64)>,
) {
    let ours = |more: &str| rate(&format!("{flags} --threads {more}"), work, check);
    let [one, two, avx2, plain] = medians(|| {
        [ours("1"), ours("2"), ours("1 --instructions avx2"), baseline.map_or(0.0, |(plain, _)| plain())]
    });
    let portable = ours("1 --instructions portable") / 1e6;
    println!(
        "{name}: {one:.0} million a second on one thread; \
         {avx2:.0} with AVX2, {portable:.0} with portable code"
    );
    if let Some((_, target)) = baseline {
        at_least(&format!("  times the baseline's {plain:.1} million"), one / plain, target);
    }
    at_least("  two threads against one", two / one, 1.8);
}

fn main() {
    compare(
        "one card, games",
        "bingo --games 200000000",
        2e8,
        |json| is_near(&json["mean_calls"], 43.545581, 1e-4),
        None,
    );
    let lasts_right = |json: &Value| is_near(&json["mean_calls"], 13.3536, 1e-3);
    compare(
        "1,000 cards, cards",
        "bingo --cards 1000 --games 3000000",
        3e9,
        lasts_right,
        Some((scalar_bingo, 20.0)),
    );
    let wins_right =
        |json: &Value| is_near(&json["tiers"][5]["lines"], 1e9 * 1_043_640.0 / 17_721_088.0, 1e-3);
    compare(
        "quick picks, lines",
        "ssq --lines 1000000000 --games 1",
        1e9,
        wins_right,
        Some((bit_mask_lottery, 10.0)),
    );
    for pattern in ["line", "corners", "x", "coverall", "two-lines"] {
        let run = median_of(3, || drawhall(&["odds", "bingo75", "--cards", "1000", "--pattern", pattern]));
        assert!(run.stdout.contains(": exact"));
        at_most(&format!("exact odds of 1,000 cards, {pattern}, seconds"), run.seconds, 2.0);
    }
}
