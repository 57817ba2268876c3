//! What the readers of tickets share.

use std::collections::VecDeque;

use crate::Message;
use crate::check::{Aside, Item};
use crate::import::dates::Dates;
use crate::lottery::Lottery;

pub(crate) struct Context<'a> {
    pub(crate) lottery: &'a Lottery,

    pub(crate) dates: Dates<'a>,
    /// Items read and not yet given out, each with its line.
    pub(super) queue: VecDeque<(usize, Item)>,
}

impl Context<'_> {
    pub(super) fn complain(&mut self, line: usize, cause: Message) {
        self.queue.push_back((line, Item::Bad(cause)));
    }

    pub(super) fn pass(&mut self, line: usize) {
        self.queue.push_back((line, Item::Aside(Aside::Passed)));
    }

    pub(super) fn note(&mut self, note: Message) {
        self.queue.push_back((0, Item::Aside(Aside::Note(note))));
    }
}
