//! Text as people type and paste it.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::Message;

/// Trims the text and turns full-width forms, odd spaces and typographic dashes into ASCII.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    let text = trimmed(text);
    // By itself, a cross is no x: it may as well say no.
    if text.is_ascii() || text == "×" {
        return Cow::Borrowed(text);
    }
    let (mut mapped, mut copied, mut at) = (String::new(), 0, 0);
    while let Some(skipped) = first_that_may_change(&text.as_bytes()[at..]) {
        let start = at + skipped;
        let Some(c) = text[start..].chars().next() else { break };
        at = start + c.len_utf8();
        let plain = plain_char(c);
        if plain != Some(c) {
            if copied == 0 {
                mapped = String::with_capacity(text.len());
            }
            mapped.push_str(&text[copied..start]);
            mapped.extend(plain);
            copied = at;
        }
    }
    if copied == 0 {
        return Cow::Borrowed(text);
    }
    mapped.push_str(&text[copied..]);
    let inner = trimmed(&mapped);
    Cow::Owned(if inner.len() == mapped.len() { mapped } else { inner.to_owned() })
}

#[inline]
fn first_that_may_change(bytes: &[u8]) -> Option<usize> {
    // No character that starts with another byte changes, and those include all Chinese ones.
    let may_change = |byte: &u8| (0xc2..=0xe3).contains(byte) | (*byte == 0xef);
    // A block is tested whole, which the compiler does in one vector.
    let is_clear = |block: &&[u8; 8]| !block.iter().fold(false, |any, byte| any | may_change(byte));
    let clear = 8 * bytes.as_chunks().0.iter().take_while(is_clear).count();
    Some(clear + bytes[clear..].iter().position(may_change)?)
}

/// As `str::trim`, and quicker where there is nothing to trim.
#[inline]
fn trimmed(text: &str) -> &str {
    let has_space = text.starts_with(char::is_whitespace) || text.ends_with(char::is_whitespace);
    if has_space { text.trim() } else { text }
}

#[inline]
fn plain_char(c: char) -> Option<char> {
    match c {
        '\0'..='\x7f' | '一'..='鿿' => Some(c),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '×' => Some('x'),
        '【' => Some('['),
        '】' => Some(']'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// A whole number of at most nine digits, with no sign.
pub(crate) fn whole_number(text: &str) -> Option<u32> {
    let is_digits = text.len() <= 9 && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().ok()).flatten()
}

/// Whether two names differ in at most two letters that stand together.
pub(crate) fn are_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| Vec::from_iter(name_key(name).chars()));
    let start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let ends = one[start..].iter().rev().zip(other[start..].iter().rev());
    let shared = start + ends.take_while(|(a, b)| a == b).count();
    shared > 0 && one.len().max(other.len()) - shared <= 2
}

/// A whole number as people type it into a box, like `1,000` or `１２`.
pub(crate) fn typed_number(text: &str) -> Option<u32> {
    whole_number(&plain(text).replace([',', ' '], ""))
}

/// A name in the form in which names are compared: its letters and digits, in lower case
/// and without French accents.
pub(crate) fn folded(name: &str) -> String {
    folded_chars(name).collect()
}

pub(crate) fn folded_chars(name: &str) -> impl Iterator<Item = char> {
    let unaccented = |c| match c {
        'é' | 'è' | 'ê' => 'e',
        'à' | 'â' => 'a',
        'û' | 'ù' => 'u',
        _ => c,
    };
    let letters = name.chars().filter_map(plain_char).flat_map(char::to_lowercase);
    letters.filter(|c| c.is_alphanumeric()).map(unaccented)
}

/// A person's name in the form in which two are the same person.
pub(crate) fn name_key(name: &str) -> String {
    plain(name).replace('’', "'").nfc().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}

/// The text as a keyboard without accents would give it.
pub(crate) fn without_accents(text: &str) -> String {
    text.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect()
}

/// Excel and PowerShell save a letter that their code page lacks as `?`, which makes many names one.
pub(crate) fn check_letters(name: &str) -> Result<(), Message> {
    if name.starts_with(['?', '\u{fffd}'])
        && name.matches(['?', '\u{fffd}']).count() > 1
        && folded(name).is_empty()
    {
        refuse!("lost-letters", text = excerpt(name));
    }
    Ok(())
}

/// The first and last of a range of whole numbers, however it is joined. One number is both.
#[cfg(feature = "app")]
pub(crate) fn number_range(text: &str) -> Option<(u32, u32)> {
    let text = plain(text);
    let ends = ["..", "-", "~", " to ", "到", "至"].iter().find_map(|join| text.split_once(join));
    let (first, last) = ends.unwrap_or((&text, &text));
    let number = |text: &str| whole_number(text.trim().trim_start_matches('#'));
    number(first).zip(number(last))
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

pub(crate) fn is_address(text: &str) -> bool {
    ["https://", "http://"]
        .iter()
        .any(|scheme| text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme)))
}

/// The runs of digits in some text.
pub(crate) fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// A common Chinese character: a letter without a case, which is quicker to know by its range.
pub(crate) fn is_hanzi(c: char) -> bool {
    matches!(c, '一'..='鿿')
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

/// Whether a list of words, with spaces between them, has this one.
pub(crate) fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|each| each == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_maps_every_character() {
        for c in '\0'..='\u{10ffff}' {
            let expected = format!("a{}b", String::from_iter(plain_char(c)));
            assert_eq!(plain(&format!("a{c}b")), expected);
        }
    }
}
