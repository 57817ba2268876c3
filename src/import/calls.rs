//! A file of bingo calls.

use super::replay::content;
use crate::Fault;
use crate::bingo::{Calls, Variant};
use crate::fault::Origin;
use crate::import::delimiter::Delimiter;
use crate::import::input::Input;
use crate::text::{folded, has_digit, whole_number};

/// Balls in the order called. Lines of words above the first ball are headings.
pub(crate) fn read(input: Input, variant: Variant) -> Result<(Origin, Calls), Fault> {
    let (origin, text) = input.into_text()?;
    let mut lines: Vec<(usize, String)> = content(&text).collect();
    // With nothing under them, words head nothing and are reported like any others.
    let headings =
        lines.iter().position(|(_, text)| has_digit(text) || text.chars().count() == 1).unwrap_or(0);
    let raw: Vec<&str> = text.lines().collect();
    let table = lines.drain(..headings).find_map(|(line, _)| ball_column(raw[line - 1]));
    if let Some((delimiter, column)) = table {
        for (line, text) in &mut lines {
            let cell = delimiter.split(raw[*line - 1]).and_then(|cells| cells.into_iter().nth(column));
            *text = cell
                .filter(|cell| !cell.is_empty())
                .ok_or_else(|| origin.fault(*line, message!("calls-no-ball")))?;
        }
    } else {
        drop_call_numbers(&mut lines);
    }
    let mut calls = Calls::new(variant);
    for (line, text) in lines {
        calls.push_text(&text).map_err(|error| origin.fault(line, error))?;
    }
    Ok((origin, calls))
}

/// Where the balls are, if this is a header with several columns.
fn ball_column(header: &str) -> Option<(Delimiter, usize)> {
    let delimiter = Some(Delimiter::of(header)).filter(|&delimiter| delimiter != Delimiter::SPACES)?;
    let names: Vec<String> = delimiter.split(header)?.iter().map(|name| folded(name)).collect();
    names
        .iter()
        .position(|name| name == "ball")
        .filter(|_| names.iter().filter(|name| !name.is_empty()).count() > 1)
        .map(|column| (delimiter, column))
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
