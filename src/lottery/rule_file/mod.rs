//! Reads a rule file: TOML becomes unchecked `schema` values, and those become a `Lottery`.

mod schema;
mod tiers;
mod version;

use std::ops::Range;

use toml::Spanned;

use super::Lottery;
use crate::message::KeptMessage;
use crate::text::folded;
use crate::{Message, Money};

const FORMAT: u32 = 1;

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
struct Source<'a>(&'a str);

impl Source<'_> {
    fn fault(self, span: Range<usize>, cause: Message) -> RuleError {
        let line = 1 + self.0.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        RuleError { line, cause: cause.into() }
    }

    fn require(self, holds: bool, span: Range<usize>, cause: Message) -> Result<(), RuleError> {
        if holds { Ok(()) } else { Err(self.fault(span, cause)) }
    }

    fn parse<T: serde::de::DeserializeOwned>(self) -> Result<T, RuleError> {
        toml::from_str(self.0).map_err(|error| {
            let cause = error.message().replace("field", "key");
            self.fault(error.span().unwrap_or_default(), message!("rules-toml", cause))
        })
    }

    /// Takes the digits as they are written, so that `2.50` never passes through a float.
    fn money(self, value: &schema::Amount) -> Result<Money, RuleError> {
        let written = value.get_ref().as_str().unwrap_or(&self.0[value.span()]);
        match written.replace('_', "").parse() {
            Ok(Money::ZERO) => Err(self.fault(value.span(), message!("rules-zero-amount"))),
            Ok(amount) => Ok(amount),
            Err(error) => Err(self.fault(
                value.span(),
                message!(
                    "rules-bad-amount",
                    text = crate::text::excerpt(written),
                    error = Message::from(error)
                ),
            )),
        }
    }
}

pub(super) fn read(text: &str) -> Result<Lottery, RuleError> {
    let source = Source(text.strip_prefix('\u{feff}').unwrap_or(text));
    check_format(source, source.parse::<schema::Header>()?.format)?;
    let file: schema::File = source.parse()?;
    let currency = file.currency.get_ref().trim().to_uppercase();
    let is_code = currency.len() == 3 && currency.bytes().all(|byte| byte.is_ascii_uppercase());
    source.require(is_code, file.currency.span(), message!("rules-currency"))?;
    source.require(!file.version.is_empty(), 0..0, message!("rules-no-version"))?;

    let mut versions = Vec::new();
    for count in 1..=file.version.len() {
        versions.push(version::check(source, &file.version[..count], versions.last(), file.issues)?);
    }
    let mut tier_ids: Vec<String> = Vec::new();
    for tier in versions.iter_mut().rev().flat_map(|rules| &mut rules.tiers) {
        tier.slot = tier_ids.iter().position(|id| *id == tier.id).unwrap_or_else(|| {
            tier_ids.push(tier.id.clone());
            tier_ids.len() - 1
        });
    }
    Ok(Lottery {
        id: file.id.unwrap_or_else(|| folded(&file.name)),
        name: file.name,
        currency,
        numbering: file.issues,
        date_order: file.date_order,
        versions,
        tier_ids,
        source: source.0.to_owned(),
    })
}

fn check_format(source: Source<'_>, format: Option<Spanned<i64>>) -> Result<(), RuleError> {
    let format = format.ok_or_else(|| source.fault(0..0, message!("rules-no-format", format = FORMAT)))?;
    let message = message!("rules-other-format", format = FORMAT, found = format.get_ref().to_string());
    source.require(*format.get_ref() == i64::from(FORMAT), format.span(), message)
}
