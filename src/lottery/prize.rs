//! What a winning line is paid.

use serde::{Deserialize, Serialize};

use super::{Bet, Draw, Rules, Tier, overlap};
use crate::{Money, WrongGame};

/// What one winning line is paid. An amount that isn't known is never zero, and never guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Prize {
    /// A win of this amount.
    Known(Money),
    /// A win whose amount needs a figure that wasn't given: a floating prize or a multiplier.
    Unpriced,
    /// A win of this amount if the draw was in a special period, which nothing says.
    Possible(Money),
}

/// What the operator published about a draw's prizes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payouts {
    amounts: Vec<(String, Money)>,
    special_period: Option<bool>,
}

impl Payouts {
    /// Gives a floating tier its prize for each line. Fixed prizes always come from the rules.
    /// The amount is taken as it is, and an unknown tier's is never used.
    pub fn set_amount(&mut self, tier: &str, amount: Money) {
        self.amounts.retain(|(id, _)| id != tier);
        self.amounts.push((tier.to_owned(), amount));
    }

    /// A floating tier's prize for each line, if it is known.
    pub fn amount(&self, tier: &str) -> Option<Money> {
        self.amounts.iter().find(|(id, _)| id == tier).map(|&(_, amount)| amount)
    }

    /// Says whether the draw was in a special period, whatever the rules say.
    pub fn set_special_period(&mut self, applies: bool) {
        self.special_period = Some(applies);
    }

    /// Whether the draw was in a special period, if that was published.
    pub fn special_period(&self) -> Option<bool> {
        self.special_period
    }
}

/// The lines of a bet that won one tier.
#[derive(Clone, Copy, Debug)]
pub struct Win<'a> {
    tier: &'a Tier,
    lines: u128,
    prize: Prize,
}

impl<'a> Win<'a> {
    /// The tier.
    pub fn tier(&self) -> &'a Tier {
        self.tier
    }

    /// The winning lines, times the stake multiplier.
    pub fn lines(&self) -> u128 {
        self.lines
    }

    /// The prize for each of those lines.
    pub fn prize(&self) -> Prize {
        self.prize
    }
}

/// What can raise a line's fixed prize.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Multipliers {
    pub(crate) has_add_on: bool,
    /// The add-on's, which comes with the draw.
    pub(crate) drawn: Option<u32>,
    /// The one printed with the line.
    pub(crate) printed: Option<u32>,
}

impl Rules {
    /// What a bet wins in a draw, from the top tier down. Both must be made under these rules;
    /// [`Rules::try_wins`] checks that.
    pub fn wins(&self, bet: &Bet, draw: &Draw, payouts: &Payouts) -> Vec<Win<'_>> {
        let mut wins = Vec::new();
        self.for_each_win(bet, draw, payouts, |win| wins.push(win));
        wins
    }

    /// The same as [`Rules::wins`], but a bet or a draw that these rules couldn't have made is an error.
    pub fn try_wins(&self, bet: &Bet, draw: &Draw, payouts: &Payouts) -> Result<Vec<Win<'_>>, WrongGame> {
        let is_drawn = |multiplier| self.add_on.iter().any(|add_on| add_on.multipliers.contains(&multiplier));
        WrongGame::unless(
            bet.fits(self) && self.drums.are(draw.line().drums) && draw.multiplier().is_none_or(is_drawn),
        )?;
        Ok(self.wins(bet, draw, payouts))
    }

    #[inline]
    pub(crate) fn for_each_win<'a>(
        &'a self,
        bet: &Bet,
        draw: &Draw,
        payouts: &Payouts,
        mut found: impl FnMut(Win<'a>),
    ) {
        overlap::for_each_tier(self, bet, draw, |tier, lines| {
            if let Some(win) = self.win(tier, lines, bet, draw, payouts) {
                found(win);
            }
        });
    }

    /// Prices `lines` of the tier at `index`; `None` if the tier didn't pay in this draw.
    pub(crate) fn win(
        &self,
        index: usize,
        lines: u128,
        bet: &Bet,
        draw: &Draw,
        payouts: &Payouts,
    ) -> Option<Win<'_>> {
        let tier = &self.tiers[index];
        let multipliers = Multipliers {
            has_add_on: bet.has_add_on(),
            drawn: draw.multiplier(),
            printed: bet.line_multiplier(),
        };
        let amount = self.line_prize(tier, multipliers, payouts);
        let applies =
            if tier.is_special { payouts.special_period.or(self.special_period) } else { Some(true) };
        let prize = match (applies, amount) {
            (Some(false), _) => return None,
            (_, None) => Prize::Unpriced,
            (Some(true), Some(amount)) => Prize::Known(amount),
            (None, Some(amount)) => Prize::Possible(amount),
        };
        Some(Win { tier, lines, prize })
    }

    /// What one winning line is paid, if all that it depends on is known. Every price comes from here.
    pub(crate) fn line_prize(
        &self,
        tier: &Tier,
        multipliers: Multipliers,
        payouts: &Payouts,
    ) -> Option<Money> {
        let Some(base) = tier.fixed_prize else { return payouts.amount(&tier.id) };
        let times = |multiplier: Option<u32>| multiplier.map(|multiplier| base.times(multiplier.into()));
        if multipliers.has_add_on {
            tier.add_on_prize.or(times(multipliers.drawn))
        } else if self.line_multipliers.is_empty() {
            Some(base)
        } else {
            times(multipliers.printed)
        }
    }
}
