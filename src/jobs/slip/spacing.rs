//! The model is sure of digits, but not of the spaces between them. A machine prints each ball with two.

use crate::import::tickets::photo::lookalikes;
use crate::photo::Guess;
use crate::text::{digit_runs, has_digit};

/// So many rising pairs of digits are balls, and no date or serial.
const LEAST_BALLS: usize = 4;

fn is_of_stretch(c: char) -> bool {
    c.is_ascii_digit() || c == ' '
}

fn pairs_in(digits: &str) -> impl Iterator<Item = &str> {
    (0..digits.len() / 2).map(|at| &digits[2 * at..2 * at + 2])
}

/// Whether they could be one pool's balls.
pub(super) fn are_rising_pairs(digits: &str) -> bool {
    digits.len().is_multiple_of(2) && pairs_in(digits).is_sorted_by(|one, next| one < next)
}

/// A stretch of digits and spaces as pairs. An odd digit is the line's letter, misread, or else it
/// stands apart at the end, as a multiplier's does.
fn paired(stretch: &str, starts_row: bool) -> Option<String> {
    let (runs, digits) = (Vec::from_iter(stretch.split_whitespace()), stretch.replace(' ', ""));
    let (before, pairs, after) = match digits.len() {
        ..2 => return None,
        _ if runs.iter().any(|run| [5, 7].contains(&run.len())) && runs[0].len() >= 5 => return None,
        length if length % 2 == 0 => (String::new(), &digits[..], ""),
        _ if starts_row && runs[0].len() % 2 == 1 => (format!("{}) ", &digits[..1]), &digits[1..], ""),
        length if runs[runs.len() - 1].len() % 2 == 1 => {
            (String::new(), &digits[..length - 1], &digits[length - 1..])
        }
        _ => return None,
    };
    let body = Vec::from_iter(pairs_in(pairs).chain(Some(after).filter(|own| !own.is_empty()))).join(" ");
    Some(stretch.replacen(stretch.trim(), &(before + &body), 1))
}

fn respaced(row: &str) -> Option<String> {
    // The rings round an app's balls pass for brackets.
    let ringless =
        if row.matches(')').count() >= LEAST_BALLS { row.replace(['(', ')'], " ") } else { row.into() };
    let (mut text, mut rest) = (String::new(), &ringless[..]);
    while !rest.is_empty() {
        let (stretch, later) = rest.split_at(rest.find(|c| !is_of_stretch(c)).unwrap_or(rest.len()));
        let (others, later) = later.split_at(later.find(is_of_stretch).unwrap_or(later.len()));
        let is_stake = text.ends_with(['*', 'x', 'X', '×']) && stretch.trim().len() == 3;
        text += &paired(stretch, text.is_empty()).filter(|_| !is_stake).unwrap_or(stretch.into());
        (text, rest) = (text + others, later);
    }
    let is_date = |own: &[u8]| own[0].is_ascii_digit() && b":/".contains(&own[1]) && own[2].is_ascii_digit();
    (has_balls(&text) && !row.as_bytes().windows(3).any(is_date) && text != row).then_some(text)
}

pub(super) fn has_balls(row: &str) -> bool {
    let is_rising = |balls: &str| {
        let pairs =
            balls.split([' ', '+', ',']).skip_while(|own| own.len() < 2).filter(|own| !own.is_empty());
        let pairs = Vec::from_iter(pairs.take_while(|own| own.len() == 2));
        let rises = Vec::from_iter(pairs.chunk_by(|one, next| one < next));
        rises.first().is_some_and(|first| first.len() >= LEAST_BALLS) && rises.len() <= 3
    };
    row.split(|c| !is_of_stretch(c) && !"+,".contains(c)).any(is_rising)
}

/// A time that has run into its date would hide both.
fn with_time_apart(mut row: String) -> String {
    let is_glued = |own: &[u8]| own[3] == b':' && [0, 1, 2, 4, 5].iter().all(|&at| own[at].is_ascii_digit());
    if let Some(at) = row.as_bytes().windows(6).position(is_glued) {
        row.insert(at + 1, ' ');
    }
    row
}

