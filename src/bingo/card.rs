//! A bingo card.

use super::Variant;
use crate::balls::BallSet;

pub(crate) const MOST_SQUARES: usize = 27;

/// One square of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// A number to be called.
    Number(u8),
    /// The free centre, marked from the start.
    Free,
    /// An empty square of a 90-ball ticket.
    Blank,
}

impl Square {
    /// Its number, if it has one.
    pub fn number(self) -> Option<u8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// Whether each number must stand in its own column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Columns {
    /// 1-15 under B and so on, as the rules say.
    Ranged,
    /// Any ball in any column, as on some home-made cards.
    Any,
}

/// A card that keeps the rules of its variant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    variant: Variant,
    /// Row by row, with 0 for a free or blank square.
    pub(crate) numbers: [u8; MOST_SQUARES],
}

/// Why some numbers are not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct CardError {
    square: Option<usize>,
    message: String,
}

impl CardError {
    /// The square at fault, counting row by row from 0.
    pub fn square(&self) -> Option<usize> {
        self.square
    }

    fn at(variant: Variant, square: usize, cause: String) -> Self {
        let (row, column) = (square / variant.columns() + 1, variant.column_name(square % variant.columns()));
        Self { square: Some(square), message: format!("row {row}, column {column}: {cause}") }
    }
}

impl Card {
    /// Checks a card's squares, given row by row with `None` for a free or blank one.
    pub fn new(variant: Variant, squares: &[Option<u32>], columns: Columns) -> Result<Self, CardError> {
        if squares.len() != variant.squares() {
            let message = format!("a card has {} squares, and this has {}", variant.squares(), squares.len());
            return Err(CardError { square: None, message });
        }
        let mut numbers = [0; MOST_SQUARES];
        let mut seen = BallSet::EMPTY;
        for (square, &given) in squares.iter().enumerate() {
            numbers[square] = check_square(variant, square, given, &mut seen)
                .map_err(|cause| CardError::at(variant, square, cause))?;
        }
        let card = Self { variant, numbers };
        if variant == Variant::Bingo90 {
            card.check_rows_of_five()?;
        }
        if columns == Columns::Ranged {
            card.check_columns()?;
        }
        Ok(card)
    }

    pub(crate) fn from_checked(variant: Variant, numbers: [u8; MOST_SQUARES]) -> Self {
        Self { variant, numbers }
    }

    /// The kind of bingo that it is for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Its squares, row by row.
    pub fn rows(&self) -> Vec<Vec<Square>> {
        let empty = if self.variant == Variant::Bingo90 { Square::Blank } else { Square::Free };
        let square = |&number: &u8| if number == 0 { empty } else { Square::Number(number) };
        self.number_rows().map(|row| row.iter().map(square).collect()).collect()
    }

    fn number_rows(&self) -> impl Iterator<Item = &[u8]> {
        self.numbers[..self.variant.squares()].chunks(self.variant.columns())
    }

    fn check_rows_of_five(&self) -> Result<(), CardError> {
        for (index, row) in self.number_rows().enumerate() {
            let count = row.iter().filter(|&&number| number != 0).count();
            if count != 5 {
                let message =
                    format!("row {} has {count} numbers, and a ticket has 5 in each row", index + 1);
                return Err(CardError { square: Some(index * row.len()), message });
            }
        }
        Ok(())
    }

    fn check_columns(&self) -> Result<(), CardError> {
        let variant = self.variant;
        for (square, &number) in self.numbers.iter().enumerate().filter(|(_, number)| **number != 0) {
            let balls = variant.column_balls(square % variant.columns());
            if !balls.contains(&number) {
                let cause = format!(
                    "{number} is in the wrong column; this one holds {}-{}",
                    balls.start(),
                    balls.end()
                );
                return Err(CardError::at(variant, square, cause));
            }
        }
        Ok(())
    }
}

fn check_square(
    variant: Variant,
    square: usize,
    given: Option<u32>,
    seen: &mut BallSet,
) -> Result<u8, String> {
    let is_free = variant.free_square() == Some(square);
    match given {
        None if is_free || variant == Variant::Bingo90 => Ok(0),
        None if square == 12 => {
            Err("`bingo` has no free space; for a free centre, use the game `bingo75`".into())
        }
        None => Err("this square needs a number".into()),
        Some(number) if is_free => Err(format!(
            "the centre is free in `bingo75` but holds {number}; for no free space, use the game `bingo`"
        )),
        Some(number) if !(1..=u32::from(variant.balls())).contains(&number) => {
            Err(format!("{number} is not a ball; they run 1-{}", variant.balls()))
        }
        Some(number) if !seen.insert(number as u8) => Err(format!("{number} is repeated on this card")),
        Some(number) => Ok(number as u8),
    }
}
