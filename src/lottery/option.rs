//! The paid options of a line, such as Power Play.

use crate::Money;
use crate::text::folded;

pub(crate) const MOST_OPTIONS: usize = 8;

/// Something that a line may be bought with, for a little more.
#[derive(Clone, Debug)]
pub struct LineOption {
    /// Its place among the options of all the game's versions, oldest first.
    pub(crate) slot: u8,
    pub(crate) name: String,
    /// What a ticket says when it has the option: `PP`.
    pub(crate) mark: String,
    pub(crate) labels: Vec<String>,
    pub(crate) price: Money,
    /// It multiplies fixed prizes by one of these, which is drawn with the balls.
    pub(crate) multipliers: Vec<u32>,
    /// Each of those multipliers' share of the cases, if the rules give that.
    pub(crate) cases: Vec<u32>,
    /// The highest is left out of the drum while the jackpot is above this.
    pub(crate) highest_until_jackpot: Option<Money>,
    /// In some version a multiplier is printed with each line, and people call that by this name.
    pub(crate) names_line_multiplier: bool,
}

impl LineOption {
    /// Its full name: `Double Play`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it adds to the price of a line.
    pub fn price(&self) -> Money {
        self.price
    }

    /// The mean of its multipliers, with the highest or without it.
    pub(crate) fn mean_multiplier(&self, has_highest: bool) -> Option<f64> {
        let highest = self.multipliers.iter().max().copied();
        let shares = self.multipliers.iter().copied().zip(self.cases.iter().copied());
        mean_of(shares.filter(|&(multiplier, _)| has_highest || Some(multiplier) != highest))
    }

    /// Its name, its mark and its labels.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        [&self.name, &self.mark].into_iter().chain(&self.labels).map(String::as_str)
    }

    /// Whether a folded word is one of those.
    pub(crate) fn answers_to(&self, word: &str) -> bool {
        self.words().any(|own| folded(own) == word)
    }
}

/// The mean of some multipliers, each with its share of the cases.
pub(super) fn mean_of(shares: impl Iterator<Item = (u32, u32)>) -> Option<f64> {
    let (total, cases) = shares.fold((0.0, 0.0), |(total, all), (multiplier, cases)| {
        (total + f64::from(multiplier * cases), all + f64::from(cases))
    });
    (cases > 0.0).then(|| total / cases)
}

/// A set of options, by their slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options(u8);

impl Options {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u8::MAX);

    pub(crate) fn with(self, slot: u8) -> Self {
        Self(self.0 | 1 << slot)
    }

    pub(crate) fn without(self, slot: u8) -> Self {
        Self(self.0 & !(1 << slot))
    }

    pub(crate) fn has(self, slot: u8) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub(crate) fn are_among(self, others: Self) -> bool {
        self.0 & !others.0 == 0
    }

    pub(crate) fn shared_with(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub(crate) fn slots(self) -> impl Iterator<Item = u8> {
        (0..MOST_OPTIONS as u8).filter(move |&slot| self.has(slot))
    }
}

impl FromIterator<u8> for Options {
    fn from_iter<I: IntoIterator<Item = u8>>(slots: I) -> Self {
        slots.into_iter().fold(Self::NONE, Self::with)
    }
}
