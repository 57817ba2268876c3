//! One line of numbers.

use std::fmt;

use super::pool::Drums;
use super::{BetError, Options, Rules, notation};
use crate::Chance;
use crate::balls::BallSet;

/// One line: exactly the numbers that the game asks for, in the order picked.
/// It prints sorted, in the plain form `01 02 03 04 05 06+07`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    numbers: Vec<Vec<u8>>,
    sets: Vec<BallSet>,
    pub(super) drums: Drums,
}

impl Line {
    /// Whether it has the balls of these rules.
    pub fn fits(&self, rules: &Rules) -> bool {
        self.drums.are(rules.drums)
    }

    /// Checks a list of numbers for each pool.
    pub fn new<N: Copy + Into<u32>>(rules: &Rules, pools: &[impl AsRef<[N]>]) -> Result<Self, BetError> {
        if pools.len() > rules.pools.len() {
            let found = pools.iter().map(|numbers| numbers.as_ref().len()).sum();
            return Err(BetError::Grouping { found, example: notation::example(rules) });
        }
        let checked = rules.pools.iter().enumerate().map(|(index, pool)| {
            let given = pools.get(index).map_or(&[][..], AsRef::as_ref);
            if given.len() != usize::from(pool.pick) {
                return Err(pool.wrong_count(given.len()));
            }
            let mut taken = BallSet::EMPTY;
            given.iter().map(|&number| pool.take(number.into(), &mut taken)).collect()
        });
        Ok(Self::from_checked(rules, checked.collect::<Result<_, _>>()?))
    }

    /// Reads a line in any of the forms that a bet may have.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, BetError> {
        let written = notation::read(rules, text, false)?;
        if written.options != Options::NONE || !written.multipliers.is_empty() {
            return Err(BetError::NotPlain { example: notation::example(rules) });
        }
        Self::new(rules, &written.plain_groups(rules)?)
    }

    /// A line chosen by the machine, every line as likely as any other.
    pub fn quick_pick(rules: &Rules, chance: &mut Chance) -> Self {
        Self::from_checked(
            rules,
            rules.pools.iter().map(|pool| chance.draw(pool.balls(), pool.pick.into())).collect(),
        )
    }

    /// The line of each pool's lowest balls, for when any line will do.
    pub(crate) fn lowest(rules: &Rules) -> Self {
        Self::from_checked(
            rules,
            rules.pools.iter().map(|pool| pool.balls().take(pool.pick.into()).collect()).collect(),
        )
    }

    fn from_checked(rules: &Rules, numbers: Vec<Vec<u8>>) -> Self {
        let sets = numbers.iter().map(|pool| pool.iter().copied().collect()).collect();
        Self { numbers, sets, drums: rules.drums }
    }

    /// The numbers of a pool in the order picked; none if the game has no such pool.
    pub fn numbers(&self, pool: usize) -> &[u8] {
        self.numbers.get(pool).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn sets(&self) -> &[BallSet] {
        &self.sets
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pools: Vec<String> = self.sets.iter().map(|set| notation::spaced(set.iter())).collect();
        f.write_str(&pools.join("+"))
    }
}

/// As a list of numbers for each pool, which [`Line::new`] takes back.
impl serde::Serialize for Line {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers.serialize(serializer)
    }
}
