//! How the library's messages and errors print: in English.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Language::English;
use crate::bingo::{CallError, CardError, DeckError, PatternError, UnknownVariant};
use crate::lottery::{BetError, InstantError, RuleError};
use crate::message::KeptMessage;
use crate::{DateError, Fault, Message, MoneyError};

macro_rules! errors {
    ($($error:ty),*) => {$(
        impl Display for $error {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Message::from(Clone::clone(self)).fmt(f)
            }
        }

        impl Error for $error {}
    )*};
}

errors!(BetError, CallError, CardError, DateError, DeckError, InstantError, MoneyError);
errors!(PatternError, RuleError, UnknownVariant);

impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&English.say(self))
    }
}

impl Error for Message {}

/// As `{"code": …, "text": …}`, with the text in English.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Message", 2)?;
        fields.serialize_field("code", self.code())?;
        fields.serialize_field("text", &English.say(self))?;
        fields.end()
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&English.explain(self))
    }
}

impl Error for Fault {}

fn lend(kept: &KeptMessage) -> &str {
    kept.english.get_or_init(|| English.say(&kept.message))
}

impl RuleError {
    /// The fault, without its line.
    pub fn message(&self) -> &str {
        lend(&self.cause)
    }
}

impl PatternError {
    /// The fault, without its line.
    pub fn message(&self) -> &str {
        lend(&self.cause)
    }
}
