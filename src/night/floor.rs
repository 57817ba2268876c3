//! What is going on in the room just now. A night's file says only whether the calling was automatic,
//! so that it resumes paused.

use serde::{Deserialize, Serialize};

use super::calling::Drawn;
use super::raffle::Raffle;
use super::raffle_draw::Scene;
use super::{Night, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Floor {
    /// Balls are being called automatically.
    pub(crate) is_calling: bool,
    /// When the next is due, in milliseconds since 1970. The hall, which has the clock, fills it in.
    pub(crate) next_call_at: Option<u64>,
    /// They were, and no ball has been called since they stopped.
    pub(crate) is_paused: bool,
    pub(crate) check: Option<Check>,
    /// The ball that was undone, until the next is called.
    pub(crate) taken_back: Option<u8>,
    /// The answer to the last clue is on show.
    pub(crate) is_revealed: bool,
    /// How often the host has asked for the last call to be said again, up to where it wraps.
    pub(crate) repeats: u8,
    /// What the screens show of the open raffle.
    pub(crate) scene: Scene,
}

/// A shout that the host is looking into, which may or may not be a win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Check {
    /// The card, once its number has been typed.
    pub(crate) serial: Option<u32>,
    /// Or the numbers of a ticket that isn't ours, as they were read out.
    pub(crate) read_out: Vec<u8>,
}

impl Floor {
    /// Whether a stop would leave the calling paused.
    pub(crate) fn is_automatic(&self) -> bool {
        self.is_calling || self.is_paused
    }
}

impl Night {
    /// Names the stage in play, or the interval. An action can insist on the one that its sender saw.
    pub(crate) fn stage_mark(&self) -> String {
        match self.open_game() {
            Some(game) => format!("{}.{}", game.plan.id, game.rounds.len()),
            None if let Some(raffle) = self.open_raffle() => format!("r{}", raffle.id),
            None => format!("{}-{}", self.games.len(), self.programme.first().map_or(0, |plan| plan.id)),
        }
    }

    /// The same, down to the ball, the claims and the winners.
    pub(crate) fn call_mark(&self) -> String {
        let within = self.open_game().map_or_else(String::new, |game| {
            let (ball, winners) = (game.calls.balls().last().unwrap_or(&0), game.round().winner_count());
            format!(".{}.{ball}.{}.{winners}", game.balls_out(), game.claims.len())
        });
        let raffle = self.open_raffle().and_then(|plan| plan.raffle.as_ref());
        let tumbles = u8::from(matches!(self.floor.scene, Scene::Tumble(_)));
        let drawn = |own: &Raffle| format!(".{}.{}.{tumbles}", own.draw_count(), own.progress.changes.len());
        self.stage_mark() + &raffle.map_or(within, drawn)
    }

    pub(super) fn call(&mut self, from_cage: Option<Drawn>) -> Result<(), Refusal> {
        self.floor = Floor { is_calling: self.floor.is_calling, ..Floor::default() };
        self.open_game_mut()?.call(from_cage)
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.floor = Floor { taken_back: Some(self.open_game_mut()?.undo()?), ..Floor::default() };
        Ok(())
    }

    /// The floor, for what needs a call to have been made.
    pub(super) fn floor_after_call(&mut self) -> Result<&mut Floor, Refusal> {
        let has_call = self.open_game().is_some_and(|game| game.balls_out() > 0);
        has_call.then_some(&mut self.floor).ok_or_else(|| Refusal::NotNow(message!("night-no-balls-out")))
    }

    pub(super) fn set_calling(&mut self, running: bool) -> Result<(), Refusal> {
        if running && !self.open_game_mut()?.claims.is_empty() {
            return Err(Refusal::NotNow(message!("night-claim-waiting")));
        }
        if running && self.open_game_mut()?.is_from_cage() {
            return Err(Refusal::NotNow(message!("night-cage-not-automatic")));
        }
        self.floor.is_calling = running;
        self.floor.check.take_if(|_| running);
        Ok(())
    }

    /// Stops the balls for a shout. A card that has won then waits for the host, as a phone's does.
    pub(super) fn check(&mut self, typed: Option<u32>) -> Result<(), Refusal> {
        let serial =
            typed.filter(|&serial| self.open_game().is_some_and(|game| self.is_in_play(game, serial)));
        let game = self.open_game_mut()?;
        let is_new = |&serial: &u32| !game.claims.contains(&serial) && !game.is_winner(serial);
        let claim = serial.filter(is_new).filter(|&serial| game.win_of(serial).is_some());
        game.claims.extend(claim);
        let read_out = self.floor.check.take().filter(|_| typed.is_none()).unwrap_or_default().read_out;
        (self.floor.is_calling, self.floor.check) = (false, Some(Check { serial: typed, read_out }));
        Ok(())
    }

    /// Brings the floor in line with whatever an action has done to the night `before`.
    pub(super) fn settle_floor(&mut self, before: &Self) {
        let (game, earlier) = (self.open_game(), before.open_game());
        let Some((game, earlier)) = game.zip(earlier).filter(|(a, b)| a.plan.id == b.plan.id) else {
            let is_same_raffle =
                self.open_raffle().zip(before.open_raffle()).is_some_and(|(a, b)| a.id == b.id);
            let scene = if is_same_raffle { self.floor.scene } else { Scene::default() };
            self.floor = Floor { scene, ..Floor::default() };
            return;
        };
        let has_balls = game.has_balls_left();
        let is_decided = game.rounds != earlier.rounds;
        let is_newly_won = game.round().winner_count() > earlier.round().winner_count();
        self.floor.is_calling &= has_balls && !is_newly_won;
        self.floor.check.take_if(|_| is_decided);
        self.floor.is_paused =
            has_balls && !self.floor.is_calling && (self.floor.is_paused || before.floor.is_calling);
    }
}
