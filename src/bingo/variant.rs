//! A kind of bingo, and what follows from its row in the table of kinds.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Message;
use crate::message::Arg;
use crate::text::folded;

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
        self.layout().name
    }

    /// How many balls it has.
    pub fn balls(self) -> u8 {
        *self.column_balls(self.columns() - 1).end()
    }

    /// The rows of a card.
    pub fn rows(self) -> usize {
        self.layout().rows
    }

    /// The columns of a card.
    pub fn columns(self) -> usize {
        self.layout().columns.len()
    }

    /// The letter called with a ball; 90-ball bingo has none.
    pub fn letter(self, ball: u8) -> Option<char> {
        self.layout().letters.get(self.column_of(ball)?).copied()
    }

    pub(crate) fn squares(self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) fn free_square(self) -> Option<usize> {
        self.layout().free_square
    }

    pub(crate) fn column_balls(self, column: usize) -> RangeInclusive<u8> {
        self.layout().columns[column].clone()
    }

    pub(crate) fn column_of(self, ball: u8) -> Option<usize> {
        (0..self.columns()).find(|&column| self.column_balls(column).contains(&ball))
    }

    /// A column as players name it: its letter, or else its number.
    pub(crate) fn column_name(self, column: usize) -> String {
        self.layout().letters.get(column).map_or_else(|| (column + 1).to_string(), char::to_string)
    }

    /// A cause with its place on the card, where squares count row by row from 0.
    pub(crate) fn at_square(self, square: usize, cause: Message) -> Message {
        let (row, column) = (square / self.columns() + 1, self.column_name(square % self.columns()));
        message!("card-square", row, column, cause)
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

/// A name that is no kind of bingo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownVariant(String);

impl From<UnknownVariant> for Message {
    fn from(UnknownVariant(name): UnknownVariant) -> Self {
        message!("unknown-variant", name, known = Arg::list(Variant::ALL))
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Self, UnknownVariant> {
        Self::from_name(name).ok_or_else(|| UnknownVariant(crate::text::excerpt(name)))
    }
}

serde_as_text!(Variant);
to_arg!(Variant: |variant| Arg::Text(variant.to_string()));
