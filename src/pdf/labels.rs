//! The words on a card. Their digits and Latin letters are always in the built-in font, so that a
//! deck's code looks the same in every language.

use super::fonts::Fonts;
use super::letters::Letters;
use super::line::Line;
use crate::{Language, Message};

pub(super) struct Labels<'f> {
    /// English, where no font has the language that was asked for.
    pub(super) language: Language,
    pub(super) fonts: &'f Fonts,
    pub(super) bold: Letters,
    pub(super) regular: Letters,
}

/// All that may be written in a language, for its fonts to be found.
pub(super) fn all_words(language: Language) -> String {
    let all = [
        message!("pdf-card", serial = ""),
        message!("pdf-game", game = ""),
        message!("pdf-deck", deck = ""),
        message!("pdf-free"),
        message!("pdf-book", book = "", count = ""),
        message!("pdf-caller"),
        message!("pdf-caller-hint"),
    ];
    let pages =
        (0..10).map(|game| message!("pdf-page", game = "", colour = crate::night::page_colour(game).0));
    Vec::from_iter(all.into_iter().chain(pages).map(|label| language.say(&label))).join(" ")
}

impl<'f> Labels<'f> {
    pub(super) fn new(language: Language, fonts: &'f Fonts) -> Self {
        let language =
            if fonts.lacking(&all_words(language)).is_empty() { language } else { Language::English };
        // An installed font is a bold one, and the digits among its words should match.
        let regular = if language == Language::English { 450.0 } else { fonts.weight };
        Self {
            language,
            fonts,
            bold: Letters::new(fonts.main, fonts.weight),
            regular: Letters::new(fonts.main, regular),
        }
    }

    pub(super) fn label(&self, words: &Message, ascii: &Letters) -> Line {
        let (characters, mut line) = (Vec::from_iter(self.language.say(words).chars()), Line::default());
        for text in characters.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(String::from_iter) {
            let runs = if text.is_ascii() { vec![ascii.run(&text)] } else { self.fonts.line(&text).runs };
            runs.into_iter().for_each(|run| line.push(run));
        }
        line
    }
}

#[test]
fn without_a_chinese_font_the_labels_are_english() {
    let fonts = super::fonts::built_in_only(&[&all_words(Language::Chinese)]);
    let labels = Labels::new(Language::Chinese, &fonts);
    let label = labels.label(&message!("pdf-card", serial = 1200_u32), &labels.bold);
    assert_eq!((labels.language, &*label.runs[0].string), (Language::English, "Card 1200"));
}
