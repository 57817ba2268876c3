//! Simulates lottery play, and counts the lines that reach each tier.

use super::Engine;
use super::generator::{Bound, LANES, Lanes, keep_at_most};
use super::vector::{Kernel, Vector};
use crate::lottery::overlap::for_each_tier;
use crate::lottery::{Bet, Draw, Options, Rules};

const LINES_IN_BLOCK: u64 = 1 << 18;
const DRAWS_IN_BLOCK: u64 = 1 << 12;

/// What reached one tier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reached {
    pub(crate) lines: u128,
    /// The same lines, each counted as often as its own prize multiplier says.
    pub(crate) multiplied: u128,
}

fn summed(by_thread: Vec<Vec<Reached>>) -> Vec<Reached> {
    let add = |a: Reached, b: Reached| Reached {
        lines: a.lines + b.lines,
        multiplied: a.multiplied + b.multiplied,
    };
    by_thread
        .into_iter()
        .reduce(|sums, more| sums.into_iter().zip(more).map(|(a, b)| add(a, b)).collect())
        .unwrap_or_default()
}

/// Nothing yet for each of the rules' tiers, by its slot.
fn none_reached(rules: &Rules) -> Vec<Reached> {
    vec![Reached::default(); rules.all_tiers().map(|tier| tier.slot + 1).max().unwrap_or(0)]
}

/// Quick picks are independent of each other and of each drawing, so all that matters is how many there are.
pub(super) fn quick_picks(rules: &Rules, options: Options, lines: u64, engine: &Engine<'_>) -> Vec<Reached> {
    summed(engine.in_blocks(lines, LINES_IN_BLOCK, &none_reached(rules), |sums, chance, count| {
        for (_, rules) in rules.drawings_played(options) {
            let by_tier = engine.instructions.run(QuickPicks { rules, lanes: Lanes::new(chance), count });
            for (tier, lines) in rules.tiers.iter().zip(by_tier) {
                sums[tier.slot].lines += u128::from(lines);
                sums[tier.slot].multiplied += rules.total_of_multipliers(lines, chance);
            }
        }
    }))
}

/// The same bet in one draw after another.
pub(super) fn one_bet(rules: &Rules, bet: &Bet, draws: u64, engine: &Engine<'_>) -> Vec<Reached> {
    summed(engine.in_blocks(draws, DRAWS_IN_BLOCK, &none_reached(rules), |sums, chance, count| {
        for _ in 0..count {
            let (draw, mut multiplier) =
                (Draw::random_for(rules, bet.options, chance), bet.line_multiplier());
            for (paying, balls) in rules
                .drawings_played(bet.options)
                .filter_map(|(index, paying)| Some((paying, draw.drawing(index)?)))
            {
                for_each_tier(paying, bet, balls, |tier, lines| {
                    multiplier = multiplier.or_else(|| rules.random_line_multiplier(chance));
                    let sum = &mut sums[paying.tiers[tier].slot];
                    sum.lines += lines;
                    sum.multiplied += lines * u128::from(multiplier.unwrap_or(1));
                });
            }
        }
    }))
}

/// Picks 64 lines at once, ball by ball. The drum is kept with its winning balls first and
/// then the bonus ball, so a ball's place in it says whether it is a hit.
struct QuickPicks<'a> {
    rules: &'a Rules,
    lanes: Lanes,
    count: u64,
}

impl Kernel for QuickPicks<'_> {
    type Output = Vec<u64>;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Vec<u64> {
        let pools = &self.rules.pools;
        let bounds: Vec<Vec<Bound>> = pools
            .iter()
            .map(|pool| (0..pool.pick).map(|taken| Bound::new(pool.size() - taken)).collect())
            .collect();
        let winning: Vec<(u16, usize)> = (0..)
            .zip(&self.rules.tier_by_match)
            .filter_map(|(index, tier)| Some((index, (*tier)?)))
            .collect();
        let mut by_tier = vec![0; self.rules.tiers.len()];
        while self.count > 0 {
            let (mut spoilt, mut matches, mut has_bonus) = ([0; LANES], [0u16; LANES], [0; LANES]);
            for (pool, bounds) in pools.iter().zip(&bounds) {
                let (mut winners_left, mut bonus_left) =
                    ([pool.pick; LANES], [u8::from(pool.has_bonus); LANES]);
                for &bound in bounds {
                    let places = self.lanes.below(bound, &mut spoilt);
                    for lane in 0..LANES {
                        bonus_left[lane] &= u8::from(places[lane] != winners_left[lane]);
                        winners_left[lane] -= u8::from(places[lane] < winners_left[lane]);
                    }
                }
                for lane in 0..LANES {
                    matches[lane] =
                        matches[lane] * u16::from(pool.pick + 1) + u16::from(pool.pick - winners_left[lane]);
                    has_bonus[lane] |= u8::from(pool.has_bonus) - bonus_left[lane];
                }
            }
            self.count -= keep_at_most(self.count, &mut spoilt);
            for lane in 0..LANES {
                matches[lane] =
                    if spoilt[lane] == 0 { matches[lane] * 2 + u16::from(has_bonus[lane]) } else { u16::MAX };
            }
            for &(wanted, tier) in &winning {
                by_tier[tier] += u64::from(
                    V::load(&matches.map(|found| u8::from(found == wanted))).count_equal(V::splat(1)),
                );
            }
        }
        by_tier
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;
    use crate::lottery::{Line, Lottery};
    use crate::simulate::Instructions;

    /// The slow twin: from the same numbers it takes real balls out of a drum, and checks a real line.
    fn by_lines(rules: &Rules, mut lanes: Lanes, mut count: u64) -> Vec<u64> {
        let (draw, mut by_tier) =
            (Draw::random(rules, &mut Chance::new("test", b"")), vec![0; rules.tiers.len()]);
        while count > 0 {
            let mut spoilt = [0; LANES];
            let mut places_in = |pool: &crate::lottery::Pool| {
                Vec::from_iter(
                    (0..pool.pick).map(|taken| lanes.below(Bound::new(pool.size() - taken), &mut spoilt)),
                )
            };
            let places: Vec<_> = rules.pools.iter().map(&mut places_in).collect();
            for lane in (0..LANES).filter(|&lane| spoilt[lane] == 0).take(count as usize) {
                let picks = rules.pools.iter().zip(&places).enumerate().map(|(index, (pool, places))| {
                    let mut drum: Vec<u8> = pool.balls().collect();
                    drum.sort_by_key(|ball| {
                        (!draw.line().numbers(index).contains(ball), Some(*ball) != draw.bonus())
                    });
                    Vec::from_iter(places.iter().map(|places| drum.remove(places[lane].into())))
                });
                let line = Line::new(rules, &Vec::from_iter(picks)).unwrap();
                rules.tier_index(line.sets(), &draw).into_iter().for_each(|tier| by_tier[tier] += 1);
                count -= 1;
            }
        }
        by_tier
    }

    #[test]
    fn every_kind_of_vector_agrees_with_the_slow_twin() {
        let with_bonus = Lottery::from_toml(include_str!("../../tests/fixtures/rules-v1.toml")).ok();
        for lottery in Lottery::built_in_ids().filter_map(Lottery::built_in).chain(with_bonus) {
            let (rules, lanes) = (lottery.current_rules(), || Lanes::new(&mut Chance::new("test", b"")));
            let expected = by_lines(rules, lanes(), 20_001);
            for instructions in Instructions::available() {
                assert_eq!(
                    instructions.run(QuickPicks { rules, lanes: lanes(), count: 20_001 }),
                    expected,
                    "{}",
                    lottery.id()
                );
            }
        }
    }
}
