//! A bet: one line or many, with its multipliers.

use super::notation::{self, Group, Spelling, Written};
use super::pool::Drums;
use super::{BetError, Line, Pool, Rules};
use crate::Money;
use crate::balls::BallSet;
use crate::binomial::choose;

/// A bet: a single line, a compound bet or a banker bet, with its multipliers.
///
/// It comes from [`Bet::parse`] or from a [`BetForm`](super::BetForm), and serializes as its form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bet {
    pub(crate) selections: Vec<Selection>,
    stake: u32,
    has_add_on: bool,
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
}

impl Bet {
    /// Reads a bet in any of the forms that `docs/checking.md` lists, such as
    /// `01 02#03 04 05 06 07+08 09 x3`.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, BetError> {
        Self::from_written(rules, &notation::read(rules, text, false)?)
    }

    pub(super) fn from_written(rules: &Rules, written: &Written) -> Result<Self, BetError> {
        let selections =
            rules.pools.iter().zip(&written.groups).map(|(pool, group)| Selection::new(pool, group));
        let selections: Vec<Selection> = selections.collect::<Result<_, _>>()?;
        let ways = |(pool, own): (&Pool, &Selection)| choose(own.others.len(), pool.pick - own.bankers.len());
        let distinct_lines = rules.pools.iter().zip(&selections).map(ways).product();
        let (stake, line_multiplier) = sort_multipliers(rules, &written.multipliers)?;
        let has_add_on = written.has_add_on;
        Ok(Self { selections, stake, has_add_on, line_multiplier, distinct_lines, drums: rules.drums })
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

    /// Whether it has the game's paid option, such as Power Play.
    pub fn has_add_on(&self) -> bool {
        self.has_add_on
    }

    /// The prize multiplier printed with it, as in Mega Millions.
    pub fn line_multiplier(&self) -> Option<u32> {
        self.line_multiplier
    }

    /// What it costs for one draw.
    pub fn cost(&self, rules: &Rules) -> Money {
        let add_on = rules.add_on.as_ref().filter(|_| self.has_add_on);
        (rules.price + add_on.map_or(Money::ZERO, |add_on| add_on.price)).times(self.lines())
    }

    /// The bet in the plain form, which [`Bet::parse`] reads back.
    pub fn notation(&self, rules: &Rules) -> String {
        self.write(rules, |_, balls| notation::spaced(balls.iter()))
    }

    /// The plain form, with `show` to write the balls of each pool.
    pub(crate) fn write(&self, rules: &Rules, show: impl Fn(usize, BallSet) -> String) -> String {
        let pools = self.selections.iter().enumerate().map(|(pool, own)| match own.bankers {
            BallSet::EMPTY => show(pool, own.others),
            bankers => format!("{}#{}", show(pool, bankers), show(pool, own.others)),
        });
        let mut parts = vec![pools.collect::<Vec<_>>().join("+")];
        parts.extend(rules.add_on.iter().filter(|_| self.has_add_on).map(|add_on| add_on.mark.clone()));
        parts.extend(self.line_multiplier.map(|multiplier| format!("{multiplier}x")));
        if self.stake > 1 {
            let mark = if rules.line_multipliers.is_empty() { "x" } else { "stake " };
            parts.push(format!("{mark}{}", self.stake));
        }
        parts.join(" ")
    }

    pub(crate) fn is_single(&self) -> bool {
        self.distinct_lines == 1
    }

    /// Whether these rules could have made it.
    pub(crate) fn fits(&self, rules: &Rules) -> bool {
        let is_printed = |multiplier| rules.line_multipliers.iter().any(|pair| pair.0 == multiplier);
        self.drums.are(rules.drums)
            && self.stake <= rules.most_stake
            && (!self.has_add_on || rules.add_on.is_some())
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
            has_add_on: false,
            line_multiplier: None,
            distinct_lines: 1,
            drums: line.drums,
        }
    }
}

/// Decides which written multiplier is the stake's and which the prize's.
fn sort_multipliers(rules: &Rules, written: &[(u32, Spelling)]) -> Result<(u32, Option<u32>), BetError> {
    let lines_have_multipliers = !rules.line_multipliers.is_empty();
    let (mut stake, mut line_multiplier) = (None, None);
    for &(found, spelling) in written {
        let earlier = match (spelling, &rules.add_on) {
            (Spelling::XBefore, _) if lines_have_multipliers => {
                return Err(BetError::UnclearMultiplier { found });
            }
            (Spelling::XAfter, _) if lines_have_multipliers => line_multiplier
                .replace(notation::one_of(found, rules.line_multipliers.iter().map(|pair| pair.0))?),
            (Spelling::XAfter, Some(add_on)) => {
                return Err(BetError::DrawMultiplier { found, add_on: add_on.name.clone() });
            }
            _ if !(1..=rules.most_stake).contains(&found) => {
                return Err(BetError::Stake { found, most: rules.most_stake });
            }
            _ => stake.replace(found),
        };
        if earlier.is_some() {
            return Err(BetError::TwoMultipliers);
        }
    }
    Ok((stake.unwrap_or(1), line_multiplier))
}
