//! A set of balls as a bitset.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of balls numbered below 128.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BallSet(u128);

impl BallSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// Adds a ball, and says whether it was new.
    #[inline]
    pub(crate) fn insert(&mut self, ball: u8) -> bool {
        let before = self.0;
        self.0 |= 1 << ball;
        self.0 != before
    }

    pub(crate) fn contains(self, ball: u8) -> bool {
        ball < 128 && self.0 >> ball & 1 == 1
    }

    #[inline]
    pub(crate) fn len(self) -> u8 {
        // Most pools fit in the low half, and without a `popcnt` instruction each half costs as much.
        match u64::try_from(self.0) {
            Ok(0) => 0,
            Ok(low) => low.count_ones() as u8,
            Err(_) => self.0.count_ones() as u8,
        }
    }

    /// The balls in rising order.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let ball = (left != 0).then(|| left.trailing_zeros() as u8)?;
            left &= left - 1;
            Some(ball)
        })
    }
}

impl FromIterator<u8> for BallSet {
    fn from_iter<I: IntoIterator<Item = u8>>(balls: I) -> Self {
        Self(balls.into_iter().fold(0, |bits, ball| bits | 1 << ball))
    }
}

impl BitAnd for BallSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for BallSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for BallSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
