//! The words on a card. Their digits and Latin letters are always in the built-in font, so that a
//! deck's code looks the same in every language.

use super::font::{Letters, Text, TitleFont};
use crate::{Language, Message};

/// A few words, as runs of text in one font each. Its width is in ems.
pub(super) struct Label {
    pub(super) runs: Vec<Text>,
    pub(super) width: f32,
}

pub(super) struct Labels {
    /// English, where no font has the language that was asked for.
    pub(super) language: Language,
    /// The characters that the built-in font lacks.
    beyond_ascii: Option<Letters>,
}

impl Labels {
    pub(super) fn new(language: Language, font: &TitleFont) -> Self {
        let all = [
            message!("pdf-card", serial = ""),
            message!("pdf-game", game = ""),
            message!("pdf-deck", deck = ""),
            message!("pdf-free"),
        ];
        let needed =
            String::from_iter(all.map(|label| language.say(&label))).replace(|c: char| c.is_ascii(), "");
        if needed.is_empty() {
            return Self { language, beyond_ascii: None };
        }
        let beyond_ascii = Letters::found(&needed, font);
        Self { language: if beyond_ascii.is_some() { language } else { Language::English }, beyond_ascii }
    }

    pub(super) fn label(&self, words: &Message, ascii: &Letters) -> Label {
        let characters = Vec::from_iter(self.language.say(words).chars());
        let runs = characters.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(|run| {
            let letters = self.beyond_ascii.as_ref().filter(|_| !run[0].is_ascii()).unwrap_or(ascii);
            letters.text(&String::from_iter(run))
        });
        let runs = Vec::from_iter(runs);
        Label { width: runs.iter().map(|run| run.width).sum(), runs }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_chinese_font_the_labels_are_english() {
        let only_latin = TitleFont::BuiltInOr(|takes| assert!(!takes(dejavu::serif::regular(), 0)));
        let labels = Labels::new(Language::Chinese, &only_latin);
        let label =
            labels.label(&message!("pdf-card", serial = 1200_u32), &Letters::new(dejavu::sans::bold()));
        assert_eq!((labels.language, &*label.runs[0].string), (Language::English, "Card 1200"));
    }
}
