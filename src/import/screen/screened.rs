//! Some words, once they have been through the screen.

use std::ops::Range;

use super::mention::{Found, Mention};
use crate::Message;
use crate::import::cell::STRUCK;
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::text::excerpt;

pub(crate) struct Screened<'a> {
    pub(super) lottery: Option<&'a Lottery>,
    /// The words, made `plain`.
    pub(crate) text: String,
    /// The same in lower case, with spaces in place of all that was recognised.
    pub(crate) rest: String,
    /// In the order of the text.
    pub(crate) found: Vec<Found>,
}

impl Screened<'_> {
    pub(super) fn take(&mut self, span: Range<usize>, mention: Option<Mention>) {
        self.rest.replace_range(span.clone(), &" ".repeat(span.len()));
        self.found.extend(mention.map(|mention| Found { mention, span }));
    }

    pub(crate) fn words(&self, found: &Found) -> &str {
        self.text[found.span.clone()].trim()
    }

    pub(crate) fn has(&self, wanted: impl Fn(Mention) -> bool) -> bool {
        self.found.iter().any(|found| wanted(found.mention))
    }

    /// The drawing of the game that a mention names.
    pub(crate) fn drawing(&self, found: &Found) -> Option<usize> {
        match found.mention {
            Mention::Drawing(index) => Some(index),
            Mention::Option(slot, _) => self
                .lottery?
                .rules_with_drawings()
                .drawings
                .iter()
                .position(|drawing| drawing.option == Some(slot)),
            _ => None,
        }
    }

    /// Whether numbers that go with it aren't those of a draw's first drawing.
    pub(crate) fn is_other_drawing(&self, found: &Found) -> bool {
        found.mention == Mention::OtherOption || self.drawing(found).is_some_and(|index| index > 0)
    }

    /// Refuses the first mention that `matters` to the reader, by name.
    pub(crate) fn refuse_any(&self, matters: impl Fn(Mention) -> bool) -> Result<(), Message> {
        self.found
            .iter()
            .find(|found| matters(found.mention))
            .map_or(Ok(()), |found| Err(self.complaint(found)))
    }

    /// Why a mention can't be passed over.
    pub(crate) fn complaint(&self, found: &Found) -> Message {
        let text = excerpt(self.words(found));
        let game = Arg::name(self.lottery.map_or("bingo", Lottery::name));
        match found.mention {
            Mention::OtherGame => message!("screen-other-game", text, game),
            Mention::OtherCurrency => {
                message!("screen-other-currency", text, currency = self.lottery.map_or("", Lottery::currency))
            }
            Mention::OtherOption => message!("screen-other-option", text, game),
            Mention::Unsettled | Mention::Paid => message!("screen-unsettled", text),
            Mention::Broken if text == STRUCK => message!("cell-struck"),
            Mention::Broken if text.starts_with('=') => message!("uncalculated"),
            Mention::Broken => message!("cell-error", text),
            Mention::Run | Mention::Option(..) | Mention::Drawing(_) | Mention::Multiplier => {
                message!("stray-option", text = excerpt(&self.text))
            }
            Mention::Date(_)
            | Mention::Issue { .. }
            | Mention::Clue(..)
            | Mention::OwnGame
            | Mention::Amount => message!("screen-unclear-draw", text),
        }
    }
}
