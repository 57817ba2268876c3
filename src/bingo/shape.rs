//! A shape: squares that win together.

use super::card::MOST_SQUARES;
use super::{Card, Variant};

/// Squares that win together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) label: String,
    /// A bit for each square, row by row from the lowest bit.
    pub(crate) mask: u32,
    pub(crate) need: Need,
}

/// Which of a shape's squares must be called. All but the first are for tickets with blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    All,
    /// So many of the numbers in some whole rows. A grid marks those rows with that digit.
    Any(u8),
    /// The first or the last number of each marked row, wherever it stands. A grid has `<` and `>`.
    Ends,
}

/// The call of each square of a card: 0 if it needs none.
pub(crate) type CallsOnCard = [u8; MOST_SQUARES];

pub(crate) fn squares_of(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(square)
    })
}

/// Which way a straight line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Horizontal,
    Vertical,
    Diagonal,
}

impl Shape {
    /// What a caller would say: `row 2`, `top left`.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The squares that its grid marks, counting row by row from 0. In tambola's `early-five` and
    /// `corners`, the ticket decides which numbers those stand for.
    pub fn squares(&self) -> impl Iterator<Item = usize> + use<> {
        squares_of(self.mask)
    }

    /// The squares that count on this card. Where any numbers will do, they are the earliest called.
    #[inline]
    pub(crate) fn mask_on(&self, card: &Card, calls: &CallsOnCard) -> u32 {
        let has_number = |square: &usize| card.numbers[*square] != 0;
        match self.need {
            Need::All => self.mask,
            Need::Any(count) => {
                let (mut by_call, mut found) = ([0; MOST_SQUARES], 0);
                for square in self.squares().filter(has_number) {
                    by_call[found] = u16::from(calls[square]) << 5 | square as u16;
                    found += 1;
                }
                by_call[..found].sort_unstable();
                by_call[..found].iter().take(count.into()).map(|entry| 1 << (entry & 31)).sum()
            }
            Need::Ends => {
                let width = card.variant().columns();
                let end = |marked: usize| {
                    let mut row = (marked / width * width..marked / width * width + width).filter(has_number);
                    if marked.is_multiple_of(width) { row.next() } else { row.next_back() }
                };
                self.squares().filter_map(end).map(|square| 1 << square).sum()
            }
        }
    }

    /// The call that completes it on this card.
    #[inline]
    pub(crate) fn finish(&self, card: &Card, calls: &CallsOnCard) -> u8 {
        squares_of(self.mask_on(card, calls)).map(|square| calls[square]).max().unwrap_or(0)
    }

    fn covers(&self, square: usize) -> bool {
        self.mask >> square & 1 == 1
    }

    /// The shape as the rows of a pattern file.
    pub(crate) fn grid(&self, variant: Variant) -> Vec<String> {
        let width = variant.columns();
        let mark = |square: usize| match self.need {
            _ if !self.covers(square) => '.',
            Need::All => 'X',
            Need::Any(count) => char::from(b'0' + count),
            Need::Ends if square.is_multiple_of(width) => '<',
            Need::Ends => '>',
        };
        (0..variant.rows()).map(|row| (row * width..(row + 1) * width).map(mark).collect()).collect()
    }

    pub(crate) fn direction(&self, variant: Variant) -> Option<Direction> {
        let (side, last) = (variant.rows(), variant.columns() - 1);
        let diagonal = |column_in: &dyn Fn(usize) -> usize| {
            (0..side).map(|row| 1 << (row * side + column_in(row))).sum()
        };
        if self.need != Need::All {
            None
        } else if row_masks(variant).any(|row| row == self.mask) {
            Some(Direction::Horizontal)
        } else if column_masks(variant).any(|column| column == self.mask) {
            Some(Direction::Vertical)
        } else {
            (side == variant.columns()
                && [diagonal(&|row| row), diagonal(&|row| last - row)].contains(&self.mask))
            .then_some(Direction::Diagonal)
        }
    }
}

pub(crate) fn row_masks(variant: Variant) -> impl Iterator<Item = u32> {
    (0..variant.rows()).map(move |row| ((1 << variant.columns()) - 1) << (row * variant.columns()))
}

pub(crate) fn column_masks(variant: Variant) -> impl Iterator<Item = u32> {
    let first: u32 = (0..variant.rows()).map(|row| 1 << (row * variant.columns())).sum();
    (0..variant.columns()).map(move |column| first << column)
}
