//! Seeded tests for bias in final outcomes, and proof that they catch a biased sampler.

use drawhall::bingo::{Calls, Deck, Variant};
use drawhall::lottery::{Draw, Line};
use statrs::distribution::{ChiSquared, ContinuousCDF, Discrete, Hypergeometric, Normal};

use crate::{chance, lottery};

/// A fair sampler fails a test this seldom.
const SIGNIFICANCE: f64 = 1e-4;
const DRAWS: usize = 60_000;

/// Draws of the same size from the balls 1 to `balls`, each in the order drawn.
struct Sample {
    balls: usize,
    draws: Vec<Vec<u8>>,
}

impl Sample {
    fn of(balls: usize, draw: impl FnMut() -> Vec<u8>) -> Self {
        Self { balls, draws: std::iter::repeat_with(draw).take(DRAWS).collect() }
    }

    fn size(&self) -> usize {
        self.draws[0].len()
    }

    /// Whether the balls come equally often. One outside the range counts for none of them.
    fn is_even(&self, balls: impl Iterator<Item = u8>, per_draw: usize) -> bool {
        let mut counts = vec![0.0; 256];
        balls.for_each(|ball| counts[usize::from(ball)] += 1.0);
        let expected = vec![(DRAWS * per_draw) as f64 / self.balls as f64; self.balls];
        // Without replacement the counts vary less, and an uncorrected test passes too easily.
        let correction = (self.balls - 1) as f64 / (self.balls - per_draw) as f64;
        fits(&counts[1..=self.balls], &expected, correction)
    }

    fn frequencies_pass(&self) -> bool {
        self.is_even(self.draws.iter().flatten().copied(), self.size())
    }

    fn positions_pass(&self) -> bool {
        (0..self.size()).all(|place| self.is_even(self.draws.iter().map(|draw| draw[place]), 1))
    }

    /// Pair counts aren't independent, so each is tested alone with a Bonferroni bound.
    fn pairs_pass(&self) -> bool {
        let (n, k) = (self.balls, self.size());
        let mut counts = vec![vec![0.0; 91]; 91];
        for draw in &self.draws {
            for (place, &a) in draw.iter().enumerate() {
                draw[..place]
                    .iter()
                    .for_each(|&b| counts[usize::from(a.max(b))][usize::from(a.min(b))] += 1.0);
            }
        }
        let share = (k * (k - 1)) as f64 / (n * (n - 1)) as f64;
        let (mean, spread) = (DRAWS as f64 * share, (DRAWS as f64 * share * (1.0 - share)).sqrt());
        let bound = -Normal::standard().inverse_cdf(SIGNIFICANCE / (n * (n - 1)) as f64);
        k == 1 || (1..=n).all(|a| (1..a).all(|b| (counts[a][b] - mean).abs() < bound * spread))
    }

    /// How many balls a draw shares with the next must be hypergeometric.
    fn succession_passes(&self) -> bool {
        let (n, k) = (self.balls as u64, self.size() as u64);
        let law = Hypergeometric::new(n, k, k).unwrap();
        let expected_at = |shared: u64| law.pmf(shared) * (DRAWS / 2) as f64;
        let last = (1..=k).rfind(|&shared| expected_at(shared) >= 10.0).unwrap() as usize;
        let (mut counts, mut expected) = (vec![0.0; last + 1], vec![0.0; last + 1]);
        (0..=k).for_each(|shared| expected[last.min(shared as usize)] += expected_at(shared));
        for two in self.draws.chunks(2) {
            counts[last
                .min((1..=n as u8).filter(|ball| two.iter().all(|draw| draw.contains(ball))).count())] += 1.0;
        }
        fits(&counts, &expected, 1.0)
    }

    fn verdicts(&self) -> [bool; 4] {
        [self.frequencies_pass(), self.positions_pass(), self.pairs_pass(), self.succession_passes()]
    }
}

fn fits(counts: &[f64], expected: &[f64], correction: f64) -> bool {
    let statistic: f64 = counts.iter().zip(expected).map(|(count, mean)| (count - mean).powi(2) / mean).sum();
    ChiSquared::new((counts.len() - 1) as f64).unwrap().sf(statistic * correction) > SIGNIFICANCE
}

