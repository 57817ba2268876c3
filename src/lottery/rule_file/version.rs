//! Checks one version of the rules.

use toml::Spanned;

use super::options::{self, MOST_MULTIPLIER};
use super::schema::{self, SpecialPeriod, Version};
use super::text::{RuleError, RuleText};
use super::{drawings, tiers};
use crate::binomial::choose;
use crate::lottery::issue::Numbering;
use crate::lottery::pool::Drums;
use crate::lottery::rules::{MOST_POOLS, WEEKDAYS, tier_table};
use crate::lottery::{Issue, Pool, Rules};
use crate::text::folded;
use crate::{Date, Message, Money};

const MOST_VERSIONS: usize = 100;
const MOST_PICK: u32 = 20;
const MOST_OUTCOMES: u128 = 1_000_000_000_000;

/// Checks the last of `history`, which takes from the earlier ones whatever it doesn't restate.
pub(super) fn check(
    source: RuleText<'_>,
    history: &[Spanned<Version>],
    earlier: &[Rules],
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

    let (from_issue, from_date) = check_start(source, own, earlier.last(), numbering)?;
    let pools = check_pools(source, latest!(pools).ok_or_else(|| missing("pools"))?)?;
    let options = options::check(source, history, earlier, &pools)?;
    let line_multipliers =
        latest!(line_multipliers).map(|shares| options::check_shares(source, shares)).transpose()?;
    let line_multipliers = line_multipliers.unwrap_or_default();
    let has_both =
        options.iter().any(|option| !option.multipliers.is_empty()) && !line_multipliers.is_empty();
    source.require(!has_both, own.span(), message!("rules-two-multipliers"))?;

    let step = latest!(round_down_to).map_or(Ok(Money::from_cents(1)), |step| source.money(step))?;
    let setting = tiers::Setting { pools: &pools, options: &options, step, drawing: None };
    let mut tiers = tiers::check(source, latest!(tiers).ok_or_else(|| missing("tiers"))?, &setting)?;
    for (id, ceiling) in latest!(ceilings).into_iter().flatten() {
        let tier = tiers.iter_mut().find(|tier| tier.id == *id && tier.prize.floats);
        let tier = tier.ok_or_else(|| source.fault(ceiling.span(), message!("rules-ceiling-tier", id)))?;
        tier.ceiling = Some(source.money(ceiling)?);
    }
    if let Some(most) = latest!(max_stake) {
        let message = message!("rules-max-stake", most = MOST_MULTIPLIER);
        source.require((1..=MOST_MULTIPLIER).contains(most.get_ref()), most.span(), message)?;
    }
    let mut rules = Rules {
        version: earlier.len(),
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
        offered: options.iter().map(|option| option.slot).collect(),
        options,
        other_options: Vec::new(),
        drawings: Vec::new(),
        raffle: latest!(raffle).map(|raffle| drawings::check_raffle(source, raffle)).transpose()?.flatten(),
        raised_from_pool: latest!(raised_from_pool).map(|pool| source.money(pool)).transpose()?,
        has_minimum_prizes: latest!(minimum_prizes).is_some_and(|written| *written.get_ref()),
        line_multipliers,
        special_period: match latest!(special_period) {
            Some(SpecialPeriod::On) => Some(true),
            Some(SpecialPeriod::Off) => Some(false),
            Some(SpecialPeriod::Unknown) | None => None,
        },
        most_stake: latest!(max_stake).map_or(99, |most| *most.get_ref()),
        sells_compound_bets: latest!(compound_bets).is_none_or(|written| *written.get_ref()),
        ticket_limit: latest!(ticket_limit).map(|limit| source.money(limit)).transpose()?,
    };
    if let Some(written) = latest!(drawings) {
        rules.drawings = drawings::check(source, written, &rules, step)?;
    }
    Ok(rules)
}

fn check_start(
    source: RuleText<'_>,
    version: &Spanned<Version>,
    previous: Option<&Rules>,
    numbering: Numbering,
) -> Result<(Option<Issue>, Option<Date>), RuleError> {
    let Version { from_issue, from_date, .. } = version.get_ref();
    let (issue, date) = source.draw(from_issue.as_ref(), from_date.as_ref(), numbering)?;
    if let Some(previous) = previous {
        let has_start = issue.is_some() || date.is_some();
        source.require(has_start, version.span(), message!("rules-no-start"))?;
        let is_later = issue.is_none_or(|issue| previous.from_issue < Some(issue))
            && date.is_none_or(|date| previous.from_date < Some(date));
        source.require(is_later, version.span(), message!("rules-out-of-order"))?;
    }
    Ok((issue, date))
}

fn weekday(source: RuleText<'_>, day: &Spanned<String>) -> Result<u8, RuleError> {
    let name = folded(day.get_ref());
    let found = WEEKDAYS.iter().position(|full| name.len() >= 3 && full.to_lowercase().starts_with(&name));
    found.map(|index| index as u8).ok_or_else(|| source.fault(day.span(), message!("rules-draw-day")))
}

fn check_pools(
    source: RuleText<'_>,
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
