//! What ties the raffle codes in a text to their bets.

use std::rc::Rc;

use crate::check::{Owner, Wanted};

#[derive(Default)]
pub(super) struct Codes {
    /// Those of the next bet, and the line that they stood on.
    pub(super) waiting: Vec<String>,
    pub(super) line: usize,
    /// The owner, if there is just one, and the draws of the bets that codes below them belong to.
    pub(super) above: Option<(Option<Rc<Owner>>, Wanted)>,
    pub(super) follows_codes: bool,
    /// Each bet has had its one code on the line above it.
    pub(super) come_first: bool,
    /// Results have been announced since the last bet, so codes here are those that won.
    pub(super) are_drawn: bool,
}

impl Codes {
    /// Gives the bet's own codes.
    pub(super) fn meet_bet(&mut self, owner: &Option<Rc<Owner>>, draws: Wanted) -> Vec<String> {
        let name = |owner: &Option<Rc<Owner>>| owner.as_ref().map(|owner| owner.name.clone());
        let is_mixed =
            !self.follows_codes && self.above.as_ref().is_some_and(|(above, _)| name(above) != name(owner));
        self.above = Some((owner.clone().filter(|_| !is_mixed), draws));
        (self.follows_codes, self.are_drawn) = (!self.waiting.is_empty(), false);
        std::mem::take(&mut self.waiting)
    }
}
