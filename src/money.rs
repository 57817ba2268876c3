//! Exact amounts of money.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};
use std::str::FromStr;

use crate::Message;

/// An exact amount in hundredths of a currency's unit. It prints as `3000.00`, which is also its serde form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money(i128);

/// Amounts stay below 10^13, far from where a sum of them stops being exact.
pub(crate) const MOST_DIGITS: usize = 13;

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// An amount in hundredths: cents, pence or fen.
    pub const fn from_cents(cents: i128) -> Self {
        Self(cents)
    }

    /// The amount in hundredths.
    pub const fn cents(self) -> i128 {
        self.0
    }

    /// The amount `count` times over. Like a sum, it stops at the largest amount and never wraps round.
    #[inline]
    pub const fn times(self, count: u128) -> Self {
        // Nearly every amount and count is small, and their product then needs no check.
        if self.0.unsigned_abs() | count < 1 << 63 {
            return Self(self.0 * count as i128);
        }
        Self(self.0.saturating_mul(if count > i128::MAX as u128 { i128::MAX } else { count as i128 }))
    }

    /// Whether a sum has grown so large that it may have stopped at the largest amount.
    pub(crate) const fn is_beyond_counting(self) -> bool {
        self.0.unsigned_abs() >= 10_u128.pow(36)
    }

    /// Splits the amount in proportion to `weights`, so that the parts add up exactly.
    ///
    /// Each part is rounded down, and the cents left over go to the largest remainders,
    /// the earliest first. `None` if the weights add up to nothing or to more than 10^16,
    /// or one is negative.
    pub fn split(self, weights: &[Money]) -> Option<Vec<Money>> {
        let whole = weights.iter().copied().sum::<Self>().0;
        if whole <= 0 || whole > 10_i128.pow(18) || weights.iter().any(|weight| weight.0 < 0) {
            return None;
        }
        // Dividing first keeps the products in range whatever the amount.
        let (each, rest) = (self.0.div_euclid(whole), self.0.rem_euclid(whole));
        let mut parts: Vec<Money> =
            weights.iter().map(|weight| Self(each * weight.0 + rest * weight.0 / whole)).collect();
        let left_over = self - parts.iter().copied().sum();
        let mut by_remainder: Vec<usize> = (0..weights.len()).collect();
        by_remainder.sort_by_key(|&index| -(rest * weights[index].0 % whole));
        for &index in by_remainder.iter().take(left_over.0 as usize) {
            parts[index].0 += 1;
        }
        Some(parts)
    }
}

/// Text that is not an amount such as `3000` or `2.50`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoneyError;

impl From<MoneyError> for Message {
    fn from(_: MoneyError) -> Self {
        message!("not-an-amount", most = MOST_DIGITS)
    }
}

impl FromStr for Money {
    type Err = MoneyError;

    fn from_str(text: &str) -> Result<Self, MoneyError> {
        let (units, fraction) = text.split_once('.').unwrap_or((text, "0"));
        let digits = |part: &str, most: usize| {
            (1..=most).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
        };
        if !digits(units, MOST_DIGITS) || !digits(fraction, 2) {
            return Err(MoneyError);
        }
        format!("{units}{fraction:0<2}").parse().map(Self).map_err(|_| MoneyError)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let cents = self.0.unsigned_abs();
        write!(f, "{sign}{}.{:02}", cents / 100, cents % 100)
    }
}

impl Add for Money {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Money {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl serde::Serialize for Money {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Unlike typed text, a stored amount may be a loss, or a sum of more digits.
impl<'de> serde::Deserialize<'de> for Money {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let stored = text.replacen('.', "", 1).parse::<i128>().ok().map(Self);
        let stored = stored.filter(|amount| amount.0.unsigned_abs() < 1 << 100 && amount.to_string() == text);
        stored.map_or_else(|| text.parse(), Ok).map_err(serde::de::Error::custom)
    }
}
