//! Counts the lines of a bet in each tier by combinatorics, never by listing them.

use std::ops::Range;

use super::rules::{MOST_POOLS, match_index};
use super::tier::Match;
use super::{Bet, Draw, Rules};
use crate::balls::BallSet;
use crate::binomial::choose;

/// How a bet's numbers in one pool met a draw: all that decides what its lines win.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overlap {
    /// How many of the others each line takes, beside the bankers.
    pub(crate) fill: u8,
    pub(crate) banker_hits: u8,
    pub(crate) other_hits: u8,
    /// The others that are neither drawn nor the bonus ball.
    pub(crate) other_misses: u8,
    pub(crate) bonus_is_banker: bool,
    pub(crate) bonus_is_other: bool,
}

impl Overlap {
    /// The hits that its lines can have.
    fn hits(self) -> Range<u8> {
        let fewest = self.fill.saturating_sub(self.other_misses + u8::from(self.bonus_is_other));
        self.banker_hits + fewest..self.banker_hits + self.other_hits.min(self.fill) + 1
    }

    /// The ways to fill a line so that it has exactly these hits.
    #[inline]
    fn ways(self, hits: u8, bonus: bool) -> Option<u128> {
        let bonus_taken = match (bonus, self.bonus_is_banker) {
            (false, false) | (true, true) => 0,
            (true, false) if self.bonus_is_other => 1,
            _ => return None,
        };
        let hits_taken = hits.checked_sub(self.banker_hits).filter(|&taken| taken <= self.other_hits)?;
        let misses_taken = self.fill.checked_sub(hits_taken + bonus_taken)?;
        Some(choose(self.other_hits, hits_taken) * choose(self.other_misses, misses_taken))
    }
}

/// The lines that win through any of these matches.
#[inline]
pub(crate) fn lines_matching(matches: &[Match], overlaps: &[Overlap]) -> u128 {
    let mut lines = 0;
    'matches: for wanted in matches {
        let mut ways = 1;
        for (pool, (overlap, &hits)) in overlaps.iter().zip(&wanted.hits).enumerate() {
            let Some(in_pool) = overlap.ways(hits, wanted.bonus && pool == 0) else { continue 'matches };
            ways *= in_pool;
        }
        lines += ways;
    }
    lines
}

/// Whether any hits that a line can have from this pool on are a tier's. Mostly none are, and trying
/// those few is quicker than counting the lines of every tier.
fn may_win(rules: &Rules, overlaps: &[Overlap], hits: &mut [u8; MOST_POOLS], pool: usize) -> bool {
    if pool == rules.pools.len() {
        let is_tier = |bonus| {
            matches!(
                rules.tier_by_match.get(match_index(&rules.pools, hits.iter().copied(), bonus)),
                Some(Some(_))
            )
        };
        return is_tier(false)
            || ((overlaps[0].bonus_is_banker || overlaps[0].bonus_is_other) && is_tier(true));
    }
    overlaps[pool].hits().any(|own| {
        hits[pool] = own;
        may_win(rules, overlaps, hits, pool + 1)
    })
}

/// Calls `found` with the index of each tier that the bet reaches, and its lines there
/// times the stake multiplier.
#[inline]
pub(crate) fn for_each_tier(rules: &Rules, bet: &Bet, draw: &Draw, mut found: impl FnMut(usize, u128)) {
    let stake = u128::from(bet.stake());
    if bet.is_single() {
        let mut line = [BallSet::EMPTY; MOST_POOLS];
        line.iter_mut().zip(&bet.selections).for_each(|(set, own)| *set = own.others);
        if let Some(tier) = rules.tier_index(&line, draw) {
            found(tier, stake);
        }
        return;
    }
    let mut overlaps = [Overlap::default(); MOST_POOLS];
    let pools = rules.pools.iter().zip(&bet.selections).zip(draw.line().sets());
    for (overlap, ((pool, own), &drawn)) in overlaps.iter_mut().zip(pools) {
        let holds_bonus =
            |set: BallSet| pool.has_bonus && draw.bonus().is_some_and(|ball| set.contains(ball));
        *overlap = Overlap {
            fill: pool.pick.saturating_sub(own.bankers.len()),
            banker_hits: (own.bankers & drawn).len(),
            other_hits: (own.others & drawn).len(),
            other_misses: (own.others - drawn).len() - u8::from(holds_bonus(own.others)),
            bonus_is_banker: holds_bonus(own.bankers),
            bonus_is_other: holds_bonus(own.others),
        };
    }
    if !may_win(rules, &overlaps, &mut [0; MOST_POOLS], 0) {
        return;
    }
    for (index, tier) in rules.tiers.iter().enumerate() {
        match lines_matching(&tier.matches, &overlaps) {
            0 => {}
            lines => found(index, lines * stake),
        }
    }
}
