//! A short date or a time has the shape of two balls with a pool's mark between them.

use crate::lottery::Rules;
use crate::text::{digit_runs, whole_number};

const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '、'];

/// The `7/6` or `12:15` after some bare numbers, if those may be all of the bet that was written.
pub(super) fn after_numbers<'t>(rules: &Rules, text: &'t str) -> Option<&'t str> {
    let [first_pool, last_pool] = &rules.pools[..] else { return None };
    let at = text.find(['/', '-', ':']).filter(|_| last_pool.pick == 1)?;
    let (before, left) = text[..at].rsplit_once(SEPARATORS)?;
    let (mark, rest) = (text.as_bytes()[at], &text[at + 1..]);
    let (right, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let pair: (u32, u32) = (whole_number(left)?, whole_number(right)?);
    let has_its_shape = match mark {
        b':' => matches!(pair, (0..=23, 0..=59)) && right.len() == 2,
        _ => matches!(pair, (1..=12, 1..=31 | 2000..=2099) | (1..=31, 1..=12)),
    };
    let has_more_balls = after.split(SEPARATORS).any(|word| whole_number(word).is_some());
    let is_bare = before.chars().all(|c| c.is_ascii_digit() || SEPARATORS.contains(&c));
    if !has_its_shape || has_more_balls || !is_bare {
        return None;
    }
    let numbers: Vec<u32> = digit_runs(before).map(whole_number).collect::<Option<_>>()?;
    let last = *numbers.last()?;
    let goes_on_rising = numbers.is_sorted() && last < pair.0;
    // Slips and sites print a compound bet in rising order, with a dash, or with commas and a colon.
    let is_printed_form = mark == b'-' || (mark == b':' && !text[..at].contains([' ', '\t']));
    let may_be_all = match numbers.len().checked_sub(first_pool.pick.into())? {
        // The last pool may have been forgotten.
        0 => numbers.is_sorted() && !goes_on_rising,
        1 => last <= last_pool.highest.into() && !(goes_on_rising && is_printed_form),
        _ => false,
    };
    may_be_all.then(|| &text[at - left.len()..=at + right.len()])
}
