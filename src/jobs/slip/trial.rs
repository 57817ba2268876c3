//! How well some text reads as a slip of one game.

use crate::Source;
use crate::import::reading::RowRole;
use crate::import::tickets::photo::meaning::surely_names_draw;
use crate::jobs::reading::{self, Line};
use crate::lottery::Lottery;

pub(super) struct Trial {
    pub(super) bets: usize,
    pub(super) bad_lines: Vec<usize>,
    /// The lines that were more than small print.
    pub(super) used_lines: Vec<usize>,
    questions: Vec<&'static str>,
    is_named: bool,
    /// Its draw can't be the day of its sale, mistaken for one.
    pub(super) has_sure_draw: bool,
}

impl Trial {
    pub(super) fn of(lottery: &Lottery, text: &str) -> Self {
        let source = Source::typed("", text).recognised(Vec::new());
        let (reading, mut bets, mut bad_lines) = (source.reading.clone(), 0, Vec::new());
        reading.list_rows(usize::MAX);
        let read = reading::tickets(lottery, source, None, &[], |_, line, read| {
            match read {
                Line::Ticket(_, bet) => bets += usize::from(bet.is_some()),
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
            questions: state.questions.iter().map(|own| own.doubt.cause().code()).collect(),
            is_named: state.names_its_game,
            has_sure_draw: text.lines().any(|row| surely_names_draw(lottery, row)),
        }
    }

    pub(super) fn is_proven(&self) -> bool {
        self.bets > 0 && self.doubts() == 0
    }

    fn doubts(&self) -> usize {
        self.questions.len() + self.bad_lines.len()
    }

    /// Whether something must be in a row that hasn't been read.
    pub(super) fn lacks_a_part(&self) -> bool {
        let is_asked = |code| self.questions.contains(&code);
        self.bets == 0
            || ["ask-photo-no-total", "ask-photo-no-draw", "ask-photo-game", "ask-photo-codes"]
                .into_iter()
                .any(is_asked)
    }

    /// The least is the best. A game that the slip neither names nor proves is no better than any other.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let is_possible = self.is_named || self.is_proven() || self.questions == ["ask-photo-game"];
        (
            !is_possible,
            is_possible.then(|| (self.bets == 0, self.doubts(), self.lacks_a_part(), !self.is_named)),
        )
    }
}

/// Of two games that fit as well, the earlier.
pub(super) fn best<'g>(games: &'g [(String, Lottery)], text: &str) -> (&'g Lottery, Trial) {
    let trials = games.iter().map(|(_, lottery)| (lottery, Trial::of(lottery, text)));
    trials.min_by_key(|(_, trial)| trial.rank()).expect("there are built-in games")
}
