//! The three kinds of bingo.

use std::fmt;
use std::ops::RangeInclusive;

use crate::text::folded;

pub(crate) const LETTERS: [char; 5] = ['B', 'I', 'N', 'G', 'O'];

/// A kind of bingo. It prints as its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// 75 balls on a 5×5 card with no free space.
    Bingo,
    /// 75 balls on a 5×5 card with a free centre.
    Bingo75,
    /// 90 balls on a 3×9 ticket with five numbers in each row.
    Bingo90,
}

impl Variant {
    /// Every variant.
    pub const ALL: &'static [Self] = &[Self::Bingo, Self::Bingo75, Self::Bingo90];

    /// The variant called `bingo`, `bingo75` or `bingo90`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = folded(name);
        Self::ALL.iter().copied().find(|variant| variant.name() == name)
    }

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bingo => "bingo",
            Self::Bingo75 => "bingo75",
            Self::Bingo90 => "bingo90",
        }
    }

    /// How many balls it has.
    pub fn balls(self) -> u8 {
        if self == Self::Bingo90 { 90 } else { 75 }
    }

    /// The rows of a card.
    pub fn rows(self) -> usize {
        if self == Self::Bingo90 { 3 } else { 5 }
    }

    /// The columns of a card.
    pub fn columns(self) -> usize {
        if self == Self::Bingo90 { 9 } else { 5 }
    }

    /// The letter called with a ball; 90-ball bingo has none.
    pub fn letter(self, ball: u8) -> Option<char> {
        self.column_of(ball).filter(|_| self != Self::Bingo90).map(|column| LETTERS[column])
    }

    pub(crate) fn squares(self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) fn free_square(self) -> Option<usize> {
        (self == Self::Bingo75).then_some(12)
    }

    pub(crate) fn column_balls(self, column: usize) -> RangeInclusive<u8> {
        let column = column as u8;
        match (self, column) {
            (Self::Bingo90, 0) => 1..=9,
            (Self::Bingo90, 8) => 80..=90,
            (Self::Bingo90, _) => column * 10..=column * 10 + 9,
            _ => column * 15 + 1..=column * 15 + 15,
        }
    }

    pub(crate) fn column_of(self, ball: u8) -> Option<usize> {
        (0..self.columns()).find(|&column| self.column_balls(column).contains(&ball))
    }

    /// A column as players name it: its letter, or its number on a 90-ball ticket.
    pub(crate) fn column_name(self, column: usize) -> String {
        if self == Self::Bingo90 { (column + 1).to_string() } else { LETTERS[column].to_string() }
    }

    /// A ball as it is called: `B12`, or just `12`.
    pub(crate) fn ball_name(self, ball: u8) -> String {
        self.letter(ball).map_or_else(|| ball.to_string(), |letter| format!("{letter}{ball}"))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
