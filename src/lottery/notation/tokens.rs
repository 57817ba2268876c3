//! Splits a written bet into numbers, marks and labels.

use super::unreadable;
use crate::lottery::{BetError, Rules};
use crate::text::{folded_chars, is_hanzi};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Digits(&'a str),
    Mark(char),
    Label(Label),
    /// A paid option, by its slot.
    Option(u8),
    /// An option that is answered with no.
    Declined,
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
    while !rest.is_empty() {
        let (token, length) =
            next(rules, rest).ok_or_else(|| unreadable(rules, &rest[..run(rest, char::is_alphabetic)]))?;
        if let Token::Option(_) | Token::Declined = token {
            // `(PP)` and `+ PP` are the option alone.
            while tokens
                .pop_if(|last| matches!(last, Token::Mark('+' | '&' | '/' | '-' | ',' | '(' | '[')))
                .is_some()
            {}
        }
        tokens.extend(Some(token).filter(|&token| token != Token::QuickPick));
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

/// The token that the text starts with, and its length.
pub(crate) fn next<'a>(rules: &Rules, rest: &'a str) -> Option<(Token<'a>, usize)> {
    let first = rest.chars().next()?;
    Some(if first.is_ascii_digit() {
        let length = run(rest, |c| c.is_ascii_digit());
        (Token::Digits(&rest[..length]), length)
    } else if let Some(place) = "一二三四五六七八九十两".chars().position(|c| c == first)
        && rest[first.len_utf8()..].starts_with('倍')
    {
        (Token::Digits(["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "2"][place]), first.len_utf8())
    } else if first.is_alphabetic() {
        option_phrase(rules, rest).or_else(|| longest_phrase(rules, rest))?
    } else if first == '*' {
        (Token::Times, 1)
    } else {
        (Token::Mark(first), first.len_utf8())
    })
}

/// The length of the text's first run of such characters.
fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

/// An option with the words that people put around it: `w/ Power Play`, `Double Play: No`, `PP)`.
fn option_phrase<'a>(rules: &Rules, text: &str) -> Option<(Token<'a>, usize)> {
    let word = |text: &str, words: &[&str]| {
        let is_it = |word: &&&str| {
            text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
                && (word.ends_with([' ', '/'])
                    || !word.is_ascii()
                    || !text[word.len()..].starts_with(char::is_alphabetic))
        };
        words.iter().find(is_it).map(|word| word.len() + run(&text[word.len()..], |c| c == ' '))
    };
    rules.known_options().next()?;
    let refused = word(text, &["no ", "without ", "不", "未", "无"]);
    let start = refused.or(word(text, &["with ", "w/", "and ", "plus "])).unwrap_or(0);
    let (option @ Token::Option(_), length) = longest_phrase(rules, &text[start..])? else { return None };
    let answer = start + length + run(&text[start + length..], |c| " :=-".contains(c));
    let (yes, no) = (word(&text[answer..], &["yes", "y", "是"]), word(&text[answer..], &["no", "n", "否"]));
    let end = yes.or(no).map_or(start + length, |length| answer + length);
    let token = if refused.or(no).is_some() { Token::Declined } else { option };
    Some((token, end + usize::from(text[end..].starts_with([')', ']']))))
}

/// The most words at the start of the text that together mean something, and their length.
pub(super) fn longest_phrase<'a>(rules: &Rules, text: &str) -> Option<(Token<'a>, usize)> {
    let (mut best, mut end, mut phrase) = (None, 0, String::with_capacity(24));
    for _ in 0..MOST_WORDS {
        let start = end + run(&text[end..], |c| c == ' ' || (c == '-' && end > 0));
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
    // Chinese has no space in `2倍追加`.
    let glued = || {
        let ends =
            text.char_indices().take(5).take_while(|&(_, c)| is_hanzi(c)).map(|(at, c)| at + c.len_utf8());
        let known = ends.filter_map(|end| Some((rules.meaning(&text[..end])?, end)));
        known.filter(|(token, _)| matches!(token, Token::Option(_) | Token::Fold)).last()
    };
    best.or_else(glued)
}