#[test]
fn quick_picks_and_draws_are_unbiased() {
    for (name, pool, balls) in [("ssq", 0, 33), ("ssq", 1, 16), ("instant", 0, 20)] {
        let (game, chance) = (lottery(name), &mut chance(balls));
        let rules = game.current_rules();
        let picks = Sample::of(balls, || Line::quick_pick(rules, chance).numbers(pool).to_vec());
        assert_eq!(picks.verdicts(), [true; 4], "{name} picks");
        let draws = Sample::of(balls, || Draw::random(rules, chance).line().numbers(pool).to_vec());
        assert_eq!(draws.verdicts(), [true; 4], "{name} draws");
    }
}

#[test]
fn the_first_and_last_bingo_calls_are_unbiased() {
    for (variant, from) in [(Variant::Bingo, 0), (Variant::Bingo, 65), (Variant::Bingo90, 40)] {
        let chance = &mut chance(from);
        let calls = Sample::of(variant.balls().into(), || {
            Calls::shuffled(variant, chance).balls()[from..from + 10].to_vec()
        });
        assert_eq!(calls.verdicts(), [true; 4], "{variant} from call {from}");
    }
}

#[test]
fn a_deck_s_columns_are_unbiased() {
    let deck = Deck::random(Variant::Bingo, &mut chance("deck"));
    for column in [0, 4] {
        let mut cards = deck.cards(1..=DRAWS as u32);
        let in_column = || {
            cards
                .next()
                .unwrap()
                .1
                .rows()
                .iter()
                .map(|row| row[column].number().unwrap() - 15 * column as u8)
                .collect()
        };
        assert_eq!(Sample::of(15, in_column).verdicts(), [true; 4]);
    }
}

/// A sampler with the classic exercise's faults, on a sound generator.
struct Faulty(u64);

impl Faulty {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    /// Its range is one short, and a drawn ball stays in the drum.
    fn reds(&mut self) -> Vec<u8> {
        (0..6).map(|drawn| 1 + self.below(32 - drawn) as u8).collect()
    }
}

#[test]
fn every_test_fails_on_the_faulty_reds() {
    let mut faulty = Faulty(1);
    let sample = Sample::of(33, || faulty.reds());
    let repeats =
        sample.draws.iter().filter(|reds| (1..6).any(|place| reds[..place].contains(&reds[place]))).count();
    assert_eq!((100.0 * repeats as f64 / DRAWS as f64).round(), 41.0);
    assert_eq!(sample.verdicts(), [false; 4]);
}

#[test]
fn a_blue_of_0_to_15_and_a_cage_without_75_fail() {
    let mut faulty = Faulty(2);
    assert!(!Sample::of(16, || vec![faulty.below(16) as u8]).frequencies_pass());
    assert!(!Sample::of(75, || vec![1 + faulty.below(74) as u8]).frequencies_pass());
}

#[test]
fn only_the_succession_test_catches_a_draw_that_sometimes_repeats() {
    let (ssq, chance) = (lottery("ssq"), &mut chance("sticky"));
    let mut sample = Sample::of(33, || Line::quick_pick(ssq.current_rules(), chance).numbers(0).to_vec());
    sample.draws.chunks_mut(200).for_each(|draws| draws[1] = draws[0].clone());
    assert_eq!(sample.verdicts(), [true, true, true, false]);
}

/// The vectors were worked out apart from the library, from `docs/randomness.md`.
#[test]
fn a_seed_gives_the_same_balls_for_ever() {
    let line =
        Line::quick_pick(lottery("ssq").current_rules(), &mut drawhall::Chance::new("lottery", b"drawhall"));
    assert_eq!([line.numbers(0), line.numbers(1)], [&[22, 6, 23, 27, 15, 26][..], &[2]]);
    let calls = Calls::shuffled(Variant::Bingo, &mut drawhall::Chance::new("balls", b"drawhall"));
    assert_eq!(calls.balls()[..8], [70, 60, 75, 3, 16, 51, 55, 27]);
}
