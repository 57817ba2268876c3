//! A shape: squares that win together.

use super::Variant;

/// Squares that win together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) label: String,
    /// A bit for each square, row by row from the lowest bit.
    pub(crate) mask: u32,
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

    /// Its squares, counting row by row from 0.
    pub fn squares(&self) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.mask;
        std::iter::from_fn(move || {
            let square = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(square)
        })
    }

    pub(crate) fn covers(&self, square: usize) -> bool {
        self.mask >> square & 1 == 1
    }

    /// The shape as the rows of a pattern file.
    pub(crate) fn grid(&self, variant: Variant) -> Vec<String> {
        let mark = |square: usize| if self.covers(square) { 'X' } else { '.' };
        let width = variant.columns();
        (0..variant.rows()).map(|row| (row * width..(row + 1) * width).map(mark).collect()).collect()
    }

    pub(crate) fn direction(&self, variant: Variant) -> Option<Direction> {
        let (side, last) = (variant.rows(), variant.columns() - 1);
        let diagonal = |column_in: &dyn Fn(usize) -> usize| {
            (0..side).map(|row| 1 << (row * side + column_in(row))).sum()
        };
        if row_masks(variant).any(|row| row == self.mask) {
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
