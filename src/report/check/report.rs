//! What the report of a check is written from.

use crate::check::{PlayedDraw, Summary};
use crate::lottery::{Draw, Lottery};
use crate::report::Style;

pub(crate) struct Report<'r> {
    pub(crate) lottery: &'r Lottery,
    pub(crate) summary: &'r Summary,
    pub(crate) style: Style,
}

impl<'r> Report<'r> {
    /// The name and the balls of each of a draw's drawings after the first, so far as they are known.
    pub(super) fn later_drawings(
        &self,
        played: &'r PlayedDraw,
    ) -> impl Iterator<Item = (&'r str, &'r Draw)> + use<'r> {
        let drawings = &self.lottery.versions[played.version].drawings;
        played.draw.later_drawings().map(|(index, balls)| (&*drawings[index].name, balls))
    }

    pub(crate) fn notes(&self) -> Vec<String> {
        self.summary.notes.iter().map(|note| self.style.language.say(note)).collect()
    }
}
