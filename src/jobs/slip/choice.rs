//! Chooses among the guesses at a row by the game's rules, and says when that leaves a doubt.

use super::spacing;
use crate::import::reading::UnsureRow;
use crate::import::tickets::photo::meaning::{self, Meaning};
use crate::lottery::Lottery;
use crate::photo::Guess;

/// A rival with more of the chance than this is offered to the user.
const TOLERATED_RIVAL: f32 = 0.06;
const LEAST_DIGITS_CHANCE: f32 = 0.5;
const MOST_RIVALS: usize = 3;

/// All the guesses that mean the same.
struct Candidate<'g> {
    meaning: Meaning,
    likeliest: &'g Guess,
    chance: f32,
    digits_chance: f32,
}

/// Guesses of a higher grade rule out those of a lower.
fn grade(meaning: &Meaning) -> u8 {
    match meaning {
        Meaning::Bet(..) => 4,
        Meaning::Unpadded(_) => 3,
        Meaning::Balls(_) | Meaning::Draws(_) | Meaning::Codes(_) => 2,
        Meaning::Terms => 1,
        Meaning::SmallPrint => 0,
    }
}

/// A part of a bet whose balls are in order is proposed before any whose balls aren't.
fn is_rising(meaning: &Meaning) -> bool {
    matches!(meaning, Meaning::Balls(digits) if spacing::are_rising_pairs(digits))
}

/// The likeliest first.
fn candidates<'g>(guesses: &'g [Guess], lottery: &Lottery, pads: bool) -> Vec<Candidate<'g>> {
    let mut all = Vec::<Candidate<'_>>::new();
    for guess @ &Guess { chance, digits_chance, .. } in guesses {
        let meaning = meaning::of(lottery, &guess.text, pads).meaning;
        match all.iter_mut().find(|own| own.meaning == meaning) {
            Some(own) => {
                (own.chance, own.digits_chance) = (own.chance + chance, own.digits_chance.max(digits_chance))
            }
            None => all.push(Candidate { meaning, likeliest: guess, chance, digits_chance }),
        }
    }
    all.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    all
}

pub(super) fn is_certain(guesses: &[Guess], lottery: &Lottery) -> bool {
    let all = candidates(guesses, lottery, false);
    let rivals = all[1..].iter().filter(|own| grade(&own.meaning) >= grade(&all[0].meaning));
    // One look gives no rivals for a code's letters.
    let has_codes =
        matches!(&all[0].meaning, Meaning::Codes(codes) | Meaning::Bet(_, codes) if !codes.is_empty());
    rivals.count() == 0 && all[0].digits_chance > 0.97 && !has_codes
}

pub(super) struct Choice {
    pub(super) text: String,
    pub(super) doubt: Option<UnsureRow>,
}

/// `guesses` are those of every look at the row. One that `is_part` of a longer bet isn't made a whole one.
pub(super) fn among(guesses: &[Guess], lottery: &Lottery, pads: bool, is_part: bool) -> Choice {
    const UNLIKELY: f32 = 0.2;
    let mut all = candidates(guesses, lottery, pads);
    let may_lead = |own: &&Candidate<'_>| match own.meaning {
        Meaning::Bet(..) | Meaning::Unpadded(_) if !is_part => true,
        _ => own.chance >= UNLIKELY.min(all[0].chance),
    };
    let best_grade = all.iter().filter(may_lead).map(|own| grade(&own.meaning)).max();
    all.retain(|own| Some(grade(&own.meaning)) == best_grade);
    if let Some(rising) = all.iter().position(|own| is_rising(&own.meaning)).filter(|&at| at > 0) {
        all[..=rising].rotate_right(1);
    }
    let (best, total) = (&all[0], all.iter().map(|own| own.chance).sum::<f32>());
    let is_unsure = match &best.meaning {
        Meaning::Terms | Meaning::SmallPrint => false,
        Meaning::Bet(..) | Meaning::Balls(_) if best.digits_chance < LEAST_DIGITS_CHANCE => true,
        Meaning::Unpadded(_) => true,
        _ => 1.0 - best.chance / total > TOLERATED_RIVAL,
    };
    let rivals = all[1..].iter().filter(|own| own.chance > total * TOLERATED_RIVAL / 4.0).take(MOST_RIVALS);
    let text = best.likeliest.text.trim().to_owned();
    let rivals = rivals.map(|own| own.likeliest.text.trim().to_owned()).collect();
    Choice { doubt: is_unsure.then(|| UnsureRow { text: text.clone(), rivals }), text }
}
