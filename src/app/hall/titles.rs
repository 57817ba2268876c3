//! What the screens call a night and a pattern.

use serde::Serialize;

use crate::Language;
use crate::bingo::Pattern;
use crate::night::{Drawing, Night, Settings};
use crate::report::patterns::title;

/// A night has a title in every language until the host gives it one.
pub(super) fn night_title(night: &Night, language: Language) -> String {
    let settings = &night.settings;
    let is_given = settings.title != Settings::default().title;
    if is_given {
        settings.title.clone()
    } else if night.has_bingo() {
        say!(language, "page-usual-title")
    } else {
        say!(language, "raffle-untitled")
    }
}

/// Only the title is translated, since the host sends the rest back.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PatternView {
    #[serde(flatten)]
    drawing: Drawing,
    title: String,
}

impl PatternView {
    pub(super) fn of(pattern: &Pattern, language: Language) -> Self {
        Self { drawing: Drawing::of(pattern), title: title(pattern, language) }
    }
}
