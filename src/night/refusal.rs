//! Why an action wasn't taken.

use crate::Message;

/// Why an action wasn't taken. It changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The request could never be right.
    Invalid(Message),
    /// It doesn't fit the state of the night.
    NotNow(Message),
    /// It isn't this player's to ask.
    NotAllowed(Message),
}

impl Refusal {
    pub(crate) fn into_message(self) -> Message {
        let (Self::Invalid(message) | Self::NotNow(message) | Self::NotAllowed(message)) = self;
        message
    }
}

/// One line of somebody's text, with its spaces tidied.
pub(super) fn one_line(what: Message, text: &str, longest: usize) -> Result<String, Refusal> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if line.chars().count() > longest || line.contains(is_hidden) {
        return Err(Refusal::Invalid(message!("night-bad-text", what, longest)));
    }
    Ok(line)
}

pub(super) fn prize_line(text: &str) -> Result<String, Refusal> {
    one_line(message!("field-prize"), text, 80)
}
