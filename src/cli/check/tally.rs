//! Sums of lines and money: in all, by tier and by owner.

use std::collections::HashMap;

use crate::Money;
use crate::cli::failure::Outcome;
use crate::lottery::{Lottery, Prize, Win};

const MOST_OWNERS: usize = 100_000;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    /// Lines played; or in a tier's tally, lines that won it.
    pub(crate) lines: u128,
    pub(crate) cost: Money,
    /// The amounts that are known.
    pub(crate) won: Money,
    pub(crate) unpriced_lines: u128,
    /// Wins that depend on a special period, which stand outside every other sum.
    pub(crate) possible_lines: u128,
    pub(crate) possible: Money,
}

impl Tally {
    pub(crate) fn pay(&mut self, lines: u128, cost: Money) {
        self.lines += lines;
        self.cost += cost;
    }

    pub(crate) fn collect(&mut self, win: &Win<'_>) {
        match win.prize() {
            Prize::Known(each) => self.won += each.times(win.lines()),
            Prize::Unpriced => self.unpriced_lines += win.lines(),
            Prize::Possible(each) => {
                self.possible_lines += win.lines();
                self.possible += each.times(win.lines());
            }
        }
    }

    /// What was won, unless some win's amount is missing and none is known.
    pub(crate) fn known_winnings(&self) -> Option<Money> {
        (self.unpriced_lines == 0 || self.won > Money::ZERO).then_some(self.won)
    }

    pub(crate) fn net(&self) -> Money {
        self.won - self.cost
    }

    fn add(&mut self, other: &Self) {
        self.pay(other.lines, other.cost);
        self.won += other.won;
        self.unpriced_lines += other.unpriced_lines;
        self.possible_lines += other.possible_lines;
        self.possible += other.possible;
    }
}

pub(crate) struct Totals {
    pub(crate) all: Tally,
    /// In the order of the lottery's tier ids.
    pub(crate) tiers: Vec<Tally>,
    /// In the order first met.
    pub(crate) owners: Vec<(Option<String>, Tally)>,
    owner_places: HashMap<Option<String>, usize>,
}

impl Totals {
    pub(crate) fn new(lottery: &Lottery) -> Self {
        let tiers = vec![Tally::default(); lottery.tier_ids.len()];
        Self { all: Tally::default(), tiers, owners: Vec::new(), owner_places: HashMap::new() }
    }

    /// Adds a win to its tier, and to the tally of the bet that made it.
    pub(crate) fn add_win(&mut self, of_bet: &mut Tally, win: &Win<'_>) {
        let tier = &mut self.tiers[win.tier().slot];
        if !matches!(win.prize(), Prize::Possible(_)) {
            tier.lines += win.lines();
        }
        tier.collect(win);
        of_bet.collect(win);
    }

    /// Adds a bet's tally to its owner's, whose name may come in any letter case.
    pub(crate) fn add(&mut self, owner: Option<&str>, of_bet: &Tally) -> Outcome {
        let owner = owner.map(crate::text::excerpt);
        let key =
            owner.as_ref().map(|name| name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase());
        let place = *self.owner_places.entry(key).or_insert(self.owners.len());
        if place == MOST_OWNERS {
            refuse!("the tickets have more than the limit of 100,000 different owners; split the file");
        }
        if place == self.owners.len() {
            self.owners.push((owner, Tally::default()));
        }
        self.owners[place].1.add(of_bet);
        self.all.add(of_bet);
        Ok(())
    }

    /// The owners, unless no bet has one.
    pub(crate) fn named_owners(&self) -> &[(Option<String>, Tally)] {
        if self.owners.iter().any(|(name, _)| name.is_some()) { &self.owners } else { &[] }
    }
}
