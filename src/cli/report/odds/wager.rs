//! What a lottery bet costs and can be expected to return.

use super::significant;
use crate::Money;
use crate::cli::report::figures::{self, counted};
use crate::cli::terminal::harmless;
use crate::lottery::{Bet, Lottery, Odds, Tier, TierOdds};

/// A bet, or any single line, with its odds and its prizes.
pub(crate) struct Wager<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) bet: Option<Bet>,
    pub(crate) odds: Odds<'a>,
    /// The floating prizes that were given.
    pub(crate) amounts: Vec<(String, Money)>,
}

impl Wager<'_> {
    pub(super) fn title(&self) -> String {
        let rules = self.lottery.current_rules();
        let what = self.bet.as_ref().map_or_else(
            || "one line".into(),
            |bet| format!("{} ({})", bet.notation(rules), counted(bet.lines() as u64, "line")),
        );
        format!("{}, {what}", harmless(self.lottery.name()))
    }

    pub(super) fn cost(&self) -> Money {
        let rules = self.lottery.current_rules();
        self.bet.as_ref().map_or(rules.price(), |bet| bet.cost(rules))
    }

    pub(super) fn money(&self, amount: Money) -> String {
        figures::money(amount, self.lottery.currency())
    }

    /// A line's prize before its own multiplier. The rules don't give the odds of the add-on's multipliers.
    pub(super) fn prize(&self, tier: &Tier) -> Option<Money> {
        match tier.fixed_prize() {
            None => self.amounts.iter().find(|(id, _)| id == tier.id()).map(|&(_, amount)| amount),
            Some(_) if self.bet.as_ref().is_some_and(Bet::has_add_on) => tier.add_on_prize,
            fixed => fixed,
        }
    }

    fn mean_multiplier(&self) -> f64 {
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

    pub(super) fn returns(&self) -> (Option<f64>, Option<f64>) {
        (self.return_from(|tier| tier.fixed_prize().is_some()), self.return_from(|_| true))
    }

    pub(super) fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        let unpriced =
            || self.odds.tiers().iter().map(TierOdds::tier).filter(|tier| self.prize(tier).is_none());
        if let Some(tier) = unpriced().find(|tier| tier.fixed_prize().is_none()) {
            remarks.push(format!(
                "Floating prizes count only when priced, like --prize {}=5000000.",
                harmless(tier.id())
            ));
        }
        if unpriced().any(|tier| tier.fixed_prize().is_some()) {
            remarks.push("The rules don't give the odds of the draw's multiplier, so the prizes that it multiplies are unpriced.".into());
        }
        if self.mean_multiplier() != 1.0 {
            remarks.push(format!(
                "Fixed prizes count with the line's multiplier, which averages {}.",
                significant(self.mean_multiplier())
            ));
        }
        if self.odds.tiers().len() < self.lottery.current_rules().tiers().len() {
            remarks.push("The special-period prize counts only with --special.".into());
        }
        remarks
    }
}
