//! What a lottery bet costs and can be expected to return.

use super::odds::MOST_KINDS_OF_DRAW;
use super::option::mean_of;
use super::prize::Terms;
use super::{Bet, Line, LineOption, Lottery, Odds, Options, Payouts, Tier, TierOdds};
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

    /// A line's prize before its own multiplier. One that the draw's multiplies has no single amount.
    pub(crate) fn prize(&self, tier: &Tier) -> Option<Money> {
        self.prize_at(tier, None)
    }

    /// A line's prize before any multiplier.
    pub(crate) fn base_prize(&self, tier: &Tier) -> Option<Money> {
        self.prize_at(tier, Some(1))
    }

    fn prize_at(&self, tier: &Tier, drawn: Option<u32>) -> Option<Money> {
        let terms = Terms { options: self.options, drawn, printed: Some(1) };
        self.lottery.current_rules().line_prize(tier, terms, &self.payouts)
    }

    /// The least and the most that a line is paid, whichever multiplier is drawn.
    pub(crate) fn prize_range(&self, tier: &Tier) -> Option<(Money, Money)> {
        let Some(option) = self.multiplying_option() else { return self.prize(tier).zip(self.prize(tier)) };
        let drawn = || option.multipliers.iter().copied();
        let most = drawn().filter(|&by| self.has_highest_multiplier() || Some(by) != drawn().max()).max();
        self.prize_at(tier, drawn().min()).zip(self.prize_at(tier, most))
    }

    /// The option that it has whose multiplier is drawn with the balls.
    pub(crate) fn multiplying_option(&self) -> Option<&'a LineOption> {
        self.lottery.current_rules().multiplying_option().filter(|option| self.options.has(option.slot))
    }

    /// Whether that option's highest multiplier is in the drum, as it is unless the jackpot is too large.
    pub(crate) fn has_highest_multiplier(&self) -> bool {
        let limit = self.multiplying_option().and_then(|option| option.highest_until_jackpot);
        let jackpot =
            self.lottery.current_rules().tiers().first().and_then(|top| self.payouts.amount(top.id()));
        limit.is_none() || jackpot <= limit
    }

    pub(crate) fn mean_line_multiplier(&self) -> f64 {
        let printed = self.bet.as_ref().and_then(Bet::line_multiplier).map(f64::from);
        printed.or(mean_of(self.lottery.current_rules().line_multipliers.iter().copied())).unwrap_or(1.0)
    }

    /// What one winning line is paid on average, in cents.
    fn mean_prize(&self, tier: &Tier) -> Option<f64> {
        let base = self.base_prize(tier)?.cents() as f64;
        let Some(option) = self.multiplying_option().filter(|_| self.prize(tier).is_none()) else {
            return Some(base * if tier.is_multiplied { self.mean_line_multiplier() } else { 1.0 });
        };
        // What another option adds isn't multiplied.
        let step = self.prize_at(tier, Some(2))?.cents() as f64 - base;
        Some(base + step * (option.mean_multiplier(self.has_highest_multiplier())? - 1.0))
    }

    /// The mean return for each unit staked from these tiers, if they all have a price.
    fn return_from(&self, counts: impl Fn(&Tier) -> bool) -> Option<f64> {
        let part = |odds: &TierOdds<'_>| Some(self.mean_prize(odds.tier())? * odds.mean_lines().to_f64());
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
