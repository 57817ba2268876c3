//! Reads the issues and dates that name draws.

use super::dates::{DateFault, Dates};
use crate::check::Span;
use crate::lottery::{Issue, Lottery, Numbering};
use crate::text::{excerpt, plain};
use crate::{Date, Message};

fn halves(text: &str) -> Option<(&str, &str)> {
    ["..", "~", "至", "到", " to ", " - "].iter().find_map(|mark| text.split_once(mark))
}

/// Reads `2026017`, `26017`, `2026-017` or `第2026017期`.
pub(crate) fn issue(lottery: &Lottery, text: &str) -> Option<Issue> {
    let bare = text.trim_matches(['第', '期', '#', ':', ' ']);
    match bare.split_once(['-', '/']) {
        Some((year, number)) if lottery.numbering.is_yearly() && (year.len(), number.len()) == (4, 3) => {
            lottery.parse_issue(&format!("{year}{number}"))
        }
        // A spreadsheet may group an issue's digits like any other number's.
        _ if bare.split([',', '.', ' ']).skip(1).all(|group| group.len() == 3) => {
            lottery.parse_issue(&bare.replace([',', '.', ' '], ""))
        }
        _ => None,
    }
}

pub(crate) fn issues(lottery: &Lottery, text: &str) -> Result<Span<Issue>, Message> {
    if lottery.numbering == Numbering::None {
        return Err(message!("no-issues-in-game", game = lottery.name()));
    }
    let text = plain(text);
    let one = issue(lottery, &text).map(|issue| (issue, issue));
    let range = || {
        halves(&text)
            .or(text.split_once('-'))
            .and_then(|(first, last)| issue(lottery, first).zip(issue(lottery, last)))
    };
    in_order(one.or_else(range).ok_or_else(|| message!("bad-issue", text = excerpt(&text)))?, &text)
}

pub(crate) fn dates(reader: &mut Dates<'_>, text: &str) -> Result<Span<Date>, Message> {
    let text = plain(text);
    let (first, last) = halves(&text).unwrap_or((&text, &text));
    reader.learn([first, last]);
    let mut read = |half: &str| reader.read_cell(half.trim()).map_err(|fault| date_complaint(fault, half));
    in_order((read(first)?, read(last)?), &text)
}

pub(super) fn date_complaint(fault: DateFault, text: &str) -> Message {
    match fault {
        DateFault::Unreadable => message!("bad-date", text = excerpt(text)),
        DateFault::Order => message!("bad-date-order", text = excerpt(text)),
    }
}

fn in_order<T: Ord>((first, last): Span<T>, text: &str) -> Result<Span<T>, Message> {
    if first <= last { Ok((first, last)) } else { Err(message!("backward-range", text = excerpt(text))) }
}
