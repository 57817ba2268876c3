//! Reads a rule file: TOML becomes unchecked `schema` values, and those become a `Lottery`.

mod drawings;
mod holidays;
mod notices;
mod options;
mod payments;
mod schema;
mod text;
mod tiers;
mod version;

use toml::Spanned;

use super::{Lottery, Rules, Tier};
use crate::text::{folded, is_address};
pub use text::RuleError;
use text::RuleText;

/// The newest format, which has every key of the one before.
const FORMAT: u32 = 3;

pub(super) fn read(text: &str) -> Result<Lottery, RuleError> {
    let source = RuleText(text.strip_prefix('\u{feff}').unwrap_or(text));
    let format = check_header(source, source.parse()?)?;
    let file: schema::File = source.parse()?;
    if let Some(((key, span), format)) = file.key_newer_than(format) {
        return Err(source.fault(span, message!("rules-needs-format", key, format)));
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
        notices: notices::check(source, &file.notice, file.issues, &tier_ids)?,
        closed: holidays::check(source, &file.closed)?,
        sold_in: file.sold_in.map(Spanned::into_inner),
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
    source: RuleText<'_>,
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
