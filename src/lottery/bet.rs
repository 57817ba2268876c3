//! A bet: one line or many, with its multipliers.

use std::fmt::Write;

use super::notation::{self, Group, Spelling, Written};
use super::pool::Drums;
use super::{BetError, Draw, Line, LineOption, Options, Pool, Rules};
use crate::balls::BallSet;
use crate::binomial::choose;
use crate::message::Arg;
use crate::{Message, Money};

/// A bet: a single line, a compound bet or a banker bet, with its multipliers.
///
/// It comes from [`Bet::parse`] or from a [`BetForm`](super::BetForm), and serializes as its form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bet {
    pub(crate) selections: Vec<Selection>,
    stake: u32,
    pub(crate) options: Options,
    line_multiplier: Option<u32>,
    distinct_lines: u128,
    drums: Drums,
}

/// What a bet holds in one pool. Each of its lines has all the bankers, and fills up from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Selection {
    pub(crate) bankers: BallSet,
    pub(crate) others: BallSet,
}

impl Selection {
    fn new(pool: &Pool, group: &Group) -> Result<Self, BetError> {
        let banker_count = group.bankers.as_ref().map_or(0, Vec::len);
        let (count, pick) = (banker_count + group.others.len(), usize::from(pool.pick));
        if group.bankers.is_some() && !((1..pick).contains(&banker_count) && count > pick) {
            return Err(BetError::Bankers { pool: pool.name.clone(), most: pool.pick - 1, pick: pool.pick });
        }
        if count < pick {
            return Err(pool.wrong_count(count));
        }
        let mut taken = BallSet::EMPTY;
        let mut take_all = |numbers: &[u32]| -> Result<BallSet, BetError> {
            numbers.iter().map(|&number| pool.take(number, &mut taken)).collect()
        };
        let bankers = take_all(group.bankers.as_deref().unwrap_or_default())?;
        Ok(Self { bankers, others: take_all(&group.others)? })
    }

    /// The ways to fill a line from it: none if it is too short, or has bankers and leaves no choice.
    #[inline]
    fn ways(&self, pool: &Pool) -> u128 {
        match (self.bankers.len(), self.others.len()) {
            (0, others) => choose(others, pool.pick),
            (bankers, others) if bankers < pool.pick && bankers + others > pool.pick => {
                choose(others, pool.pick - bankers)
            }
            _ => 0,
        }
    }
}

