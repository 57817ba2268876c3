//! Drawing the open raffle, and what the room sees meanwhile.

use serde::{Deserialize, Serialize};

use super::raffle::{MOST_DRAWS, Raffle};
use super::raffle_plan::refused;
use super::raffle_prizes::MOST_IN_TIER;
use super::raffles::not_now;
use super::{Night, Refusal, fairness};
use crate::message::Arg;

/// What one press draws: the next prize, or `count` of them; or again, one whose winner is absent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Pull {
    count: Option<usize>,
    /// From 1.
    again: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Scene {
    /// The last press's winners, or before any, the first prize.
    #[default]
    Latest,
    /// The next prize.
    Prize,
    /// Nothing is drawn until the host stops it, so no screen can know the result early.
    Tumble(Pull),
    Board,
}

impl Night {
    pub(super) fn drum(&mut self) -> Result<&mut Raffle, Refusal> {
        Ok(self.open_raffle_mut()?.raffle.as_mut().expect("an open raffle has started"))
    }

    fn untouched_drum(&mut self) -> Result<&mut Raffle, Refusal> {
        let is_untouched =
            |raffle: &&mut Raffle| raffle.draw_count() == 0 && raffle.progress.room_number.is_none();
        Some(self.drum()?).filter(is_untouched).ok_or_else(|| not_now(message!("night-raffle-begun")))
    }

    pub(super) fn mix_raffle(&mut self, number: &str) -> Result<(), Refusal> {
        let number = fairness::room_number(number).map_err(Refusal::Invalid);
        self.untouched_drum()?.progress.room_number = Some(number?);
        self.floor.scene = Scene::Latest;
        Ok(())
    }

    /// Draws fewer than it is asked for if no more can win, and gives what it did draw.
    pub(super) fn draw_prizes(&mut self, Pull { count, again }: Pull) -> Result<Pull, Refusal> {
        let count = count.unwrap_or(1);
        if !(1..=MOST_IN_TIER).contains(&count) || (again.is_some() && count > 1) {
            return Err(refused(message!("raffle-bad-draw-count", most = Arg::count(MOST_IN_TIER))));
        }
        self.floor.scene = Scene::Latest;
        let raffle = self.drum()?;
        let (next, prizes) = (raffle.prizes_drawn(), raffle.lineup().prizes.len());
        let prize = again.map_or(Some(next), |prize| prize.checked_sub(1).filter(|&prize| prize < next));
        let prize =
            prize.filter(|prize| prize + count <= prizes && raffle.draw_count() + count <= MOST_DRAWS);
        match prize.map(|prize| raffle.draw(prize..prize + count)) {
            Some(0) if again.is_none() => Err(not_now(message!("night-nobody-left"))),
            None | Some(0) => Err(not_now(message!("night-nothing-to-draw"))),
            count => Ok(Pull { count, again }),
        }
    }

    /// The one that is being drawn again, or else the next, from 0.
    pub(crate) fn prize_in_hand(&self, raffle: &Raffle) -> usize {
        match self.floor.scene {
            Scene::Tumble(Pull { again: Some(prize), .. }) => prize.saturating_sub(1),
            _ => raffle.prizes_drawn(),
        }
    }

    /// A tumble is refused if the draw that ends it would be.
    pub(super) fn set_scene(&mut self, scene: Scene) -> Result<(), Refusal> {
        self.open_raffle().ok_or_else(|| not_now(message!("night-no-raffle")))?;
        self.floor.scene = match scene {
            Scene::Tumble(pull) => Scene::Tumble(self.clone().draw_prizes(pull)?),
            Scene::Latest | Scene::Prize | Scene::Board => scene,
        };
        Ok(())
    }

    /// Whatever was added since its start would be lost, so that must not have happened either.
    pub(super) fn put_raffle_back(&mut self) -> Result<(), Refusal> {
        if !self.untouched_drum()?.progress.changes.is_empty() {
            return Err(not_now(message!("night-raffle-begun")));
        }
        self.open_raffle_mut().map(|plan| plan.raffle = None)
    }
}
