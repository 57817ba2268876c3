//! A prize as the rules give it.

use super::Payouts;
use crate::Money;

/// The sum of a fixed amount, a floating one and a thing, of which any may be missing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Payment {
    pub(crate) fixed: Money,
    /// Results give a part of it, under `key`.
    pub(crate) floats: bool,
    /// What that part is where they don't.
    pub(crate) share: Option<Share>,
    /// Something that is no money, such as a free line.
    pub(crate) item: Option<String>,
    pub(crate) key: String,
}

/// A percentage of another prize.
#[derive(Clone, Debug)]
pub(crate) struct Share {
    /// In hundredths of a per cent.
    pub(crate) parts: u32,
    pub(crate) of: Box<Payment>,
    /// It is rounded down to a multiple of this.
    pub(crate) step: Money,
}

impl Payment {
    pub(crate) fn of(fixed: Money) -> Self {
        Self { fixed, ..Self::default() }
    }

    /// Its money, if all of that is known.
    pub(crate) fn amount(&self, payouts: &Payouts) -> Option<Money> {
        if !self.floats {
            return Some(self.fixed);
        }
        Some(self.fixed + payouts.amount(&self.key).or_else(|| self.share.as_ref()?.amount(payouts))?)
    }
}

impl Share {
    pub(crate) fn amount(&self, payouts: &Payouts) -> Option<Money> {
        let cents = self.of.amount(payouts)?.times(self.parts.into()).cents() / 10_000;
        Some(Money::from_cents(cents - cents % self.step.cents()))
    }
}