impl Bet {
    /// Reads a bet in any of the forms that `docs/tickets.md` lists, such as
    /// `01 02#03 04 05 06 07+08 09 x3`.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, BetError> {
        Self::from_written(rules, &notation::read(rules, text, false)?)
    }

    pub(super) fn from_written(rules: &Rules, written: &Written) -> Result<Self, BetError> {
        let selections =
            rules.pools.iter().zip(&written.groups).map(|(pool, group)| Selection::new(pool, group));
        let selections: Vec<Selection> = selections.collect::<Result<_, _>>()?;
        Self::with_options(rules, selections, &written.multipliers, written.options)
    }

    /// A bet from balls that are known to be their pools', unless something else is wrong with it.
    #[inline(always)]
    pub(super) fn from_selections(
        rules: &Rules,
        selections: &[Selection],
        multipliers: &[(u32, Spelling)],
        options: Options,
    ) -> Option<Self> {
        Self::with_options(rules, selections.to_vec(), multipliers, options)
            .ok()
            .filter(|bet| bet.distinct_lines > 0)
    }

    #[inline(always)]
    fn with_options(
        rules: &Rules,
        selections: Vec<Selection>,
        multipliers: &[(u32, Spelling)],
        options: Options,
    ) -> Result<Self, BetError> {
        let distinct_lines = rules.pools.iter().zip(&selections).map(|(pool, own)| own.ways(pool)).product();
        let (stake, line_multiplier) = notation::sort_multipliers(rules, multipliers)?;
        if !options.are_among(rules.offered) {
            return Err(BetError::NoSuchOption);
        }
        Ok(Self { selections, stake, options, line_multiplier, distinct_lines, drums: rules.drums })
    }

    /// All its numbers in a pool, bankers included, in rising order; none if the game has no such pool.
    pub fn numbers(&self, pool: usize) -> Vec<u8> {
        self.selections.get(pool).map_or_else(Vec::new, |own| (own.bankers | own.others).iter().collect())
    }

    /// Those of its numbers in a pool that are on every one of its lines as bankers.
    pub fn bankers(&self, pool: usize) -> Vec<u8> {
        self.selections.get(pool).map_or_else(Vec::new, |own| own.bankers.iter().collect())
    }

    /// The lines that it plays in one draw, times its stake multiplier.
    pub fn lines(&self) -> u128 {
        self.distinct_lines * u128::from(self.stake)
    }

    /// How many times over each line is played.
    pub fn stake(&self) -> u32 {
        self.stake
    }

    /// Whether it has the game's first paid option, such as Power Play.
    pub fn has_add_on(&self) -> bool {
        self.options.has(0)
    }

    /// Whether it has one of the game's [`options`](Rules::options).
    pub fn has_option(&self, option: &LineOption) -> bool {
        self.options.has(option.slot)
    }

    /// The prize multiplier printed with it, as in Mega Millions.
    pub fn line_multiplier(&self) -> Option<u32> {
        self.line_multiplier
    }

    /// What it costs for one draw.
    pub fn cost(&self, rules: &Rules) -> Money {
        rules.price_with(self.options).times(self.lines())
    }

    /// The bet in the plain form, which [`Bet::parse`] reads back.
    pub fn notation(&self, rules: &Rules) -> String {
        let mut text = String::new();
        self.write(rules, None, &mut text);
        text
    }

    /// Appends the plain form. With a draw, its hits are in square brackets and its bonus ball in round ones.
    pub(crate) fn write(&self, rules: &Rules, draw: Option<&Draw>, text: &mut String) {
        for (pool, own) in self.selections.iter().enumerate() {
            let hits = draw.map_or(BallSet::EMPTY, |draw| draw.line().sets()[pool]);
            let bonus = draw.and_then(Draw::bonus).filter(|_| pool == 0);
            if pool > 0 {
                text.push('+');
            }
            if own.bankers != BallSet::EMPTY {
                notation::write_balls(own.bankers, hits, bonus, text);
                text.push('#');
            }
            notation::write_balls(own.others, hits, bonus, text);
        }
        notation::write_options(rules, self.options, text);
        // Writing to a string can't fail.
        if let Some(multiplier) = self.line_multiplier {
            let _ = write!(text, " {multiplier}x");
        }
        if self.stake > 1 {
            let is_clear = rules.line_multipliers.is_empty()
                && !rules.options.iter().any(|option| option.names_line_multiplier);
            text.push_str(if is_clear { " x" } else { " stake " });
            match char::from_digit(self.stake, 10) {
                Some(digit) => text.push(digit),
                None => text.push_str(&self.stake.to_string()),
            }
        }
    }

    pub(crate) fn is_single(&self) -> bool {
        self.distinct_lines == 1
    }

    /// Where no shop sells a bet of several lines, one is more likely a slip of the finger,
    /// unless it is among those that the user has said are `meant`.
    #[inline]
    pub(crate) fn check_is_sold(&self, rules: &Rules, meant: &[String]) -> Result<(), Message> {
        if self.is_single() || rules.sells_compound_bets || meant.contains(&self.notation(rules)) {
            return Ok(());
        }
        let sizes =
            rules.pools.iter().zip(&self.selections).map(|(pool, own)| (pool, own.bankers | own.others));
        let (pool, balls) =
            sizes.max_by_key(|(pool, balls)| balls.len() > pool.pick).expect("a game has a pool");
        let (found, needed, lines) = (balls.len(), pool.pick, Arg::count(self.distinct_lines));
        refuse!(
            "bet-not-sold",
            bet = self.notation(rules),
            pool = Arg::name(&pool.name),
            found,
            needed,
            lines
        )
    }

    /// Whether these rules could have made it: it has their balls, and nothing that they don't sell.
    pub fn fits(&self, rules: &Rules) -> bool {
        let is_printed = |multiplier| rules.line_multipliers.iter().any(|pair| pair.0 == multiplier);
        self.drums.are(rules.drums)
            && self.stake <= rules.most_stake
            && self.options.are_among(rules.offered)
            && self.line_multiplier.is_none_or(is_printed)
    }
}

impl From<&Line> for Bet {
    fn from(line: &Line) -> Self {
        let selections =
            line.sets().iter().map(|&others| Selection { bankers: BallSet::EMPTY, others }).collect();
        Self {
            selections,
            stake: 1,
            options: Options::NONE,
            line_multiplier: None,
            distinct_lines: 1,
            drums: line.drums,
        }
    }
}
