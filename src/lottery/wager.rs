//! What a lottery bet costs and can be expected to return.

use super::odds::MOST_KINDS_OF_DRAW;
use super::prize::Multipliers;
use super::{Bet, Lottery, Odds, Payouts, Tier, TierOdds};
use crate::message::Arg;
use crate::{Message, Money};

/// A bet, or any single line, with its odds and its prizes.
pub(crate) struct Wager<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) bet: Option<Bet>,
    pub(crate) odds: Odds<'a>,
    /// The floating prizes that were given.
    pub(crate) payouts: Payouts,
}

impl<'a> Wager<'a> {
    /// Special tiers count only if `payouts` says that they apply.
    pub(crate) fn new(lottery: &'a Lottery, bet: Option<Bet>, payouts: Payouts) -> Result<Self, Message> {
        let (rules, special) = (lottery.current_rules(), payouts.special_period() == Some(true));
        let odds = match &bet {
            None => Odds::of_line(rules, special),
            Some(bet) => Odds::of_bet(rules, bet, special)
                .ok_or_else(|| message!("bet-too-many-ways", most = Arg::count(MOST_KINDS_OF_DRAW)))?,
        };
        Ok(Self { lottery, bet, odds, payouts })
    }

    pub(crate) fn cost(&self) -> Money {
        let rules = self.lottery.current_rules();
        self.bet.as_ref().map_or(rules.price(), |bet| bet.cost(rules))
    }

    /// A line's prize before its own multiplier. The rules don't give the odds of the add-on's multipliers.
    pub(crate) fn prize(&self, tier: &Tier) -> Option<Money> {
        let has_add_on = self.bet.as_ref().is_some_and(Bet::has_add_on);
        let multipliers = Multipliers { has_add_on, drawn: None, printed: Some(1) };
        self.lottery.current_rules().line_prize(tier, multipliers, &self.payouts)
    }

    pub(crate) fn mean_multiplier(&self) -> f64 {
        let shares = &self.lottery.current_rules().line_multipliers;
        let (total, cases) = shares
            .iter()
            .fold((0, 0), |(total, all), &(multiplier, cases)| (total + multiplier * cases, all + cases));
        self.bet
            .as_ref()
            .and_then(Bet::line_multiplier)
            .map_or(if cases == 0 { 1.0 } else { f64::from(total) / f64::from(cases) }, f64::from)
    }

    /// The mean return for each unit staked from these tiers, if they all have a price.
    fn return_from(&self, counts: impl Fn(&Tier) -> bool) -> Option<f64> {
        let part = |odds: &TierOdds<'_>| {
            let multiplier = if odds.tier().fixed_prize().is_some() { self.mean_multiplier() } else { 1.0 };
            Some(self.prize(odds.tier())?.cents() as f64 * multiplier * odds.mean_lines().to_f64())
        };
        let cents = self
            .odds
            .tiers()
            .iter()
            .filter(|odds| counts(odds.tier()))
            .try_fold(0.0, |sum, odds| Some(sum + part(odds)?))?;
        Some(cents / self.cost().cents() as f64)
    }

    pub(crate) fn returns(&self) -> (Option<f64>, Option<f64>) {
        (self.return_from(|tier| tier.fixed_prize().is_some()), self.return_from(|_| true))
    }
}
