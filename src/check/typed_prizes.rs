//! Amounts that the user gives. Each belongs to one draw, and gives way to a published one.

use super::history::History;
use super::listing::{Doubt, Drawn, Listing, State, TypedAmount};
use crate::lottery::{Bet, GivenPrizes};

impl History<'_> {
    /// How somebody who gives a listing's prizes names it: by its balls, if it has no name of its own.
    pub(super) fn key_of(&self, listing: &Listing<'_>) -> String {
        match listing.drawn() {
            Some(drawn) if self.adopted.is_some() || listing.name().is_empty() => {
                Bet::from(drawn.draw.line()).notation(drawn.rules)
            }
            _ => listing.name(),
        }
    }

    /// For the `draw` with that key, issue or date, or else for every draw. Says whether there was one.
    pub(crate) fn give_prizes(&mut self, draw: Option<&str>, prizes: &GivenPrizes) -> bool {
        let (issue, date) =
            (draw.and_then(|text| self.lottery.parse_issue(text)), draw.and_then(|text| text.parse().ok()));
        let is_meant = |index: &usize| {
            let listing = &self.listings[*index];
            (issue.is_some() && listing.issue == issue)
                || (date.is_some() && listing.date == date)
                || draw.is_none_or(|key| self.key_of(listing) == key)
        };
        let meant = Vec::from_iter((0..self.listings.len()).filter(is_meant));
        for &index in &meant {
            if let State::Drawn(drawn) = &mut self.listings[index].state {
                drawn.take_prizes(prizes, draw.is_some());
            }
        }
        !meant.is_empty()
    }
}

impl Drawn<'_> {
    fn take_prizes(&mut self, prizes: &GivenPrizes, names_its_draw: bool) {
        for (key, amount) in &prizes.amounts {
            let lacking = self.later_payouts.iter_mut().filter(|(_, later)| later.amount(key).is_none());
            lacking.for_each(|(_, later)| later.set_amount(key, *amount));
            match self.payouts.amount(key) {
                None => {
                    self.payouts.set_amount(key, *amount);
                    self.typed.push(TypedAmount { key: key.clone(), names_its_draw });
                }
                Some(known) if known == *amount || self.typed.iter().any(|typed| typed.key == *key) => {}
                Some(amount) => self.doubts.push(Doubt::NotAsTyped { tier: key.clone(), amount }),
            }
        }
        if prizes.special && self.payouts.special_period().or(self.rules.special_period).is_none() {
            self.payouts.set_special_period(true);
            self.is_period_typed = true;
        }
        if let Some(applies) = self.payouts.special_period() {
            self.later_payouts.iter_mut().for_each(|(_, later)| later.set_special_period(applies));
        }
    }
}