/// A row's few last balls, such as those after a label, that have run together.
fn last_pairs(row: &str) -> Option<String> {
    let label = row.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = Some(&row[label.len()..]).filter(|own| [4, 6].contains(&own.len()) && !has_digit(label))?;
    (are_rising_pairs(digits) && !label.is_ascii())
        .then(|| label.to_owned() + &Vec::from_iter(pairs_in(digits)).join(" "))
}

/// The same digits in pairs lead, unless the row could be a serial, when only the rules may choose them.
/// Each text comes with its share of the chance.
fn spacings(row: String) -> Vec<(String, f32)> {
    let digits = String::from_iter(digit_runs(&row));
    let is_likely_serial = may_be_serial(&row) && !(digits.len() >= 12 && are_rising_pairs(&digits));
    match (respaced(&row), last_pairs(&row)) {
        (Some(pairs), _) if is_likely_serial => vec![(row, 0.9), (pairs, 0.1)],
        (Some(pairs), _) => vec![(pairs, 0.9), (row, 0.1)],
        (None, Some(pairs)) => vec![(pairs, 0.5), (row, 0.5)],
        (None, None) => {
            vec![(lookalikes::with_currency_signs(&lookalikes::with_range_word(&with_time_apart(row))), 1.0)]
        }
    }
}

/// Adds to each guess at a row of balls what a machine is likelier to have printed. The rules then choose.
pub(super) fn with_pairs(guesses: Vec<Guess>) -> Vec<Guess> {
    /// Too little to raise a question, where a likelier text reads well.
    const UNLIKELY: f32 = 0.02;
    let variants = |guess: Guess| {
        // No machine starts a row with this, and the reader would take that for a comment.
        let seen = guess.text.trim_start_matches(['#', ' ']);
        let lettered = lookalikes::with_letters(seen).map(spacings);
        let mut texts = lettered.filter(|own| own.iter().any(|own| has_balls(&own.0))).unwrap_or_default();
        let share = if texts.is_empty() { 1.0 } else { UNLIKELY };
        texts.extend(spacings(seen.into()).into_iter().map(|(text, own)| (text, own * share)));
        let clean = lookalikes::without_a_speck(&texts[0].0).filter(|own| has_balls(own));
        texts.extend(Vec::from_iter(clean.map(|text| (text, UNLIKELY))));
        texts.into_iter().map(move |(text, share)| Guess { text, chance: guess.chance * share, ..guess })
    };
    guesses.into_iter().flat_map(variants).collect()
}

/// Two balls may run together, but not three, and not again and again.
pub(super) fn may_be_serial(row: &str) -> bool {
    digit_runs(row).any(|run| run.len() > 4) || digit_runs(row).filter(|run| run.len() == 4).count() > 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn balls_are_paired_wherever_the_spaces_fell() {
        for (seen, wanted) in [
            ("B.1 1 1525 63 65 PB: 0 4", "B.11 15 25 63 65 PB: 04"),
            ("01+04+08+1 4+1 8+", "01+04+08+14+18+"),
            ("114 19 3 7 58 63 PB:19", "1) 14 19 37 58 63 PB:19"),
            ("03)(04 )(08)(18)(29", "03 04 08 18 29"),
            ("A. 0512334560 07 3X", "A. 05 12 33 45 60 07 3X"),
        ] {
            assert_eq!(respaced(seen).as_deref(), Some(wanted));
        }
    }

    #[test]
    fn a_serial_that_could_be_pairs_stays_the_likelier() {
        for text in ["8823-10293847-5561", "验票码 18273645 09182736", "0843 4669 3565 0742 57"] {
            let guess = Guess { text: text.into(), chance: 1.0, digits_chance: 1.0 };
            assert_eq!(with_pairs(vec![guess])[0].text, text);
        }
    }

    #[test]
    fn dates_serials_and_sound_rows_stay() {
        for seen in [
            "Feb 04 2026 09:12:44",
            "01 2026 27/02",
            "0773-013893378-128109",
            "02 25 36 43 61",
            "00734 65856 00000 27843",
            "第2026017期",
            "1> 09 10 14 15 19 29 - 01 * 010",
        ] {
            assert_eq!(respaced(seen), None, "{seen}");
        }
    }
}
