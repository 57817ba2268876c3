//! What the user has chosen of how cards look. A deck's record holds this form.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::colour::Colour;
use super::theme::Theme;
use crate::Message;
use crate::bingo::Variant;
use crate::text::{excerpt, harmless};

const LONGEST_TEXT: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Design {
    pub(crate) theme: Theme,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub(crate) colour: Option<Colour>,
    /// The id of a picture, and that picture.
    pub(crate) logo: Option<String>,
    #[serde(skip)]
    pub(crate) logo_jpeg: Option<Arc<Vec<u8>>>,
    /// One over each column, or nothing for the game's own.
    pub(crate) letters: String,
    /// What the free square says, or nothing for the usual word.
    pub(crate) free_text: String,
    /// There are pages with a card for each call, to cut out.
    pub(crate) calling_cards: bool,
}

impl Design {
    fn own_letters(&self) -> Vec<&str> {
        self.letters.graphemes(true).filter(|letter| !letter.trim().is_empty()).collect()
    }

    /// The user's own, if there are as many as these cards have columns.
    pub(super) fn letters_for(&self, variant: Variant) -> Vec<String> {
        match self.own_letters() {
            own if own.len() == variant.columns() => own.into_iter().map(String::from).collect(),
            _ => variant.layout().letters.iter().map(char::to_string).collect(),
        }
    }

    /// Refuses what no card could show.
    pub(crate) fn check(&self) -> Result<(), Message> {
        let is_bad = |text: &String| text.chars().count() > LONGEST_TEXT || harmless(text) != *text;
        if [&self.letters, &self.free_text].into_iter().any(is_bad) {
            refuse!("design-bad-text", most = LONGEST_TEXT);
        }
        Ok(())
    }

    /// Says so if these cards have another number of columns than there are letters.
    pub(crate) fn unfit_for(&self, variant: Variant) -> Option<Message> {
        let (count, columns) = (self.own_letters().len(), variant.columns());
        (count > 0 && count != columns)
            .then(|| message!("design-letter-count", text = excerpt(&self.letters), columns))
    }
}
