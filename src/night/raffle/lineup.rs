//! A raffle's prizes in the order of drawing, as its terms and its changes leave them.

use std::ops::Range;

use super::change::Step;
use super::part::Part;
use super::terms::Terms;
use crate::Money;

/// With changes, a raffle has no more.
pub(crate) const MOST_PRIZES: usize = 3000;

#[derive(Clone, Copy)]
pub(crate) struct Prize<'r> {
    /// It may be empty.
    pub(crate) name: &'r str,
    /// What it is, in a 50-50.
    pub(crate) half: Option<Money>,
    /// Its place among the lineup's parts.
    pub(crate) part: Option<usize>,
    tier: usize,
}

pub(crate) struct Lineup<'r> {
    pub(crate) prizes: Vec<Prize<'r>>,
    pub(crate) parts: Vec<&'r Part>,
    tiers_made: usize,
}

impl<'r> Lineup<'r> {
    /// With no `tier_sizes`, each prize stands alone.
    pub(super) fn new(terms: &'r Terms, tier_sizes: &[usize]) -> Self {
        let sizes = tier_sizes.iter().copied().chain(std::iter::repeat(1));
        let tiers = sizes.enumerate().flat_map(|(tier, size)| std::iter::repeat_n(tier, size));
        let prize = |(name, tier): (&'r String, usize)| Prize { name, half: None, part: None, tier };
        let mut prizes = Vec::from_iter(terms.prizes.iter().zip(tiers).map(prize));
        prizes.iter_mut().take(1).for_each(|first| first.half = terms.half);
        for (part, own) in terms.reserved.iter().enumerate() {
            let reserved = prizes.iter_mut().skip(own.at.saturating_sub(1)).take(own.count);
            reserved.for_each(|prize| prize.part = Some(part));
        }
        Self { tiers_made: prizes.len(), prizes, parts: terms.reserved.iter().map(|own| &own.part).collect() }
    }

    /// `None` for a step that doesn't fit, or that would move one of the first `drawn` prizes.
    pub(super) fn take(&mut self, step: &'r Step, drawn: usize) -> Option<()> {
        let (length, open) = (self.prizes.len(), drawn + 1..=self.prizes.len() + 1);
        match *step {
            Step::AddPrize { at, count, ref name, ref part } => {
                (open.contains(&at) && (1..=MOST_PRIZES.saturating_sub(length)).contains(&count))
                    .then_some(())?;
                self.parts.extend(part);
                let part = part.as_ref().map(|_| self.parts.len() - 1);
                let prize = Prize { name, half: None, part, tier: self.tiers_made };
                self.prizes.splice(at - 1..at - 1, std::iter::repeat_n(prize, count));
                self.tiers_made += 1;
            }
            Step::PassOver { at, count } => {
                (open.contains(&at) && (1..=length + 1 - at).contains(&count)).then_some(())?;
                self.prizes.drain(at - 1..at - 1 + count);
            }
            Step::AddEntries { .. } | Step::Forfeit { .. } => {}
        }
        Some(())
    }

    /// The prizes of each tier, from 0.
    pub(crate) fn tiers(&self) -> Vec<Range<usize>> {
        let sizes = self.prizes.chunk_by(|one, next| one.tier == next.tier).map(<[_]>::len);
        sizes.scan(0, |first, size| Some(std::mem::replace(first, *first + size)..*first)).collect()
    }

    /// That prize, and those after it in its tier.
    pub(crate) fn rest_of_tier(&self, prize: usize) -> Range<usize> {
        let tier = self.prizes.get(prize).map(|own| own.tier);
        prize..prize + self.prizes.iter().skip(prize).take_while(|own| Some(own.tier) == tier).count()
    }
}
