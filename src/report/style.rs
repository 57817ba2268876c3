//! How a report is to look: its format, its language and its colour.

use anstyle::AnsiColor;

use crate::Language;
use crate::balls::BallSet;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) format: Format,
    pub(crate) language: Language,
    pub(crate) paint: Paint,
    /// Adds to a note how its reader can act on it.
    pub(crate) with_advice: fn(crate::Message) -> crate::Message,
    /// The lines of the report's inputs that weren't read.
    pub(crate) unread: fn() -> Vec<crate::Unread>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
    Csv,
}

/// Adds colour where it is wanted. Colour only ever repeats what the text says.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint {
    pub(crate) is_on: bool,
}

impl Paint {
    pub(crate) const NONE: Self = Self { is_on: false };

    pub(crate) fn good(self, text: &str) -> String {
        self.styled(AnsiColor::Green.on_default().bold(), text)
    }

    /// Colours everything in square brackets, once the text is laid out.
    pub(crate) fn hits(self, text: &str) -> String {
        let paint_piece = |piece: &str| match piece.rfind('[') {
            Some(start) if piece.ends_with(']') => {
                format!("{}{}", &piece[..start], self.good(&piece[start..]))
            }
            _ => piece.to_owned(),
        };
        text.split_inclusive(']').map(paint_piece).collect()
    }

    pub(crate) fn bold(self, text: &str) -> String {
        self.styled(anstyle::Style::new().bold(), text)
    }

    fn styled(self, style: anstyle::Style, text: &str) -> String {
        if self.is_on { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// Balls in rising order, with the hits in brackets so that they show without colour too.
pub(crate) fn marked(balls: BallSet, hits: BallSet) -> String {
    let mut text = String::new();
    crate::lottery::notation::write_balls(balls, hits, None, &mut text);
    text
}
