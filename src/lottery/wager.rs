//! What a lottery bet costs and can be expected to return.

use super::odds::MOST_KINDS_OF_DRAW;
use super::prize::Terms;
use super::{Bet, Line, Lottery, Odds, Options, Payouts, Tier, TierOdds};
use crate::message::Arg;
use crate::{Message, Money};

/// A bet, or any single line, with its odds and its prizes.
pub(crate) struct Wager<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) bet: Option<Bet>,
    pub(crate) options: Options,
    pub(crate) odds: Odds<'a>,
    /// The floating prizes that were given.
    pub(crate) payouts: Payouts,
}

impl<'a> Wager<'a> {
    /// Special tiers count only if `payouts` says that they apply.
    pub(crate) fn new(lottery: &'a Lottery, bet: Option<Bet>, payouts: Payouts) -> Result<Self, Message> {
        let options = bet.as_ref().map_or(Options::NONE, |bet| bet.options);
        Self::with_options(lottery, bet, options, payouts)
    }

    /// The bet has these options, whatever it had.
    pub(crate) fn with_options(
        lottery: &'a Lottery,
        mut bet: Option<Bet>,
        options: Options,
        payouts: Payouts,
    ) -> Result<Self, Message> {
        let (rules, special) = (lottery.current_rules(), payouts.special_period() == Some(true));
        let mut any_line = Bet::from(&Line::lowest(rules));
        let played = bet.as_mut().unwrap_or(&mut any_line);
        played.options = options;
        let odds = Odds::of_bet(rules, played, special)
            .ok_or_else(|| message!("bet-too-many-ways", most = Arg::count(MOST_KINDS_OF_DRAW)))?;
        Ok(Self { lottery, bet, options, odds, payouts })
    }

    pub(crate) fn cost(&self) -> Money {
        let rules = self.lottery.current_rules();
        self.bet.as_ref().map_or(rules.price_with(self.options), |bet| bet.cost(rules))
    }

    /// A line's prize before its own multiplier. The rules don't give the odds of the add-on's multipliers.
    pub(crate) fn prize(&self, tier: &Tier) -> Option<Money> {
        let terms = Terms { options: self.options, drawn: None, printed: Some(1) };
        self.lottery.current_rules().line_prize(tier, terms, &self.payouts)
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
            let multiplier = if odds.tier().is_multiplied { self.mean_multiplier() } else { 1.0 };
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
