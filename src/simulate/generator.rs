//! The fast generators, both xoshiro256++. Only simulation uses them.

use crate::Chance;

pub(super) const LANES: usize = 64;

/// `N` generators side by side, laid out so that the compiler can step them as one vector.
struct Xoshiro<const N: usize>([[u64; N]; 4]);

impl<const N: usize> Xoshiro<N> {
    fn new(chance: &mut Chance) -> Self {
        Self(std::array::from_fn(|_| std::array::from_fn(|_| chance.word())))
    }

    #[inline(always)]
    fn next(&mut self) -> [u64; N] {
        let [a, b, c, d] = &mut self.0;
        let mut words = [0; N];
        for lane in 0..N {
            words[lane] = a[lane].wrapping_add(d[lane]).rotate_left(23).wrapping_add(a[lane]);
            let shifted = b[lane] << 17;
            c[lane] ^= a[lane];
            d[lane] ^= b[lane];
            b[lane] ^= c[lane];
            a[lane] ^= d[lane];
            c[lane] ^= shifted;
            d[lane] = d[lane].rotate_left(45);
        }
        words
    }
}

/// For shuffles.
pub(super) struct Shuffler(Xoshiro<1>);

impl Shuffler {
    pub(super) fn new(chance: &mut Chance) -> Self {
        Self(Xoshiro::new(chance))
    }

    /// Unbiased numbers below `bound`, `bound - 1` and so on, all from one word. Multiplying
    /// a word by each bound in turn gives the digits of one number below their product.
    #[inline(always)]
    fn falling<const COUNT: usize>(&mut self, bound: usize) -> [usize; COUNT] {
        loop {
            let ([mut rest], mut product, mut digits) = (self.0.next(), 1u64, [0; COUNT]);
            for (step, digit) in digits.iter_mut().enumerate() {
                let bound = bound.saturating_sub(step).max(1) as u64;
                let wide = u128::from(rest) * u128::from(bound);
                (*digit, rest, product) = ((wide >> 64) as usize, wide as u64, product * bound);
            }
            if rest >= product || rest >= product.wrapping_neg() % product {
                return digits;
            }
        }
    }

    /// Moves a random choice of at least `count` items, in random order, to the end of up to 250.
    #[inline(always)]
    pub(super) fn shuffle_tail(&mut self, items: &mut [u8], count: usize) {
        let (mut left, stop) = (items.len(), (items.len() - count).max(1));
        while left > stop {
            for offset in self.falling::<5>(left) {
                left = left.saturating_sub(1);
                items.swap(offset, left);
            }
        }
    }
}

/// For 64 independent games at once.
pub(super) struct Lanes(Xoshiro<16>);

impl Lanes {
    pub(super) fn new(chance: &mut Chance) -> Self {
        Self(Xoshiro::new(chance))
    }

    /// A number below `bound` in each lane. A few values would bias it; a lane that gets one is
    /// marked as spoilt, and its whole game is thrown away.
    #[inline(always)]
    pub(super) fn below(&mut self, bound: Bound, spoilt: &mut [u8; LANES]) -> [u8; LANES] {
        bound.numbers(self.words(), spoilt)
    }

    /// A little-endian word for each lane.
    #[inline(always)]
    fn words(&mut self) -> [u16; LANES] {
        bytemuck::cast(self.0.next().map(u64::to_le))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Bound {
    size: u16,
    /// How many of the 65,536 words are left over from whole cycles.
    biased: u16,
}

impl Bound {
    pub(super) fn new(size: u8) -> Self {
        Self { size: size.into(), biased: (65_536 % u32::from(size)) as u16 }
    }

    /// The number that each little-endian word gives. A word that is left over spoils its lane.
    #[inline(always)]
    fn numbers(self, words: [u16; LANES], spoilt: &mut [u8; LANES]) -> [u8; LANES] {
        let mut numbers = [0; LANES];
        for lane in 0..LANES {
            let word = u16::from_le(words[lane]);
            numbers[lane] = ((u32::from(word) * u32::from(self.size)) >> 16) as u8;
            spoilt[lane] |= if word.wrapping_mul(self.size) < self.biased { u8::MAX } else { 0 };
        }
        numbers
    }
}

/// Spoils the lanes beyond the `wanted` good ones, and returns how many good ones remain.
#[inline(always)]
pub(super) fn keep_at_most(wanted: u64, spoilt: &mut [u8; LANES]) -> u64 {
    if wanted < LANES as u64 {
        spoilt.iter_mut().filter(|lane| **lane == 0).skip(wanted as usize).for_each(|lane| *lane = u8::MAX);
    }
    spoilt.iter().map(|lane| 1 & !lane).sum::<u8>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_xoshiro256_plus_plus() {
        let mut generator = Xoshiro([[1], [2], [3], [4]]);
        assert_eq!(
            [generator.next(), generator.next(), generator.next()],
            [[41943041], [58720359], [3588806011781223]]
        );
    }

    #[test]
    fn every_order_of_seven_items_is_equally_likely() {
        let (mut shuffler, mut counts) =
            (Shuffler::new(&mut Chance::new("test", b"")), std::collections::HashMap::new());
        for _ in 0..5040 * 50 {
            let mut items = [0, 1, 2, 3, 4, 5, 6];
            shuffler.shuffle_tail(&mut items, 7);
            *counts.entry(items).or_insert(0.0) += 1.0;
        }
        let chi_square: f64 = counts.values().map(|count: &f64| (count - 50.0).powi(2) / 50.0).sum();
        // Its mean is 5039, and its standard deviation 100.
        assert!(counts.len() == 5040 && (4640.0..5440.0).contains(&chi_square), "{chi_square}");
    }

    #[test]
    fn the_words_that_are_kept_give_each_number_equally_often() {
        for size in 1..=u8::MAX {
            let mut counts = vec![0; size.into()];
            for first in (0..=u16::MAX).step_by(LANES) {
                let (words, mut spoilt) =
                    (std::array::from_fn(|lane| (first + lane as u16).to_le()), [0; LANES]);
                let numbers = Bound::new(size).numbers(words, &mut spoilt);
                for (number, mark) in numbers.into_iter().zip(spoilt) {
                    // The kernels use a mark as a mask, and look up even a spoilt lane's number.
                    assert!(number < size && [0, u8::MAX].contains(&mark));
                    counts[usize::from(number)] += usize::from(mark == 0);
                }
            }
            assert_eq!(counts, vec![65_536 / usize::from(size); size.into()], "below {size}");
        }
    }

    #[test]
    fn each_lane_takes_its_own_quarter_of_a_word_and_stays_spoilt() {
        let chance = || Chance::new("test", b"");
        let (mut lanes, mut generator) = (Lanes::new(&mut chance()), Xoshiro::<16>::new(&mut chance()));
        let (mut spoilt, mut ever_spoilt) = ([0; LANES], [0; LANES]);
        for bound in (1..=u8::MAX).map(Bound::new) {
            let (whole, mut marks) = (generator.next(), [0; LANES]);
            let words = std::array::from_fn(|lane| ((whole[lane / 4] >> (lane % 4 * 16)) as u16).to_le());
            assert_eq!(lanes.below(bound, &mut spoilt), bound.numbers(words, &mut marks));
            ever_spoilt = std::array::from_fn(|lane| ever_spoilt[lane] | marks[lane]);
            assert_eq!(spoilt, ever_spoilt);
        }
        assert!(spoilt.contains(&0) && spoilt.contains(&u8::MAX));
    }
}
