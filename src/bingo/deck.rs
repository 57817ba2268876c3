//! A deck: a short code from which any number of cards follow. Printed cards depend on
//! every step here, so none may change; `docs/randomness.md` describes them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::card::MOST_SQUARES;
use super::{Calls, Card, Fill, ItemList, Variant, arrangement, strip};
use crate::message::Arg;
use crate::text::plain;
use crate::{Chance, Message};

/// No 0, 1, I, L or O, which people confuse. With 31 symbols, a prime, the check character
/// catches any one wrong character and any two swapped.
const ALPHABET: &[u8; 31] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const SHORT: usize = 8;
/// A code for words or pictures also has two characters for its list's length, and four for its content.
const LONG: usize = 12;
const LIST_MARK: std::ops::Range<usize> = 1..7;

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
    /// A short one ends in zeros.
    code: [u8; LONG],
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
        let longest_list = variant.layout().has_items.then(|| list_mark(variant.balls(), &[0; 32]));
        Self::marked(variant, longest_list.as_ref().map_or(&[], |mark| mark), chance)
    }

    /// A new deck for a list that is long enough for the variant.
    pub(super) fn for_list(variant: Variant, list: &ItemList, chance: &mut Chance) -> Self {
        Self::marked(variant, &list_mark(list.len(), list.digest()), chance)
    }

    fn marked(variant: Variant, list_mark: &[u8], chance: &mut Chance) -> Self {
        let (mut code, last) = ([0; LONG], length_for(variant) - 1);
        code[0] = variant.layout().deck_mark;
        code[1..=list_mark.len()].copy_from_slice(list_mark);
        code[1 + list_mark.len()..last].fill_with(|| ALPHABET[chance.below(31) as usize]);
        code[last] = check_character(&code[..last]);
        Self { variant, code }
    }

    fn code(&self) -> &[u8] {
        &self.code[..length_for(self.variant)]
    }

    pub(super) fn is_for(&self, list: &ItemList) -> bool {
        self.code[LIST_MARK] == list_mark(list.len(), list.digest())
    }

    /// How many balls it is played with, or how many items its list has.
    pub fn balls(&self) -> u8 {
        if self.variant.layout().has_items { list_length(&self.code) as u8 } else { self.variant.balls() }
    }

    /// A game of this deck in which nothing is called yet.
    pub(crate) fn calls(&self) -> Calls {
        Calls::up_to(self.variant, self.balls())
    }

    /// How many of its cards can differ, where it is sure to give them all before any comes again.
    pub(crate) fn different_cards(&self) -> Option<u64> {
        self.variant.layout().never_repeats.then(|| arrangement::count(self.variant, self.balls()))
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
        if self.variant.layout().never_repeats {
            return vec![arrangement::deal(self.variant, self.balls(), self.code(), number)];
        }
        let mut chance = Chance::from_parts("card", &[self.code(), &number.to_be_bytes()]);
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

fn length_for(variant: Variant) -> usize {
    if variant.layout().has_items { LONG } else { SHORT }
}

fn value(symbol: u8) -> usize {
    ALPHABET.iter().position(|&known| known == symbol).unwrap_or(0)
}

fn list_mark(length: u8, digest: &[u8; 32]) -> [u8; 6] {
    [length / 31, length, digest[0], digest[1], digest[2], digest[3]]
        .map(|byte| ALPHABET[usize::from(byte % 31)])
}

fn list_length(code: &[u8; LONG]) -> usize {
    value(code[1]) * 31 + value(code[2])
}

/// The other characters' values, weighted from 2 up and added modulo 31.
fn check_character(others: &[u8]) -> u8 {
    let sum: usize = others.iter().zip(2..).map(|(&symbol, weight)| value(symbol) * weight).sum();
    ALPHABET[sum % ALPHABET.len()]
}

impl FromStr for Deck {
    type Err = DeckError;

    /// Reads a code in any letter case, with or without its hyphen.
    fn from_str(text: &str) -> Result<Self, DeckError> {
        let symbols: String = plain(text).to_ascii_uppercase().split(['-', ' ']).collect();
        let marked =
            Variant::every().find(|variant| symbols.starts_with(char::from(variant.layout().deck_mark)));
        let length = symbols.chars().count();
        if length != SHORT && Some(length) != marked.map(length_for) {
            return Err(DeckError::Length);
        }
        if let Some(stranger) = symbols.chars().find(|&c| !c.is_ascii() || !ALPHABET.contains(&(c as u8))) {
            return Err(DeckError::Character(stranger));
        }
        let mut code = [0; LONG];
        code[..length].copy_from_slice(symbols.as_bytes());
        if check_character(&code[..length - 1]) != code[length - 1] {
            return Err(DeckError::Mistyped);
        }
        let is_whole = |variant: &Variant| {
            let lengths = variant.layout().numbers_on_card()..=variant.balls().into();
            length == length_for(*variant) && (length == SHORT || lengths.contains(&list_length(&code)))
        };
        Ok(Self { variant: marked.filter(is_whole).ok_or(DeckError::UnknownVersion)?, code })
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.code().chunks(4).map(String::from_utf8_lossy)).join("-"))
    }
}

serde_as_text!(Deck);
to_arg!(Deck: |deck| Arg::Text(deck.to_string()));
