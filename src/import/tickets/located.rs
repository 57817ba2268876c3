//! A bet that has been found in a line.

use std::ops::Range;

use crate::Message;
use crate::lottery::notation::ordinary;
use crate::lottery::{Bet, BetError, Lottery};
use crate::text::digit_runs;

#[derive(Clone, Debug, Default)]
pub(super) struct Located {
    pub(super) span: Range<usize>,
    /// The bet, as its parser is to read it.
    pub(super) written: String,
    /// Some rules of the game allow it.
    pub(super) is_sound: bool,
    pub(super) numbers: usize,
    pub(super) doubt: Option<Doubt>,
}

impl Located {
    /// Whether it has too few numbers for even the first pool.
    pub(super) fn is_piece(&self, lottery: &Lottery) -> bool {
        !self.is_sound && self.numbers < lottery.current_rules().pools()[0].pick().into()
    }

    /// Whether something that could be a ball stands among its numbers in the line, and was passed over.
    pub(super) fn skips_figures(&self, line: &str) -> bool {
        let count = |text: &str| digit_runs(text).filter(|run| run.len() >= 2).count();
        matches!(self.doubt, Some(Doubt::Words(_))) && count(&line[self.span.clone()]) > count(&self.written)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Doubt {
    /// A number in front may be a ball, or else a row's number or the end of a name. The bet may
    /// also start where this says.
    FirstNumber {
        number: String,
        other_start: Option<usize>,
    },
    /// These words stand between its numbers.
    Words(String),
    /// So do these, and a label leaves no doubt of the bet.
    Spare(String),
    Fault(Message),
}

pub(super) fn parse(lottery: &Lottery, text: &str) -> Result<Bet, BetError> {
    match ordinary::read(lottery.current_rules(), text) {
        Some(bet) => Ok(bet),
        None => lottery.newest_to_read(|rules| Bet::parse(rules, text)).map(|(_, bet)| bet),
    }
}
