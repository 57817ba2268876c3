//! Checks a prize: an amount, a floating one, a share of another, a thing, or a sum of those.

use toml::Value;

use super::schema;
use super::text::{RuleError, RuleText};
use crate::Money;
use crate::lottery::Payment;
use crate::lottery::payment::Share;
use crate::text::excerpt;

/// `others` are the prizes that it may be a share of, by their tiers' ids as the file has them.
pub(super) fn check(
    source: RuleText<'_>,
    written: &schema::Amount,
    key: String,
    others: &[(String, Payment)],
    step: Money,
) -> Result<Payment, RuleError> {
    let fault = |cause| source.fault(written.span(), cause);
    let mut payment = Payment { key, ..Payment::default() };
    let parts = written.get_ref().as_array().map_or(std::slice::from_ref(written.get_ref()), Vec::as_slice);
    source.require(!parts.is_empty(), written.span(), message!("rules-prize-form"))?;
    for part in parts {
        let (floated, had_item) = (payment.floats, payment.item.is_some());
        match part {
            Value::String(word) if word.eq_ignore_ascii_case("floating") && !floated => payment.floats = true,
            Value::String(words) if let Some((percent, tier)) = words.split_once("% of ") => {
                let parts = source.amount(percent.trim(), written.span())?.cents();
                let parts = u32::try_from(parts)
                    .ok()
                    .filter(|&parts| parts <= 1_000_000)
                    .ok_or_else(|| fault(message!("rules-prize-form")))?;
                let tier = tier.trim().trim_start_matches("tier ");
                let of = others
                    .iter()
                    .find(|(id, other)| id == tier && other.share.is_none() && other.item.is_none());
                let (_, of) = of.ok_or_else(|| fault(message!("rules-share-of", tier = excerpt(tier))))?;
                let share = Share { parts, of: Box::new(of.clone()), step };
                match share.amount(&Default::default()) {
                    Some(amount) => payment.fixed += amount,
                    None if floated => return Err(fault(message!("rules-prize-form"))),
                    None => (payment.floats, payment.share) = (true, Some(share)),
                }
            }
            Value::Table(table) if table.len() == 1 && !had_item => {
                let item =
                    table.get("item").and_then(Value::as_str).map(str::trim).filter(|item| !item.is_empty());
                payment.item = Some(excerpt(item.ok_or_else(|| fault(message!("rules-prize-form")))?));
            }
            Value::String(text) if text.starts_with(|c: char| !c.is_alphabetic()) => {
                payment.fixed += source.amount(text, written.span())?
            }
            Value::Integer(_) | Value::Float(_) if !written.get_ref().is_array() => {
                payment.fixed += source.money(written)?
            }
            Value::Integer(units) => payment.fixed += source.amount(&units.to_string(), written.span())?,
            // A float keeps all fifteen digits that an amount may have.
            Value::Float(amount) => payment.fixed += source.amount(&amount.to_string(), written.span())?,
            _ => return Err(fault(message!("rules-prize-form"))),
        }
    }
    source.require(
        payment.floats || payment.item.is_some() || payment.fixed > Money::ZERO,
        written.span(),
        message!("rules-zero-amount"),
    )?;
    Ok(payment)
}
