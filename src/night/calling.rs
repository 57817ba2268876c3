//! A game's balls: calling them, taking one back, and the number from the room.

use serde::Deserialize;

use super::{Game, Plan, Refusal, fairness};
use crate::Message;
use crate::bingo::{Variant, Vocabulary};

/// A ball that the host drew by hand: its number, or an item's text.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a ball is a number, or the text of a word or a picture")]
pub(crate) enum Drawn {
    Number(u32),
    Text(String),
}

impl Plan {
    /// The columns, from 1, that none of its stages can use.
    pub(crate) fn unused_columns(&self, variant: Variant) -> Vec<u8> {
        let is_unused = |&column: &usize| self.stages.iter().all(|stage| !stage.pattern.uses_column(column));
        (0..variant.columns()).filter(is_unused).map(|column| column as u8 + 1).collect()
    }
}

impl Game {
    /// How many balls can be called in all.
    pub(crate) fn balls_in_play(&self) -> usize {
        let deck = self.pack.deck();
        (1..=deck.balls()).filter(|&ball| !fairness::is_skipped(deck, &self.skipped, ball)).count()
    }

    pub(crate) fn has_balls_left(&self) -> bool {
        self.balls_out() < self.balls_in_play()
    }

    fn push(&mut self, drawn: Drawn) -> Result<(), Message> {
        match (drawn, self.pack.list()) {
            (Drawn::Number(ball), None) => Ok(self.calls.push(ball)?),
            (Drawn::Text(text), None) => refuse!("ball-unreadable", text = crate::text::excerpt(&text)),
            (Drawn::Number(number), Some(list)) => {
                Vocabulary::of(list).call(&number.to_string(), &mut self.calls)
            }
            (Drawn::Text(text), Some(list)) => {
                // A square's own text goes before another item's clue.
                let line = list.items().iter().find(|item| item.text == text).map(|item| item.line());
                Vocabulary::of(list).call(&line.unwrap_or(text), &mut self.calls)
            }
        }
    }

    pub(super) fn call(&mut self, from_cage: Option<Drawn>) -> Result<(), Refusal> {
        if !self.has_balls_left() {
            return Err(Refusal::NotNow(message!("night-no-balls-left")));
        }
        let called = match (&self.secret, from_cage) {
            (Some(secret), None) => {
                // The first ball not yet out, which is the next unless somebody has edited the file.
                let order =
                    fairness::order(secret, self.room_number.as_deref(), self.pack.deck(), &self.skipped);
                let next = order.into_iter().find(|&ball| self.calls.call_of(ball).is_none());
                self.calls.push(next.map_or(0, u32::from)).map_err(Message::from)
            }
            (None, Some(drawn)) => self.push(drawn),
            (Some(_), Some(_)) => return Err(Refusal::NotNow(message!("night-draws-own-balls"))),
            (None, None) => return Err(Refusal::Invalid(message!("night-cage-needs-ball"))),
        };
        called.map_err(|error| Refusal::Invalid(message!("night-bad-ball", error)))?;
        let dismissed = self.round().dismissed.iter().copied();
        let dismissed = Vec::from_iter(dismissed.filter(|&serial| !self.has_new_bingo(serial)));
        self.round_mut().dismissed = dismissed;
        Ok(())
    }

    /// Gives the ball that was taken back. A stage keeps its first call, so that the right ball, tapped
    /// in its place, makes nobody late.
    pub(super) fn undo(&mut self) -> Result<u8, Refusal> {
        if !self.is_from_cage() {
            return Err(Refusal::NotNow(message!("night-drawn-ball-stands")));
        }
        let last = self.balls_out() as u8;
        let named = self.rounds.iter().flat_map(|round| &round.named).map(|winner| winner.call);
        let by_card = self.rounds.iter().flat_map(|round| &round.winners).map(|winner| winner.call);
        if by_card.chain(named).any(|call| call == last) {
            return Err(Refusal::NotNow(message!("night-winner-needs-ball")));
        }
        let ball =
            *self.calls.balls().last().ok_or_else(|| Refusal::NotNow(message!("night-no-balls-out")))?;
        self.calls.truncate(self.balls_out() - 1);
        let still_winning = |serials: &[u32]| {
            Vec::from_iter(serials.iter().copied().filter(|&serial| self.win_of(serial).is_some()))
        };
        let (claims, dismissed) = (still_winning(&self.claims), still_winning(&self.round().dismissed));
        (self.claims, self.round_mut().dismissed) = (claims, dismissed);
        Ok(ball)
    }

    pub(super) fn set_room_number(&mut self, number: &str) -> Result<(), Refusal> {
        if self.is_from_cage() || self.has_begun() {
            return Err(Refusal::NotNow(message!("night-room-number-closed")));
        }
        self.room_number = Some(fairness::room_number(number).map_err(Refusal::Invalid)?);
        Ok(())
    }
}
