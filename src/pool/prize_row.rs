//! What a draw won in one tier.

use super::results::Certainty;
use crate::Money;

/// All of a draw's lines in one tier.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PrizeRow<'b> {
    pub(crate) tier: &'b str,
    pub(crate) lines: u64,
    pub(crate) amount: Money,
    pub(crate) certainty: Certainty,
    pub(crate) item: Option<&'b str>,
    pub(crate) typed: Option<TypedPrize>,
}

/// An amount that was entered by hand, and what the rules and the results would make it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TypedPrize {
    pub(crate) entry: u32,
    pub(crate) judged: Money,
    pub(crate) is_judged_surely: bool,
}

impl PrizeRow<'_> {
    pub(crate) fn is_waiting(&self) -> bool {
        self.certainty != Certainty::Known
    }

    /// Not if the line may have won nothing, or was found to.
    pub(crate) fn is_win(&self) -> bool {
        self.amount > Money::ZERO || self.item.is_some() || self.certainty == Certainty::Unpriced
    }

    /// Its typed amount's entry and what the results give, if the two can't both be right.
    pub(crate) fn contradiction(&self) -> Option<TypedPrize> {
        self.typed
            .filter(|own| own.judged > self.amount || (own.is_judged_surely && own.judged != self.amount))
    }
}
