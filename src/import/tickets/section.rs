//! One slip, or one stretch of a list. Its draws, its options and its total may stand below its bets,
//! so these wait until it has ended.

use std::rc::Rc;

use super::facts::{Facts, agree};
use super::line_marks::{labels_bet, tidied};
use super::located::Located;
use crate::check::{Numbers, Owner, Wanted};
use crate::import::roles::{Role, ends_with_role};

/// More lines than any slip has.
const LONGEST: usize = 120;

/// A line with a bet in it.
pub(super) struct Held {
    pub(super) line: usize,
    pub(super) numbers: Numbers,
    pub(super) owner: Option<Rc<Owner>>,
    pub(super) codes: Vec<String>,
    /// The line and the bet's place in it, unless it is no more than a name and a sound bet.
    pub(super) found: Option<Box<(String, Located)>>,
    /// It is lettered `A`.
    pub(super) is_first: bool,
    pub(super) is_indented: bool,
}

impl Held {
    #[inline]
    pub(super) fn new(line: usize, numbers: Numbers) -> Self {
        Self {
            line,
            numbers,
            owner: None,
            codes: Vec::new(),
            found: None,
            is_first: false,
            is_indented: false,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.found.as_ref().is_none_or(|found| found.1.is_sound)
    }

    /// Whether the words before its numbers say that they were drawn.
    pub(super) fn is_drawn(&self) -> bool {
        self.found
            .as_deref()
            .is_some_and(|(text, own)| ends_with_role(&text[..own.span.start], &Role::DrawnBalls))
    }

    pub(super) fn is_played(&self) -> bool {
        self.is_sound() && !self.is_drawn()
    }

    /// Whether a name may stand before it.
    pub(super) fn has_words_before(&self) -> bool {
        let has_letters = |(text, own): &(String, Located)| {
            let before = tidied(&text[..own.span.start]);
            before.contains(char::is_alphabetic) && !labels_bet(&before)
        };
        self.owner.is_some() || (self.is_played() && self.found.as_deref().is_some_and(has_letters))
    }
}

/// A line without a bet.
pub(super) struct Words {
    pub(super) line: usize,
    pub(super) text: String,
    pub(super) facts: Facts,
    pub(super) codes: Vec<String>,
}

impl Words {
    pub(super) fn is_title(&self) -> bool {
        self.facts.names_own_game && !self.facts.unknown().contains(|c: char| c.is_ascii_alphabetic())
    }
}

/// Bets with no words between them, and the words above them.
pub(super) struct Run {
    pub(super) above: Vec<Words>,
    pub(super) bets: Vec<Held>,
}

/// What kind of section some lines are in.
#[derive(Clone, Copy, Default)]
pub(super) struct Kind {
    pub(super) is_proven: bool,
    pub(super) is_printed: bool,
    /// A short line above some of its bets may be their owner.
    pub(super) is_typed: bool,
    pub(super) all_have_names: bool,
    /// It is a proven slip with small print, some of which may have strayed in front of a bet.
    pub(super) is_noisy: bool,
    /// It is a photo whose sound bets cost its total, so nothing else in it is a bet or adds to one.
    pub(super) has_all_bets: bool,
}

#[derive(Default)]
pub(super) struct Section {
    pub(super) runs: Vec<Run>,
    pub(super) below: Vec<Words>,
    length: usize,
}

impl Section {
    /// The words above a run that is left with no bets go on to the next.
    pub(super) fn close_up(&mut self) {
        for index in (0..self.runs.len()).rev() {
            if self.runs[index].bets.is_empty() {
                let above = self.runs.remove(index).above;
                self.runs.get_mut(index).map_or(&mut self.below, |next| &mut next.above).splice(..0, above);
            }
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.length > LONGEST
    }

    pub(super) fn bets(&self) -> impl Iterator<Item = &Held> {
        self.runs.iter().flat_map(|run| &run.bets)
    }

    pub(super) fn last_bet(&self) -> Option<&Held> {
        self.runs.last()?.bets.last()
    }

    /// The words above each run, and then those below the last.
    pub(super) fn blocks(&self) -> impl Iterator<Item = &[Words]> {
        self.runs.iter().map(|run| &run.above[..]).chain([&self.below[..]])
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &Words> {
        self.blocks().flatten()
    }

    /// A printed slip names its game or letters its lines, and names no owners.
    pub(super) fn is_printed(&self) -> bool {
        self.bets().any(|bet| bet.is_first)
            || (self.words().any(|words| words.facts.names_own_game)
                && !self.bets().any(Held::has_words_before))
    }

    pub(super) fn kind(&self, is_proven: bool) -> Kind {
        let is_printed = self.is_printed();
        let is_typed = !((is_proven && is_printed) || self.bets().any(|bet| bet.is_first));
        let all_have_names = self.bets().filter(|bet| bet.is_played()).all(Held::has_words_before);
        let small_print = self.words().filter(|words| !words.facts.is_all_known());
        let is_noisy = is_proven && !all_have_names && small_print.count() > 2;
        Kind { is_proven, is_printed, is_typed, all_have_names, is_noisy, has_all_bets: false }
    }

    pub(super) fn add_words(&mut self, words: Words) {
        self.length += 1;
        self.below.push(words);
    }

    /// Gives the section that this bet ends, if it starts another.
    pub(super) fn add_bet(&mut self, bet: Held) -> Option<Self> {
        let ends_slip =
            |words: &Words| words.is_title() || words.facts.total.or(words.facts.lone_amount()).is_some();
        // Stray figures above a slip's first bet are its small print, and no section of their own.
        let is_next = bet.is_played()
            && (bet.is_first || self.below.iter().any(ends_slip))
            && self.bets().any(Held::is_sound);
        let ended = is_next.then(|| self.cut_at(self.start_of_next(bet.is_first)));
        self.hold(false, bet);
        ended
    }

    /// Adds it, whatever stands above it.
    pub(super) fn hold(&mut self, starts_run: bool, bet: Held) {
        self.length += 1;
        match self.runs.last_mut().filter(|_| self.below.is_empty() && !starts_run) {
            Some(run) => run.bets.push(bet),
            None => self.runs.push(Run { above: std::mem::take(&mut self.below), bets: vec![bet] }),
        }
    }

    /// Which of the words below belong to the next section: those from a title, from other draws than
    /// this one's, or in a list from after its total.
    fn start_of_next(&self, is_lettered: bool) -> usize {
        let above = self.runs.iter().flat_map(|run| &run.above);
        let mut draws = above.fold(Wanted::default(), |draws, words| words.facts.draws.or(draws));
        let is_others = |words: &Words| {
            let differs = !agree(draws, words.facts.draws) && words.facts.draws.clue.is_none();
            draws = draws.or(words.facts.draws);
            differs || words.is_title()
        };
        let after_total =
            self.below.iter().rposition(|words| !words.facts.amounts.is_empty()).filter(|_| !is_lettered);
        self.below.iter().position(is_others).or(after_total.map(|at| at + 1)).unwrap_or(self.below.len())
    }

    /// Takes all but the words below from this place on. Without bets, it takes everything.
    pub(super) fn cut_at(&mut self, place: usize) -> Self {
        let below = self.below.split_off(if self.runs.is_empty() { self.below.len() } else { place });
        std::mem::replace(self, Self { runs: Vec::new(), length: below.len(), below })
    }
}
