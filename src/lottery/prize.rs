//! What a winning line is paid.

use serde::{Deserialize, Serialize};

use super::{Bet, Draw, Options, Payment, Rules, Tier, overlap};
use crate::Money;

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
    /// A win of no money, but of the tier's [`item`](Tier::item).
    Item,
}

/// What the operator published about a draw's prizes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payouts {
    amounts: Vec<(String, Money)>,
    special_period: Option<bool>,
}

impl Payouts {
    /// Gives a floating tier its prize for each line. Fixed prizes come from the rules, unless those
    /// are minimums. What an option adds to a tier is given under both, like `1+追加`.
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
    possible_rise: Money,
    is_minimum: bool,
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

    /// How much more each is paid if the draw's prizes were raised, when nothing says whether they were.
    pub fn possible_rise(&self) -> Money {
        self.possible_rise
    }

    /// Whether the prize is only the least that each is paid.
    pub fn is_minimum(&self) -> bool {
        self.is_minimum
    }
}

/// What a line's prize depends on, beside its tier and its draw's payouts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Terms {
    pub(crate) options: Options,
    /// The multiplier that comes with the draw.
    pub(crate) drawn: Option<u32>,
    /// The one printed with the line.
    pub(crate) printed: Option<u32>,
}

impl Rules {
    /// What a bet wins in each drawing that the draw has, from the top tier down.
    ///
    /// # Panics
    /// If these rules couldn't have made the bet or the draw. [`Bet::fits`] and [`Draw::fits`] tell.
    #[track_caller]
    pub fn wins(&self, bet: &Bet, draw: &Draw, payouts: &Payouts) -> Vec<Win<'_>> {
        assert!(bet.fits(self) && draw.fits(self), "the bet or the draw was made under other rules");
        let mut wins = Vec::new();
        for (drawing, _) in self.drawings_played(bet.options) {
            self.for_each_win(bet, (draw, drawing), payouts, |win| wins.push(win));
        }
        wins
    }

    /// The wins in one of a draw's drawings, if the draw has it.
    #[inline]
    pub(crate) fn for_each_win<'a>(
        &'a self,
        bet: &Bet,
        (draw, drawing): (&Draw, usize),
        payouts: &Payouts,
        mut found: impl FnMut(Win<'a>),
    ) {
        let (rules, Some(balls)) = (self.of_drawing(drawing), draw.drawing(drawing)) else { return };
        overlap::for_each_tier(rules, bet, balls, |tier, lines| {
            let terms =
                Terms { options: bet.options, drawn: draw.multiplier(), printed: bet.line_multiplier() };
            self.win(&rules.tiers[tier], lines, terms, payouts).into_iter().for_each(&mut found);
        });
    }

    /// Prices `lines` of a tier; `None` if the tier didn't pay in this draw.
    pub(crate) fn win<'a>(
        &self,
        tier: &'a Tier,
        lines: u128,
        terms: Terms,
        payouts: &Payouts,
    ) -> Option<Win<'a>> {
        let is_special = payouts.special_period.or(self.special_period);
        let amount = self.line_prize(tier, terms, payouts);
        let prize = match (if tier.is_special { is_special } else { Some(true) }, amount) {
            (Some(false), _) => return None,
            (_, None) => Prize::Unpriced,
            (Some(true), Some(Money::ZERO)) if tier.item().is_some() => Prize::Item,
            (Some(true), Some(amount)) => Prize::Known(amount),
            (None, Some(amount)) => Prize::Possible(amount),
        };
        let raised = tier
            .raised
            .filter(|_| is_special.is_none())
            .and_then(|raised| self.paid(tier, Some(raised), terms, payouts));
        let possible_rise = raised.zip(amount).map_or(Money::ZERO, |(raised, amount)| raised - amount);
        let is_minimum = self.is_minimum(tier) && payouts.amount(&tier.id).is_none();
        Some(Win { tier, lines, prize, possible_rise, is_minimum })
    }

    /// What one winning line is paid, if all that it depends on is known. Every price comes from here.
    pub(crate) fn line_prize(&self, tier: &Tier, terms: Terms, payouts: &Payouts) -> Option<Money> {
        let is_raised = payouts.special_period.or(self.special_period) == Some(true);
        self.paid(tier, tier.raised.filter(|_| is_raised), terms, payouts)
    }

    /// Whether results may give a fixed tier more than the rules do.
    pub(crate) fn is_minimum(&self, tier: &Tier) -> bool {
        self.has_minimum_prizes && !tier.prize.floats
    }

    fn paid(&self, tier: &Tier, raised: Option<Money>, terms: Terms, payouts: &Payouts) -> Option<Money> {
        let is_bought = |(slot, _): &&(u8, Payment)| terms.options.has(*slot);
        let own = match tier.instead.iter().find(is_bought) {
            Some((_, payment)) => payment.amount(payouts)?,
            None if tier.prize.floats => tier.prize.amount(payouts)?,
            None => {
                let published = self.is_minimum(tier).then(|| payouts.amount(&tier.id)).flatten();
                let fixed = raised.unwrap_or(tier.prize.fixed).max(published.unwrap_or_default());
                fixed.times(
                    if tier.is_multiplied && fixed > Money::ZERO { self.multiplier(terms)? } else { 1 }
                        .into(),
                )
            }
        };
        tier.extra
            .iter()
            .filter(is_bought)
            .try_fold(own, |sum, (_, payment)| Some(sum + payment.amount(payouts)?))
    }

    fn multiplier(&self, terms: Terms) -> Option<u32> {
        match self.multiplying_option() {
            Some(option) if terms.options.has(option.slot) => terms.drawn,
            _ if self.line_multipliers.is_empty() => Some(1),
            _ => terms.printed,
        }
    }
}
