//! A line cut into the pieces that a bet could have, and others.

use std::ops::Range;

use crate::import::scan::{TAKEN, is_spaced_letter};
use crate::import::table::count_in;
use crate::lottery::Rules;
use crate::lottery::notation::tokens::{self, Label, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    Mark(char),
    Label(Label),
    /// An option, a multiplier's sign, or another word of the rule file.
    Known,
    Word,
    /// A date, an amount, or figures that are no ball.
    Barrier,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
}

impl Piece {
    pub(super) fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    pub(super) fn is_foreign(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Barrier)
    }

    pub(super) fn may_end_bet(&self) -> bool {
        !matches!(self.kind, Kind::Mark(mark) if !")]".contains(mark))
    }

    pub(super) fn label(&self) -> Option<Label> {
        if let Kind::Label(label) = self.kind { Some(label) } else { None }
    }
}

pub(super) fn of(rules: &Rules, text: &str) -> Vec<Piece> {
    let (mut pieces, mut at) = (Vec::<Piece>::new(), 0);
    while let Some(start) = text[at..].find(|c: char| !c.is_whitespace()).map(|skipped| at + skipped) {
        let (rest, first) = (&text[start..], text[start..].chars().next().unwrap_or_default());
        let is_in_word = pieces.last().is_some_and(|last| last.kind == Kind::Word && last.span.end == start);
        let (kind, length) = match tokens::next(rules, rest) {
            _ if first == TAKEN => (Kind::Barrier, run(rest, |c| c == TAKEN)),
            Some((Token::Digits(_), length)) if !first.is_ascii_digit() => (Kind::Known, length),
            Some((Token::Digits(_), length @ 3..=4)) if multiplies(rules, text, start + length, &pieces) => {
                (Kind::Known, length)
            }
            Some((Token::Digits(_), length)) => (digits(rules, rest, length, &pieces), length),
            Some((Token::Mark(mark), length)) => (Kind::Mark(mark), length),
            // One character of a label may as well end a name, as in 小红.
            Some((_, length)) if is_in_word && length == first.len_utf8() && first.is_alphabetic() => {
                (Kind::Word, length)
            }
            Some((Token::Label(label), length)) => (Kind::Label(label), length),
            Some((_, length)) => (Kind::Known, rest[..length].trim_end().len()),
            None => (Kind::Word, run(rest, is_spaced_letter).max(first.len_utf8())),
        };
        at = start + length;
        pieces.push(Piece { kind, span: start..at });
    }
    pieces
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

/// Whether the digits that end here are a stake or a multiplier, which may be longer than a ball.
fn multiplies(rules: &Rules, text: &str, end: usize, earlier: &[Piece]) -> bool {
    let token = |at: usize| tokens::next(rules, &text[at..]).map(|(token, _)| token);
    let before = earlier.last().and_then(|last| token(last.span.start));
    let is_last = !text[end..].contains(|c: char| c.is_ascii_digit());
    matches!(token(end), Some(Token::Times | Token::Fold))
        || (is_last && matches!(before, Some(Token::StakeLabel | Token::Times)))
}

fn digits(rules: &Rules, rest: &str, length: usize, earlier: &[Piece]) -> Kind {
    let after = &rest[length..];
    let unit = after.trim_start_matches(' ');
    let unit = &unit[..run(unit, is_spaced_letter).max(unit.chars().next().map_or(0, char::len_utf8))];
    let is_unknown =
        unit.starts_with(char::is_alphabetic) && tokens::next(rules, after.trim_start()).is_none();
    let is_counted = is_unknown
        && (after.starts_with(is_spaced_letter) || unit == "注" || count_in(&format!("1 {unit}")).is_some());
    let are_pairs = length.is_multiple_of(2)
        && (length >= 2 * usize::from(rules.pools()[0].pick())
            || earlier.iter().any(|own| own.is_number() && own.span.len() > 2));
    if (length <= 2 && !is_counted) || are_pairs && length > 2 { Kind::Number } else { Kind::Barrier }
}

/// The stretch without foreign pieces that has the most digits.
pub(super) fn richest(pieces: &[Piece]) -> &[Piece] {
    let weight = |run: &&[Piece]| {
        run.iter().filter(|own| own.is_number()).map(|own| own.span.len().div_ceil(2)).sum::<usize>()
    };
    pieces.rsplit(Piece::is_foreign).max_by_key(weight).unwrap_or_default()
}

pub(super) fn numbers(pieces: &[Piece]) -> usize {
    pieces.iter().filter(|own| own.is_number()).map(|own| own.span.len().div_ceil(2)).sum()
}
