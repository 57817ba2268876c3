//! Tickets out of a drum, one at a time. Receipts depend on every step here, so none may change;
//! `docs/fairness.md` describes them.

use rustc_hash::FxHashMap;

use crate::Chance;

/// An entry's place in its list, and a ticket's place in that entry.
pub(crate) type Ticket = (usize, u32);

/// The same shuffle as `Chance::draw`, which keeps only the tickets that it has moved.
pub(super) struct Drum {
    chance: Chance,
    /// How many tickets there are up to the end of each entry.
    ends: Vec<u32>,
    drawn: u32,
    moved: FxHashMap<u32, u32>,
}

impl Drum {
    /// `counts` has each entry's number of tickets.
    pub(super) fn new(counts: impl Iterator<Item = u32>, chance: Chance) -> Self {
        let ends = counts.scan(0_u32, |sum, count| {
            *sum = sum.saturating_add(count);
            Some(*sum)
        });
        Self { chance, ends: ends.collect(), drawn: 0, moved: FxHashMap::default() }
    }
}

impl Iterator for Drum {
    type Item = Ticket;

    fn next(&mut self) -> Option<Ticket> {
        let left = Some(self.ends.last()? - self.drawn).filter(|&left| left > 0)?;
        let (front, chosen) = (self.drawn, self.drawn + self.chance.below(left));
        let in_front = self.moved.remove(&front).unwrap_or(front);
        let ticket =
            if chosen == front { in_front } else { self.moved.insert(chosen, in_front).unwrap_or(chosen) };
        self.drawn += 1;
        let entry = self.ends.partition_point(|&end| end <= ticket);
        Some((entry, ticket - entry.checked_sub(1).map_or(0, |before| self.ends[before])))
    }
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{ChiSquared, ContinuousCDF};

    use super::*;

    const COUNTS: [u32; 3] = [12, 5, 1];
    const RAFFLES: u32 = 20_000;

    fn drum(counts: &[u32], seed: u32) -> Drum {
        Drum::new(counts.iter().copied(), Chance::new("test", &seed.to_be_bytes()))
    }

    fn place((entry, offset): Ticket) -> usize {
        (COUNTS[..entry].iter().sum::<u32>() + offset) as usize
    }

    /// Whether each of so many outcomes comes equally often. A fair draw fails one time in 10,000.
    fn is_even(outcomes: usize, outcome: impl Fn(u32) -> usize) -> bool {
        let (mut counts, expected) = (vec![0.0; outcomes], f64::from(RAFFLES) / outcomes as f64);
        (0..RAFFLES).for_each(|seed| counts[outcome(seed)] += 1.0);
        let chi_square = counts.iter().map(|count: &f64| (count - expected).powi(2) / expected).sum();
        ChiSquared::new(outcomes as f64 - 1.0).unwrap().sf(chi_square) > 1e-4
    }

    /// Each ticket for each of three prizes, and each pair of tickets for the first two.
    fn tests_passed(raffle: impl Fn(u32) -> [usize; 3]) -> [bool; 4] {
        let pair = |seed| {
            let [first, second, _] = raffle(seed);
            first * 17 + second - usize::from(second > first)
        };
        let [first, second, third] = [0, 1, 2].map(|prize| is_even(18, |seed| raffle(seed)[prize]));
        [first, second, third, is_even(18 * 17, pair)]
    }

    #[test]
    fn every_ticket_is_equally_likely_for_every_prize() {
        let raffle = |seed| Vec::from_iter(drum(&COUNTS, seed).take(3).map(place)).try_into().unwrap();
        assert_eq!(tests_passed(raffle), [true; 4]);
    }

    #[test]
    fn those_tests_catch_a_draw_that_picks_a_colour_first() {
        let raffle = |seed: u32| {
            let (chance, mut left) = (
                &mut Chance::new("test", &seed.to_be_bytes()),
                vec![Vec::from_iter(0..12), Vec::from_iter(12..17), vec![17]],
            );
            [(); 3].map(|()| {
                left.retain(|colour| !colour.is_empty());
                let colour = chance.below(left.len() as u32) as usize;
                let ticket = chance.below(left[colour].len() as u32);
                left[colour].swap_remove(ticket as usize)
            })
        };
        assert_eq!(tests_passed(raffle), [false; 4]);
    }

    #[test]
    fn it_is_the_shuffle_of_all_the_tickets() {
        for seed in 0..50_u32 {
            let shuffled = Chance::new("test", &seed.to_be_bytes()).draw(0..18, 18);
            assert_eq!(Vec::from_iter(drum(&COUNTS, seed).map(place)), shuffled);
        }
    }
}
