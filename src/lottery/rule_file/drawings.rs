//! Checks a version's drawings and its raffle.

use toml::Spanned;

use super::text::{RuleError, RuleText};
use super::tiers::{self, Setting};
use super::{payments, schema};
use crate::Money;
use crate::lottery::drawing::Drawing;
use crate::lottery::rules::tier_table;
use crate::lottery::{Raffle, Rules, Tier};
use crate::text::folded;

const MOST_DRAWINGS: usize = 6;

pub(super) fn check(
    source: RuleText<'_>,
    written: &Spanned<Vec<Spanned<schema::Drawing>>>,
    rules: &Rules,
    step: Money,
) -> Result<Vec<Drawing>, RuleError> {
    let count = written.get_ref().len();
    // The odds of a whole draw are counted exactly, bonus balls and all.
    let outcomes = (rules.outcomes() * if rules.has_bonus() { 100 } else { 1 }).checked_pow(count as u32);
    let count_fits = count != 1 && count <= MOST_DRAWINGS && outcomes.is_some();
    source.require(count_fits, written.span(), message!("rules-drawing-count", most = MOST_DRAWINGS))?;
    let mut drawings: Vec<Drawing> = Vec::new();
    for spanned in written.get_ref() {
        let require = |holds: bool, message| source.require(holds, spanned.span(), message);
        let schema::Drawing { name, option, tiers } = spanned.get_ref();
        let is_new = drawings.iter().all(|earlier| folded(&earlier.name) != folded(name));
        let is_name =
            name.starts_with(char::is_alphabetic) && name.chars().count() < 40 && !name.contains(['+', '=']);
        require(is_new && is_name, message!("rules-drawing-name"))?;
        require(
            !drawings.is_empty() || (option.is_none() && tiers.is_none()),
            message!("rules-first-drawing"),
        )?;
        let option = option
            .as_ref()
            .map(|word| tiers::option_named(source, &rules.options, word, spanned.span()))
            .transpose()?;
        let own_rules = |written| {
            let setting = Setting { pools: &rules.pools, options: &rules.options, step, drawing: Some(name) };
            let tiers = tiers::check(source, written, &setting)?;
            let tier_by_match = tier_table(&rules.pools, &tiers);
            Ok(Box::new(Rules { tiers, tier_by_match, line_multipliers: Vec::new(), ..rules.clone() }))
        };
        let own_rules = tiers.as_ref().map(own_rules).transpose()?;
        drawings.push(Drawing { name: name.clone(), option: option.map(|option| option.slot), own_rules });
    }
    Ok(drawings)
}

pub(super) fn check_raffle(
    source: RuleText<'_>,
    written: &Spanned<schema::Raffle>,
) -> Result<Option<Raffle>, RuleError> {
    let is_form = |form: &str| {
        (6..=20).contains(&form.len())
            && (form.contains('A') || form.matches('9').count() >= 10)
            && form.contains("999")
            && form.bytes().all(|kind| b"A9-".contains(&kind))
    };
    let (name, form, prize) = match written.get_ref() {
        schema::Raffle { name: None, code: None, prize: None } => return Ok(None),
        schema::Raffle { name: Some(name), code: Some(form), prize: Some(prize) }
            if is_form(form) && !folded(name).is_empty() =>
        {
            (name, form, prize)
        }
        _ => return Err(source.fault(written.span(), message!("rules-raffle"))),
    };
    let prize = payments::check(source, prize, "raffle".into(), &[], Money::from_cents(1))?;
    Ok(Some(Raffle {
        name: name.clone(),
        form: form.clone(),
        tier: Tier::new(prize, name.clone(), Vec::new()),
    }))
}
