//! Tickets that aren't ours: their numbers are read out, and their winners go by name.

use serde::{Deserialize, Serialize};

use super::game::MOST_WINNERS;
use super::player::checked_name;
use super::typed::Typed;
use super::{Correction, Game, Night, Refusal};
use crate::bingo::Shape;

/// Room for two people and their table.
const LONGEST_NAME: usize = 80;

/// Receipts and night files hold this form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NamedWinner {
    pub(crate) name: String,
    /// How many balls were out when the win was accepted.
    pub(crate) call: u8,
}

impl Game {
    /// Adds a winner to the stage at `place`, from 0. Gives the name as it is kept, unless that has won
    /// already.
    pub(super) fn add_named(&mut self, place: usize, name: &str) -> Result<Option<String>, Refusal> {
        let name = checked_name(name, LONGEST_NAME)?;
        let call = self.rounds.get(place + 1).map_or(self.balls_out() as u8, |next| next.from_call);
        let round = &mut self.rounds[place];
        if call == 0 {
            return Err(Refusal::NotNow(message!("night-no-balls-out")));
        }
        if round.named.iter().any(|winner| winner.name == name) {
            return Ok(None);
        }
        if round.winner_count() >= MOST_WINNERS {
            return Err(Refusal::Invalid(message!("night-too-many-winners", most = MOST_WINNERS)));
        }
        round.named.push(NamedWinner { name: name.clone(), call });
        round.accepted_at = call;
        Ok(Some(name))
    }

    pub(super) fn withdraw_named(&mut self, place: usize, name: &str) -> Result<(), Refusal> {
        let name = checked_name(name, LONGEST_NAME)?;
        if self.rounds[place].named.extract_if(.., |winner| winner.name == name).count() > 0 {
            self.note(Correction::WithdrawnName { stage: place as u8 + 1, name });
        }
        Ok(())
    }

    /// How few numbers can win the present stage.
    pub(crate) fn fewest_numbers(&self) -> usize {
        let card = self.pack.deck().card(1).expect("every deck has a card");
        let squares = card.rows().concat();
        let numbers = |shape: &Shape| {
            shape.squares_on(&card, &self.calls).filter(|&square| squares[square].number().is_some()).count()
        };
        self.stage().pattern.shapes().iter().map(numbers).min().unwrap_or(0)
    }
}

impl Night {
    /// Adds a number to those that a player has read out, or takes it away. It stops the balls.
    pub(super) fn read_out(&mut self, number: &Typed, is_read: bool) -> Result<(), Refusal> {
        let pack = &self.open_game_mut()?.pack;
        let most = if pack.list().is_some() { 0 } else { pack.deck().balls() };
        let ball =
            number.whole().and_then(|ball| u8::try_from(ball).ok()).filter(|ball| (1..=most).contains(ball));
        let ball =
            ball.ok_or_else(|| Refusal::Invalid(message!("night-bad-read-out", text = number.text(), most)))?;
        self.check(None)?;
        let read_out = &mut self.floor.check.get_or_insert_default().read_out;
        if !is_read {
            read_out.retain(|&other| other != ball);
        } else if !read_out.contains(&ball) {
            read_out.push(ball);
        }
        Ok(())
    }
}
