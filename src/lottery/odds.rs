//! A bet's exact odds, by counting the draws that meet it in each possible way.

use super::bet::Selection;
use super::overlap::{Overlap, lines_matching};
use super::{Bet, Line, Pool, Rules, Tier};
use crate::Fraction;
use crate::binomial::choose;

/// Real games have a few hundred; the bound keeps a made-up one with many large pools quick.
pub(super) const MOST_KINDS_OF_DRAW: usize = 500_000;

/// The exact odds of a bet in one draw.
#[derive(Clone, Debug)]
pub struct Odds<'a> {
    tiers: Vec<TierOdds<'a>>,
    any_prize: Fraction,
}

/// The exact odds of one tier.
#[derive(Clone, Copy, Debug)]
pub struct TierOdds<'a> {
    tier: &'a Tier,
    chance: Fraction,
    mean_lines: Fraction,
    drawings: u32,
}

impl<'a> TierOdds<'a> {
    /// The tier.
    pub fn tier(&self) -> &'a Tier {
        self.tier
    }

    /// In how many of a draw's drawings the bet plays for it.
    pub fn drawings(&self) -> u32 {
        self.drawings
    }

    /// The chance that at least one of the bet's lines wins it, in each of those.
    pub fn chance(&self) -> Fraction {
        self.chance
    }

    /// How many of the bet's lines win it on average in a whole draw, times the stake multiplier.
    pub fn mean_lines(&self) -> Fraction {
        self.mean_lines
    }
}

impl<'a> Odds<'a> {
    /// The odds of any single line. Special tiers count only if `special`.
    pub fn of_line(rules: &'a Rules, special: bool) -> Self {
        Self::of_bet(rules, &Bet::from(&Line::lowest(rules)), special)
            .expect("a rule file limits the ways to match a line")
    }

    /// The odds of a bet, unless it is another game's, or can meet a draw in too many ways to count.
    pub fn of_bet(rules: &'a Rules, bet: &Bet, special: bool) -> Option<Self> {
        bet.fits(rules).then_some(())?;
        let first = Self::in_one_drawing(rules, bet, special)?;
        let (mut tiers, mut losing) = (first.tiers.clone(), first.losing());
        for (_, paying) in rules.drawings_played(bet.options).skip(1) {
            let later = Self::in_one_drawing(paying, bet, special)?;
            // Drawings are independent, so the chances of losing multiply.
            losing = (losing.0 * later.losing().0, losing.1 * later.losing().1);
            if !std::ptr::eq(paying, rules) {
                tiers.extend(later.tiers);
                continue;
            }
            for (sum, again) in tiers.iter_mut().zip(later.tiers) {
                sum.mean_lines =
                    Fraction::new(sum.mean_lines.ways() + again.mean_lines.ways(), sum.mean_lines.outcomes());
                sum.drawings += 1;
            }
        }
        Some(Self { tiers, any_prize: Fraction::new(losing.1 - losing.0, losing.1) })
    }

    /// The outcomes that win nothing, and all the outcomes.
    fn losing(&self) -> (u128, u128) {
        (self.any_prize.outcomes() - self.any_prize.ways(), self.any_prize.outcomes())
    }

    fn in_one_drawing(rules: &'a Rules, bet: &Bet, special: bool) -> Option<Self> {
        let by_pool: Vec<_> =
            rules.pools.iter().zip(&bet.selections).map(|(pool, own)| overlaps(pool, own)).collect();
        let kinds = by_pool
            .iter()
            .try_fold(1usize, |kinds, pool| kinds.checked_mul(pool.len()))
            .filter(|&kinds| kinds <= MOST_KINDS_OF_DRAW)?;
        let tiers: Vec<&Tier> = rules.tiers.iter().filter(|tier| special || !tier.is_special).collect();

        // For each tier, the draws in which it is won and its winning lines over all draws.
        let mut sums = vec![(0, 0); tiers.len()];
        let (mut all_draws, mut winning_draws) = (0, 0);
        for mut kind in 0..kinds {
            let (overlaps, counts): (Vec<Overlap>, Vec<u128>) = by_pool
                .iter()
                .map(|pool| {
                    let chosen = pool[kind % pool.len()];
                    kind /= pool.len();
                    chosen
                })
                .unzip();
            let (draws, mut wins) = (counts.into_iter().product::<u128>(), false);
            for (tier, sum) in tiers.iter().zip(&mut sums) {
                let lines = lines_matching(&tier.matches, &overlaps);
                *sum = (sum.0 + draws * u128::from(lines > 0), sum.1 + draws * lines);
                wins |= lines > 0;
            }
            all_draws += draws;
            winning_draws += draws * u128::from(wins);
        }
        // A bonus ball multiplies the draws.
        // A single line's odds are quoted out of all lines, which divides that out.
        let scale = if bet.is_single() { all_draws / rules.outcomes() } else { 1 };
        let fraction = |ways: u128| Fraction::new(ways / scale, all_draws / scale);
        let odds = |(tier, (draws, lines)): (&'a Tier, (u128, u128))| TierOdds {
            tier,
            chance: fraction(draws),
            mean_lines: fraction(lines * u128::from(bet.stake())),
            drawings: 1,
        };
        Some(Self {
            tiers: tiers.into_iter().zip(sums).map(odds).collect(),
            any_prize: fraction(winning_draws),
        })
    }

    /// Each tier's odds, from the top down, and then those of later drawings' own tiers.
    pub fn tiers(&self) -> &[TierOdds<'a>] {
        &self.tiers
    }

    /// The chance of winning anything, in any drawing.
    pub fn any_prize(&self) -> Fraction {
        self.any_prize
    }
}

/// Every way in which a draw can meet a selection, each with the number of draws that do so.
fn overlaps(pool: &Pool, own: &Selection) -> Vec<(Overlap, u128)> {
    let (bankers, others) = (own.bankers.len(), own.others.len());
    let unchosen = pool.size() - bankers - others;
    let mut found = Vec::new();
    for banker_hits in 0..=bankers {
        for other_hits in 0..=others.min(pool.pick - banker_hits) {
            let elsewhere = pool.pick - banker_hits - other_hits;
            let draws =
                choose(bankers, banker_hits) * choose(others, other_hits) * choose(unchosen, elsewhere);
            let other_misses = others - other_hits;
            let plain = Overlap {
                fill: pool.pick - bankers,
                banker_hits,
                other_hits,
                other_misses,
                ..Overlap::default()
            };
            if !pool.has_bonus {
                found.push((plain, draws));
                continue;
            }
            let by_bonus_ball = [
                (Overlap { bonus_is_banker: true, ..plain }, bankers - banker_hits),
                (
                    Overlap { bonus_is_other: true, other_misses: other_misses.saturating_sub(1), ..plain },
                    other_misses,
                ),
                (plain, unchosen.saturating_sub(elsewhere)),
            ];
            found.extend(by_bonus_ball.map(|(overlap, balls)| (overlap, draws * u128::from(balls))));
        }
    }
    found.retain(|&(_, draws)| draws > 0);
    found
}
