//! Why some input was refused, and where.

use std::borrow::Cow;
use std::sync::Arc;

use crate::Message;
use crate::message::Arg;

/// A file, or one sheet of it, as messages name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) file: Arc<str>,
    pub(crate) sheet: Option<Arc<str>>,
    /// In JSON, a draw is known by its place in the list and not by its line.
    pub(crate) is_list: bool,
    /// Other files are read with it, so a line's number alone is no place.
    pub(crate) is_one_of_several: bool,
}

impl Origin {
    pub(crate) fn named(file: &str) -> Self {
        Self { file: file.into(), sheet: None, is_list: false, is_one_of_several: false }
    }

    /// What a line's number needs beside it: its sheet, its file among several, or both.
    pub(crate) fn section(&self) -> Option<Cow<'_, str>> {
        match (Some(&*self.file).filter(|_| self.is_one_of_several), self.sheet.as_deref()) {
            (Some(file), Some(sheet)) => Some(format!("{file}, {sheet}").into()),
            (file, sheet) => file.or(sheet).map(Cow::from),
        }
    }

    /// `tickets.csv, line 3`.
    pub(crate) fn place(&self, line: usize) -> Message {
        let file = &*self.file;
        match self.sheet.as_deref() {
            Some(sheet) => message!("place-row", file, sheet, line),
            None if self.is_list => message!("place-item", file, line),
            None => message!("place-line", file, line),
        }
    }

    pub(crate) fn fault(&self, line: usize, cause: impl Into<Message>) -> Fault {
        Fault { line: Some(line), ..self.whole_fault(cause) }
    }

    pub(crate) fn whole_fault(&self, cause: impl Into<Message>) -> Fault {
        Fault { origin: Some(self.clone()), ..cause.into().into() }
    }
}

/// Input that can't be used. It prints as its place, its cause and the mend, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    origin: Option<Origin>,
    line: Option<usize>,
    cause: Message,
    details: Vec<Fault>,
}

impl Fault {
    /// A fault that sums up several others.
    pub(crate) fn with_details(cause: Message, details: Vec<Self>) -> Self {
        Self { details, ..cause.into() }
    }

    /// What is wrong, and how to mend it.
    pub fn cause(&self) -> &Message {
        &self.cause
    }

    /// The name of the input at fault.
    pub fn file(&self) -> Option<&str> {
        self.origin.as_ref().map(|origin| &*origin.file)
    }

    pub(crate) fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    /// The line or row at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The faults that this one sums up, such as the first of many bad bets.
    pub fn details(&self) -> &[Self] {
        &self.details
    }

    /// The cause behind its place.
    pub(crate) fn headline(&self) -> Message {
        let place = match (&self.origin, self.line) {
            (None, _) => return self.cause.clone(),
            (Some(origin), None) => Arg::Text(origin.file.to_string()),
            (Some(origin), Some(line)) => Arg::Message(origin.place(line)),
        };
        message!("fault-at", place, cause = self.cause)
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self { origin: None, line: None, cause, details: Vec::new() }
    }
}
