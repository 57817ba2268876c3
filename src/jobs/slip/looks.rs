//! Which rows of a photo are read, and which twice. Reading is slow, and most of a slip is small print.

use std::collections::BTreeMap;

use super::trial::{self, Trial};
use super::{choice, spacing};
use crate::import::tickets::photo::meaning::{self, Meaning};
use crate::lottery::Lottery;
use crate::photo::{Guess, RowShape, Sight};
use crate::text::digit_runs;

/// In rows' heights: how much is read of a slip that has proved itself, of one that raises a question,
/// and of one whose draw or total hasn't been found.
const USUAL_EFFORT: usize = 100;
const EFFORT_IN_DOUBT: usize = 170;
const MOST_EFFORT: usize = 260;
/// Those allow for five lines. Each further one, up to twenty, earns this much more.
const EFFORT_FOR_LINE: usize = 15;
const SHORTEST_BET: f32 = 6.0;
/// At the starts of rows, in search of another slip.
const MOST_GLANCES: usize = 12;

/// The guesses at each row that has been read, by its place from the top. Those of the first look lead.
pub(super) type Rows = BTreeMap<usize, Vec<Guess>>;

pub(super) fn likeliest_text(rows: &Rows) -> String {
    Vec::from_iter(rows.values().map(|guesses| guesses[0].text.trim())).join("\n")
}

/// The least is read first. Balls are in large print, and once some are found, the rest is near them.
fn lateness(shape: &RowShape, distance_to_balls: Option<usize>) -> f32 {
    match distance_to_balls {
        Some(1) => 0.0,
        Some(distance) => (shape.length + 4.0) / shape.height * (distance as f32).powf(1.5),
        None if shape.length < SHORTEST_BET => 2.0 / shape.height,
        None => (if shape.is_repeated { 0.6 } else { 1.0 }) / shape.height,
    }
}

fn worthwhile_effort(trial: &Trial, is_beside_balls: bool) -> usize {
    match () {
        () if trial.is_proven() && trial.has_sure_draw => USUAL_EFFORT,
        () if trial.lacks_a_part() || is_beside_balls => MOST_EFFORT,
        () => EFFORT_IN_DOUBT,
    }
}

pub(super) fn first(sight: &mut Sight<'_>, games: &[(String, Lottery)]) -> Rows {
    let shapes = sight.shapes();
    let (mut rows, mut unread) = (Rows::new(), BTreeMap::from_iter(shapes.iter().enumerate()));
    let mut rows_of_balls = Vec::<usize>::new();
    loop {
        let distance = |row: usize| rows_of_balls.iter().map(|own| own.abs_diff(row)).min();
        let order = unread.iter().map(|(&row, shape)| (row, lateness(shape, distance(row))));
        let Some((row, _)) = order.min_by(|one, other| one.1.total_cmp(&other.1)) else { break };
        let is_beside_balls = distance(row) == Some(1);
        let worthwhile = || worthwhile_effort(&trial::best(games, &likeliest_text(&rows)).1, is_beside_balls);
        let effort =
            sight.effort().saturating_sub(rows_of_balls.len().saturating_sub(5).min(15) * EFFORT_FOR_LINE);
        if effort > USUAL_EFFORT && effort > worthwhile() {
            break;
        }
        let guesses = spacing::with_pairs(sight.read(row));
        let is_speck_among_balls = is_beside_balls && guesses[0].text.chars().count() < 3;
        unread.remove(&row);
        rows_of_balls.extend((is_speck_among_balls || spacing::has_balls(&guesses[0].text)).then_some(row));
        rows.extend(guesses[0].text.contains(char::is_alphanumeric).then_some((row, guesses)));
    }
    // Another slip may lie over this one's foot. One of its bets is enough to tell.
    // Rows of one width are likely to be bets, though the first may be a serial.
    let starts_block = |row: usize| shapes[row].is_repeated && (row < 2 || !shapes[row - 2].is_repeated);
    let may_be_bet = |&row: &usize| {
        shapes[row].length >= SHORTEST_BET
            && (starts_block(row) || rows_of_balls.iter().any(|&own| shapes[row].is_like(&shapes[own])))
    };
    let mut likely = unread.into_keys().filter(may_be_bet).take(MOST_GLANCES);
    let other_bet = likely.find(|&row| starts_with_balls(row, sight));
    rows.extend(other_bet.map(|row| (row, spacing::with_pairs(sight.read(row)))));
    rows
}

fn starts_with_balls(row: usize, sight: &mut Sight<'_>) -> bool {
    spacing::has_balls(&spacing::with_pairs(sight.read_start(row))[0].text)
}

/// A glance at the likeliest rows.
pub(super) fn finds_balls(sight: &mut Sight<'_>) -> bool {
    let mut shapes = Vec::from_iter(sight.shapes().into_iter().enumerate());
    shapes.sort_by(|one, other| lateness(&one.1, None).total_cmp(&lateness(&other.1, None)));
    shapes.iter().take(MOST_GLANCES).any(|own| starts_with_balls(own.0, sight))
}

/// A misread draw or total is short, and has a few short numbers.
fn may_be_a_field(row: &str) -> bool {
    let short_runs = digit_runs(row).filter(|run| run.len() <= 4).count();
    row.chars().count() <= 40 && (2..=6).contains(&short_runs) && short_runs + 1 >= digit_runs(row).count()
}

/// A second opinion on each row whose digits may count, unless the slip is proven and those are sure.
pub(super) fn second(sight: &mut Sight<'_>, rows: &mut Rows, games: &[(String, Lottery)]) {
    let (lottery, trial) = trial::best(games, &likeliest_text(rows));
    let has_balls =
        |(&row, guesses): (&usize, &Vec<Guess>)| spacing::has_balls(&guesses[0].text).then_some(row);
    let rows_of_balls = Vec::from_iter(rows.iter().filter_map(has_balls));
    for (line, (&row, guesses)) in (1..).zip(rows) {
        let (counts, may_lack_an_end) = match meaning::of(lottery, &guesses[0].text, false).meaning {
            Meaning::Bet(..) | Meaning::Balls(_) if trial.is_proven() => {
                (trial.used_lines.contains(&line), false)
            }
            Meaning::Balls(_) | Meaning::Unpadded(_) => (true, true),
            Meaning::Bet(..) | Meaning::Draws(_) | Meaning::Codes(_) => (true, false),
            Meaning::Terms | Meaning::SmallPrint => {
                (trial.lacks_a_part() && may_be_a_field(&guesses[0].text), false)
            }
        };
        if counts && !(trial.is_proven() && choice::is_certain(guesses, lottery)) {
            let like = Vec::from_iter(
                rows_of_balls.iter().copied().filter(|own| may_lack_an_end && own.abs_diff(row) <= 2),
            );
            guesses.extend(spacing::with_pairs(sight.read_again(row, &like)));
        }
    }
}
