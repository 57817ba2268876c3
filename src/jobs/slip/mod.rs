//! A photo becomes the text of a slip, which the reader of tickets then takes like any other.

mod attempt;
mod choice;
mod looks;
mod several;
mod spacing;
#[cfg(test)]
mod tests;
mod trial;

use attempt::Attempt;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use trial::Trial;

use crate::Message;
use crate::import::picture;
use crate::import::slip_photo::SlipPhoto;
use crate::import::tickets::photo::meaning::{self, Meaning};
use crate::lottery::Lottery;
use crate::photo::{Guess, Models, Pictures, Sight};

const LONGEST_SIDE: u32 = 4200;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Slip {
    /// The key of the game that it fits best.
    pub(crate) game: String,
    pub(crate) text: String,
    pub(crate) photo: SlipPhoto,
}

/// Only what is surely no serial. Figures that make no sound bet may be one, whatever they were taken for.
fn may_be_shared((line, text): (usize, &str), guesses: &[Guess], lottery: &Lottery, trial: &Trial) -> bool {
    let (row, is_used) = (meaning::of(lottery, text, false), trial.used_lines.contains(&line));
    let may_be_serial = || guesses.iter().any(|own| spacing::may_be_serial(&own.text));
    !row.has_serial
        && match row.meaning {
            Meaning::Draws(_) | Meaning::Codes(_) => true,
            // Any other amount may be the balance of an app's user.
            Meaning::Terms => !row.has_amount || trial.total_line == Some(line),
            Meaning::Bet(..) | Meaning::Unpadded(_) => is_used && (trial.is_proven() || !may_be_serial()),
            Meaning::Balls(_) | Meaning::SmallPrint => {
                is_used && trial.bad_lines.is_empty() && !may_be_serial()
            }
        }
}

impl Slip {
    fn of(Attempt { sight, rows, game: (game, lottery), text, unsure_rows, trial }: Attempt<'_>) -> Self {
        let texts = rows.iter().zip((1..).zip(text.lines()));
        let shared_rows = texts.filter(|&((_, guesses), row)| may_be_shared(row, guesses, lottery, &trial));
        let Pictures { whole, shared, strips } =
            sight.pictures(&Vec::from_iter(shared_rows.map(|((&row, _), _)| row)));
        let [whole, shared] = [whole, shared].map(|jpeg| BASE64_STANDARD.encode(jpeg));
        let strips = rows.keys().map(|&row| strips[row]).collect();
        Self { game: game.clone(), text, photo: SlipPhoto { unsure_rows, strips, whole, shared } }
    }
}

/// Each slip in a photo. The games go by their keys, with any that the user expects first, and
/// so do the slips.
pub(crate) fn read(
    name: &str,
    bytes: &[u8],
    models: &Models,
    games: &[(String, Lottery)],
) -> Result<Vec<Slip>, Message> {
    let sight = Sight::of(picture::upright(name, bytes, LONGEST_SIDE)?, models);
    let Some(mut found) = several::find(sight, games) else {
        refuse!("photo-crowded", file = name, most = several::MOST_SLIPS);
    };
    if found.iter().all(|own| own.trial.bets == 0 && own.trial.bad_lines.is_empty()) {
        refuse!("photo-no-slip", file = name);
    }
    found.sort_by_key(|own| own.game.0 != games[0].0);
    Ok(found.into_iter().map(Slip::of).collect())
}

/// The built-in lotteries that have slips, after the user's own, and before them all the one with the key.
pub(crate) fn games(own: Vec<(String, Lottery)>, expected: &str) -> Vec<(String, Lottery)> {
    let built_in = Lottery::built_in_ids().filter(|&id| id != "instant");
    let built_in = built_in.filter_map(|id| Some((id.to_owned(), Lottery::built_in(id)?)));
    let mut games = Vec::from_iter(own.into_iter().chain(built_in));
    games.sort_by_key(|(key, _)| key != expected);
    games
}
