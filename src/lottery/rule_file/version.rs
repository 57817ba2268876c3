//! Checks one version of the rules.

use std::collections::BTreeMap;

use toml::Spanned;

use super::schema::{self, SpecialPeriod, Version};
use super::{RuleError, Source, tiers};
use crate::binomial::choose;
use crate::lottery::issue::Numbering;
use crate::lottery::pool::Drums;
use crate::lottery::rules::{AddOn, MOST_POOLS, WEEKDAYS, tier_table};
use crate::lottery::{Issue, Pool, Rules};
use crate::text::{folded, whole_number};
use crate::{Date, Message};

const MOST_VERSIONS: usize = 100;
const MOST_PICK: u32 = 20;
const MOST_OUTCOMES: u128 = 1_000_000_000_000;
const MOST_MULTIPLIER: u32 = 1000;

/// Checks the last of `history`, which takes from the earlier ones whatever it doesn't restate.
pub(super) fn check(
    source: Source<'_>,
    history: &[Spanned<Version>],
    previous: Option<&Rules>,
    numbering: Numbering,
) -> Result<Rules, RuleError> {
    let own = &history[history.len() - 1];
    source.require(
        history.len() <= MOST_VERSIONS,
        own.span(),
        message!("rules-version-count", most = MOST_VERSIONS),
    )?;
    let missing = |key: &str| source.fault(own.span(), message!("rules-missing-key", key));
    macro_rules! latest {
        ($key:ident) => {
            history.iter().rev().find_map(|version| version.get_ref().$key.as_ref())
        };
    }

    let (from_issue, from_date) = check_start(source, own, previous, numbering)?;
    let pools = check_pools(source, latest!(pools).ok_or_else(|| missing("pools"))?)?;
    let add_on = latest!(add_on).map(|add_on| check_add_on(source, add_on)).transpose()?;
    let line_multipliers =
        latest!(line_multipliers).map(|shares| check_shares(source, shares)).transpose()?;
    let line_multipliers = line_multipliers.unwrap_or_default();
    let has_both = add_on.is_some() && !line_multipliers.is_empty();
    source.require(!has_both, own.span(), message!("rules-two-multipliers"))?;

    let mut tiers =
        tiers::check(source, latest!(tiers).ok_or_else(|| missing("tiers"))?, &pools, add_on.is_some())?;
    for (id, ceiling) in latest!(ceilings).into_iter().flatten() {
        let tier = tiers.iter_mut().find(|tier| tier.id == *id && tier.fixed_prize.is_none());
        let tier = tier.ok_or_else(|| source.fault(ceiling.span(), message!("rules-ceiling-tier", id)))?;
        tier.ceiling = Some(source.money(ceiling)?);
    }
    if let Some(most) = latest!(max_stake) {
        let message = message!("rules-max-stake", most = MOST_MULTIPLIER);
        source.require((1..=MOST_MULTIPLIER).contains(most.get_ref()), most.span(), message)?;
    }
    Ok(Rules {
        from_issue,
        from_date,
        price: source.money(latest!(price).ok_or_else(|| missing("price"))?)?,
        tier_by_match: tier_table(&pools, &tiers),
        drums: Drums::of(&pools),
        vocabulary: std::sync::OnceLock::new(),
        pools,
        tiers,
        draw_days: latest!(draw_days)
            .into_iter()
            .flatten()
            .map(|day| weekday(source, day))
            .collect::<Result<_, _>>()?,
        add_on,
        line_multipliers,
        special_period: match latest!(special_period) {
            Some(SpecialPeriod::On) => Some(true),
            Some(SpecialPeriod::Off) => Some(false),
            Some(SpecialPeriod::Unknown) | None => None,
        },
        most_stake: latest!(max_stake).map_or(99, |most| *most.get_ref()),
        ticket_limit: latest!(ticket_limit).map(|limit| source.money(limit)).transpose()?,
    })
}

