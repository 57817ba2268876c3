//! What some words say once for several bets: their options and their stake.

use crate::check::Numbers;
use crate::lottery::{Bet, Options, Rules, notation};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Extras {
    pub(super) options: Options,
    /// More than 1.
    pub(super) stake: Option<u32>,
}

impl Extras {
    #[inline]
    pub(super) fn are_none(self) -> bool {
        self == Self::default()
    }

    pub(super) fn and(self, other: Self) -> Self {
        let slots = (0..8).filter(|&slot| other.options.has(slot));
        Self { options: slots.fold(self.options, Options::with), stake: self.stake.or(other.stake) }
    }

    /// As they would follow a bet's numbers.
    pub(super) fn written(self, rules: &Rules) -> String {
        let mut text = self.stake.map(|stake| format!(" stake {stake}")).unwrap_or_default();
        notation::write_options(rules, self.options, &mut text);
        text
    }

    #[inline]
    pub(super) fn added_to(self, numbers: Numbers, rules: &Rules) -> Numbers {
        if self.are_none() || matches!(numbers, Numbers::None) {
            return numbers;
        }
        let text = numbers.text(rules);
        // A slip may print its stake above its bets, and again beside each.
        let own = Bet::parse(rules, &text).ok().map(|bet| bet.stake());
        Numbers::Written(
            text + &Self { stake: self.stake.filter(|_| self.stake != own), ..self }.written(rules),
        )
    }
}
