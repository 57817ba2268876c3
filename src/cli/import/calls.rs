//! A file of bingo calls.

use super::replay::content;
use super::table::has_digit;
use super::{Input, Origin};
use crate::bingo::{Calls, Variant};
use crate::cli::failure::Outcome;

/// Balls in the order called. A first line of words, with no digit, is a heading.
pub(crate) fn read(input: Input, variant: Variant) -> Outcome<(Origin, Calls)> {
    let (origin, text) = input.into_text()?;
    let mut calls = Calls::new(variant);
    let mut lines = content(&text).peekable();
    let is_heading = |text: &str| !has_digit(text) && text.chars().count() > 1;
    let heading = lines.next_if(|(_, text)| is_heading(text));
    // With nothing under it, it heads nothing and is reported like any other words.
    for (line, text) in heading.filter(|_| lines.peek().is_none()).into_iter().chain(lines) {
        calls.push_text(&text).map_err(|error| origin.fault(line, error))?;
    }
    Ok((origin, calls))
}
