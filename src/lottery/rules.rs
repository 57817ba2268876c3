//! One version of a lottery's rules.

use std::sync::OnceLock;

use super::drawing::Drawing;
use super::notation::Vocabulary;
use super::pool::Drums;
use super::tier::Match;
use super::{Draw, Issue, Line, LineOption, Options, Pool, Raffle, Tier};
use crate::balls::BallSet;
use crate::binomial::choose;
use crate::{Chance, Date, Money};

pub(crate) const MOST_POOLS: usize = 6;
pub(crate) const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// A lottery's rules over one stretch of its history.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Its place among the game's versions.
    pub(crate) version: usize,
    pub(crate) from_issue: Option<Issue>,
    pub(crate) from_date: Option<Date>,
    pub(crate) price: Money,
    pub(crate) pools: Vec<Pool>,
    pub(crate) drums: Drums,
    /// Made when a bet first has a word in it.
    pub(super) vocabulary: OnceLock<Vocabulary>,
    pub(crate) tiers: Vec<Tier>,
    /// The tier that each match wins, by `match_index`.
    pub(crate) tier_by_match: Vec<Option<usize>>,
    /// Days of the week, from 0 for Monday.
    pub(crate) draw_days: Vec<u8>,
    pub(crate) options: Vec<LineOption>,
    /// The slots of those.
    pub(crate) offered: Options,
    /// The options of the game's other versions, which a ticket may name too.
    pub(crate) other_options: Vec<LineOption>,
    /// None, if a draw has just one.
    pub(crate) drawings: Vec<Drawing>,
    pub(crate) raffle: Option<Raffle>,
    /// Prizes are raised when the pool before the draw is this much.
    pub(crate) raised_from_pool: Option<Money>,
    /// The fixed prizes are the least that is paid.
    pub(crate) has_minimum_prizes: bool,
    /// The prize multipliers that a line may be printed with, each with its share of the cases.
    pub(crate) line_multipliers: Vec<(u32, u32)>,
    /// Whether the special tiers pay and prizes are raised; `None` when the rules can't say.
    pub(crate) special_period: Option<bool>,
    pub(crate) most_stake: u32,
    /// Shops sell bets of several lines, compound or with bankers.
    pub(crate) sells_compound_bets: bool,
    /// The dearest ticket that shops sell.
    pub(crate) ticket_limit: Option<Money>,
}

impl Rules {
    /// The price of one line.
    pub fn price(&self) -> Money {
        self.price
    }

    /// The pools, in the order in which a bet is written.
    pub fn pools(&self) -> &[Pool] {
        &self.pools
    }

    /// The tiers, from the top down.
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// What a line may be bought with.
    pub fn options(&self) -> &[LineOption] {
        &self.options
    }

    /// The options of every version of the game.
    pub(crate) fn known_options(&self) -> impl Iterator<Item = &LineOption> {
        self.options.iter().chain(&self.other_options)
    }

    pub(crate) fn option(&self, slot: u8) -> Option<&LineOption> {
        self.known_options().find(|option| option.slot == slot)
    }

    /// The option whose multiplier is drawn with the balls.
    pub(crate) fn multiplying_option(&self) -> Option<&LineOption> {
        self.options.iter().find(|option| !option.multipliers.is_empty())
    }

    #[inline]
    pub(crate) fn price_with(&self, options: Options) -> Money {
        self.options
            .iter()
            .filter(|option| options.has(option.slot))
            .fold(self.price, |sum, option| sum + option.price)
    }

    /// Its tiers, its drawings' own, and its raffle's.
    pub(crate) fn all_tiers(&self) -> impl Iterator<Item = &Tier> {
        let own = self.drawings.iter().flat_map(|drawing| &drawing.own_rules).flat_map(|rules| &rules.tiers);
        self.tiers.iter().chain(own).chain(self.raffle.iter().map(|raffle| &raffle.tier))
    }

    /// How many different lines there are.
    pub fn outcomes(&self) -> u128 {
        self.pools.iter().map(|pool| choose(pool.size(), pool.pick)).product()
    }

    /// The tier that a line wins, which may be one that pays only in a special period.
    ///
    /// # Panics
    /// If the line or the draw has another game's balls. [`Line::fits`] tells.
    #[track_caller]
    pub fn tier_of(&self, line: &Line, draw: &Draw) -> Option<&Tier> {
        assert!(line.fits(self) && draw.line().fits(self), "the line or the draw is another game's");
        self.tier_index(line.sets(), draw).map(|index| &self.tiers[index])
    }

