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
    /// 30 balls on a 3×3 card.
    Bingo30,
    /// 80 balls on a 4×4 card.
    Bingo80,
    /// Words or pictures on a 3×3 card. In these kinds, a ball is an item's place in a list of up to 250.
    Words3,
    /// The same with a free centre.
    Words3Free,
    /// Words or pictures on a 4×4 card.
    Words4,
    /// Words or pictures on a 5×5 card.
    Words5,
    /// The same with a free centre.
    Words5Free,
}

impl Variant {
    /// Every variant that is played with numbers, and so needs no list.
    pub const ALL: &'static [Self] =
        &[Self::Bingo, Self::Bingo75, Self::Bingo90, Self::Bingo30, Self::Bingo80];

    const OF_ITEMS: [Self; 5] =
        [Self::Words3, Self::Words3Free, Self::Words4, Self::Words5, Self::Words5Free];

    pub(crate) fn every() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().chain(Self::OF_ITEMS)
    }

    /// The kind for words or pictures with this many squares a side.
    pub(crate) fn for_items(size: usize, has_free_centre: bool) -> Result<Self, Message> {
        let fits = |kind: &Self| kind.rows() == size && kind.free_square().is_some() == has_free_centre;
        let refusal = || if size == 4 { message!("list-no-centre") } else { message!("list-bad-size") };
        Self::OF_ITEMS.into_iter().find(fits).ok_or_else(refusal)
    }

    /// One of [`Variant::ALL`], or a refusal that lists them.
    pub(crate) fn for_numbers(name: &str) -> Result<Self, Message> {
        Self::from_name(name).ok_or_else(|| UnknownVariant(crate::text::excerpt(name)).into())
    }

    /// The variant of [`Variant::ALL`] that has this name, such as `bingo75`, in any letter case.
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

    /// The letter called with a ball; only 75-ball bingo has any.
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

    /// Each set of balls that a full card is filled from, with the squares that it fills.
    pub(crate) fn pools(self, balls: u8) -> Vec<(Vec<u8>, Vec<usize>)> {
        let numbered = || (0..self.squares()).filter(|&square| Some(square) != self.free_square());
        if self.layout().has_items {
            return vec![((1..=balls).collect(), numbered().collect())];
        }
        let of_column = |column| {
            let squares = numbered().filter(|square| square % self.columns() == column);
            (self.column_balls(column).collect(), squares.collect())
        };
        (0..self.columns()).map(of_column).collect()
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
        let known = Self::every().find(|variant| folded(variant.name()) == folded(name));
        known.ok_or_else(|| UnknownVariant(crate::text::excerpt(name)))
    }
}

serde_as_text!(Variant);
to_arg!(Variant: |variant| Arg::Text(variant.to_string()));
