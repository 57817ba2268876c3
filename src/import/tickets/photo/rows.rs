//! One row of a photo: which of its readings counts, and what of it is only small print.

use crate::check::Wanted;
use crate::import::roles::{Role, roles_in};
use crate::import::tickets::context::Context;
use crate::import::tickets::facts::Facts;
use crate::import::tickets::line_marks::without_index;
use crate::import::tickets::located::parse;
use crate::lottery::Lottery;
use crate::text::{digit_runs, excerpt, has_digit};

/// The row's text, once the user has chosen among its readings.
pub(in crate::import::tickets) fn settled(line: usize, text: &str, context: &Context<'_>) -> String {
    let unsure = context.reading.state().unsure_rows.iter().flatten().find(|row| row.text == text).cloned();
    let Some(row) = unsure else { return text.into() };
    let choice = |own: String| (message!("quoted", text = excerpt(without_index(&own))), own);
    let choices = [row.text].into_iter().chain(row.rivals).map(choice);
    context.at(line).once_for(text).choose(message!("ask-photo-digit"), choices)
}

/// Whether figures that make no bet were meant as one, and aren't a serial, a date or a sum.
pub(super) fn may_be_balls(row: &str) -> bool {
    let count = |is_counted: fn(usize) -> bool| digit_runs(row).filter(|run| is_counted(run.len())).count();
    count(|length| length == 2) > 2 * count(|length| length > 2) && count(|length| length > 4) == 0
}

/// Whether figures that make no bet still look like most of one, as when a row has been torn in two.
pub(in crate::import::tickets) fn are_most_of_a_bet(written: &str) -> bool {
    const LEAST_BALLS: usize = 4;
    let numbers = Vec::from_iter(digit_runs(written).filter(|run| run.len() == 2));
    numbers.chunk_by(|one, next| one < next).any(|rising| rising.len() >= LEAST_BALLS)
}

/// Whether the row says that the numbers in it, or below it, are those of an earlier draw.
pub(crate) fn announces_results(row: &str) -> bool {
    !roles_in(row, &[Role::DrawnBalls]).is_empty()
}

fn unknown_letters(facts: &Facts) -> usize {
    let weight = |c: char| if c.is_alphabetic() { c.len_utf8().min(2) } else { 0 };
    facts.unknown().chars().map(weight).sum()
}

/// Whether it has more words than the label of an amount or a draw would, or a sum that only a prize is.
pub(super) fn is_sentence(facts: &Facts, text: &str) -> bool {
    const MOST_LETTERS_IN_LABEL: usize = 14;
    unknown_letters(facts) > MOST_LETTERS_IN_LABEL || regex!(r"\d *[万亿%]").is_match(text)
}

/// A sentence's amounts and options are an advert's, though it may name the draw. Of a row's
/// amounts, as in `5 plays x £2 = £10`, the largest is the total.
pub(in crate::import::tickets) fn without_adverts(facts: Facts, text: &str) -> Facts {
    if announces_results(text) {
        return Facts { rest: text.into(), ..Facts::default() };
    }
    // The first figures of a serial may pass for an issue.
    if facts.draws.dates.is_none() && has_digit(&facts.rest) && !text.contains(char::is_alphabetic) {
        return Facts { draws: Wanted::default(), rest: text.into(), ..facts };
    }
    // A count of draws says where a first one leads.
    let facts = Facts { is_open: facts.is_open && facts.run.is_none(), ..facts };
    let (extras, likely_extras) = Default::default();
    match is_sentence(&facts, text) {
        true => Facts { amounts: Vec::new(), total: None, extras, likely_extras, ..facts },
        false => Facts {
            amounts: Vec::from_iter(facts.amounts.iter().max().copied()),
            total: facts.total.filter(|_| !facts.unknown().contains(|c: char| c.is_ascii_lowercase())),
            ..facts
        },
    }
}

/// Whether a sound bet has each pool's balls in rising order, as machines print them.
pub(super) fn is_rising(lottery: &Lottery, written: &str) -> bool {
    let Ok(bet) = parse(lottery, written) else { return false };
    let numbers = digit_runs(written).flat_map(|run| run.as_bytes().chunks(2));
    let numbers = numbers.map(|digits| digits.iter().fold(0, |number, digit| number * 10 + digit - b'0'));
    let balls = bet.selections.iter().flat_map(|pool| pool.bankers.iter().chain(pool.others.iter()));
    balls.zip(numbers).all(|(ball, number)| ball == number)
}
