//! How people write the numbers of a bet: text becomes tokens, and tokens become groups.
//! Anything open to two readings is refused.

mod dates;
mod drawings;
mod groups;
mod multipliers;
pub(crate) mod ordinary;
pub(crate) mod tokens;
mod vocabulary;

pub(super) use drawings::drawings;
pub(super) use multipliers::sort_multipliers;
pub(super) use vocabulary::Vocabulary;

use super::{BetError, Options, Rules};
use crate::balls::BallSet;

/// A bet as written, with its numbers grouped by pool but not yet checked.
#[derive(Debug)]
pub(crate) struct Written {
    pub(crate) groups: Vec<Group>,
    pub(crate) multipliers: Vec<(u32, Spelling)>,
    pub(crate) options: Options,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Group {
    pub(crate) bankers: Option<Vec<u32>>,
    pub(crate) others: Vec<u32>,
}

/// How a multiplier was written, which decides its meaning in games that have two kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `x3` or `(3)`.
    XBefore,
    /// `3x`.
    XAfter,
    /// `stake 3` or `3倍`.
    Stake,
}

impl Written {
    /// The numbers of each group, where bankers have no place.
    pub(crate) fn plain_groups(&self, rules: &Rules) -> Result<Vec<&[u32]>, BetError> {
        if self.groups.iter().any(|group| group.bankers.is_some()) {
            return Err(BetError::NotPlain { example: example(rules) });
        }
        Ok(self.groups.iter().map(|group| &group.others[..]).collect())
    }
}

/// Reads one group for each pool, and for a draw one more if the game has a bonus ball.
pub(crate) fn read(rules: &Rules, text: &str, is_draw: bool) -> Result<Written, BetError> {
    let mut sizes: Vec<usize> = rules.pools.iter().map(|pool| pool.pick.into()).collect();
    if is_draw && rules.has_bonus() {
        sizes.push(1);
    }
    let text = crate::text::plain(text);
    if let Some(date) = dates::after_numbers(rules, &text).filter(|_| !is_draw) {
        return Err(BetError::DateOrBalls { text: date.into() });
    }
    let mut tokens = tokens::scan(rules, &text)?;
    tokens.retain(|token| *token != tokens::Token::Declined);
    let options = multipliers::take_options(rules, &mut tokens);
    let multipliers = multipliers::take_multipliers(&mut tokens);
    Ok(Written { groups: groups::group(rules, &sizes, &tokens)?, multipliers, options })
}

/// Numbers as two digits each, with spaces between.
pub(crate) fn spaced<N: std::fmt::Display>(numbers: impl IntoIterator<Item = N>) -> String {
    numbers.into_iter().map(|number| format!("{number:02}")).collect::<Vec<_>>().join(" ")
}

/// Appends balls in rising order. Hits are in brackets, so that they show without colour too.
#[inline]
pub(crate) fn write_balls(balls: BallSet, hits: BallSet, bonus: Option<u8>, text: &mut String) {
    for (index, ball) in balls.iter().enumerate() {
        let digits = [ball / 10, ball % 10].map(|digit| char::from(b'0' | digit & 0xf));
        if index > 0 {
            text.push(' ');
        }
        match (hits.contains(ball), bonus == Some(ball)) {
            (true, _) => text.extend(['[', digits[0], digits[1], ']']),
            (_, true) => text.extend(['(', digits[0], digits[1], ')']),
            _ => {
                text.push(digits[0]);
                text.push(digits[1]);
            }
        }
    }
}

/// Appends the marks of some options, each after a space.
#[inline]
pub(crate) fn write_options(rules: &Rules, options: Options, text: &mut String) {
    for option in rules.known_options().filter(|option| options.has(option.slot)) {
        text.extend([" ", &option.mark]);
    }
}

/// A line of this game in the plain form, for messages.
pub(crate) fn example(rules: &Rules) -> String {
    let mut used = 0;
    let pools = rules.pools.iter().map(|pool| {
        let numbers =
            pool.balls().skip(used.min(usize::from(pool.size() - pool.pick))).take(pool.pick.into());
        used += usize::from(pool.pick);
        spaced(numbers)
    });
    pools.collect::<Vec<_>>().join("+")
}

pub(crate) fn one_of(found: u32, allowed: impl Iterator<Item = u32> + Clone) -> Result<u32, BetError> {
    if allowed.clone().any(|multiplier| multiplier == found) {
        return Ok(found);
    }
    let allowed = allowed.map(|multiplier| multiplier.to_string()).collect::<Vec<_>>().join(", ");
    Err(BetError::Multiplier { found, allowed })
}

fn unreadable(rules: &Rules, text: &str) -> BetError {
    BetError::Unreadable { text: crate::text::excerpt(text), example: example(rules) }
}
