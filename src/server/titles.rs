//! What the screens call a night and a pattern.

use serde_json::{Value, json};

use crate::Language;
use crate::bingo::Pattern;
use crate::night::{Drawing, Night, Settings};
use crate::text::capitalised;

/// A night has a title in every language until the host gives it one.
pub(super) fn night_title(night: &Night, language: Language) -> String {
    let (settings, has_games) = (&night.settings, night.programme.len() + night.games.len() > 0);
    let is_given = settings.title != Settings::default().title;
    if is_given {
        settings.title.clone()
    } else if has_games || night.raffles.is_empty() {
        say!(language, "page-usual-title")
    } else {
        say!(language, "raffle-untitled")
    }
}

/// A built-in name becomes words, and the host's own stays as it was typed.
pub(super) fn title(pattern: &Pattern, language: Language) -> String {
    let (variant, name) = (pattern.variant(), pattern.name());
    if name == "coverall" && variant.layout().says_full_house {
        return say!(language, "page-full-house");
    }
    if !Pattern::built_in_names(variant).any(|known| known == name) {
        return name.to_owned();
    }
    let word = |word: &str| if word.len() == 1 { word.to_uppercase() } else { word.to_owned() };
    capitalised(&Vec::from_iter(language.pattern(name).split('-').map(word)).join(" "))
}

/// Its name, its title and its shapes. Only the title is translated, since the host sends the rest back.
pub(super) fn pattern_json(pattern: &Pattern, language: Language) -> Value {
    let mut drawing = json!(Drawing::of(pattern));
    drawing["title"] = title(pattern, language).into();
    drawing
}
