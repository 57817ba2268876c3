//! Judging a card. The console, `claim` and the hall all come here.

use super::calls::NEVER;
use super::shape::{CallsOnCard, squares_of};
use super::{Calls, Card, Pattern, Shape};

/// How and when a card won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win<'a> {
    shape: &'a Shape,
    call: u8,
    ball: u8,
}

impl<'a> Win<'a> {
    /// The shape completed first; of several on the same call, the first in the pattern.
    pub fn shape(&self) -> &'a Shape {
        self.shape
    }

    /// The call that completed it, counting from 1.
    pub fn call(&self) -> u8 {
        self.call
    }

    /// The ball of that call.
    pub fn ball(&self) -> u8 {
        self.ball
    }
}

/// Whether a card has won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict<'a> {
    /// It has completed a shape.
    Won(Win<'a>),
    /// It hasn't yet.
    #[non_exhaustive]
    Short {
        /// The shape with the fewest numbers to go.
        nearest: &'a Shape,
        /// Those numbers, in rising order. For `early-five`, any others on the ticket would do as well.
        missing: Vec<u8>,
    },
}

fn calls_on(card: &Card, calls: &Calls) -> CallsOnCard {
    card.numbers.map(|number| calls.call_by_ball[usize::from(number)])
}

impl Shape {
    /// The squares that count on this card, after these calls.
    pub(crate) fn squares_on(&self, card: &Card, calls: &Calls) -> impl Iterator<Item = usize> + use<> {
        squares_of(self.mask_on(card, &calls_on(card, calls)))
    }
}

impl Pattern {
    /// The card's win, if these calls complete a shape on it.
    ///
    /// # Panics
    /// If the card or the calls have another `variant` than the pattern.
    #[track_caller]
    pub fn win(&self, card: &Card, calls: &Calls) -> Option<Win<'_>> {
        assert!(
            [card.variant(), calls.variant()] == [self.variant(); 2],
            "these are different kinds of bingo"
        );
        let call_at = calls_on(card, calls);
        let finishes = self.shapes().iter().map(|shape| (shape, shape.finish(card, &call_at)));
        let (shape, call) = finishes.filter(|&(_, call)| call != 0).min_by_key(|&(_, call)| call)?;
        Some(Win { shape, call, ball: *calls.balls().get(usize::from(call) - 1)? })
    }

    /// A shape that the last of these calls completes on the card, be it the first or a further one.
    pub(crate) fn completed_by_last(&self, card: &Card, calls: &Calls) -> Option<&Shape> {
        self.all_completed_by_last(card, calls).first().copied()
    }

    pub(crate) fn all_completed_by_last(&self, card: &Card, calls: &Calls) -> Vec<&Shape> {
        let call_at = calls_on(card, calls);
        let is_completed = |shape: &&Shape| usize::from(shape.finish(card, &call_at)) == calls.balls().len();
        self.shapes().iter().filter(is_completed).collect()
    }

    /// The card's win, or else what it still needs.
    ///
    /// # Panics
    /// As [`Pattern::win`] does.
    #[track_caller]
    pub fn judge(&self, card: &Card, calls: &Calls) -> Verdict<'_> {
        if let Some(win) = self.win(card, calls) {
            return Verdict::Won(win);
        }
        let missing_from = |shape: &Shape| {
            let numbers = shape.squares_on(card, calls).map(|square| card.numbers[square]);
            numbers.filter(|&number| calls.call_by_ball[usize::from(number)] == NEVER)
        };
        let nearest = self.shapes().iter().min_by_key(|shape| missing_from(shape).count());
        let nearest = nearest.expect("a pattern has a shape");
        let mut missing: Vec<u8> = missing_from(nearest).collect();
        missing.sort_unstable();
        Verdict::Short { nearest, missing }
    }
}
