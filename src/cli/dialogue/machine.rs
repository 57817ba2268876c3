//! Where a console lottery gets its numbers.

use crate::Chance;
use crate::cli::failure::Outcome;
use crate::import::replay::Replay;
use crate::lottery::{Draw, Line, Rules};

pub(crate) struct Machine {
    pub(crate) chance: Chance,
    /// Takes the place of chance for quick picks and winning numbers.
    pub(crate) replay: Option<Replay>,
}

impl Machine {
    pub(super) fn quick_pick(&mut self, rules: &Rules) -> Outcome<Line> {
        match &mut self.replay {
            Some(replay) => Ok(replay.next(message!("replay-for-pick"), |text| Line::parse(rules, text))?),
            None => Ok(Line::quick_pick(rules, &mut self.chance)),
        }
    }

    pub(super) fn draw(&mut self, rules: &Rules) -> Outcome<Draw> {
        match &mut self.replay {
            Some(replay) => Ok(replay.next(message!("replay-for-draw"), |text| Draw::parse(rules, text))?),
            None => Ok(Draw::random(rules, &mut self.chance)),
        }
    }
}
