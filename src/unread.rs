//! A line that a reader made nothing of.

/// A line of some input that holds nothing which its reader knows. Show it beside the answer.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Unread {
    /// The input's name, with its sheet's if it has one.
    pub file: String,
    /// Its line or row, from 1.
    pub line: usize,
    /// Its first 200 characters.
    pub text: String,
}

impl From<&Unread> for crate::Message {
    fn from(Unread { file, line, text }: &Unread) -> Self {
        message!("note-unread", file, line, text)
    }
}