    #[inline]
    pub(crate) fn tier_index(&self, line: &[BallSet], draw: &Draw) -> Option<usize> {
        let hits = line.iter().zip(draw.line().sets()).map(|(&own, &drawn)| (own & drawn).len());
        let bonus = draw.bonus().is_some_and(|ball| line[0].contains(ball));
        self.tier_by_match.get(match_index(&self.pools, hits, bonus)).copied().flatten()
    }

    /// How many lines reach each tier, of many whose balls stand one after another.
    pub(crate) fn count_tiers(&self, balls: &[u8], draw: &Draw) -> Vec<u128> {
        // A match's index is a sum over its hits, so each ball can carry its own part of it.
        let mut weights: Vec<[u16; 256]> = Vec::new();
        for (index, pool) in self.pools.iter().enumerate() {
            let one_hit = match_index(&self.pools, (0..).map(|each| u8::from(each == index)), false);
            let mut of_pool = [0; 256];
            draw.line().numbers(index).iter().for_each(|&ball| of_pool[usize::from(ball)] = one_hit as u16);
            draw.bonus()
                .filter(|_| pool.has_bonus)
                .into_iter()
                .for_each(|ball| of_pool[usize::from(ball)] = 1);
            weights.extend(std::iter::repeat_n(of_pool, pool.pick.into()));
        }
        let mut by_match = vec![0u64; self.tier_by_match.len()];
        for line in balls.chunks_exact(weights.len()) {
            let index: u16 = line.iter().zip(&weights).map(|(&ball, weight)| weight[usize::from(ball)]).sum();
            by_match[usize::from(index)] += 1;
        }
        let mut by_tier = vec![0; self.tiers.len()];
        for (tier, lines) in self.tier_by_match.iter().zip(by_match) {
            tier.iter().for_each(|&tier| by_tier[tier] += u128::from(lines));
        }
        by_tier
    }

    /// The multiplier that the machine prints with a line, in a game such as Mega Millions.
    pub(crate) fn random_line_multiplier(&self, chance: &mut Chance) -> Option<u32> {
        let all_cases = self.line_multipliers.iter().map(|&(_, cases)| cases).sum();
        let mut case = (all_cases > 0).then(|| chance.below(all_cases))?;
        let mut is_drawn = |cases: u32| case.checked_sub(cases).map(|rest| case = rest).is_none();
        self.line_multipliers.iter().find(|&&(_, cases)| is_drawn(cases)).map(|&(multiplier, _)| multiplier)
    }

    /// The sum of the multipliers printed with this many lines, each being 1 in a game without them.
    pub(crate) fn total_of_multipliers(&self, lines: u64, chance: &mut Chance) -> u128 {
        if self.line_multipliers.is_empty() {
            return lines.into();
        }
        (0..lines).filter_map(|_| self.random_line_multiplier(chance)).map(u128::from).sum()
    }

    /// Whether a bet or a draw made under these rules is just as good under the others, but for its options.
    pub(crate) fn takes_same_bets(&self, other: &Self) -> bool {
        let terms = |rules: &Self| (rules.multiplying_option().is_some(), rules.most_stake);
        self.pools == other.pools
            && self.line_multipliers == other.line_multipliers
            && terms(self) == terms(other)
    }

    pub(crate) fn has_bonus(&self) -> bool {
        self.pools[0].has_bonus
    }
}

/// Numbers every possible match, with the pools' hits as the digits of a mixed-radix number.
#[inline]
pub(crate) fn match_index(pools: &[Pool], hits: impl Iterator<Item = u8>, bonus: bool) -> usize {
    let digits = pools.iter().zip(hits);
    let index = digits.fold(0, |index, (pool, hits)| index * usize::from(pool.pick + 1) + usize::from(hits));
    index * 2 + usize::from(bonus)
}

pub(crate) fn tier_table(pools: &[Pool], tiers: &[Tier]) -> Vec<Option<usize>> {
    let mut table = vec![None; match_index(pools, pools.iter().map(|pool| pool.pick), true) + 1];
    for (index, tier) in tiers.iter().enumerate() {
        for Match { hits, bonus } in &tier.matches {
            table[match_index(pools, hits.iter().copied(), *bonus)] = Some(index);
        }
    }
    table
}
