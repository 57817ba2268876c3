//! A place in some text, from which a scanner reads on.

use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'t> {
    pub(super) text: &'t str,
    pub(super) at: usize,
}

/// A letter of a script that puts spaces between its words.
#[inline]
pub(in crate::import) fn is_spaced_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || (matches!(c, '\u{c0}'..'\u{2e80}') && c.is_alphabetic())
}

impl<'t> Cursor<'t> {
    pub(super) fn before(self) -> &'t str {
        &self.text[..self.at]
    }

    pub(super) fn rest(self) -> &'t str {
        &self.text[self.at..]
    }

    pub(super) fn run(&mut self, belongs: impl Fn(char) -> bool) -> &'t str {
        let rest = self.rest();
        let run = &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
        self.at += run.len();
        run
    }

    pub(super) fn skip(&mut self, marks: &str) {
        self.run(|c| marks.contains(c));
    }

    pub(super) fn word(&mut self) -> &'t str {
        self.run(is_spaced_letter)
    }

    /// A whole run of digits, if it has such a length.
    pub(super) fn digits(&mut self, lengths: RangeInclusive<usize>) -> Option<u32> {
        self.attempt(|own| {
            Some(own.run(|c| c.is_ascii_digit())).filter(|run| lengths.contains(&run.len()))?.parse().ok()
        })
    }

    /// Passes the first of these that stands here, in any letter case, and isn't the start of a longer word.
    pub(super) fn eat(&mut self, any: &[&str]) -> Option<()> {
        let rest = self.rest();
        let stands_here = |own: &&&str| {
            rest.get(..own.len()).is_some_and(|start| start.eq_ignore_ascii_case(own))
                && !(own.ends_with(is_spaced_letter) && rest[own.len()..].starts_with(is_spaced_letter))
        };
        any.iter().find(stands_here).map(|own| self.at += own.len())
    }

    /// Moves on only if `read` gives something.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Whether a number follows, after some of these marks.
    pub(super) fn is_before_number(self, marks: &str) -> bool {
        let after = self.rest().trim_start_matches(|c| marks.contains(c));
        after.len() < self.rest().len() && after.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether a number comes before, with some of these marks between.
    pub(super) fn is_after_number(self, marks: &str) -> bool {
        let before = self.before().trim_end_matches(|c| marks.contains(c));
        before.len() < self.at && before.ends_with(|c: char| c.is_ascii_digit())
    }
}
