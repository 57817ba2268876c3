//! What the report of a check is written from.

use crate::check::Summary;
use crate::lottery::Lottery;
use crate::report::Style;

pub(crate) struct Report<'r> {
    pub(crate) lottery: &'r Lottery,
    pub(crate) summary: &'r Summary,
    pub(crate) style: Style,
}

impl Report<'_> {
    pub(crate) fn notes(&self) -> Vec<String> {
        self.summary.notes.iter().map(|note| self.style.language.say(note)).collect()
    }
}
