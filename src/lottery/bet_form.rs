//! A bet before it is checked, for programs that have numbers and no text.

use serde::{Deserialize, Serialize};

use super::notation::{self, Group, Spelling, Written};
use super::{Bet, BetError, LineOption, Rules};

/// A filled-in play slip, which [`BetForm::check`] turns into a [`Bet`].
///
/// ```
/// use drawhall::lottery::{BetForm, Lottery};
///
/// let ssq = Lottery::built_in("ssq").unwrap();
/// let rules = ssq.current_rules();
/// let form = BetForm::new().pool_with_bankers([1, 2], [3, 4, 5, 6, 7]).pool([8]).stake(3);
/// let bet = form.check(rules)?;
///
/// assert_eq!(bet.notation(rules), "01 02#03 04 05 06 07+08 x3");
/// assert_eq!(bet.numbers(0), [1, 2, 3, 4, 5, 6, 7]);
/// assert_eq!(bet.form(), form);
/// # Ok::<(), drawhall::lottery::BetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct BetForm {
    pools: Vec<PoolForm>,
    stake: u32,
    add_on: bool,
    /// The slots of any options after the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    options: Vec<u8>,
    line_multiplier: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PoolForm {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bankers: Vec<u32>,
    numbers: Vec<u32>,
}

impl Default for BetForm {
    fn default() -> Self {
        Self { pools: Vec::new(), stake: 1, add_on: false, options: Vec::new(), line_multiplier: None }
    }
}

impl BetForm {
    /// An empty form.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the next pool its numbers. More than a line takes make a compound bet.
    pub fn pool(self, numbers: impl IntoIterator<Item = u8>) -> Self {
        self.pool_with_bankers([], numbers)
    }

    /// Gives the next pool its bankers, which are on every line, and the other numbers.
    pub fn pool_with_bankers(
        mut self,
        bankers: impl IntoIterator<Item = u8>,
        others: impl IntoIterator<Item = u8>,
    ) -> Self {
        let bankers = bankers.into_iter().map(u32::from).collect();
        self.pools.push(PoolForm { bankers, numbers: others.into_iter().map(u32::from).collect() });
        self
    }

    /// Plays each line this many times over.
    pub fn stake(self, stake: u32) -> Self {
        Self { stake, ..self }
    }

    /// Adds the game's first paid option, such as Power Play.
    pub fn add_on(self) -> Self {
        Self { add_on: true, ..self }
    }

    /// Adds one of the game's [`options`](Rules::options).
    pub fn option(mut self, option: &LineOption) -> Self {
        match option.slot {
            0 => self.add_on = true,
            slot => self.options.push(slot),
        }
        self
    }

    /// Gives the prize multiplier that was printed with the bet, as in Mega Millions.
    pub fn line_multiplier(self, multiplier: u32) -> Self {
        Self { line_multiplier: Some(multiplier), ..self }
    }

    /// The bet, if the rules allow it.
    pub fn check(&self, rules: &Rules) -> Result<Bet, BetError> {
        if self.pools.len() > rules.pools.len() {
            let found = self.pools.iter().map(|pool| pool.bankers.len() + pool.numbers.len()).sum();
            return Err(BetError::Grouping { found, example: notation::example(rules) });
        }
        let slots = || self.options.iter().copied().chain(self.add_on.then_some(0));
        if slots().any(|slot| rules.options.iter().all(|option| option.slot != slot))
            || (self.line_multiplier.is_some() && rules.line_multipliers.is_empty())
        {
            return Err(BetError::NoSuchOption);
        }
        let group = |pool: &PoolForm| Group {
            bankers: Some(pool.bankers.clone()).filter(|bankers| !bankers.is_empty()),
            others: pool.numbers.clone(),
        };
        let mut groups: Vec<Group> = self.pools.iter().map(group).collect();
        groups.resize_with(rules.pools.len(), Group::default);
        let mut multipliers = vec![(self.stake, Spelling::Stake)];
        multipliers.extend(self.line_multiplier.map(|multiplier| (multiplier, Spelling::XAfter)));
        Bet::from_written(rules, &Written { groups, multipliers, options: slots().collect() })
    }
}

impl Bet {
    /// The form that gives this bet.
    pub fn form(&self) -> BetForm {
        let (stake, add_on, line_multiplier) = (self.stake(), self.has_add_on(), self.line_multiplier());
        let options = self.options.without(0).slots().collect();
        let empty = BetForm { pools: Vec::new(), stake, add_on, options, line_multiplier };
        self.selections
            .iter()
            .fold(empty, |form, own| form.pool_with_bankers(own.bankers.iter(), own.others.iter()))
    }
}

impl Serialize for Bet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.form().serialize(serializer)
    }
}
