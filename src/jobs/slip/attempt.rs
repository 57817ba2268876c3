//! One try at reading a photo, and another where the first has missed something.

use super::choice;
use super::looks::{self, Rows, likeliest_text};
use super::trial::Trial;
use crate::import::reading::UnsureRow;
use crate::import::tickets::photo::meaning::{self, Meaning};
use crate::lottery::Lottery;
use crate::photo::Sight;
use crate::text::digit_runs;

/// A slip's printer always does, but an app may not.
fn pads_balls(text: &str) -> bool {
    let is_padded_bet = |row: &str| {
        digit_runs(row).filter(|run| run.len() == 2).count() >= 5
            && digit_runs(row).take(5).any(|run| run.len() == 2 && run.starts_with('0'))
    };
    text.lines().any(is_padded_bet)
}

/// Each row's text, and the doubts about those.
fn choose(rows: &Rows, lottery: &Lottery, is_of_screen: bool) -> (String, Vec<UnsureRow>) {
    let first_text = likeliest_text(rows);
    let (trial, pads) = (Trial::of(lottery, &first_text), !is_of_screen || pads_balls(&first_text));
    let choices = (1..).zip(rows.values()).map(|(line, guesses)| {
        let is_part = trial.used_lines.contains(&line) && trial.is_proven();
        let choice = choice::among(guesses, lottery, pads, is_part);
        (choice.text, choice.doubt.map(|doubt| (line, doubt)))
    });
    let (texts, doubts): (Vec<_>, Vec<_>) = choices.unzip();
    let text = texts.join("\n");
    let trial = Trial::of(lottery, &text);
    let matters = |(line, row): &(usize, UnsureRow)| match meaning::of(lottery, &row.text, pads).meaning {
        Meaning::Balls(_) => trial.used_lines.contains(line),
        // An advert's date is none of the slip's, whatever it is.
        Meaning::Draws(_) if !row.rivals.is_empty() => row
            .rivals
            .iter()
            .any(|own| Trial::of(lottery, &text.replace(&row.text, own)).draws != trial.draws),
        _ => true,
    };
    let doubts = doubts.into_iter().flatten().filter(matters).map(|(_, row)| row).collect();
    (text, doubts)
}

/// What one sight of a photo says, as a slip of the game that it fits best.
pub(super) struct Attempt<'a> {
    pub(super) sight: Sight<'a>,
    pub(super) rows: Rows,
    pub(super) game: &'a (String, Lottery),
    pub(super) text: String,
    pub(super) unsure_rows: Vec<UnsureRow>,
    pub(super) trial: Trial,
}

impl<'a> Attempt<'a> {
    fn of(mut sight: Sight<'a>, games: &'a [(String, Lottery)]) -> Self {
        let mut rows = looks::first(&mut sight, games);
        looks::second(&mut sight, &mut rows, games);
        let readings = games.iter().map(|game| {
            let (text, unsure_rows) = choose(&rows, &game.1, sight.is_of_screen());
            (Trial::of(&game.1, &text), game, text, unsure_rows)
        });
        let (trial, game, text, unsure_rows) =
            readings.min_by_key(|own| own.0.rank()).expect("there are built-in games");
        Self { sight, rows, game, text, unsure_rows, trial }
    }

    /// The rules tell when the search for text has gone astray.
    pub(super) fn best_of(sight: Sight<'a>, games: &'a [(String, Lottery)]) -> Self {
        let mut best = Self::of(sight, games);
        if let Some(across) = (best.trial.bets == 0).then(|| best.sight.across()).flatten() {
            best = best.or_better(Self::of(across, games));
        }
        if let Some(fuller) = (!best.trial.is_whole()).then(|| best.sight.fuller()).flatten() {
            best = best.or_better(Self::of(fuller, games));
        }
        best
    }

    fn or_better(self, other: Self) -> Self {
        let is_better = other.trial.bets >= self.trial.bets && other.trial.rank() < self.trial.rank();
        if is_better { other } else { self }
    }
}
