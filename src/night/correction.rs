//! A change to what a game had recorded. Receipts and night files hold this form, so nothing can be renamed.

use serde::{Deserialize, Serialize};

use crate::Message;
use crate::text::excerpt;

/// Stages count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "lowercase")]
pub(crate) enum Correction {
    Withdrawn {
        stage: u8,
        serial: u32,
    },
    Added {
        stage: u8,
        serial: u32,
    },
    #[serde(rename = "withdrawn_name")]
    WithdrawnName {
        stage: u8,
        name: String,
    },
    #[serde(rename = "added_name")]
    AddedName {
        stage: u8,
        name: String,
    },
    Prize {
        stage: u8,
        from: String,
        to: String,
    },
}

impl Correction {
    pub(super) fn has_name(&self) -> bool {
        matches!(self, Self::WithdrawnName { .. } | Self::AddedName { .. })
    }
}

impl From<&Correction> for Message {
    fn from(correction: &Correction) -> Self {
        match correction {
            Correction::Withdrawn { stage, serial } => message!("correction-withdrawn", stage, serial),
            Correction::Added { stage, serial } => message!("correction-added", stage, serial),
            Correction::WithdrawnName { stage, name } => {
                message!("correction-withdrawn-name", stage, name = excerpt(name))
            }
            Correction::AddedName { stage, name } => {
                message!("correction-added-name", stage, name = excerpt(name))
            }
            Correction::Prize { stage, from, to } => {
                message!("correction-prize", stage, from = excerpt(from), to = excerpt(to))
            }
        }
    }
}
