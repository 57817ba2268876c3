//! One amount among the members, to the cent.

use std::ops::Deref;
use std::rc::Rc;

use crate::Money;

/// Parts of a cent are counted in so many.
pub(super) const CENT: i64 = 1 << 32;

/// Each member's exact part of an amount.
#[derive(Debug, Default)]
pub(super) struct Division {
    pub(super) amount: Money,
    pub(super) shares: u64,
    rounded_down: Rc<[Money]>,
    /// What that left out, of one `CENT`.
    pub(super) remainders: Vec<i64>,
    /// How many cents those come to.
    pub(super) odd_cents: usize,
}

impl Division {
    /// `None` if nobody has a share.
    pub(super) fn new(amount: Money, shares: &[u32]) -> Option<Self> {
        let whole =
            Some(shares.iter().map(|&own| i128::from(own)).sum::<i128>()).filter(|&whole| whole > 0)?;
        // Dividing first keeps the products in range whatever the amount.
        let (each, rest) = (amount.cents().div_euclid(whole), amount.cents().rem_euclid(whole));
        let shares = || shares.iter().map(|&own| i128::from(own));
        let rounded_down: Rc<[Money]> =
            shares().map(|own| Money::from_cents(each * own + rest * own / whole)).collect();
        Some(Self {
            amount,
            shares: whole as u64,
            odd_cents: (amount - rounded_down.iter().copied().sum()).cents() as usize,
            rounded_down,
            remainders: shares().map(|own| (rest * own % whole * i128::from(CENT) / whole) as i64).collect(),
        })
    }

    /// The members whose part isn't a whole number of cents.
    pub(super) fn uneven(&self) -> impl Iterator<Item = usize> {
        (0..self.remainders.len()).filter(|&member| self.remainders[member] > 0)
    }

    /// Who gets the odd cents: those whose remainder and `claim` come to most, and among equals the earliest.
    pub(super) fn takers(&self, claim: impl Fn(usize) -> i64) -> Vec<usize> {
        let mut members = Vec::from_iter(self.uneven());
        members.sort_by_cached_key(|&member| -(self.remainders[member] + claim(member)));
        members.truncate(self.odd_cents);
        members.sort_unstable();
        members
    }
}

/// Each member's part of an amount.
#[derive(Clone, Debug, Default)]
pub(crate) struct Split {
    pub(super) division: Rc<Division>,
    /// The members who got an odd cent, in order.
    pub(super) takers: Vec<usize>,
    /// An entry says who those are.
    pub(super) is_recorded: bool,
    parts: Rc<[Money]>,
}

impl Split {
    pub(super) fn new(division: Rc<Division>, takers: Vec<usize>) -> Self {
        let mut parts = Rc::clone(&division.rounded_down);
        for &member in &takers {
            Rc::make_mut(&mut parts)[member] += Money::from_cents(1);
        }
        Self { division, takers, is_recorded: false, parts }
    }
}

impl Deref for Split {
    type Target = [Money];

    fn deref(&self) -> &[Money] {
        &self.parts
    }
}

/// How far rounding has left each member short of their exact parts, of one `CENT`.
pub(super) struct Carry(Vec<i64>);

impl Carry {
    pub(super) fn new(members: usize) -> Self {
        Self(vec![0; members])
    }

    pub(super) fn of(&self, member: usize) -> i64 {
        self.0[member]
    }

    pub(super) fn add(&mut self, division: &Division, takers: &[usize]) {
        self.count(division, takers, 1);
    }

    pub(super) fn take_back(&mut self, division: &Division, takers: &[usize]) {
        self.count(division, takers, -1);
    }

    fn count(&mut self, division: &Division, takers: &[usize], sign: i64) {
        self.0.iter_mut().zip(&division.remainders).for_each(|(own, remainder)| *own += sign * remainder);
        takers.iter().for_each(|&member| self.0[member] -= sign * CENT);
    }

    /// Gives the odd cents to those who are furthest behind.
    pub(super) fn share(&mut self, division: &Division) -> Vec<usize> {
        let takers = division.takers(|member| self.0[member]);
        self.add(division, &takers);
        takers
    }
}
