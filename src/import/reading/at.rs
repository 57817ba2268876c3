//! One line of an input, and all that a reader may ask or tell about it.

use super::listing::RowRole;
use super::question::Question;
use super::state::{MOST_KEPT, Reading, State};
use crate::fault::Origin;
use crate::message::Arg;
use crate::text::excerpt;
use crate::{Fault, Message, Unread};

#[derive(Clone, Copy)]
pub(crate) struct At<'r> {
    reading: &'r Reading,
    origin: &'r Origin,
    line: usize,
    topic: Option<&'r str>,
}

impl Reading {
    #[inline]
    pub(crate) fn at<'r>(&'r self, origin: &'r Origin, line: usize) -> At<'r> {
        At { reading: self, origin, line, topic: None }
    }

    /// What enters a book, a drum or a deck needs a yes for the lines that were passed.
    pub(crate) fn confirm_unread(&self) {
        let Some((first, count)) = self.state().strays.clone() else { return };
        if let Some((origin, line)) = first.origin().zip(first.line()) {
            self.at(origin, line).confirm(message!(
                "ask-unread",
                count = Arg::count(count),
                first = first.cause()
            ));
        }
    }
}

impl<'r> At<'r> {
    pub(in crate::import) fn fault(self, cause: impl Into<Message>) -> Fault {
        self.origin.fault(self.line, cause)
    }

    /// One answer then serves every doubt of a kind on this topic, however it is worded.
    pub(in crate::import) fn once_for(self, topic: &'r str) -> Self {
        Self { topic: Some(topic), ..self }
    }

    /// Gives the value of the answer. The first choice is proposed.
    pub(in crate::import) fn choose<T>(
        self,
        doubt: Message,
        choices: impl IntoIterator<Item = (Message, T)>,
    ) -> T {
        let (labels, mut values): (Vec<Message>, Vec<T>) = choices.into_iter().unzip();
        let topic = self.topic.map_or_else(|| format!("{:?}", doubt.args()), String::from);
        let key = format!("{} {topic}", doubt.code());
        let chosen =
            self.reading.answer(Question { key, doubt: self.fault(doubt), choices: labels, chosen: None });
        values.swap_remove(chosen.min(values.len() - 1))
    }

    /// Whether the answer is `yes`.
    pub(in crate::import) fn decides(self, doubt: Message, [yes, no]: [Message; 2], proposed: bool) -> bool {
        let (yes, no) = ((yes, true), (no, false));
        self.choose(doubt, if proposed { [yes, no] } else { [no, yes] })
    }

    /// Whether the line counts.
    pub(in crate::import) fn keeps(self, doubt: Message, proposed: bool) -> bool {
        self.decides(doubt, [message!("choice-count-it"), message!("choice-leave-it-out")], proposed)
            || !self.drop_row()
    }

    /// Leaves the row out, as an answer wants, and says so. It stays if the user has ticked it back.
    pub(in crate::import) fn drop_row(self) -> bool {
        let State { listing, decisions, left_out, .. } = &mut *self.reading.state_mut();
        match listing.row(self.origin, self.line) {
            Some(row) if decisions.ticked_back.contains(&row.key) => return false,
            Some(row) if row.role == RowRole::Data => row.role = RowRole::Dropped,
            _ => {}
        }
        left_out.get_or_insert_with(|| (self.origin.file.to_string(), 0)).1 += 1;
        true
    }

    /// For a doubt whose only other answer is to change the input.
    pub(in crate::import) fn confirm(self, doubt: Message) {
        self.choose(doubt, [(message!("choice-go-on"), ())]);
    }

    /// Lists the row, and says whether the user has left it in.
    pub(in crate::import) fn admits(self, cells: &[impl AsRef<str>]) -> bool {
        let State { listing, decisions, left_out, .. } = &mut *self.reading.state_mut();
        let listed = listing.add(self.origin, self.line, cells);
        let Some(row) = listed.filter(|row| decisions.left_out.contains(&row.key)) else { return true };
        row.role = RowRole::LeftOut;
        left_out.get_or_insert_with(|| (self.origin.file.to_string(), 0)).1 += 1;
        false
    }

    /// Says what a row is that had passed for data.
    pub(in crate::import) fn mark(self, role: RowRole) {
        if let Some(row) = self.reading.state_mut().listing.row(self.origin, self.line)
            && row.role == RowRole::Data
        {
            row.role = role;
        }
    }

    /// For a typed line that has been parted into cells since it was listed.
    pub(in crate::import) fn set_cells(self, cells: &[String]) {
        self.reading.state_mut().listing.set_cells(self.origin, self.line, cells);
    }

    /// Quotes a part of a line that was otherwise read. Nothing of a photo is quoted, since its small print
    /// has the serial with which a prize is claimed.
    pub(in crate::import) fn quote(self, text: &str) {
        let mut state = self.reading.state_mut();
        if state.unsure_rows.is_some() {
            return;
        }
        state.unread_count += 1;
        if state.unread.len() < MOST_KEPT {
            let Origin { file, sheet, .. } = self.origin;
            let file = sheet.as_ref().map_or_else(|| file.to_string(), |sheet| format!("{file}, {sheet}"));
            state.unread.push(Unread { file, line: self.line, text: text.chars().take(200).collect() });
        }
    }

    /// Quotes a line whose place explains it: a title, a comment, or a slip's small print.
    pub(in crate::import) fn pass_title(self, text: &str) {
        self.mark(RowRole::Unread);
        self.quote(text);
    }

    /// Quotes any other line that holds nothing known.
    pub(in crate::import) fn pass(self, text: &str) {
        self.pass_title(text);
        let first = || (self.fault(message!("quoted", text = excerpt(text))), 0);
        self.reading.state_mut().strays.get_or_insert_with(first).1 += 1;
    }

    /// Notes the first name that would read differently in another encoding.
    #[inline]
    pub(in crate::import) fn meet_name(self, name: &str) {
        let guessed = (!name.is_ascii()).then(|| self.reading.state_mut().guessed_encoding.take());
        if let Some(encoding) = guessed.flatten() {
            let (file, name) = (&*self.origin.file, excerpt(name));
            self.reading.note(message!("note-encoding", file, encoding, name));
        }
    }
}
