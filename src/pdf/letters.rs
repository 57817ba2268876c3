//! Digits and Latin letters, which recur on every card.

use std::collections::BTreeMap;

use super::typeface::{Run, Setting, Typeface};

/// ASCII in a built-in font. It keeps each character's glyph.
pub(super) struct Letters(BTreeMap<char, Run>);

impl Letters {
    pub(super) fn new(data: &'static [u8], weight: f32) -> Self {
        let face =
            Typeface::new(data, 0, Setting { weight, is_for_children: false }).expect("it is built in");
        Self((' '..='~').map(|each| (each, face.shape(&each.to_string(), false))).collect())
    }

    /// Anything that isn't ASCII is left out.
    pub(super) fn run(&self, string: &str) -> Run {
        let mut run = Run { glyphs: Vec::new(), string: String::new(), width: 0.0, ..self.0[&' '].clone() };
        string.chars().filter_map(|each| self.0.get(&each)).for_each(|letter| run.append(letter, run.width));
        run
    }
}
