//! The cards in play and what they play for, and how much it costs to simulate them.

use crate::bingo::{Deck, Pattern};

/// Random cards are dealt afresh this many times, given that many games.
const USUAL_DEALS: u64 = 256;

#[derive(Clone, Copy)]
pub(crate) struct Room<'a> {
    pub(crate) pattern: &'a Pattern,
    pub(crate) cards: u32,
    /// For words or pictures, the length of their list.
    pub(crate) balls: u8,
    /// The printed cards to play with, from this serial on, in place of random ones.
    pub(crate) deck: Option<(Deck, u32)>,
    pub(super) deals: u64,
}

impl<'a> Room<'a> {
    /// Random cards of numbers.
    pub(crate) fn new(pattern: &'a Pattern, cards: u32) -> Self {
        Self { pattern, cards, balls: pattern.variant().balls(), deck: None, deals: USUAL_DEALS }
    }

    pub(crate) fn with_balls(self, balls: u8) -> Self {
        Self { balls, ..self }
    }

    pub(crate) fn with_deck(self, deck: Deck, first: u32) -> Self {
        Self { deck: Some((deck, first)), ..self.with_balls(deck.balls()) }
    }

    /// Whether the vector kernels take it.
    pub(super) fn suits_vectors(&self) -> bool {
        [75, 90].contains(&self.pattern.variant().balls()) && !self.pattern.depends_on_ticket()
    }

    /// The same room, and as many games as take about so many tenths of a second, whatever the pattern
    /// and the cards. The costs are fixed guesses, so that a seed gives the same figures anywhere.
    pub(crate) fn within(self, tenths: u64) -> (Self, u64) {
        let cards = u64::from(self.cards.max(1));
        let squares: u64 = self.pattern.shapes().iter().map(|shape| shape.squares().count() as u64).sum();
        let in_game = cards.max(64) * (27 + squares) * if self.suits_vectors() { 1 } else { 64 };
        let deals = (tenths * 100_000 / cards).clamp(2, USUAL_DEALS);
        (Self { deals, ..self }, (tenths * 1_080_000_000 / in_game).clamp(deals, tenths * 100_000))
    }
}
