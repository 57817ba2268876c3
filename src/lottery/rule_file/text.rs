//! The text of a rule file, and the faults that point into it.

use std::ops::Range;

use toml::Spanned;

use super::schema;
use crate::lottery::{Issue, Numbering};
use crate::message::KeptMessage;
use crate::{Date, Message, Money};

/// What is wrong with a rule file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    line: usize,
    pub(crate) cause: KeptMessage,
}

impl RuleError {
    /// The line of the fault, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl From<RuleError> for Message {
    fn from(error: RuleError) -> Self {
        message!("on-line", line = error.line, cause = error.cause.message)
    }
}

/// The text of the file, which turns spans into lines and exact amounts.
#[derive(Clone, Copy)]
pub(super) struct RuleText<'a>(pub(super) &'a str);

impl RuleText<'_> {
    pub(super) fn fault(self, span: Range<usize>, cause: Message) -> RuleError {
        let line = 1 + self.0.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        RuleError { line, cause: cause.into() }
    }

    pub(super) fn require(self, holds: bool, span: Range<usize>, cause: Message) -> Result<(), RuleError> {
        if holds { Ok(()) } else { Err(self.fault(span, cause)) }
    }

    pub(super) fn parse<T: serde::de::DeserializeOwned>(self) -> Result<T, RuleError> {
        toml::from_str(self.0).map_err(|error| {
            let cause = error.message().replace("field", "key");
            self.fault(error.span().unwrap_or_default(), message!("rules-toml", cause))
        })
    }

    /// Takes the digits as they are written, so that `2.50` never passes through a float.
    pub(super) fn money(self, value: &schema::Amount) -> Result<Money, RuleError> {
        let written = value.get_ref().as_str().unwrap_or(&self.0[value.span()]);
        self.amount(written, value.span())
    }

    pub(super) fn amount(self, written: &str, span: Range<usize>) -> Result<Money, RuleError> {
        match written.replace('_', "").parse() {
            Ok(Money::ZERO) => Err(self.fault(span, message!("rules-zero-amount"))),
            Ok(amount) => Ok(amount),
            Err(error) => Err(self.fault(
                span,
                message!(
                    "rules-bad-amount",
                    text = crate::text::excerpt(written),
                    error = Message::from(error)
                ),
            )),
        }
    }

    /// A draw as the keys for its issue and its date name it.
    pub(super) fn draw(
        self,
        issue: Option<&Spanned<u32>>,
        date: Option<&Spanned<toml::Value>>,
        numbering: Numbering,
    ) -> Result<(Option<Issue>, Option<Date>), RuleError> {
        let issue = issue.map(|number| {
            let issue = numbering.parse(&number.get_ref().to_string());
            issue.ok_or_else(|| self.fault(number.span(), message!("rules-from-issue")))
        });
        let date = date.map(|value| {
            let text = value.get_ref().as_str().unwrap_or(&self.0[value.span()]);
            text.parse::<Date>().map_err(|_| self.fault(value.span(), message!("rules-from-date")))
        });
        Ok((issue.transpose()?, date.transpose()?))
    }
}
