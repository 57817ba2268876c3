//! Checks a version's tiers: each must be possible, and no two may overlap.

use toml::Spanned;

use super::{RuleError, Source, schema};
use crate::Message;
use crate::lottery::tier::Match;
use crate::lottery::{Pool, Tier};
use crate::text::{excerpt, whole_number};

const MOST_TIERS: usize = 100;

pub(super) fn check(
    source: Source<'_>,
    written: &Spanned<Vec<Spanned<schema::Tier>>>,
    pools: &[Pool],
    has_add_on: bool,
) -> Result<Vec<Tier>, RuleError> {
    let count_fits = (1..=MOST_TIERS).contains(&written.get_ref().len());
    source.require(count_fits, written.span(), message!("rules-tier-count", most = MOST_TIERS))?;
    let mut tiers: Vec<Tier> = Vec::new();
    let mut numbered = 0;
    for spanned in written.get_ref() {
        let require = |holds: bool, message: Message| source.require(holds, spanned.span(), message);
        let tier = spanned.get_ref();
        numbered += usize::from(tier.name.is_none());
        let id = tier.name.clone().unwrap_or_else(|| numbered.to_string());
        require(!id.is_empty() && tiers.iter().all(|earlier| earlier.id != id), message!("rules-tier-name"))?;

        let floats = tier.prize.get_ref().as_str().is_some_and(|word| word.eq_ignore_ascii_case("floating"));
        let fixed_prize = (!floats).then(|| source.money(&tier.prize)).transpose()?;
        require(!(floats && tier.special), message!("rules-special-floats"))?;
        let can_have_add_on_prize = has_add_on && !floats;
        require(can_have_add_on_prize || tier.add_on_prize.is_none(), message!("rules-add-on-prize"))?;

        tiers.push(Tier {
            matches: check_matches(source, &tier.matches, pools, &tiers)?,
            wording: tier.matches.get_ref().trim().to_owned(),
            id,
            slot: 0,
            fixed_prize,
            add_on_prize: tier.add_on_prize.as_ref().map(|prize| source.money(prize)).transpose()?,
            ceiling: None,
            is_special: tier.special,
        });
    }
    if pools[0].has_bonus {
        let_bonus_fall_through(&mut tiers, pools);
    }
    Ok(tiers)
}

fn check_matches(
    source: Source<'_>,
    written: &Spanned<String>,
    pools: &[Pool],
    earlier: &[Tier],
) -> Result<Vec<Match>, RuleError> {
    let mut matches = Vec::new();
    for text in written.get_ref().split(',').map(str::trim) {
        let fault = |cause: Message| {
            source.fault(written.span(), message!("rules-match", text = excerpt(text), cause))
        };
        let Some(found) = parse_match(text).filter(|found| found.hits.len() == pools.len()) else {
            let example = pools.iter().map(|pool| pool.pick.to_string()).collect::<Vec<_>>().join("+");
            return Err(fault(message!("rules-match-form", example)));
        };
        if found.bonus && !pools[0].has_bonus {
            return Err(fault(message!("rules-match-bonus")));
        }
        if !is_possible(&found, pools) {
            return Err(fault(message!("rules-match-impossible")));
        }
        if let Some(tier) = earlier.iter().find(|tier| tier.matches.contains(&found)) {
            return Err(fault(message!("rules-match-overlaps", tier = tier.id)));
        }
        if matches.contains(&found) {
            return Err(fault(message!("rules-match-twice")));
        }
        matches.push(found);
    }
    Ok(matches)
}

fn parse_match(text: &str) -> Option<Match> {
    let mut parts: Vec<&str> = text.split('+').map(str::trim).collect();
    let bonus = parts.pop_if(|last| last.eq_ignore_ascii_case("bonus")).is_some();
    let hits = parts.into_iter().map(|part| u8::try_from(whole_number(part)?).ok()).collect::<Option<_>>()?;
    Some(Match { hits, bonus })
}

fn is_possible(wanted: &Match, pools: &[Pool]) -> bool {
    pools.iter().zip(&wanted.hits).all(|(pool, &hits)| {
        let undrawn = pool.size() - pool.pick - u8::from(pool.has_bonus);
        let misses = pool
            .pick
            .checked_sub(hits)
            .and_then(|rest| rest.checked_sub(u8::from(wanted.bonus && pool.has_bonus)));
        misses.is_some_and(|misses| misses <= undrawn)
    })
}

/// A match such as "4" also wins with the bonus ball, unless a tier claims "4+bonus".
fn let_bonus_fall_through(tiers: &mut [Tier], pools: &[Pool]) {
    let claimed: Vec<Match> = tiers.iter().flat_map(|tier| tier.matches.clone()).collect();
    for tier in tiers {
        let with_bonus = tier.matches.iter().map(|plain| Match { bonus: true, ..plain.clone() });
        let unclaimed: Vec<Match> =
            with_bonus.filter(|each| !claimed.contains(each) && is_possible(each, pools)).collect();
        tier.matches.extend(unclaimed);
    }
}
