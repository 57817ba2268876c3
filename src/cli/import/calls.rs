//! A file of bingo calls.

use super::replay::content;
use super::table::has_digit;
use super::{Input, Origin};
use crate::bingo::{Calls, Variant};
use crate::cli::failure::Outcome;
use crate::text::whole_number;

/// Balls in the order called. A first line of words, with no digit, is a heading.
pub(crate) fn read(input: Input, variant: Variant) -> Outcome<(Origin, Calls)> {
    let (origin, text) = input.into_text()?;
    let mut calls = Calls::new(variant);
    let mut lines = content(&text).peekable();
    let is_heading = |text: &str| !has_digit(text) && text.chars().count() > 1;
    let heading = lines.next_if(|(_, text)| is_heading(text));
    let mut lines: Vec<(usize, String)> = lines.collect();
    drop_call_numbers(&mut lines);
    // With nothing under it, it heads nothing and is reported like any other words.
    for (line, text) in heading.filter(|_| lines.is_empty()).into_iter().chain(lines) {
        calls.push_text(&text).map_err(|error| origin.fault(line, error))?;
    }
    Ok((origin, calls))
}

/// Removes a first or last column that counts the calls, whose numbers would pass for balls.
fn drop_call_numbers(lines: &mut [(usize, String)]) {
    const SEPARATORS: [char; 8] = [',', ';', '\t', ' ', '|', '.', ':', ')'];
    let number_first: fn(&str) -> Option<(&str, &str)> = |text| text.split_once(SEPARATORS);
    let number_last: fn(&str) -> Option<(&str, &str)> =
        |text| text.rsplit_once(SEPARATORS).map(|(ball, number)| (number, ball));
    for split in [number_first, number_last] {
        let numbered = lines.iter().map(|(_, text)| {
            split(text).and_then(|(number, ball)| Some((whole_number(number)?, ball.to_owned())))
        });
        let Some(numbered) = numbered.collect::<Option<Vec<_>>>().filter(|numbered| numbered.len() > 1)
        else {
            continue;
        };
        if numbered[0].0 <= 1 && numbered.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0) {
            return lines.iter_mut().zip(numbered).for_each(|(line, (_, ball))| line.1 = ball);
        }
    }
}
