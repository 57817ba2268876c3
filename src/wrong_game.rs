//! Things from different games, used together.

use crate::Message;

/// A bet, a draw, a card or some calls were made for another game than the one that was to judge them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongGame;

impl WrongGame {
    pub(crate) fn unless(fits: bool) -> Result<(), Self> {
        if fits { Ok(()) } else { Err(Self) }
    }
}

impl From<WrongGame> for Message {
    fn from(_: WrongGame) -> Self {
        message!("wrong-game")
    }
}
