//! Exact odds for any pattern.
//!
//! First count the sets of marked squares that win, by how many they have in each column.
//! One card's odds need only the totals. Several cards share one draw, so they are not
//! independent, and `1 - (1 - p)^K` is wrong. They are independent once the number of calls
//! in each column is fixed, so their odds are a sum over those counts.

use super::shape::row_masks;
use super::{Fill, GameLength, Pattern, Variant};
use crate::Fraction;
use crate::binomial::choose;

/// Squares come in groups of five: a 75-ball card's columns, or a 90-ball ticket's rows.
const GROUP: usize = 5;
const COLUMN_BALLS: u8 = 15;

/// How many sets of marked squares win, by the count in each group, as the digits of a base-6 index.
struct WinningSets {
    counts: Vec<u64>,
    /// The numbered squares in each group.
    sizes: Vec<u8>,
}

impl WinningSets {
    /// `None` for a 90-ball pattern that isn't whole rows, whose odds depend on the ticket.
    fn of(pattern: &Pattern) -> Option<Self> {
        let variant = pattern.variant();
        let shapes: Vec<usize> =
            pattern.shapes().iter().map(|shape| by_groups(variant, shape.mask)).collect::<Option<_>>()?;
        let groups = match variant.layout().fill {
            Fill::EverySquare => variant.columns(),
            Fill::Strips { .. } => variant.rows(),
        };
        let free = variant.free_square().map_or(0, |square| 1 << square);

        // A bit for every set of squares. The first group's five squares index within a word.
        let mut wins = vec![0u32; 1 << (GROUP * (groups - 1))];
        for shape in shapes.into_iter().map(|shape| shape & !free) {
            wins[shape >> GROUP] |= subsets(|subset| subset & shape & 31 == shape & 31);
        }
        for bit in (0..GROUP * (groups - 1)).map(|square| 1 << square) {
            for block in wins.chunks_exact_mut(2 * bit) {
                let (without, with) = block.split_at_mut(bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with |= *without);
            }
        }

        let of_size: [u32; GROUP + 1] =
            std::array::from_fn(|size| subsets(|subset| subset.count_ones() as usize == size));
        let mut counts = vec![0; (GROUP + 1).pow(groups as u32)];
        for (later, &word) in
            wins.iter().enumerate().filter(|&(later, &word)| word != 0 && later << GROUP & free == 0)
        {
            let index = (0..groups - 1)
                .rev()
                .fold(0, |index, group| index * 6 + (later >> (GROUP * group) & 31).count_ones() as usize);
            for (size, mask) in of_size.iter().enumerate() {
                counts[index * 6 + size] += u64::from((word & mask).count_ones());
            }
        }
        Some(Self {
            counts,
            sizes: (0..groups).map(|group| 5 - (free >> (GROUP * group) & 31).count_ones() as u8).collect(),
        })
    }

    /// For each count of calls in each column, as base-16 digits,
    /// the ways to call them that make one card win.
    fn by_calls(&self) -> Vec<u64> {
        let (mut table, mut stride) = (self.counts.clone(), 1);
        for &size in &self.sizes {
            let mut wider = vec![0; table.len() / 6 * 16];
            for (from, to) in table.chunks(stride * 6).zip(wider.chunks_mut(stride * 16)) {
                for (marked, from) in (0..).zip(from.chunks(stride)) {
                    for (off_card, to) in (0..).zip(to.chunks_mut(stride).skip(marked)) {
                        let ways = choose(COLUMN_BALLS - size, off_card) as u64;
                        to.iter_mut().zip(from).for_each(|(to, from)| *to += from * ways);
                    }
                }
            }
            (table, stride) = (wider, stride * 16);
        }
        table
    }
}

/// A bit for each of the 32 subsets of a group that passes a test.
fn subsets(passes: impl Fn(usize) -> bool) -> u32 {
    (0..32).filter(|&subset| passes(subset)).map(|subset| 1 << subset).sum()
}

/// A shape with five bits to each group.
fn by_groups(variant: Variant, mask: u32) -> Option<usize> {
    let row = |(index, row): (usize, u32)| {
        (mask & row == row).then_some(31 << (GROUP * index)).or((mask & row == 0).then_some(0))
    };
    let by_column = |square: usize| 1 << (square % variant.columns() * GROUP + square / variant.columns());
    match variant.layout().fill {
        Fill::EverySquare => {
            Some((0..variant.squares()).filter(|square| mask >> square & 1 == 1).map(by_column).sum())
        }
        Fill::Strips { .. } => row_masks(variant).enumerate().map(row).sum(),
    }
}

fn digits(index: usize, base: usize) -> impl Iterator<Item = u8> {
    std::iter::successors(Some(index), move |rest| Some(rest / base))
        .take(5)
        .map(move |rest| (rest % base) as u8)
}

impl Pattern {
    /// The exact chance that one card has won by each call, from call 0. `None` for a 90-ball
    /// pattern that isn't made of whole rows, since its odds differ from ticket to ticket.
    pub fn one_card_odds(&self) -> Option<Vec<Fraction>> {
        let sets = WinningSets::of(self)?;
        let mut by_size = [0; 26];
        for (index, &count) in sets.counts.iter().enumerate() {
            by_size[usize::from(digits(index, 6).sum::<u8>())] += u128::from(count);
        }
        let balls = self.variant().balls();
        let off_card = balls - sets.sizes.iter().sum::<u8>();
        let ways = |calls: u8| {
            (0..=calls).zip(by_size).map(|(marked, sets)| sets * choose(off_card, calls - marked)).sum()
        };
        Some((0..=balls).map(|calls| Fraction::new(ways(calls), choose(balls, calls))).collect())
    }

    /// How long a game lasts among independent random cards, exact to the precision of a float.
    /// `None` for no cards, and for 90 balls wherever it can only be simulated: several tickets,
    /// or a pattern that isn't made of whole rows.
    pub fn game_length(&self, cards: u32) -> Option<GameLength> {
        if cards == 1 {
            return Some(GameLength::new(self.one_card_odds()?.into_iter().map(Fraction::to_f64).collect()));
        }
        // Cards that are dealt together aren't independent.
        if cards == 0 || self.variant().layout().cards_in_deal() > 1 {
            return None;
        }
        let in_column: [u64; 16] = std::array::from_fn(|calls| choose(COLUMN_BALLS, calls as u8) as u64);
        let (mut won, mut all) = ([0.0; 76], [0.0; 76]);
        for (index, winning) in WinningSets::of(self)?.by_calls().into_iter().enumerate() {
            let ways = digits(index, 16).map(|calls| in_column[usize::from(calls)]).product::<u64>() as f64;
            let any_card = -(f64::from(cards) * (-(winning as f64) / ways).ln_1p()).exp_m1();
            let calls = usize::from(digits(index, 16).sum::<u8>());
            won[calls] += ways * any_card;
            all[calls] += ways;
        }
        Some(GameLength::new(won.iter().zip(all).map(|(won, all)| won / all).collect()))
    }
}
