//! A deck: a short code from which any number of cards follow. Printed cards depend on
//! every step here, so none may change; `docs/randomness.md` describes them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::card::MOST_SQUARES;
use super::{Card, Fill, Variant, strip};
use crate::message::Arg;
use crate::text::plain;
use crate::{Chance, Message};

/// No 0, 1, I, L or O, which people confuse. With 31 symbols, a prime, the check character
/// catches any one wrong character and any two swapped.
const ALPHABET: &[u8; 31] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const LENGTH: usize = 8;

/// A set of numbered cards, each of which follows from the code and its serial alone.
/// It prints and parses as its code.
///
/// ```
/// let deck: drawhall::bingo::Deck = "f7qm 3xwf".parse()?;
/// assert_eq!(deck.to_string(), "F7QM-3XWF");
/// println!("{}", deck.card(1).unwrap());
/// # Ok::<(), drawhall::bingo::DeckError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    variant: Variant,
    code: [u8; LENGTH],
}

/// Why some text is not a deck code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeckError {
    /// It has too few characters or too many.
    Length,
    /// It has a character that no code uses.
    Character(char),
    /// Its last character doesn't fit the others.
    Mistyped,
    /// Its first character names no known kind of deck.
    UnknownVersion,
}

impl From<DeckError> for Message {
    fn from(error: DeckError) -> Self {
        match error {
            DeckError::Length => message!("deck-length"),
            DeckError::Character(character) => message!("deck-character", character),
            DeckError::Mistyped => message!("deck-mistyped"),
            DeckError::UnknownVersion => message!("deck-version"),
        }
    }
}

impl Deck {
    /// The highest serial in any deck.
    pub const LAST_SERIAL: u32 = 999_999_996;

    /// A new deck.
    pub fn random(variant: Variant, chance: &mut Chance) -> Self {
        let mut code = [0; LENGTH];
        code[0] = variant.layout().deck_mark;
        code[1..LENGTH - 1].fill_with(|| ALPHABET[chance.below(31) as usize]);
        code[LENGTH - 1] = check_character(&code);
        Self { variant, code }
    }

    /// The kind of bingo that its cards are for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The card with a serial from 1 to [`Deck::LAST_SERIAL`].
    pub fn card(&self, serial: u32) -> Option<Card> {
        self.cards(serial..=serial).next().map(|(_, card)| card)
    }

    /// The cards in a range of serials, each with its serial.
    pub fn cards(&self, serials: RangeInclusive<u32>) -> impl Iterator<Item = (u32, Card)> + use<> {
        let deck = *self;
        let (first, last) = (1.max(*serials.start()), Self::LAST_SERIAL.min(*serials.end()));
        let per_deal = deck.variant.layout().cards_in_deal();
        let deals = first.div_ceil(per_deal)..=last.div_ceil(per_deal);
        let numbered = deals.flat_map(move |deal| ((deal - 1) * per_deal + 1..).zip(deck.deal(deal)));
        numbered.filter(move |(serial, _)| (first..=last).contains(serial))
    }

    /// One card, or one strip of six tickets.
    fn deal(&self, number: u32) -> Vec<Card> {
        let mut chance = Chance::from_parts("card", &[&self.code, &number.to_be_bytes()]);
        match self.variant.layout().fill {
            Fill::EverySquare => vec![self.full_card(&mut chance)],
            Fill::Strips { .. } => strip::deal(self.variant, &mut chance),
        }
    }

    fn full_card(&self, chance: &mut Chance) -> Card {
        let (rows, columns) = (self.variant.rows(), self.variant.columns());
        let mut numbers = [0; MOST_SQUARES];
        for column in 0..columns {
            for (row, ball) in chance.draw(self.variant.column_balls(column), rows).into_iter().enumerate() {
                numbers[row * columns + column] = ball;
            }
        }
        if let Some(square) = self.variant.free_square() {
            numbers[square] = 0;
        }
        Card::from_checked(self.variant, numbers)
    }
}

/// The first seven characters' values, weighted 2 to 8 and added modulo 31.
fn check_character(code: &[u8; LENGTH]) -> u8 {
    let value = |symbol: &u8| ALPHABET.iter().position(|known| known == symbol).unwrap_or(0);
    let sum: usize = code[..LENGTH - 1].iter().zip(2..).map(|(symbol, weight)| value(symbol) * weight).sum();
    ALPHABET[sum % ALPHABET.len()]
}

impl FromStr for Deck {
    type Err = DeckError;

    /// Reads a code in any letter case, with or without its hyphen.
    fn from_str(text: &str) -> Result<Self, DeckError> {
        let symbols: String = plain(text).to_ascii_uppercase().split(['-', ' ']).collect();
        if symbols.chars().count() != LENGTH {
            return Err(DeckError::Length);
        }
        if let Some(stranger) = symbols.chars().find(|&c| !c.is_ascii() || !ALPHABET.contains(&(c as u8))) {
            return Err(DeckError::Character(stranger));
        }
        let code: [u8; LENGTH] = symbols.as_bytes().try_into().map_err(|_| DeckError::Length)?;
        if check_character(&code) != code[LENGTH - 1] {
            return Err(DeckError::Mistyped);
        }
        let marked = Variant::ALL.iter().find(|variant| variant.layout().deck_mark == code[0]);
        let &variant = marked.ok_or(DeckError::UnknownVersion)?;
        Ok(Self { variant, code })
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = String::from_utf8_lossy(&self.code);
        write!(f, "{}-{}", &code[..4], &code[4..])
    }
}

serde_as_text!(Deck);
to_arg!(Deck: |deck| Arg::Text(deck.to_string()));
