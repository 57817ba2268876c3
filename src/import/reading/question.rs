//! A reader's doubt, and what the user has decided ahead of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Fault, Message};

#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// It stays the same while its kind and its subject do, so that an answer outlasts other changes.
    pub(crate) key: String,
    /// What is unsure, and where.
    pub(crate) doubt: Fault,
    /// The first is proposed.
    pub(crate) choices: Vec<Message>,
    pub(crate) chosen: Option<usize>,
}

impl Question {
    pub(crate) fn with_proposal(&self) -> Message {
        message!("question-proposal", question = self.doubt.headline(), answer = self.choices[0])
    }
}

/// What the user has said about one input.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Decisions {
    /// Like `name=2,entries=Qty`.
    pub(crate) columns: String,
    /// Rows, by the keys that they were listed with.
    pub(crate) left_out: BTreeSet<String>,
    /// Those that count, though the answer to a question would leave them out.
    pub(crate) ticked_back: BTreeSet<String>,
    /// The choice for each question, by its key.
    pub(crate) chosen: BTreeMap<String, usize>,
    /// Every other question takes its proposed answer.
    #[serde(skip)]
    pub(crate) is_all_agreed: bool,
}

/// A row of a photo whose digits are unsure. It is settled once the row's text has been changed.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UnsureRow {
    pub(crate) text: String,
    /// What else it may say.
    pub(crate) rivals: Vec<String>,
}
