//! The signs and words for currencies.

use std::sync::LazyLock;

use crate::text::{is_among, plain};

/// Each sign or word, in lower case, and the currencies that it can stand for. Longer ones come first.
const MARKS: &[(&str, &str)] = &[
    ("美元 美金 us$ usd", "USD"),
    ("欧元 euros euro eur €", "EUR"),
    ("英镑 pounds pound quid gbp £", "GBP"),
    ("港币 港元 hk$ hkd", "HKD"),
    ("日元 jpy", "JPY"),
    ("人民币 rmb cny yuan", "CNY"),
    ("ca$ c$ cad", "CAD"),
    ("au$ a$ aud", "AUD"),
    ("chf", "CHF"),
    ("dollars dollar bucks $", "USD CAD AUD NZD HKD SGD TWD MXN BRL ARS CLP COP"),
    ("¥ ￥", "CNY JPY"),
    ("元 块", "CNY TWD HKD JPY"),
];

/// The first currency that some text names, and what it can stand for.
fn named(text: &str) -> Option<(&'static str, &'static str)> {
    let text = plain(text).to_lowercase();
    let stands_alone = |(at, mark): (usize, &str)| {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        !(mark.starts_with(is_letter) && text[..at].ends_with(is_letter)
            || mark.ends_with(is_letter) && text[at + mark.len()..].starts_with(is_letter))
    };
    let mut marks = MARKS.iter().flat_map(|&(marks, codes)| marks.split(' ').map(move |mark| (mark, codes)));
    marks.find(|(mark, _)| text.match_indices(mark).any(stands_alone))
}

/// The length of the sign or word for a currency that the text starts with.
pub(super) fn mark_at(text: &str) -> Option<usize> {
    let stands_here = |mark: &&str| {
        let is_letter = |c: char| c.is_ascii_alphabetic();
        text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
            && !(mark.ends_with(is_letter) && text[mark.len()..].starts_with(is_letter))
    };
    static ALL: LazyLock<Vec<&str>> =
        LazyLock::new(|| MARKS.iter().flat_map(|(marks, _)| marks.split(' ')).collect());
    let may_be = text.starts_with(|c: char| !c.is_ascii() || c.is_ascii_alphabetic() || c == '$');
    may_be.then(|| ALL.iter().copied().find(stands_here).map(str::len)).flatten()
}

/// Whether the text names a currency other than the one with this code.
pub(crate) fn is_foreign(text: &str, code: &str) -> bool {
    !text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
        && named(text).is_some_and(|(_, codes)| !is_among(codes, code))
}

/// The likeliest currency that the text names.
pub(super) fn code_in(text: &str) -> Option<&'static str> {
    named(text)?.1.split(' ').next()
}

/// Whether a heading of prizes is in a language of the euro's countries, and the currency is of none such.
pub(super) fn is_abroad(heading: &str, code: &str) -> bool {
    is_among("GBP USD CNY", code)
        && regex!(r"rapport|gagnant|\bgain\b|\brang\b").is_match(&heading.to_lowercase())
}
