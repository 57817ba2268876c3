//! Reads a rule file: TOML becomes unchecked `schema` values, and those become a `Lottery`.

mod drawings;
mod notices;
mod options;
mod payments;
mod schema;
mod tiers;
mod version;

use std::ops::Range;

use toml::Spanned;

use super::{Issue, Lottery, Numbering, Rules, Tier};
use crate::message::KeptMessage;
use crate::text::{folded, is_address};
use crate::{Date, Message, Money};

/// The newest format, which has every key of the one before.
const FORMAT: u32 = 2;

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
        self.amount(written, value.span())
    }

    fn amount(self, written: &str, span: Range<usize>) -> Result<Money, RuleError> {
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
    fn draw(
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

pub(super) fn read(text: &str) -> Result<Lottery, RuleError> {
    let source = Source(text.strip_prefix('\u{feff}').unwrap_or(text));
    let format = check_header(source, source.parse()?)?;
    let file: schema::File = source.parse()?;
    if let Some((key, span)) = file.key_of_format_2().filter(|_| format == 1) {
        return Err(source.fault(span, message!("rules-needs-format", key, format = FORMAT)));
    }
    let currency = file.currency.get_ref().trim().to_uppercase();
    let is_code = currency.len() == 3 && currency.bytes().all(|byte| byte.is_ascii_uppercase());
    source.require(is_code, file.currency.span(), message!("rules-currency"))?;
    source.require(!file.version.is_empty(), 0..0, message!("rules-no-version"))?;

    if let Some(address) = &file.results {
        let is_plain =
            address.get_ref().len() <= 2000 && address.get_ref().bytes().all(|byte| byte.is_ascii_graphic());
        source.require(
            is_address(address.get_ref()) && is_plain,
            address.span(),
            message!("rules-results-address"),
        )?;
    }
    let mut versions = Vec::new();
    for count in 1..=file.version.len() {
        versions.push(version::check(source, &file.version[..count], &versions, file.issues)?);
    }
    options::share_out(&mut versions);
    let mut tier_ids = Vec::new();
    give_slots(&mut tier_ids, versions.iter_mut().rev().flat_map(|rules| &mut rules.tiers));
    let main_tiers = tier_ids.len();
    for Rules { drawings, raffle, .. } in versions.iter_mut().rev() {
        let own =
            drawings.iter_mut().flat_map(|drawing| &mut drawing.own_rules).flat_map(|rules| &mut rules.tiers);
        give_slots(&mut tier_ids, own.chain(raffle.iter_mut().map(|raffle| &mut raffle.tier)));
    }
    Ok(Lottery {
        notices: notices::check(source, &file.notice, file.issues)?,
        main_tiers,
        results_address: file.results.map(Spanned::into_inner),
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

fn give_slots<'t>(ids: &mut Vec<String>, tiers: impl Iterator<Item = &'t mut Tier>) {
    for tier in tiers {
        tier.slot = ids.iter().position(|id| *id == tier.id).unwrap_or_else(|| {
            ids.push(tier.id.clone());
            ids.len() - 1
        });
    }
}

/// Gives the format. Other kinds of game will have other keys, so the kind is checked before those are.
fn check_header(
    source: Source<'_>,
    schema::Header { format, kind }: schema::Header,
) -> Result<i64, RuleError> {
    let format = format.ok_or_else(|| source.fault(0..0, message!("rules-no-format", format = FORMAT)))?;
    let message = message!("rules-other-format", format = FORMAT, found = format.get_ref().to_string());
    source.require((1..=i64::from(FORMAT)).contains(format.get_ref()), format.span(), message)?;
    if let Some(kind) = kind.filter(|kind| kind.get_ref() != "lotto") {
        return Err(source
            .fault(kind.span(), message!("rules-other-kind", kind = crate::text::excerpt(kind.get_ref()))));
    }
    Ok(format.into_inner())
}
