//! Text as people type and paste it.

use std::borrow::Cow;

/// Trims the text and turns full-width forms, odd spaces and typographic dashes into ASCII.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text.trim());
    }
    let mapped: String = text.chars().filter_map(plain_char).collect();
    Cow::Owned(mapped.trim().to_owned())
}

fn plain_char(c: char) -> Option<char> {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '×' => Some('x'),
        '【' => Some('['),
        '】' => Some(']'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}

/// A whole number of at most nine digits, with no sign.
pub(crate) fn whole_number(text: &str) -> Option<u32> {
    let is_digits = text.len() <= 9 && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().ok()).flatten()
}

/// A name in the form in which names are compared: its letters and digits, in lower case
/// and without French accents.
pub(crate) fn folded(name: &str) -> String {
    let unaccented = |c| match c {
        'é' | 'è' | 'ê' => 'e',
        'à' | 'â' => 'a',
        'û' | 'ù' => 'u',
        _ => c,
    };
    let letters = plain(name).to_lowercase();
    letters.chars().filter(|c| c.is_alphanumeric()).map(unaccented).collect()
}

/// The start of the text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Users' text with its control characters, and those that reorder a line, made visible.
pub(crate) fn harmless(text: &str) -> String {
    let tamed = |c: char| match c {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(tamed).collect()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
