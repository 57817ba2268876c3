//! What a strip says, and what else it may say.

use std::ops::Range;

use super::models::Models;
use super::strip::{HEIGHT, Strip, WIDEST_GAP};

const NO_SIGN: usize = 0;
/// A sign that is any less likely is never considered.
const LEAST_CHANCE: f32 = 0.001;
const MOST_GUESSES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guess {
    pub(crate) text: String,
    /// Among the strip's guesses, which differ only in digits.
    pub(crate) chance: f32,
    /// The chance that its digits are right, given that they are digits.
    pub(crate) digits_chance: f32,
}

struct Sign {
    /// Its column in the strip.
    place: usize,
    /// The likeliest first, and then any digit that it may be, or for a digit, any letter.
    choices: Vec<(char, f32)>,
}

impl Sign {
    fn likeliest(&self) -> char {
        self.choices[0].0
    }

    fn is_digit(&self) -> bool {
        self.likeliest().is_ascii_digit()
    }

    /// Each way in which the guess may go on with it.
    fn after(&self, guess: &Guess) -> impl Iterator<Item = Guess> {
        let sum = |only_letters: bool| -> f32 {
            self.choices.iter().filter(|own| !(only_letters && own.0.is_ascii_digit())).map(|own| own.1).sum()
        };
        let (total, as_digit) = (sum(false), (1.0 - sum(true)).max(LEAST_CHANCE));
        self.choices.iter().map(move |&(sign, own)| Guess {
            text: format!("{}{sign}", guess.text),
            chance: guess.chance * own / total,
            digits_chance: guess.digits_chance * if sign.is_ascii_digit() { own / as_digit } else { 1.0 },
        })
    }
}

pub(super) struct Signs(Vec<Sign>);

impl Signs {
    pub(super) fn of(strip: &Strip, models: &Models) -> Self {
        let (alphabet, chances) = (&models.alphabet, models.read(&strip.shades(), [strip.width(), HEIGHT]));
        let latin = Vec::from_iter((0..alphabet.len()).filter(|&at| alphabet[at].is_ascii_alphanumeric()));
        let steps =
            Vec::from_iter(chances.chunks_exact(alphabet.len()).enumerate().map(|(step, chances)| {
                let better = |best: usize, at: usize| if chances[at] > chances[best] { at } else { best };
                ((0..chances.len()).fold(0, better), step, chances)
            }));
        // A sign may last for several steps, of which the clearest speaks for it.
        let runs = steps.chunk_by(|one, next| one.0 == next.0).filter(|run| run[0].0 != NO_SIGN);
        let clearest =
            runs.filter_map(|run| run.iter().max_by(|one, other| one.2[one.0].total_cmp(&other.2[one.0])));
        let signs = clearest.map(|&(likeliest, step, chances)| {
            let is_rival = |&at: &usize| {
                (at != likeliest && chances[at] >= LEAST_CHANCE)
                    && [at, likeliest].iter().any(|&own| alphabet[own].is_ascii_digit())
            };
            let choices = [likeliest].into_iter().chain(latin.iter().copied().filter(is_rival));
            Sign {
                place: (2 * step + 1) * strip.width() / (2 * steps.len()),
                choices: choices.map(|at| (alphabet[at], chances[at])).collect(),
            }
        });
        Self(signs.collect()).with_worn_digits(strip).spaced(strip)
    }

    /// Of each sign that has a mark to itself.
    fn widths(&self, marks: &[Range<usize>]) -> Vec<Option<usize>> {
        let mark_of = |sign: &Sign| {
            let distance = |own: &&Range<usize>| {
                own.start.saturating_sub(sign.place) + sign.place.saturating_sub(own.end)
            };
            marks.iter().min_by_key(distance).filter(|_| sign.likeliest() != ' ')
        };
        let all = Vec::from_iter(self.0.iter().map(mark_of));
        let is_alone = |own: &&Range<usize>| all.iter().filter(|&&other| other == Some(own)).count() == 1;
        all.iter().map(|own| own.filter(is_alone).map(Range::len)).collect()
    }

