//! Secrets, keys and fingerprints.

use std::fmt;
use std::str::FromStr;

use crate::message::Arg;
use crate::{Chance, Message};

/// Bytes that are written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hex<const N: usize>(pub(crate) [u8; N]);

impl<const N: usize> Hex<N> {
    pub(crate) fn random(chance: &mut Chance) -> Self {
        Self(std::array::from_fn(|_| chance.below(256) as u8))
    }

    pub(crate) fn first_of(hash: &[u8; 32]) -> Self {
        Self(std::array::from_fn(|index| hash[index]))
    }

    /// Compares without stopping early, so that the time taken gives nothing away.
    pub(crate) fn matches(&self, given: &str) -> bool {
        given.parse::<Self>().is_ok_and(|given| {
            self.0.iter().zip(given.0).fold(0, |differs, (a, b)| std::hint::black_box(differs | (a ^ b))) == 0
        })
    }
}

impl<const N: usize> fmt::Display for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl<const N: usize> FromStr for Hex<N> {
    type Err = Message;

    /// Spaces and hyphens may group the digits.
    fn from_str(text: &str) -> Result<Self, Message> {
        let digits: Option<Vec<u32>> =
            text.chars().filter(|c| !matches!(c, ' ' | '-')).map(|c| c.to_digit(16)).collect();
        let digits = digits
            .filter(|digits| digits.len() == 2 * N)
            .ok_or_else(|| message!("not-hexadecimal", digits = 2 * N))?;
        Ok(Self(std::array::from_fn(|index| (digits[2 * index] * 16 + digits[2 * index + 1]) as u8)))
    }
}

serde_as_text!(Hex<N>, const N);
to_arg!(Hex<16>: |hex| Arg::Text(hex.to_string()));
