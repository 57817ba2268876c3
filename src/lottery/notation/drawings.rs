//! Splits a written draw into its drawings.

use super::example;
use crate::lottery::{BetError, Rules};
use crate::text::{digit_runs, has_digit};

type Later<'t> = Vec<(usize, &'t str)>;

/// The text of the first drawing, and of each later one with its number. A later one follows its name, or a
/// `/` or a `;` that stands between two whole lines.
pub(crate) fn drawings<'t>(rules: &Rules, text: &'t str) -> Result<(&'t str, Later<'t>), BetError> {
    let balls: usize = rules.pools.iter().map(|pool| usize::from(pool.pick)).sum();
    let is_whole = |part: &str| digit_runs(part).count() >= balls;
    let (mut parts, mut index, mut start) = (Vec::new(), 0, 0);
    for (at, c) in text.char_indices() {
        let starts_word = c.is_alphabetic() && !text[..at].ends_with(char::is_alphabetic);
        let next = match c {
            _ if at < start => None,
            '/' | ';'
                if is_whole(&text[start..at])
                    && is_whole(text[at + 1..].split(c).next().unwrap_or_default()) =>
            {
                Some((index + 1, &text[at + 1..]))
            }
            _ => starts_word.then(|| rules.split_drawing(&text[at..])).flatten(),
        };
        if let Some((next, rest)) = next {
            parts.push((index, &text[start..at]));
            (index, start) = (next, text.len() - rest.len());
        }
    }
    parts.push((index, &text[start..]));
    let is_lone = parts.len() == 1;
    parts.retain(|(_, part)| is_lone || has_digit(part));
    parts
        .iter_mut()
        .filter(|_| !is_lone)
        .for_each(|(_, part)| *part = part.trim_matches([' ', ':', ',', ';', '/', '|']));
    parts.sort_by_key(|part| part.0);
    let are_distinct = parts.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[1].0 < rules.drawings.len());
    match parts.split_first() {
        Some((&(0, first), later)) if are_distinct => Ok((first, later.to_vec())),
        _ => Err(BetError::Drawings { example: example(rules), later: rules.drawings[1].name.clone() }),
    }
}
