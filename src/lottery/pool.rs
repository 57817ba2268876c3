//! One drum of balls.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use super::BetError;
use crate::balls::BallSet;
use crate::text::folded;

/// One drum of numbered balls, such as the 33 reds, and how many of them a line takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    pub(crate) name: String,
    /// The name and the other labels that tickets and results use for it, all folded.
    pub(crate) labels: Vec<String>,
    pub(crate) lowest: u8,
    pub(crate) highest: u8,
    pub(crate) pick: u8,
    pub(crate) has_bonus: bool,
}

impl Pool {
    /// What one of its balls is called: `red`, `star`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The numbers on its balls.
    pub fn balls(&self) -> RangeInclusive<u8> {
        self.lowest..=self.highest
    }

    /// How many of its balls are on a line.
    pub fn pick(&self) -> u8 {
        self.pick
    }

    /// Whether a draw takes one more ball from it, as a bonus ball.
    pub fn has_bonus(&self) -> bool {
        self.has_bonus
    }

    pub(crate) fn size(&self) -> u8 {
        self.highest - self.lowest + 1
    }

    /// Whether a folded word names this pool, in the singular or the plural.
    pub(crate) fn answers_to(&self, word: &str) -> bool {
        let singular = word.strip_suffix('s').unwrap_or(word);
        self.labels.iter().any(|label| label == word || label == singular)
    }

    pub(crate) fn labels_from(name: &str, others: &[String]) -> Vec<String> {
        others.iter().map(String::as_str).chain([name]).map(folded).collect()
    }

    /// Adds a number to those already `taken`, if it is a ball of this pool and no repeat.
    pub(crate) fn take(&self, number: u32, taken: &mut BallSet) -> Result<u8, BetError> {
        let Some(ball) = u8::try_from(number).ok().filter(|ball| self.balls().contains(ball)) else {
            let (lowest, highest) = (self.lowest, self.highest);
            return Err(BetError::OutOfRange { pool: self.name.clone(), number, lowest, highest });
        };
        if !taken.insert(ball) {
            return Err(BetError::Repeated { pool: self.name.clone(), number });
        }
        Ok(ball)
    }

    pub(crate) fn wrong_count(&self, found: usize) -> BetError {
        BetError::WrongCount { pool: self.name.clone(), found, needed: self.pick }
    }
}

/// Stands for the pools that some numbers were checked against, so that another game's can be told.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drums(u64);

impl Drums {
    pub(crate) fn of(pools: &[Pool]) -> Self {
        let mut hasher = DefaultHasher::new();
        for pool in pools {
            (pool.balls(), pool.pick, pool.has_bonus).hash(&mut hasher);
        }
        Self(hasher.finish())
    }

    pub(crate) fn are(self, other: Self) -> bool {
        self.0 == other.0
    }
}

/// Lines and bets are equal when their numbers are, whichever rules checked them.
impl PartialEq for Drums {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Drums {}
