//! Where a console lottery gets its numbers.

use crate::Chance;
use crate::cli::failure::Outcome;
use crate::import::replay::Replay;
use crate::lottery::{Draw, Line, Options, Rules};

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

    /// A replay may give a later drawing beside the first, or on the next line.
    pub(super) fn draw(&mut self, rules: &Rules, options: Options) -> Outcome<Draw> {
        let Some(replay) = &mut self.replay else {
            return Ok(Draw::random_for(rules, options, &mut self.chance));
        };
        let mut next = || replay.next(message!("replay-for-draw"), |text| Draw::parse(rules, text));
        let mut draw = next()?;
        for (index, _) in rules.drawings_played(options) {
            if draw.drawing(index).is_none() {
                draw = draw.with_drawing(index, next()?);
            }
        }
        Ok(draw)
    }
}
