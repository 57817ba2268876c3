//! Checks a version's options and multipliers.

use std::collections::BTreeMap;

use toml::Spanned;

use super::schema::{self, Version};
use super::text::{RuleError, RuleText};
use crate::lottery::option::MOST_OPTIONS;
use crate::lottery::{LineOption, Pool, Rules};
use crate::text::{folded, whole_number};

pub(super) const MOST_MULTIPLIER: u32 = 1000;

/// The options of the last of `history`. One keeps its slot through the versions by its mark, and
/// `add_on` always has the first.
pub(super) fn check(
    source: RuleText<'_>,
    history: &[Spanned<Version>],
    earlier: &[Rules],
    pools: &[Pool],
) -> Result<Vec<LineOption>, RuleError> {
    let mut versions = history.iter().rev().map(Spanned::get_ref);
    let (written, is_add_on) = match versions.find(|own| own.add_on.is_some() || own.options.is_some()) {
        Some(Version { add_on: Some(add_on), options: None, .. }) => (std::slice::from_ref(add_on), true),
        Some(Version { add_on: Some(add_on), .. }) => {
            return Err(source.fault(add_on.span(), message!("rules-add-on-and-options")));
        }
        Some(Version { options: Some(options), .. }) => (&options.get_ref()[..], false),
        _ => return Ok(Vec::new()),
    };
    let mut options: Vec<LineOption> = Vec::new();
    for spanned in written {
        let require = |holds: bool, message| source.require(holds, spanned.span(), message);
        let schema::LineOption { name, mark, labels, price, multipliers, cases, highest_until_jackpot } =
            spanned.get_ref();
        require(
            !mark.is_empty() && mark.chars().all(char::is_alphabetic) && folded(mark) != "x",
            message!("rules-add-on-mark"),
        )?;
        let is_in_range = |list: &Vec<u32>| {
            !list.is_empty() && list.iter().all(|each| (1..=MOST_MULTIPLIER).contains(each))
        };
        require(
            multipliers.as_ref().map_or(!is_add_on, is_in_range),
            message!("rules-add-on-multipliers", most = MOST_MULTIPLIER),
        )?;
        require(
            multipliers.is_none() || options.iter().all(|other| other.multipliers.is_empty()),
            message!("rules-two-multipliers"),
        )?;
        if let Some(cases) = cases.as_ref().map(Spanned::get_ref) {
            let is_one_each = multipliers.as_ref().is_some_and(|all| all.len() == cases.len());
            require(is_one_each && is_in_range(cases), message!("rules-cases", most = MOST_MULTIPLIER))?;
        }
        let known = || earlier.iter().flat_map(|rules| &rules.options).chain(&options);
        let own = known().find(|other| folded(&other.mark) == folded(mark)).map(|other| other.slot);
        let slot =
            if is_add_on { 0 } else { own.unwrap_or(known().map(|other| other.slot + 1).max().unwrap_or(0)) };
        require(usize::from(slot) < MOST_OPTIONS, message!("rules-option-count", most = MOST_OPTIONS))?;
        let option = LineOption {
            slot,
            name: name.clone(),
            mark: mark.clone(),
            labels: labels.clone(),
            price: source.money(price)?,
            multipliers: multipliers.clone().unwrap_or_default(),
            cases: cases.clone().map(Spanned::into_inner).unwrap_or_default(),
            highest_until_jackpot: highest_until_jackpot
                .as_ref()
                .map(|most| source.money(most))
                .transpose()?,
            names_line_multiplier: false,
        };
        let is_free = |word: String| {
            !word.is_empty()
                && !options.iter().any(|other| other.answers_to(&word))
                && !pools.iter().any(|pool| pool.answers_to(&word))
        };
        require(is_add_on || option.words().map(folded).all(is_free), message!("rules-option-name"))?;
        options.push(option);
    }
    Ok(options)
}

/// Tells each version of the others' options, so that a ticket of any time can be read.
pub(super) fn share_out(versions: &mut [Rules]) {
    let last_printed = versions.iter().rposition(|rules| !rules.line_multipliers.is_empty());
    for option in versions[..last_printed.unwrap_or(0)].iter_mut().flat_map(|rules| &mut rules.options) {
        option.names_line_multiplier = !option.multipliers.is_empty();
    }
    let all = Vec::from_iter(versions.iter().rev().flat_map(|rules| rules.options.clone()));
    for (index, option) in (0..versions.len()).flat_map(|index| all.iter().map(move |option| (index, option)))
    {
        if versions[index].option(option.slot).is_none() {
            versions[index].other_options.push(option.clone());
        }
    }
}

pub(super) fn check_shares(
    source: RuleText<'_>,
    written: &Spanned<BTreeMap<String, u32>>,
) -> Result<Vec<(u32, u32)>, RuleError> {
    let fits = |number: &u32| (1..=MOST_MULTIPLIER).contains(number);
    let pairs = written.get_ref().iter().map(|(multiplier, cases)| {
        Some((whole_number(multiplier).filter(fits)?, Some(*cases).filter(fits)?))
    });
    let mut shares: Vec<(u32, u32)> = pairs.collect::<Option<_>>().ok_or_else(|| {
        let message = message!("rules-line-multipliers", most = MOST_MULTIPLIER);
        source.fault(written.span(), message)
    })?;
    shares.sort_unstable();
    Ok(shares)
}
