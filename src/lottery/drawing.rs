//! The drawings of a draw that has more than one.

use super::{Options, Rules};
use crate::text::folded;

/// One set of balls, such as Double Play's or a second round's.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub(crate) name: String,
    /// The slot of the option without which a line doesn't play it.
    pub(crate) option: Option<u8>,
    /// Rules with tiers of its own, if it has those.
    pub(crate) own_rules: Option<Box<Rules>>,
}

impl Rules {
    /// The number of each drawing that a line with these options plays, from 0 for the first, and
    /// the rules whose tiers it pays.
    #[inline]
    pub(crate) fn drawings_played(&self, options: Options) -> impl Iterator<Item = (usize, &Self)> {
        let later = self.drawings.iter().enumerate().skip(1);
        let played = later.filter(move |(_, drawing)| drawing.option.is_none_or(|slot| options.has(slot)));
        std::iter::once((0, self)).chain(played.map(|(index, _)| (index, self.of_drawing(index))))
    }

    pub(crate) fn of_drawing(&self, index: usize) -> &Self {
        self.drawings.get(index).and_then(|drawing| drawing.own_rules.as_deref()).unwrap_or(self)
    }

    /// The drawing that a folded word names, by its own name, or by an option that is for it alone.
    pub(crate) fn drawing_named(&self, word: &str) -> Option<usize> {
        let by_option = |drawing: &Drawing| {
            drawing.option.and_then(|slot| self.option(slot)).is_some_and(|option| option.answers_to(word))
        };
        let has_one = self.drawings.iter().filter(|drawing| by_option(drawing)).count() == 1;
        self.drawings
            .iter()
            .position(|drawing| folded(&drawing.name) == word || (has_one && by_option(drawing)))
    }

    /// The drawing that a heading or a cell names, and its other words.
    pub(crate) fn find_drawing(&self, text: &str) -> Option<(usize, String)> {
        let starts = text
            .char_indices()
            .take(80)
            .filter(|&(at, c)| c.is_alphabetic() && !text[..at].ends_with(char::is_alphabetic));
        starts.map(|(at, _)| text.split_at(at)).find_map(|(before, rest)| {
            let (index, after) = self.split_drawing(rest)?;
            Some((index, format!("{before} {after}").trim_matches(|c: char| !c.is_alphanumeric()).to_owned()))
        })
    }

    /// The drawing whose name the text starts with, and the rest of the text.
    pub(crate) fn split_drawing<'t>(&self, text: &'t str) -> Option<(usize, &'t str)> {
        let is_joined = |(before, after): (&str, &str)| {
            let both = |is: fn(char) -> bool| before.ends_with(is) && after.starts_with(is);
            let starts_word = before.ends_with(char::is_lowercase) && after.starts_with(char::is_uppercase);
            both(|c| c.is_ascii_digit()) || (both(|c| c.is_ascii_alphabetic()) && !starts_word)
        };
        let ends = text.char_indices().take(40).map(|(at, c)| text.split_at(at + c.len_utf8()));
        ends.filter(|&halves| !self.drawings.is_empty() && !is_joined(halves))
            .filter(|(name, _)| name.ends_with(char::is_alphanumeric))
            .filter_map(|(name, rest)| Some((self.drawing_named(&folded(name))?, rest)))
            .last()
    }
}
