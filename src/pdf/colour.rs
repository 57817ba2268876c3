//! The colours of printed cards.

use std::fmt;
use std::str::FromStr;

use crate::Message;
use crate::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(super) [u8; 3]);

pub(super) const BLACK: Colour = rgb(0);
pub(super) const WHITE: Colour = rgb(0xffffff);

const NAMED: [(&str, u32); 14] = [
    ("red", 0xd01f4b),
    ("orange", 0xe2620d),
    ("yellow", 0xffd23f),
    ("green", 0x0c7f49),
    ("teal", 0x0b7c86),
    ("blue", 0x1f5fe0),
    ("navy", 0x1d2f6f),
    ("purple", 0x7b3fe0),
    ("pink", 0xe0478f),
    ("brown", 0x8a5a2b),
    ("black", 0),
    ("grey", 0x6b6f7b),
    ("gray", 0x6b6f7b),
    ("white", 0xffffff),
];

pub(super) const fn rgb(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    Colour([red, green, blue])
}

impl Colour {
    /// So much of it, from 0 to 1, on white paper.
    pub(super) fn thinned(self, share: f32) -> Self {
        Self(self.0.map(|own| (255.0 - (255.0 - f32::from(own)) * share) as u8))
    }

    /// What a printer with only black makes of it, from 0 to 255.
    pub(super) fn grey(self) -> f32 {
        self.0.iter().zip([0.3, 0.59, 0.11]).map(|(&own, weight)| f32::from(own) * weight).sum()
    }

    /// Whichever of black and white reads better on it, in grey too.
    pub(super) fn ink(self) -> Self {
        if self.grey() < 135.0 { WHITE } else { BLACK }
    }

    /// Dark enough for a line or a letter on white.
    pub(super) fn deepened(self) -> Self {
        let share = (120.0 / self.grey()).min(1.0);
        Self(self.0.map(|own| (f32::from(own) * share) as u8))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl FromStr for Colour {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let code = text.trim().trim_start_matches('#');
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(code)).map(|own| own.1);
        let digits = match code.len() {
            3 => code.chars().flat_map(|digit| [digit; 2]).collect(),
            _ => code.to_owned(),
        };
        let written = digits.parse::<crate::night::Hex<3>>().ok().map(|own| Self(own.0));
        named.map(rgb).or(written).ok_or_else(|| message!("design-bad-colour", text = excerpt(text)))
    }
}

serde_as_text!(Colour);
