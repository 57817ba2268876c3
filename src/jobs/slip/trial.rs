//! How well some text reads as a slip of one game.

use crate::Source;
use crate::check::Wanted;
use crate::import::reading::RowRole;
use crate::import::tickets::photo::meaning::surely_names_draw;
use crate::jobs::reading::{self, Line};
use crate::lottery::Lottery;

pub(super) struct Trial {
    pub(super) bets: usize,
    pub(super) bad_lines: Vec<usize>,
    /// The lines that were more than small print.
    pub(super) used_lines: Vec<usize>,
    /// Those of its last bet.
    pub(super) draws: Wanted,
    pub(super) total_line: Option<usize>,
    questions: Vec<&'static str>,
    is_named: bool,
    /// Its draw can't be the day of its sale, mistaken for one.
    pub(super) has_sure_draw: bool,
}

impl Trial {
    pub(super) fn of(lottery: &Lottery, text: &str) -> Self {
        let source = Source::typed("", text).recognised(Vec::new());
        let (reading, mut bets, mut bad_lines) = (source.reading.clone(), 0, Vec::new());
        let mut draws = Wanted::default();
        reading.list_rows(usize::MAX);
        let read = reading::tickets(lottery, source, None, &[], |_, line, read| {
            match read {
                Line::Ticket(ticket, Some(_)) => (bets, draws) = (bets + 1, ticket.wanted),
                Line::Ticket(_, None) => {}
                Line::Bad(_) => bad_lines.push(line),
            }
            true
        });
        let state = reading.state();
        let used = state.listing.rows.iter().filter(|(_, row)| row.role == RowRole::Data);
        Self {
            bets: read.map_or(0, |()| bets),
            bad_lines,
            used_lines: used.map(|(&(_, line), _)| line).collect(),
            draws,
            total_line: state.total_line,
            questions: state.questions.iter().map(|own| own.doubt.cause().code()).collect(),
            is_named: state.names_its_game,
            has_sure_draw: text.lines().any(|row| surely_names_draw(lottery, row)),
        }
    }

    pub(super) fn is_proven(&self) -> bool {
        self.bets > 0 && self.doubts() == 0
    }

    /// Whether it is worth showing beside others, if only to be mended.
    pub(super) fn is_of_a_slip(&self) -> bool {
        self.bets > 0 || (self.is_named && !self.bad_lines.is_empty())
    }

    pub(super) fn has_total(&self) -> bool {
        self.bets > 0 && !self.asks_any(&["ask-photo-no-total"])
    }

    pub(super) fn fits_total(&self) -> bool {
        self.total_line.is_some()
    }

    fn doubts(&self) -> usize {
        self.questions.len() + self.bad_lines.len()
    }

    fn asks_any(&self, codes: &[&str]) -> bool {
        codes.iter().any(|code| self.questions.contains(code))
    }

    /// Whether something must be in a row that hasn't been read.
    pub(super) fn lacks_a_part(&self) -> bool {
        self.bets == 0
            || self.asks_any(&[
                "ask-photo-no-total",
                "ask-photo-no-draw",
                "ask-photo-game",
                "ask-photo-codes",
            ])
    }

    /// Whether nothing says that a part of the slip is missing.
    pub(super) fn is_whole(&self) -> bool {
        !self.lacks_a_part() && !self.asks_any(&["ask-photo-total"])
    }

    /// The least is the best. Without its name or its price, a game has no more for it than that it has bets.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let is_possible = self.is_named || self.fits_total();
        let fit = is_possible.then(|| (self.doubts(), self.lacks_a_part(), !self.is_named));
        (!is_possible, self.bets == 0, fit)
    }
}

/// Of two games that fit as well, the earlier.
pub(super) fn best<'g>(games: &'g [(String, Lottery)], text: &str) -> (&'g Lottery, Trial) {
    let trials = games.iter().map(|(_, lottery)| (lottery, Trial::of(lottery, text)));
    trials.min_by_key(|(_, trial)| trial.rank()).expect("there are built-in games")
}
