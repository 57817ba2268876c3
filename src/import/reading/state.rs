//! All that has been asked, quoted and noted about one input.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use super::listing::{Listing, RowRole};
use super::question::{Decisions, Question, UnsureRow};
use crate::check::Wanted;
use crate::lottery::Bet;
use crate::message::Arg;
use crate::{Fault, Message, Unread};

pub(super) const MOST_KEPT: usize = 200;
const MOST_TOLD: usize = 20;

/// Puts a question to somebody who is waiting, and gives their choice.
pub(crate) type Asker = Rc<dyn Fn(&Question) -> Option<usize>>;

/// Shared between an input's reader and whoever opened it.
#[derive(Clone, Default)]
pub(crate) struct Reading(Rc<RefCell<State>>);

#[derive(Default)]
pub(crate) struct State {
    pub(crate) decisions: Decisions,
    pub(crate) asker: Option<Asker>,
    pub(crate) questions: Vec<Question>,
    /// There were more than are kept, and nothing has agreed to those.
    has_more_questions: bool,
    pub(crate) unread: Vec<Unread>,
    pub(super) unread_count: usize,
    /// The first unread line that is no title, and how many such there are.
    pub(super) strays: Option<(Fault, usize)>,
    /// The input's name, and how many of its rows a tick or an answer has left out.
    pub(super) left_out: Option<(String, usize)>,
    notes: Vec<Message>,
    pub(crate) listing: Listing,
    /// `Some` if the text was recognised in a photo.
    pub(crate) unsure_rows: Option<Vec<UnsureRow>>,
    /// The photo's title or its labels are those of the game for which it was read.
    pub(crate) names_its_game: bool,
    /// The line of the photo whose amount its bets cost.
    pub(crate) total_line: Option<usize>,
    /// The photos that have been read with it.
    pub(in crate::import) slips_seen: Rc<RefCell<Vec<SeenSlip>>>,
    /// The encoding that was guessed, until some name shows that it matters.
    pub(super) guessed_encoding: Option<&'static str>,
}

pub(in crate::import) struct SeenSlip {
    pub(in crate::import) file: String,
    pub(in crate::import) draws: Wanted,
    pub(in crate::import) bets: Vec<Bet>,
    pub(in crate::import) fits_total: bool,
}

impl State {
    fn unread_to_tell(&self) -> impl Iterator<Item = Message> {
        self.unread.iter().take(MOST_TOLD).map(Message::from)
    }
}

impl Reading {
    /// For trying a sheet out, where nobody is asked or told.
    pub(in crate::import) fn trial(&self) -> Self {
        let trial = Self::default();
        trial.state_mut().decisions = Decisions { is_all_agreed: true, ..self.state().decisions.clone() };
        trial
    }

    pub(crate) fn state(&self) -> Ref<'_, State> {
        self.0.borrow()
    }

    pub(crate) fn state_mut(&self) -> RefMut<'_, State> {
        self.0.borrow_mut()
    }

    /// Has it keep so many rows for a page to show.
    pub(crate) fn list_rows(&self, most: usize) {
        self.state_mut().listing.most_rows = most;
    }

    pub(in crate::import) fn has_unticked_rows(&self) -> bool {
        self.state().listing.rows.values().any(|row| row.role == RowRole::LeftOut)
    }

    pub(in crate::import) fn is_listed(&self) -> bool {
        self.state().listing.most_rows > 0
    }

    /// Gives the place of the answer among the question's choices. Each question is asked once.
    pub(super) fn answer(&self, mut question: Question) -> usize {
        let mut state = self.state_mut();
        if let Some(known) = state.questions.iter().find(|known| known.key == question.key) {
            return known.chosen.unwrap_or(0);
        }
        let given = state.decisions.chosen.get(&question.key).filter(|&&own| own < question.choices.len());
        let chosen = (given.copied().or(state.decisions.is_all_agreed.then_some(0)))
            .or_else(|| state.asker.as_ref()?(&question));
        question.chosen = chosen;
        if state.questions.len() < MOST_KEPT {
            state.questions.push(question);
        } else {
            state.has_more_questions |= chosen.is_none();
        }
        chosen.unwrap_or(0)
    }

    pub(crate) fn note(&self, note: Message) {
        self.state_mut().notes.push(note);
    }

    pub(in crate::import) fn guess_encoding(&self, name: &'static str) {
        self.state_mut().guessed_encoding = Some(name);
    }

    /// What was assumed, without the unread lines.
    pub(crate) fn remarks(&self) -> Vec<Message> {
        let state = self.state();
        let left_out = (state.left_out.as_ref())
            .map(|(file, count)| message!("note-rows-left-out", file, count = Arg::count(*count)));
        state.notes.iter().cloned().chain(left_out).collect()
    }

    /// What was assumed, what was agreed to unseen, and the unread lines.
    pub(crate) fn notes(&self) -> Vec<Message> {
        let state = self.state();
        let agreed =
            state.questions.iter().filter(|own| own.chosen.is_some() && state.decisions.is_all_agreed);
        let agreed = agreed.take(MOST_TOLD).map(|own| {
            let answer = &own.choices[own.chosen.unwrap_or(0)];
            message!("note-answered", question = own.doubt.headline(), answer)
        });
        let more = state.unread_count.saturating_sub(MOST_TOLD);
        let more = (more > 0).then(|| message!("note-more-unread", count = Arg::count(more)));
        let unread = state.unread_to_tell().chain(more);
        self.remarks().into_iter().chain(agreed).chain(unread).collect()
    }

    /// Each question that has no answer yet, with its proposal.
    pub(crate) fn open_questions(&self) -> Vec<Message> {
        let state = self.state();
        let open = Vec::from_iter(state.questions.iter().filter(|own| own.chosen.is_none()));
        let has_more = state.has_more_questions || open.len() > MOST_TOLD;
        let told = open.iter().take(MOST_TOLD).map(|own| own.with_proposal());
        told.chain(has_more.then(|| message!("ask-many-more"))).collect()
    }

    /// How the input has been read so far.
    fn outline(&self) -> Vec<Message> {
        let state = self.state();
        let columns = state.listing.columns.iter().enumerate().map(|(index, (heading, role))| {
            if heading.is_empty() { format!("{role}={}", index + 1) } else { format!("{role}={heading}") }
        });
        let columns = (columns.len() > 1).then(|| message!("note-columns-read", list = Arg::list(columns)));
        columns.into_iter().chain(state.unread_to_tell()).collect()
    }

    /// Refuses to go on while a question is open. One yes answers them all, so it tells every input's.
    pub(crate) fn settle(readings: &[Self]) -> Result<(), Fault> {
        let (mut count, mut details) = (0, Vec::new());
        for reading in readings {
            let open = reading.open_questions();
            if !open.is_empty() {
                count += open.len();
                details.extend(open.into_iter().chain(reading.outline()).map(Fault::from));
            }
        }
        match count {
            0 => Ok(()),
            _ => Err(Fault::with_details(message!("reading-unsure", count = Arg::count(count)), details)),
        }
    }
}
