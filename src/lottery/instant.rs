//! The Instant Lottery machine.

use super::{Draw, Line, Rules, Tier};
use crate::{Message, Money};

/// One player's game on the Instant Lottery machine, from paying to collecting.
#[derive(Clone, Debug)]
pub struct InstantGame<'a> {
    rules: &'a Rules,
    rounds_left: u32,
    numbers: Option<Line>,
    won: Money,
}

/// How one round went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// How many of the player's numbers were drawn.
    pub matches: u8,
    /// What the round paid.
    pub prize: Money,
}

/// Why a round can't be played. It costs the player nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstantError {
    /// The player hasn't chosen any numbers.
    NoNumbers,
    /// Every round that was paid for has been played.
    NoRoundsLeft,
    /// The player's numbers or the draw are another game's.
    WrongGame,
}

impl From<InstantError> for Message {
    fn from(error: InstantError) -> Self {
        match error {
            InstantError::NoNumbers => message!("instant-no-numbers"),
            InstantError::NoRoundsLeft => message!("instant-no-rounds"),
            InstantError::WrongGame => message!("wrong-game"),
        }
    }
}

impl<'a> InstantGame<'a> {
    /// A game of `rounds` paid rounds, with no numbers chosen and nothing won.
    pub fn new(rules: &'a Rules, rounds: u32) -> Self {
        Self { rules, rounds_left: rounds, numbers: None, won: Money::ZERO }
    }

    /// Sets the player's numbers, which stay until they are chosen again.
    pub fn choose(&mut self, numbers: Line) {
        self.numbers = Some(numbers);
    }

    /// The player's numbers.
    pub fn numbers(&self) -> Option<&Line> {
        self.numbers.as_ref()
    }

    /// Uses one round on these winning numbers.
    pub fn play_round(&mut self, draw: &Draw) -> Result<Round, InstantError> {
        let numbers = self.numbers.as_ref().ok_or(InstantError::NoNumbers)?;
        if !(numbers.fits(self.rules) && draw.line().fits(self.rules)) {
            return Err(InstantError::WrongGame);
        }
        let tier = self.rules.tier_of(numbers, draw);
        self.rounds_left = self.rounds_left.checked_sub(1).ok_or(InstantError::NoRoundsLeft)?;
        let matches = (numbers.sets()[0] & draw.line().sets()[0]).len();
        let prize = tier.and_then(Tier::fixed_prize).unwrap_or_default();
        self.won += prize;
        Ok(Round { matches, prize })
    }

    /// The rounds paid for and not yet played.
    pub fn rounds_left(&self) -> u32 {
        self.rounds_left
    }

    /// What the player gets on leaving now: the prizes, and the price of the unused rounds.
    pub fn owed(&self) -> Money {
        self.won + self.rules.price.times(self.rounds_left.into())
    }
}
