//! Splits a written bet into numbers, marks and labels.

use super::{Spelling, unreadable};
use crate::lottery::{BetError, Rules};
use crate::text::{folded_chars, is_hanzi, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Digits(&'a str),
    Mark(char),
    Label(Label),
    AddOn,
    Times,
    /// `倍`, which follows its number.
    Fold,
    /// `stake` or `倍数`, which comes before its number.
    StakeLabel,
    /// `multiplier`, which comes before its number and means what `3x` does.
    MultiplierLabel,
    /// A slip's mark on numbers that the machine picked.
    QuickPick,
}

/// A word that says what the numbers after it are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    /// The pool, or one past the last for the bonus ball; `None` stays in the same pool.
    pub(crate) group: Option<usize>,
    pub(crate) bankers: bool,
}

/// The longest label, in words: `red ball bankers`.
const MOST_WORDS: usize = 3;

pub(crate) fn scan<'a>(rules: &Rules, text: &'a str) -> Result<Vec<Token<'a>>, BetError> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let (token, length) = if first.is_ascii_digit() {
            let length = run(rest, |c| c.is_ascii_digit());
            (Token::Digits(&rest[..length]), length)
        } else if first.is_alphabetic() {
            longest_phrase(rules, rest)
                .ok_or_else(|| unreadable(rules, &rest[..run(rest, char::is_alphabetic)]))?
        } else if first == '*' {
            (Token::Times, 1)
        } else {
            (Token::Mark(first), first.len_utf8())
        };
        tokens.extend(Some(token).filter(|&token| token != Token::QuickPick));
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

/// The length of the text's first run of such characters.
fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

/// The most words at the start of the text that together mean something, and their length.
pub(super) fn longest_phrase<'a>(rules: &Rules, text: &str) -> Option<(Token<'a>, usize)> {
    let (mut best, mut end, mut phrase) = (None, 0, String::with_capacity(24));
    for _ in 0..MOST_WORDS {
        let start = end + run(&text[end..], |c| c == ' ');
        match run(&text[start..], |c| is_hanzi(c) || c.is_alphabetic()) {
            0 => break,
            length => end = start + length,
        }
        match &text[start..end] {
            word if word.is_ascii() => {
                phrase.extend(word.bytes().map(|byte| char::from(byte.to_ascii_lowercase())))
            }
            word if word.chars().all(is_hanzi) => phrase.push_str(word),
            word => phrase.extend(folded_chars(word)),
        }
        best = rules.meaning(&phrase).map(|token| (token, end)).or(best);
    }
    best
}

/// Removes the multipliers, wherever they stand.
pub(super) fn take_multipliers(tokens: &mut Vec<Token<'_>>) -> Vec<(u32, Spelling)> {
    let (mut multipliers, mut kept) = (Vec::new(), Vec::with_capacity(tokens.len()));
    let mut rest = &tokens[..];
    while let Some(&first) = rest.first() {
        let found = multiplier_at(rest)
            .and_then(|(digits, spelling, length)| Some((whole_number(digits)?, spelling, length)));
        if let Some((multiplier, spelling, length)) = found {
            multipliers.push((multiplier, spelling));
            rest = &rest[length..];
        } else {
            kept.push(first);
            rest = &rest[1..];
        }
    }
    *tokens = kept;
    multipliers
}

/// The digits and spelling of a multiplier that starts here, and how many tokens it has.
fn multiplier_at<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, Spelling, usize)> {
    use Token::{Digits, Fold, Mark, MultiplierLabel, StakeLabel, Times};
    let bare = |tokens: &[Token<'a>]| match *tokens {
        [StakeLabel, Mark(':'), Digits(n), Fold, ..] => Some((n, Spelling::Stake, 4)),
        [StakeLabel, Mark(':'), Digits(n), ..] | [Times, Digits(n), Fold, ..] => {
            Some((n, Spelling::Stake, 3))
        }
        [StakeLabel, Digits(n), ..] | [Digits(n), Fold, ..] => Some((n, Spelling::Stake, 2)),
        [MultiplierLabel, Mark(':'), Digits(n)] | [MultiplierLabel, Digits(n), Times] => {
            Some((n, Spelling::XAfter, 3))
        }
        [MultiplierLabel, Mark(':'), Digits(n), Times] => Some((n, Spelling::XAfter, 4)),
        [MultiplierLabel, Digits(n)] => Some((n, Spelling::XAfter, 2)),
        // Another number after it would make this a separator, as in `06*07 08`.
        [Times, Digits(_), Digits(_), ..] | [Digits(_), Times, Digits(_), ..] => None,
        [Times, Digits(n), ..] => Some((n, Spelling::XBefore, 2)),
        [Digits(n), Times, ..] => Some((n, Spelling::XAfter, 2)),
        _ => None,
    };
    match *tokens {
        [Mark('(' | '['), Digits(n), Mark(')' | ']')] => Some((n, Spelling::XBefore, 3)),
        [Mark('(' | '['), ref inside @ ..] => {
            let (digits, spelling, length) = bare(inside)?;
            matches!(inside.get(length), Some(Mark(')' | ']'))).then_some((digits, spelling, length + 2))
        }
        _ => bare(tokens),
    }
}
