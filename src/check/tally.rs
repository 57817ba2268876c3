//! Sums of lines and money: in all, by tier and by owner.

use rustc_hash::FxHashMap;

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
    /// The lines that won, or won more, if their draw was in a special period.
    pub possible_lines: u128,
    /// What that would add. It stands outside every other sum.
    pub possible: Money,
    /// The lines that won something other than money, such as a free line.
    pub item_lines: u128,
    /// The winning lines whose amounts are only the least that they are paid.
    pub minimum_lines: u128,
    /// The lines and codes that play a further drawing or a raffle which the results lack.
    pub unchecked_lines: u128,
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
            Prize::Item => {}
        }
        if win.possible_rise() > Money::ZERO {
            self.possible_lines += win.lines();
            self.possible += win.possible_rise().times(win.lines());
        }
        self.item_lines += if win.tier().item().is_some() { win.lines() } else { 0 };
        self.minimum_lines += if win.is_minimum() { win.lines() } else { 0 };
    }

    /// Whether more may have been won than is known.
    pub(crate) fn is_lower_bound(&self) -> bool {
        self.unpriced_lines + self.minimum_lines + self.unchecked_lines > 0
    }

    /// What was won, unless some win's amount is missing and none is known.
    pub(crate) fn known_winnings(&self) -> Option<Money> {
        (self.unpriced_lines == 0 || self.won > Money::ZERO).then_some(self.won)
    }

    /// The known winnings, less the cost.
    pub fn net(&self) -> Money {
        self.won - self.cost
    }

    /// As most bets are, which have won nothing and wait for nothing.
    #[inline]
    fn is_only_paid_for(&self) -> bool {
        let Self {
            lines: _,
            cost: _,
            won,
            possible,
            unpriced_lines,
            possible_lines,
            item_lines,
            minimum_lines,
            unchecked_lines,
        } = *self;
        won.cents() | possible.cents() == 0
            && unpriced_lines | possible_lines | item_lines | minimum_lines | unchecked_lines == 0
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
        self.pay(other.lines, other.cost);
        if other.is_only_paid_for() {
            return;
        }
        self.won += other.won;
        self.unpriced_lines += other.unpriced_lines;
        self.possible_lines += other.possible_lines;
        self.possible += other.possible;
        self.item_lines += other.item_lines;
        self.minimum_lines += other.minimum_lines;
        self.unchecked_lines += other.unchecked_lines;
    }
}

pub(crate) struct Totals {
    pub(crate) all: Tally,
    /// In the order of the lottery's tier ids.
    pub(crate) tiers: Vec<Tally>,
    /// In the order first met.
    pub(crate) owners: Vec<(Option<String>, Tally)>,
    /// Each thing that was won, and how many times.
    pub(crate) items: Vec<(String, u128)>,
    /// The wins that would be more if prizes were raised.
    pub(super) may_rise: Tally,
    owner_places: FxHashMap<Option<String>, usize>,
    place_of_nobody: Option<usize>,
}

impl Totals {
    pub(crate) fn new(lottery: &Lottery) -> Self {
        let tiers = vec![Tally::default(); lottery.tier_ids.len()];
        Self {
            all: Tally::default(),
            tiers,
            owners: Vec::new(),
            items: Vec::new(),
            may_rise: Tally::default(),
            owner_places: FxHashMap::default(),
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
        if win.possible_rise() > Money::ZERO {
            self.may_rise.collect(win);
        }
        if let Some(item) = win.tier().item() {
            match self.items.iter_mut().find(|(known, _)| known == item) {
                Some((_, count)) => *count += win.lines(),
                None => self.items.push((item.into(), win.lines())),
            }
        }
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
        let key = owner.as_deref().map(|name| {
            let is_tidy = name.bytes().all(|byte| (b' '..=b'~').contains(&byte))
                && !name.contains("  ")
                && name.trim() == name;
            if is_tidy {
                name.to_ascii_lowercase()
            } else {
                Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
            }
        });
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
