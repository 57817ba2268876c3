//! The fingerprint that commits a game to its terms and its secret, and the order of its balls.
//! Receipts depend on every byte here, so none may change; `docs/fairness.md` describes them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Drawing, Serials, text_form};
use crate::bingo::{Calls, Deck, Variant};
use crate::chance::{Chance, digest};

/// Bytes that are written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hex<const N: usize>(pub(crate) [u8; N]);

impl<const N: usize> Hex<N> {
    pub(crate) fn random(chance: &mut Chance) -> Self {
        Self(std::array::from_fn(|_| chance.below(256) as u8))
    }

    /// Compares without stopping early, so that the time taken gives nothing away.
    pub(crate) fn opens(&self, given: &str) -> bool {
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
    type Err = String;

    /// Spaces and hyphens may group the digits.
    fn from_str(text: &str) -> Result<Self, String> {
        let digits: Option<Vec<u32>> =
            text.chars().filter(|c| !matches!(c, ' ' | '-')).map(|c| c.to_digit(16)).collect();
        let digits = digits
            .filter(|digits| digits.len() == 2 * N)
            .ok_or_else(|| format!("expected {} digits of 0-9 and a-f", 2 * N))?;
        Ok(Self(std::array::from_fn(|index| (digits[2 * index] * 16 + digits[2 * index + 1]) as u8)))
    }
}

impl<const N: usize> Serialize for Hex<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        text_form::serialize(self, serializer)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Hex<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_form::deserialize(deserializer)
    }
}

pub(super) fn fingerprint<'a>(
    secret: &Hex<32>,
    number: u32,
    deck: Deck,
    serials: &[Serials],
    stages: impl Iterator<Item = &'a Drawing>,
) -> Hex<16> {
    let ranges: Vec<String> = serials.iter().map(|Serials(first, last)| format!("{first}-{last}")).collect();
    let shapes =
        |stage: &Drawing| stage.shapes.iter().map(|shape| shape.grid.concat()).collect::<Vec<_>>().join(",");
    let terms: Vec<String> = [secret.to_string(), number.to_string(), deck.to_string(), ranges.join(",")]
        .into_iter()
        .chain(stages.map(shapes))
        .collect();
    let hash = digest("fingerprint", &terms.iter().map(String::as_bytes).collect::<Vec<_>>());
    Hex(std::array::from_fn(|index| hash[index]))
}

pub(super) fn order(secret: &Hex<32>, room_number: Option<&str>, variant: Variant) -> Calls {
    let parts = [secret.to_string(), room_number.unwrap_or_default().to_owned()];
    Calls::shuffled(variant, &mut Chance::from_parts("order", &parts.each_ref().map(String::as_bytes)))
}
