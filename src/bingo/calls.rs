//! The balls called so far in a game.

use super::Variant;
use crate::text::{excerpt, plain, whole_number};
use crate::{Chance, Message};

/// The call number of a ball that hasn't been called.
pub(crate) const NEVER: u8 = u8::MAX;

/// The balls of a game in the order called, with no repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calls {
    variant: Variant,
    balls: Vec<u8>,
    /// Each ball's call number. Entry 0 is 0, since free and blank squares are marked from the start.
    pub(crate) call_by_ball: [u8; 256],
    /// Less than the variant's, for a shorter list of items.
    highest: u8,
}

/// Why a ball can't be called.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say what they hold")]
pub enum CallError {
    /// The game has no such ball.
    #[non_exhaustive]
    OutOfRange { number: u32, highest: u8 },

    /// The ball is already out.
    #[non_exhaustive]
    Repeated { ball: u8, call: u8 },

    /// The letter is another column's.
    #[non_exhaustive]
    WrongLetter { text: String, right: String },

    /// A word is not a ball.
    #[non_exhaustive]
    Unreadable { text: String },
}

impl From<CallError> for Message {
    fn from(error: CallError) -> Self {
        match error {
            CallError::OutOfRange { number, highest } => message!("ball-range", number, highest),
            CallError::Repeated { ball, call } => message!("ball-repeat", ball, call),
            CallError::WrongLetter { text, right } => message!("ball-letter", text, right),
            CallError::Unreadable { text } => message!("ball-unreadable", text),
        }
    }
}

impl Calls {
    /// A game in which nothing is called yet.
    pub fn new(variant: Variant) -> Self {
        Self::up_to(variant, variant.balls())
    }

    pub(super) fn up_to(variant: Variant, highest: u8) -> Self {
        let mut call_by_ball = [NEVER; 256];
        call_by_ball[0] = 0;
        Self { variant, balls: Vec::new(), call_by_ball, highest }
    }

    /// All the balls, every order as likely as any other.
    pub fn shuffled(variant: Variant, chance: &mut Chance) -> Self {
        let mut calls = Self::new(variant);
        chance
            .draw(1..=variant.balls(), variant.balls().into())
            .into_iter()
            .for_each(|ball| calls.record(ball));
        calls
    }

    /// Calls one more ball.
    pub fn push(&mut self, number: u32) -> Result<(), CallError> {
        let ball = self.ball(number)?;
        if let Some(call) = self.call_of(ball) {
            return Err(CallError::Repeated { ball, call });
        }
        self.record(ball);
        Ok(())
    }

    /// Calls the balls in some text, each written `B12`, `b-12`, `B 12` or `12`.
    /// On an error, none of them is called.
    pub fn push_text(&mut self, text: &str) -> Result<(), CallError> {
        let text = plain(text);
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '、' | '"');
        let mut words = text.split(is_separator).filter(|word| !word.is_empty());
        let mut updated = self.clone();
        while let Some(word) = words.next() {
            let mut word = word.to_owned();
            // The letter, the dash and the number may stand apart.
            while word.len() <= 2 && !word.ends_with(|c: char| c.is_ascii_digit()) {
                let Some(more) = words.next() else { break };
                word.push_str(more);
            }
            updated.push(self.read_ball(&word)?.into())?;
        }
        *self = updated;
        Ok(())
    }

    fn read_ball(&self, word: &str) -> Result<u8, CallError> {
        let letter = word.chars().next().filter(char::is_ascii_alphabetic);
        let digits = if letter.is_some() { word[1..].strip_prefix('-').unwrap_or(&word[1..]) } else { word };
        let ball =
            self.ball(whole_number(digits).ok_or_else(|| CallError::Unreadable { text: excerpt(word) })?)?;
        if letter.is_some_and(|letter| Some(letter.to_ascii_uppercase()) != self.variant.letter(ball)) {
            return Err(CallError::WrongLetter { text: excerpt(word), right: self.variant.ball_name(ball) });
        }
        Ok(ball)
    }

    fn ball(&self, number: u32) -> Result<u8, CallError> {
        let highest = self.highest;
        let ball = u8::try_from(number).ok().filter(|ball| (1..=highest).contains(ball));
        ball.ok_or(CallError::OutOfRange { number, highest })
    }

    fn record(&mut self, ball: u8) {
        self.balls.push(ball);
        self.call_by_ball[usize::from(ball)] = self.balls.len() as u8;
    }

    /// Keeps only the first `count` calls.
    pub fn truncate(&mut self, count: usize) {
        for ball in self.balls.split_off(count.min(self.balls.len())) {
            self.call_by_ball[usize::from(ball)] = NEVER;
        }
    }

    /// The balls in the order called.
    pub fn balls(&self) -> &[u8] {
        &self.balls
    }

    /// The call on which a ball came, counting from 1.
    pub fn call_of(&self, ball: u8) -> Option<u8> {
        self.call_by_ball.get(usize::from(ball)).copied().filter(|&call| call != NEVER && call != 0)
    }

    /// The kind of bingo being played.
    pub fn variant(&self) -> Variant {
        self.variant
    }
}