    /// A dead dot in a printer wipes a stroke off a digit. The model is sure of what is left, but that is
    /// narrower than the row's other digits.
    fn with_worn_digits(mut self, strip: &Strip) -> Self {
        const WORN: [(char, char); 2] = [('3', '8'), ('5', '6')];
        const NARROW: f32 = 0.82;
        /// Enough to raise a question, if only one of the two looks at a row sees it.
        const CHANCE: f32 = 0.25;
        if !self.0.iter().any(|sign| WORN.iter().any(|own| own.0 == sign.likeliest())) {
            return self;
        }
        // On tilted paper the signs lean, each by its own amount.
        let by_slant = Vec::from_iter((-6..=6).map(|step| self.widths(&strip.marks(0.06 * step as f32))));
        let width = |at: usize| by_slant.iter().filter_map(|widths| widths[at]).min().map(|own| own as f32);
        let mut usual = Vec::from_iter(
            (0..self.0.len()).filter(|&at| "0235689".contains(self.0[at].likeliest())).filter_map(width),
        );
        usual.sort_by(f32::total_cmp);
        let Some(usual) = usual.get(usual.len() / 2).filter(|_| usual.len() >= 4) else { return self };
        for (at, sign) in self.0.iter_mut().enumerate() {
            let whole = WORN.iter().find(|own| own.0 == sign.likeliest());
            let whole = whole.filter(|_| width(at).is_some_and(|own| own < NARROW * usual));
            sign.choices.extend(whole.map(|own| (own.1, CHANCE)));
        }
        self
    }

    /// The model leaves out many spaces, so those are taken from the picture: a wide gap, or between
    /// digits one that is clearly wider than the gaps beside it.
    fn spaced(self, strip: &Strip) -> Self {
        /// A 1 has this much blank of its own on each side.
        const BESIDE_ONE: usize = 3;
        const LEAST_SPACE: usize = 7;
        let pair = |right: usize| self.0.get(right.checked_sub(1)?..=right);
        let blank = |pair: &[Sign]| strip.gap_between(pair[0].place, pair[1].place);
        let between_digits = |right: usize| {
            let pair = pair(right).filter(|pair| pair.iter().all(Sign::is_digit))?;
            Some(
                blank(pair)
                    .saturating_sub(BESIDE_ONE * pair.iter().filter(|own| own.likeliest() == '1').count()),
            )
        };
        let is_apart = |right: usize| match between_digits(right) {
            Some(gap) => {
                let beside = between_digits(right - 1).zip(between_digits(right + 1));
                gap >= WIDEST_GAP
                    || beside.is_some_and(|(before, after)| gap >= before.max(after) + LEAST_SPACE)
            }
            None => pair(right).is_some_and(|pair| {
                blank(pair) >= WIDEST_GAP && pair.iter().all(|own| own.likeliest() != ' ')
            }),
        };
        let are_apart = Vec::from_iter((0..self.0.len()).map(is_apart));
        let with_space = |(sign, is_apart): (Sign, bool)| {
            is_apart.then(|| Sign { place: sign.place, choices: vec![(' ', 1.0)] }).into_iter().chain([sign])
        };
        Self(self.0.into_iter().zip(are_apart).flat_map(with_space).collect())
    }

    /// Text that is upside down gives few signs, and unsure ones.
    pub(super) fn clarity(&self) -> f32 {
        self.0.iter().filter(|own| own.likeliest() != ' ').map(|own| own.choices[0].1.powi(4)).sum()
    }

    /// The likeliest first.
    pub(super) fn guesses(&self) -> Vec<Guess> {
        let mut guesses = vec![Guess { text: String::new(), chance: 1.0, digits_chance: 1.0 }];
        for sign in &self.0 {
            guesses = guesses.iter().flat_map(|guess| sign.after(guess)).collect();
            guesses.sort_by(|one, other| other.chance.total_cmp(&one.chance));
            let least = guesses[0].chance * LEAST_CHANCE;
            guesses.truncate(guesses.partition_point(|own| own.chance >= least).min(MOST_GUESSES));
        }
        guesses
    }
}
