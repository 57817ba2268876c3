//! What the screens call a pattern.

use serde_json::{Value, json};

use crate::bingo::Pattern;
use crate::night::Drawing;
use crate::text::capitalised;

/// A built-in name becomes words, and the host's own stays as it was typed.
pub(super) fn title(pattern: &Pattern) -> String {
    let (variant, name) = (pattern.variant(), pattern.name());
    if name == "coverall" && variant.layout().says_full_house {
        return message!("page-full-house").to_string();
    }
    if !Pattern::built_in_names(variant).any(|known| known == name) {
        return name.to_owned();
    }
    let word = |word: &str| if word.len() == 1 { word.to_uppercase() } else { word.to_owned() };
    capitalised(&Vec::from_iter(name.split('-').map(word)).join(" "))
}

/// Its name, its title and its shapes.
pub(super) fn pattern_json(pattern: &Pattern) -> Value {
    let mut drawing = json!(Drawing::of(pattern));
    drawing["title"] = title(pattern).into();
    drawing
}
