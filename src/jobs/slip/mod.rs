//! A photo becomes the text of a slip, which the reader of tickets then takes like any other.

mod choice;
mod looks;
mod spacing;
#[cfg(test)]
mod tests;
mod trial;

use base64::prelude::{BASE64_STANDARD, Engine};
use looks::{Rows, likeliest_text};
use serde::Serialize;
use trial::Trial;

use crate::Message;
use crate::import::picture;
use crate::import::reading::UnsureRow;
use crate::import::slip_photo::SlipPhoto;
use crate::import::tickets::photo::meaning::{self, Meaning};
use crate::lottery::Lottery;
use crate::photo::{Guess, Models, Pictures, Sight};
use crate::text::digit_runs;

const LONGEST_SIDE: u32 = 4200;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Slip {
    /// The key of the game that it fits best.
    pub(crate) game: String,
    pub(crate) text: String,
    pub(crate) photo: SlipPhoto,
}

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
    let (text, used) = (texts.join("\n"), Trial::of(lottery, &texts.join("\n")).used_lines);
    let matters = |(line, row): &(usize, UnsureRow)| {
        used.contains(line) || !matches!(meaning::of(lottery, &row.text, pads).meaning, Meaning::Balls(_))
    };
    (text, doubts.into_iter().flatten().filter(matters).map(|(_, row)| row).collect())
}

/// Only what is surely no serial. Figures that make no sound bet may be one, whatever they were taken for.
fn may_be_shared((line, text): (usize, &str), guesses: &[Guess], lottery: &Lottery, trial: &Trial) -> bool {
    let (row, is_used) = (meaning::of(lottery, text, false), trial.used_lines.contains(&line));
    let has_long_run = || guesses.iter().any(|own| spacing::has_long_run(&own.text));
    !row.has_serial
        && match row.meaning {
            Meaning::Draws(_) | Meaning::Codes(_) | Meaning::Terms => true,
            Meaning::Bet(..) | Meaning::Unpadded(_) => is_used && (trial.is_proven() || !has_long_run()),
            Meaning::Balls(_) | Meaning::SmallPrint => {
                is_used && trial.bad_lines.is_empty() && !has_long_run()
            }
        }
}

/// The games go by their keys, with any that the user expects first.
pub(crate) fn read(
    name: &str,
    bytes: &[u8],
    models: &Models,
    games: &[(String, Lottery)],
) -> Result<Slip, Message> {
    let mut sight = Sight::of(picture::upright(name, bytes, LONGEST_SIDE)?, models);
    let mut rows = looks::first(&mut sight, games);
    looks::second(&mut sight, &mut rows, games);
    let readings = games.iter().map(|(game, lottery)| {
        let (text, unsure_rows) = choose(&rows, lottery, sight.is_of_screen());
        (Trial::of(lottery, &text), game, lottery, text, unsure_rows)
    });
    let (trial, game, lottery, text, unsure_rows) =
        readings.min_by_key(|own| own.0.rank()).expect("there are built-in games");
    if trial.bets == 0 && trial.bad_lines.is_empty() {
        refuse!("photo-no-slip", file = name);
    }
    let texts = rows.iter().zip((1..).zip(text.lines()));
    let shared_rows = texts.filter(|&((_, guesses), row)| may_be_shared(row, guesses, lottery, &trial));
    let Pictures { whole, shared, strips } =
        sight.pictures(&Vec::from_iter(shared_rows.map(|((&row, _), _)| row)));
    let [whole, shared] = [whole, shared].map(|jpeg| BASE64_STANDARD.encode(jpeg));
    let strips = rows.keys().map(|&row| strips[row]).collect();
    Ok(Slip { game: game.clone(), text, photo: SlipPhoto { unsure_rows, strips, whole, shared } })
}

/// The built-in lotteries that have slips, after the user's own, and before them all the one with the key.
pub(crate) fn games(own: Vec<(String, Lottery)>, expected: &str) -> Vec<(String, Lottery)> {
    let built_in = Lottery::built_in_ids().filter(|&id| id != "instant");
    let built_in = built_in.filter_map(|id| Some((id.to_owned(), Lottery::built_in(id)?)));
    let mut games = Vec::from_iter(own.into_iter().chain(built_in));
    games.sort_by_key(|(key, _)| key != expected);
    games
}
