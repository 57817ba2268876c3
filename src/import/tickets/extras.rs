//! What a slip says once for all its bets: their options and their stake.

use crate::check::{Numbers, Ticket};
use crate::lottery::{Options, Rules, notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extra {
    /// An option's slot, and whether the bets have it.
    Option(u8, bool),
    Stake(u32),
}

impl Extra {
    pub(super) fn changes_bets(self) -> bool {
        !matches!(self, Self::Option(_, false))
    }

    /// Whether both speak of the same thing, whatever they say of it.
    pub(super) fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Option(own, _), Self::Option(slot, _)) => own == slot,
            _ => matches!((self, other), (Self::Stake(_), Self::Stake(_))),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Extras {
    options: Options,
    stake: Option<u32>,
}

impl Extras {
    pub(super) fn with(self, extra: Extra) -> Self {
        match extra {
            Extra::Option(slot, true) => Self { options: self.options.with(slot), ..self },
            Extra::Option(slot, false) => Self { options: self.options.without(slot), ..self },
            Extra::Stake(stake) => Self { stake: Some(stake), ..self },
        }
    }

    #[inline]
    pub(super) fn are_none(self) -> bool {
        self == Self::default()
    }

    /// Writes them after a ticket's numbers.
    #[inline]
    pub(super) fn add_to(self, ticket: &mut Ticket, rules: &Rules) {
        if self.are_none() || matches!(ticket.numbers, Numbers::None) {
            return;
        }
        let mut text = ticket.numbers.text(rules);
        text.extend(self.stake.map(|stake| format!(" stake {stake}")));
        notation::write_options(rules, self.options, &mut text);
        ticket.numbers = Numbers::Written(text);
    }
}
