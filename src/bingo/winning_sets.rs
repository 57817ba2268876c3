//! The sets of marked squares that win a pattern, counted by how many they have in each group. A group
//! is a full card's column, or the numbers of a ticket's row.

use super::shape::row_masks;
use super::{Fill, Need, Pattern, Shape, Variant};
use crate::binomial::choose;

pub(super) struct WinningSets {
    /// By the count in each group, as the digits of an index whose base is one more than `group`.
    counts: Vec<u64>,
    /// The squares in a group, which are at most five.
    group: usize,
    /// The numbered squares in each group.
    sizes: Vec<u8>,
}

impl WinningSets {
    /// `None` for a 90-ball pattern whose odds depend on where the ticket's blanks are.
    pub(super) fn of(pattern: &Pattern) -> Option<Self> {
        let variant = pattern.variant();
        let (groups, group) = match variant.layout().fill {
            Fill::EverySquare => (variant.columns(), variant.rows()),
            Fill::Strips { numbers_in_row, .. } => (variant.rows(), numbers_in_row),
        };
        let (free, in_group) = (variant.free_square().map_or(0, |square| 1 << square), (1 << group) - 1);
        let subsets = |passes: &dyn Fn(usize) -> bool| -> u32 {
            (0..=in_group).filter(|&subset| passes(subset)).map(|subset| 1 << subset).sum()
        };
        // A bit for every set of squares. The first group's squares index within a word.
        let mut wins = vec![0u32; 1 << (group * (groups - 1))];
        for shape in pattern.shapes() {
            for least in least_sets(variant, shape)?.into_iter().map(|set| set & !free) {
                wins[least >> group] |= subsets(&|subset| subset & least == least & in_group);
            }
        }
        for bit in (0..group * (groups - 1)).map(|square| 1 << square) {
            for block in wins.chunks_exact_mut(2 * bit) {
                let (without, with) = block.split_at_mut(bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with |= *without);
            }
        }
        let of_size =
            Vec::from_iter((0..=group).map(|size| subsets(&|set| set.count_ones() as usize == size)));
        let marked_in = |set: usize, index: usize| (set >> (group * index) & in_group).count_ones() as usize;
        let mut counts = vec![0; (group + 1).pow(groups as u32)];
        for (later, &word) in
            wins.iter().enumerate().filter(|&(later, &word)| word != 0 && later << group & free == 0)
        {
            let index =
                (0..groups - 1).rev().fold(0, |sum, index| (sum + marked_in(later, index)) * (group + 1));
            for (size, mask) in of_size.iter().enumerate() {
                counts[index + size] += u64::from((word & mask).count_ones());
            }
        }
        Some(Self {
            counts,
            group,
            sizes: (0..groups).map(|index| (group - marked_in(free, index)) as u8).collect(),
        })
    }

    /// How many sets of each size win, from none marked to all.
    pub(super) fn by_size(&self) -> Vec<u64> {
        let (mut by_size, base) = (vec![0; self.sizes.len() * self.group + 1], self.group + 1);
        for (index, count) in self.counts.iter().enumerate() {
            let digits = (0..self.sizes.len() as u32).map(|place| index / base.pow(place) % base);
            by_size[digits.sum::<usize>()] += count;
        }
        by_size.truncate(usize::from(self.sizes.iter().sum::<u8>()) + 1);
        by_size
    }

    /// For each count of calls in each column of so many balls, as the digits of an index, the ways to
    /// call them that make one card win. With 80 balls, those outgrow a whole number.
    pub(super) fn by_calls(&self, column_balls: u8) -> Vec<f64> {
        let (narrow, wide) = (self.group + 1, usize::from(column_balls) + 1);
        let (mut table, mut stride) = (Vec::from_iter(self.counts.iter().map(|&count| count as f64)), 1);
        for &size in &self.sizes {
            let mut wider = vec![0.0; table.len() / narrow * wide];
            for (from, to) in table.chunks(stride * narrow).zip(wider.chunks_mut(stride * wide)) {
                for (marked, from) in (0..).zip(from.chunks(stride)) {
                    for (off_card, to) in (0..).zip(to.chunks_mut(stride).skip(marked)) {
                        let ways = choose(column_balls - size, off_card) as f64;
                        to.iter_mut().zip(from).for_each(|(to, from)| *to += from * ways);
                    }
                }
            }
            (table, stride) = (wider, stride * wide);
        }
        table
    }
}

/// The smallest sets that complete a shape, with a bit for each square of each group.
fn least_sets(variant: Variant, shape: &Shape) -> Option<Vec<usize>> {
    let width = variant.columns();
    let Fill::Strips { numbers_in_row: group, .. } = variant.layout().fill else {
        return Some(vec![
            shape.squares().map(|square| 1 << (square % width * variant.rows() + square / width)).sum(),
        ]);
    };
    let row = |(index, row): (usize, u32)| {
        (shape.mask & row == row)
            .then_some(((1 << group) - 1) << (group * index))
            .or((shape.mask & row == 0).then_some(0))
    };
    let whole_rows = row_masks(variant).enumerate().map(row).sum::<Option<usize>>();
    Some(match shape.need {
        Need::All => vec![whole_rows?],
        Need::Any(count) => {
            let rows = whole_rows?;
            (0..=rows).filter(|set| set & !rows == 0 && set.count_ones() == u32::from(count)).collect()
        }
        Need::Ends => {
            let number = |square: usize| square / width * group + (square % width).min(group - 1);
            vec![shape.squares().map(|square| 1 << number(square)).sum()]
        }
    })
}
