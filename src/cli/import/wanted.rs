//! The draws that a bet or a flag names.

use super::dates::{DateFault, Dates};
use crate::Date;
use crate::cli::language::Words;
use crate::lottery::{Issue, Lottery, Numbering};
use crate::text::{excerpt, plain};

/// From the first to the last, both included.
pub(crate) type Span<T> = (T, T);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Wanted {
    pub(crate) issues: Option<Span<Issue>>,
    pub(crate) dates: Option<Span<Date>>,
}

impl Wanted {
    pub(crate) fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn is_one_draw(&self) -> bool {
        !self.is_none()
            && self.issues.is_none_or(|(first, last)| first == last)
            && self.dates.is_none_or(|(first, last)| first == last)
    }
}

fn halves(text: &str) -> Option<(&str, &str)> {
    ["..", "~", "至", "到", " to ", " - "].iter().find_map(|mark| text.split_once(mark))
}

/// Reads `2026017`, `26017`, `2026-017` or `第2026017期`.
pub(crate) fn issue(lottery: &Lottery, text: &str) -> Option<Issue> {
    let bare = text.trim_matches(['第', '期', '#', ':', ' ']);
    match bare.split_once(['-', '/']) {
        Some((year, number))
            if lottery.numbering == Numbering::Yearly && (year.len(), number.len()) == (4, 3) =>
        {
            lottery.parse_issue(&format!("{year}{number}"))
        }
        // A spreadsheet may group an issue's digits like any other number's.
        _ if bare.split([',', '.', ' ']).skip(1).all(|group| group.len() == 3) => {
            lottery.parse_issue(&bare.replace([',', '.', ' '], ""))
        }
        _ => None,
    }
}

pub(crate) fn issues(lottery: &Lottery, text: &str, words: &Words) -> Result<Span<Issue>, String> {
    if lottery.numbering == Numbering::None {
        return Err(say!(words, "no-issues-in-game", game = lottery.name()));
    }
    let text = plain(text);
    let one = issue(lottery, &text).map(|issue| (issue, issue));
    let range = || {
        halves(&text)
            .or(text.split_once('-'))
            .and_then(|(first, last)| issue(lottery, first).zip(issue(lottery, last)))
    };
    in_order(one.or_else(range).ok_or_else(|| say!(words, "bad-issue", text = excerpt(&text)))?, &text, words)
}

pub(crate) fn dates(reader: &mut Dates<'_>, text: &str, words: &Words) -> Result<Span<Date>, String> {
    let text = plain(text);
    let (first, last) = halves(&text).unwrap_or((&text, &text));
    reader.learn([first, last]);
    let mut read =
        |half: &str| reader.read_cell(half.trim()).map_err(|fault| date_complaint(fault, half, words));
    in_order((read(first)?, read(last)?), &text, words)
}

pub(super) fn date_complaint(fault: DateFault, text: &str, words: &Words) -> String {
    match fault {
        DateFault::Unreadable => say!(words, "bad-date", text = excerpt(text)),
        DateFault::Order => say!(words, "bad-date-order", text = excerpt(text)),
    }
}

fn in_order<T: Ord>((first, last): Span<T>, text: &str, words: &Words) -> Result<Span<T>, String> {
    if first <= last { Ok((first, last)) } else { Err(say!(words, "backward-range", text = excerpt(text))) }
}
