//! A word or a picture that stands on squares in place of a number.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::Message;
use crate::text::{excerpt, plain};

const LONGEST_TEXT: usize = 120;
const LONGEST_CLUE: usize = 200;

/// Receipts and night files hold this form, so its fields can't be renamed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Item {
    /// What is printed, or a picture's name.
    pub(crate) text: String,
    /// What is called in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clue: Option<String>,
    /// The hash of the picture's own file, in hexadecimal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) picture: Option<String>,
    /// The picture, upright and small. A receipt has none.
    #[serde(skip)]
    pub(crate) jpeg: Option<Arc<Vec<u8>>>,
}

impl Item {
    pub(crate) fn new(text: &str, clue: Option<&str>) -> Self {
        Self { text: tidy(text), clue: clue.map(tidy), picture: None, jpeg: None }
    }

    /// `7 × 8 = 56` is a clue and its answer. `\=` is an equals sign that divides nothing.
    pub(crate) fn of_line(line: &str) -> Self {
        let divides = |&(at, sign): &(usize, &str)| {
            let (before, after) = (&line[..at], &line[at + sign.len()..]);
            let is_in_symbol = before.ends_with(['\\', '<', '>', '!', '=']) || after.starts_with(['=', '>']);
            !is_in_symbol && !tidy(before).is_empty() && !tidy(after).is_empty()
        };
        let unescaped = |text: &str| text.replace(r"\=", "=").replace(r"\＝", "＝");
        match line.rmatch_indices(['=', '＝']).find(divides) {
            Some((at, sign)) => {
                Self::new(&unescaped(&line[at + sign.len()..]), Some(&unescaped(&line[..at])))
            }
            None => Self::new(&unescaped(line), None),
        }
    }

    /// The line that `of_line` reads back.
    pub(crate) fn line(&self) -> String {
        let with = |write: &dyn Fn(&str) -> String| match &self.clue {
            Some(clue) => format!("{} = {}", write(clue), write(&self.text)),
            None => write(&self.text),
        };
        let bare = with(&str::to_owned);
        let read = Self::of_line(&bare);
        if (&read.text, &read.clue) == (&self.text, &self.clue) {
            return bare;
        }
        with(&|text| text.replace('=', r"\=").replace('＝', r"\＝"))
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        let is_hidden =
            |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        for (text, most) in [(Some(&self.text), LONGEST_TEXT), (self.clue.as_ref(), LONGEST_CLUE)] {
            match text {
                Some(text) if text.chars().count() > most => {
                    refuse!("item-too-long", text = excerpt(text), most)
                }
                Some(text) if key(text).is_empty() || text.contains(is_hidden) => refuse!("item-hidden"),
                _ => {}
            }
        }
        Ok(())
    }
}

/// The same text however it was saved: composed accents, single spaces, and no marks of no width.
pub(crate) fn tidy(text: &str) -> String {
    let is_stray = |c: &char| {
        matches!(
            c,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'
                ..='\u{202c}' | '\u{2060}' | '\u{feff}'
        )
    };
    let composed: String = text.chars().filter(|c| !is_stray(c)).nfc().collect();
    Vec::from_iter(composed.split_whitespace()).join(" ")
}

/// The form in which two texts are the same to a player. Letter case counts only in one or two letters,
/// as in a game of A and a, or of CO and Co.
pub(crate) fn key(text: &str) -> String {
    let text = plain(&tidy(text)).replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace('\u{fe0f}', "");
    if text.chars().count() > 2 { text.to_lowercase() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_divides_at_its_last_plain_equals_sign_and_is_written_back() {
        for (line, clue, text) in [
            ("7 × 8 = 56", Some("7 × 8"), "56"),
            ("x + 2 = 5, so x = 3", Some("x + 2 = 5, so x"), "3"),
            ("三加四＝七", Some("三加四"), "七"),
            (r"Einstein = E \= mc²", Some("Einstein"), "E = mc²"),
            ("a <= b", None, "a <= b"),
            ("=SUM(A1)", None, "=SUM(A1)"),
            ("#1 hit", None, "#1 hit"),
            (" cafe\u{301}\u{a0} au lait\u{200b}", None, "café au lait"),
        ] {
            for item in [Item::of_line(line), Item::of_line(&Item::of_line(line).line())] {
                assert_eq!((item.clue.as_deref(), &*item.text), (clue, text), "{line}");
            }
        }
    }
}
