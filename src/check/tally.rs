//! Sums of lines and money: in all, by tier and by owner.

use std::collections::HashMap;

use super::ticket::Owner;
use crate::lottery::{Lottery, Prize, Win};
use crate::message::Arg;
use crate::{Fault, Money};

const MOST_OWNERS: usize = 100_000;

/// Sums of lines and money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The lines played; or in a tier's tally, the lines that won it.
    pub lines: u128,
    /// What the lines cost.
    pub cost: Money,
    /// The winnings whose amounts are known.
    pub won: Money,
    /// The winning lines whose amounts aren't.
    pub unpriced_lines: u128,
    /// The lines that won if their draw was in a special period. They stand outside every other sum.
    pub possible_lines: u128,
    /// What those would be paid.
    pub possible: Money,
}

impl Tally {
    #[inline]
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

    /// The known winnings, less the cost.
    pub fn net(&self) -> Money {
        self.won - self.cost
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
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
    place_of_nobody: Option<usize>,
}

impl Totals {
    pub(crate) fn new(lottery: &Lottery) -> Self {
        let tiers = vec![Tally::default(); lottery.tier_ids.len()];
        Self {
            all: Tally::default(),
            tiers,
            owners: Vec::new(),
            owner_places: HashMap::new(),
            place_of_nobody: None,
        }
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
    #[inline]
    pub(crate) fn add(&mut self, owner: Option<&Owner>, of_bet: &Tally) -> Result<(), Fault> {
        let place = match owner.map_or(self.place_of_nobody, |owner| owner.place.get()) {
            Some(known) => known,
            None => self.find_place(owner.map(|owner| &*owner.name))?,
        };
        match owner {
            Some(owner) => owner.place.set(Some(place)),
            None => self.place_of_nobody = Some(place),
        }
        self.owners[place].1.add(of_bet);
        self.all.add(of_bet);
        Ok(())
    }

    fn find_place(&mut self, owner: Option<&str>) -> Result<usize, Fault> {
        let owner = owner.map(crate::text::excerpt);
        let key =
            owner.as_ref().map(|name| name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase());
        let place = *self.owner_places.entry(key).or_insert(self.owners.len());
        if place == MOST_OWNERS {
            refuse!("too-many-owners", most = Arg::count(MOST_OWNERS));
        }
        if place == self.owners.len() {
            self.owners.push((owner, Tally::default()));
        }
        Ok(place)
    }
}