fn check_start(
    source: Source<'_>,
    version: &Spanned<Version>,
    previous: Option<&Rules>,
    numbering: Numbering,
) -> Result<(Option<Issue>, Option<Date>), RuleError> {
    let Version { from_issue, from_date, .. } = version.get_ref();
    let issue = from_issue.as_ref().map(|number| {
        let issue = numbering.parse(&number.get_ref().to_string());
        issue.ok_or_else(|| source.fault(number.span(), message!("rules-from-issue")))
    });
    let date = from_date.as_ref().map(|value| {
        let text = value.get_ref().as_str().unwrap_or(&source.0[value.span()]);
        text.parse::<Date>().map_err(|_| source.fault(value.span(), message!("rules-from-date")))
    });
    let (issue, date) = (issue.transpose()?, date.transpose()?);
    if let Some(previous) = previous {
        let has_start = issue.is_some() || date.is_some();
        source.require(has_start, version.span(), message!("rules-no-start"))?;
        let is_later = issue.is_none_or(|issue| previous.from_issue < Some(issue))
            && date.is_none_or(|date| previous.from_date < Some(date));
        source.require(is_later, version.span(), message!("rules-out-of-order"))?;
    }
    Ok((issue, date))
}

fn weekday(source: Source<'_>, day: &Spanned<String>) -> Result<u8, RuleError> {
    let name = folded(day.get_ref());
    let found = WEEKDAYS.iter().position(|full| name.len() >= 3 && full.to_lowercase().starts_with(&name));
    found.map(|index| index as u8).ok_or_else(|| source.fault(day.span(), message!("rules-draw-day")))
}

fn check_pools(
    source: Source<'_>,
    written: &Spanned<Vec<Spanned<schema::Pool>>>,
) -> Result<Vec<Pool>, RuleError> {
    let count_fits = (1..=MOST_POOLS).contains(&written.get_ref().len());
    source.require(count_fits, written.span(), message!("rules-pool-count", most = MOST_POOLS))?;
    let mut pools: Vec<Pool> = Vec::new();
    let mut outcomes = 1;
    for spanned in written.get_ref() {
        let require = |holds: bool, message: Message| source.require(holds, spanned.span(), message);
        let schema::Pool { name, labels, lowest, highest, pick, bonus } = spanned.get_ref();
        let lowest = lowest.unwrap_or(1);
        require(lowest <= *highest && *highest <= 99, message!("rules-pool-range"))?;
        require((1..=MOST_PICK).contains(pick), message!("rules-pool-pick", most = MOST_PICK))?;
        require(pick + u32::from(*bonus) <= highest - lowest + 1, message!("rules-pool-small"))?;
        require(!bonus || pools.is_empty(), message!("rules-pool-bonus"))?;
        let labels = Pool::labels_from(name, labels);
        require(labels.iter().all(|label| !label.is_empty()), message!("rules-pool-name"))?;
        let is_distinct = !pools.iter().any(|earlier| labels.iter().any(|label| earlier.answers_to(label)));
        require(is_distinct, message!("rules-pool-twice"))?;
        let (lowest, highest, pick) = (lowest as u8, *highest as u8, *pick as u8);
        let pool = Pool { name: name.clone(), labels, lowest, highest, pick, has_bonus: *bonus };
        outcomes *= choose(pool.size(), pool.pick);
        require(outcomes <= MOST_OUTCOMES, message!("rules-outcomes"))?;
        pools.push(pool);
    }
    let matches: usize = pools.iter().map(|pool| usize::from(pool.pick) + 1).product();
    source.require(matches <= 10_000, written.span(), message!("rules-matches"))?;
    Ok(pools)
}

fn check_add_on(source: Source<'_>, written: &Spanned<schema::AddOn>) -> Result<AddOn, RuleError> {
    let schema::AddOn { name, mark, price, multipliers } = written.get_ref();
    let is_word = !mark.is_empty() && mark.chars().all(char::is_alphabetic) && folded(mark) != "x";
    source.require(is_word, written.span(), message!("rules-add-on-mark"))?;
    let in_range =
        !multipliers.is_empty() && multipliers.iter().all(|each| (1..=MOST_MULTIPLIER).contains(each));
    source.require(in_range, written.span(), message!("rules-add-on-multipliers", most = MOST_MULTIPLIER))?;
    Ok(AddOn {
        name: name.clone(),
        mark: mark.clone(),
        price: source.money(price)?,
        multipliers: multipliers.clone(),
    })
}

fn check_shares(
    source: Source<'_>,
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
