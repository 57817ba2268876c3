//! The runs of balls in some words, for a bet and for a draw alike.

use std::ops::Range;

use super::roles::{Role, without_labels};
use super::scan::is_spaced_letter;
use crate::lottery::Rules;
use crate::lottery::notation::tokens::{self, Token};
use crate::text::{folded, is_hanzi};

/// A label stands no further before its numbers, in bytes.
const REACH: usize = 48;

/// Small numbers with the same gap between each two.
pub(super) struct Run<'t> {
    pub(super) numbers: Vec<&'t str>,
    pub(super) span: Range<usize>,
    /// What stands between it and the run before.
    pub(super) before: &'t str,
}

/// `text` is the same as what was `written`, without its dates, its amounts and whatever else was found.
pub(super) fn of<'t>(rules: &Rules, text: &'t str, written: &'t str) -> Vec<Run<'t>> {
    // In `4th`, `2x` and `7注` it counts something.
    let is_ball = |number: &regex::Match<'_>| {
        let after = &text[number.end()..];
        let is_label = || matches!(tokens::next(rules, after), Some((Token::Label(_), _)));
        number.len() <= 2
            && (!after.starts_with(|c: char| c.is_alphabetic() || c == '%')
                || is_label()
                || after.starts_with(['和', '及']))
    };
    let numbers = Vec::from_iter(regex!(r"\d+(?:,\d{3}\b)*").find_iter(text).filter(is_ball));
    let before = |index: usize| {
        &written[index.checked_sub(1).map_or(0, |last| numbers[last].end())..numbers[index].start()]
    };
    // Whatever only makes a list is no gap, and words or a sentence's end are never an even one.
    let gap = |index: usize| {
        let gap = regex!(r"[ \t\n,;、&和及]|\b(?:and|et)\b").replace_all(before(index), "");
        Some(gap).filter(|gap| {
            gap.chars().count() <= 2 && !gap.contains(char::is_alphanumeric) && !before(index).contains(". ")
        })
    };
    let gaps = Vec::from_iter((0..numbers.len()).map(gap));
    let is_list = |index: usize| gaps.get(index).is_some_and(|gap| gap.as_deref() == Some(""));
    let mut runs = Vec::<Run<'_>>::new();
    for (index, number) in numbers.iter().enumerate() {
        let goes_on = |run: &&mut Run<'_>| match run.numbers.len() {
            _ if gaps[index].is_none() => false,
            1 => is_list(index) || !is_list(index + 1),
            _ => gaps[index] == gaps[index - 1],
        };
        match runs.last_mut().filter(goes_on) {
            Some(run) => {
                run.numbers.push(number.as_str());
                run.span.end = number.end();
            }
            None => {
                runs.push(Run { numbers: vec![number.as_str()], span: number.range(), before: before(index) })
            }
        }
    }
    runs
}

impl Run<'_> {
    /// The group of balls that the nearest label before it names, and where that stands in `before`.
    pub(super) fn label(&self, rules: &Rules) -> Option<(usize, Range<usize>)> {
        let (text, groups) = (self.before, rules.pools().len() + usize::from(rules.has_bonus()));
        let is_edge = |&at: &usize| {
            let is_in_word =
                text.get(..at).is_some_and(|start| start.ends_with(|c| is_spaced_letter(c) || c == '\''));
            text.is_char_boundary(at) && !(is_in_word && text[at..].starts_with(is_spaced_letter))
        };
        let edges = Vec::from_iter((text.len().saturating_sub(REACH)..=text.len()).filter(is_edge));
        let named = |span: Range<usize>| {
            let words = Some(&text[span.clone()])
                .filter(|own| own.starts_with(char::is_alphabetic) && own.ends_with(char::is_alphabetic));
            let words = folded(words?);
            let is_extra = groups > 1 && ["bonus", "bonusball", "特别号", "特别号码"].contains(&&*words);
            let group =
                if is_extra { groups - 1 } else { rules.label(&words).filter(|_| words.len() > 1)?.group? };
            Some((group, span))
        };
        edges.iter().rev().find_map(|&end| {
            edges.iter().take_while(|&&start| start < end).find_map(|&start| named(start..end))
        })
    }

    /// The words before it that are neither its label nor mere filling.
    pub(super) fn spare_words(&self, rules: &Rules) -> String {
        let mut words = self.before.to_owned();
        words.replace_range(self.label(rules).map_or(0..0, |(_, span)| span), " ");
        let words = without_labels(&words, &[Role::Filler]);
        words.trim_matches(|c: char| !c.is_alphanumeric() && !is_hanzi(c)).into()
    }

    pub(super) fn written(&self) -> String {
        self.numbers.join(" ")
    }
}
