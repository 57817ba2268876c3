//! A bingo card.

use std::fmt;

use super::Variant;
use crate::Message;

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

/// A card that keeps the rules of its variant. It prints as a grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    variant: Variant,
    /// Row by row, with 0 for a free or blank square.
    pub(crate) numbers: [u8; MOST_SQUARES],
}

/// Why some numbers are not a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardError {
    square: Option<usize>,
    message: Message,
}

impl CardError {
    /// The square at fault, counting row by row from 0.
    pub fn square(&self) -> Option<usize> {
        self.square
    }

    fn at(variant: Variant, square: usize, cause: Message) -> Self {
        Self { square: Some(square), message: variant.at_square(square, cause) }
    }
}

impl From<CardError> for Message {
    fn from(error: CardError) -> Self {
        error.message
    }
}

impl Card {
    /// Checks a card's squares, given row by row with `None` for a free or blank one.
    pub fn new(variant: Variant, squares: &[Option<u32>], columns: Columns) -> Result<Self, CardError> {
        if squares.len() != variant.squares() {
            let message = message!("card-size", needed = variant.squares(), found = squares.len());
            return Err(CardError { square: None, message });
        }
        let mut numbers = [0; MOST_SQUARES];
        let mut seen = [false; 256];
        for (square, &given) in squares.iter().enumerate() {
            numbers[square] = check_square(variant, square, given, &mut seen)
                .map_err(|cause| CardError::at(variant, square, cause))?;
        }
        let card = Self { variant, numbers };
        if variant.layout().has_blanks() {
            card.check_rows()?;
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
        let empty = if self.variant.layout().has_blanks() { Square::Blank } else { Square::Free };
        let square = |&number: &u8| if number == 0 { empty } else { Square::Number(number) };
        self.number_rows().map(|row| row.iter().map(square).collect()).collect()
    }

    fn number_rows(&self) -> impl Iterator<Item = &[u8]> {
        self.numbers[..self.variant.squares()].chunks(self.variant.columns())
    }

    /// The grid, without a last line end. `show` gives the four characters of a number at its square.
    pub(crate) fn grid(&self, show: impl Fn(usize, u8) -> String) -> String {
        let (columns, letters) = (self.variant.columns(), self.variant.layout().letters);
        let rule = "-".repeat(columns * 5 + 1);
        let heading: Vec<String> = letters.iter().map(|letter| format!("{letter:>4}")).collect();
        let mut text =
            if letters.is_empty() { rule.clone() } else { format!("{}\n{rule}", heading.join(" ")) };
        for (row, squares) in self.rows().into_iter().enumerate() {
            let cells = (row * columns..).zip(squares).map(|(place, square)| match square {
                Square::Number(number) => show(place, number),
                Square::Free => "FREE".into(),
                Square::Blank => "    ".into(),
            });
            text += &format!("\n|{}|\n{rule}", cells.collect::<Vec<_>>().join("|"));
        }
        text
    }

    fn check_rows(&self) -> Result<(), CardError> {
        let needed = self.variant.layout().numbers_in_row();
        for (index, row) in self.number_rows().enumerate() {
            let count = row.iter().filter(|&&number| number != 0).count();
            if count != needed {
                let message = message!("card-row-count", row = index + 1, count, needed);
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
                let cause = message!("card-column", number, lowest = balls.start(), highest = balls.end());
                return Err(CardError::at(variant, square, cause));
            }
        }
        Ok(())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.grid(|_, number| format!(" {number:>2} ")))
    }
}

fn check_square(
    variant: Variant,
    square: usize,
    given: Option<u32>,
    seen: &mut [bool; 256],
) -> Result<u8, Message> {
    let is_free = variant.free_square() == Some(square);
    // The same grid with or without this square free, which is probably what the card is for.
    let twin = || {
        Variant::every().find(|other| {
            other.layout().has_grid_of(variant.layout()) && (other.free_square() == Some(square)) != is_free
        })
    };
    match given {
        None if is_free || variant.layout().has_blanks() => Ok(0),
        None if let Some(twin) = twin() => Err(message!("card-no-free-space", variant, twin)),
        None => Err(message!("card-empty-square")),
        Some(number) if is_free => {
            Err(message!("card-free-space", variant, number, twin = twin().unwrap_or(variant)))
        }
        Some(number) if !(1..=u32::from(variant.balls())).contains(&number) => {
            Err(message!("ball-range", number, highest = variant.balls()))
        }
        Some(number) if std::mem::replace(&mut seen[number as usize], true) => {
            Err(message!("card-repeat", number))
        }
        Some(number) => Ok(number as u8),
    }
}
