//! Checks a version's tiers: each must be possible, and no two may overlap.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;

use super::text::{RuleError, RuleText};
use super::{payments, schema};
use crate::lottery::tier::Match;
use crate::lottery::{LineOption, Payment, Pool, Tier};
use crate::text::{excerpt, folded, whole_number};
use crate::{Message, Money};

const MOST_TIERS: usize = 100;

/// What a list of tiers belongs to.
pub(super) struct Setting<'a> {
    pub(super) pools: &'a [Pool],
    pub(super) options: &'a [LineOption],
    /// What shares are rounded down to.
    pub(super) step: Money,
    /// The name of the drawing, if they are its own.
    pub(super) drawing: Option<&'a str>,
}

pub(super) fn check(
    source: RuleText<'_>,
    written: &Spanned<Vec<Spanned<schema::Tier>>>,
    setting: &Setting<'_>,
) -> Result<Vec<Tier>, RuleError> {
    let count_fits = (1..=MOST_TIERS).contains(&written.get_ref().len());
    source.require(count_fits, written.span(), message!("rules-tier-count", most = MOST_TIERS))?;
    let (mut tiers, mut prizes, mut numbered) = (Vec::<Tier>::new(), Vec::<(String, Payment)>::new(), 0);
    for spanned in written.get_ref() {
        let require = |holds: bool, message: Message| source.require(holds, spanned.span(), message);
        let own = spanned.get_ref();
        numbered += usize::from(own.name.is_none());
        let id = own.name.clone().unwrap_or_else(|| numbered.to_string());
        require(!id.is_empty() && prizes.iter().all(|earlier| earlier.0 != id), message!("rules-tier-name"))?;
        let key = setting.drawing.map_or(id.clone(), |drawing| format!("{drawing} {id}"));
        let prize = payments::check(source, &own.prize, key, &prizes, setting.step)?;
        require(!(own.special && (prize.floats || prize.item.is_some())), message!("rules-special-floats"))?;
        let raised = own.raised.as_ref().map(|raised| source.money(raised)).transpose()?;
        require(
            raised.is_none_or(|raised| !prize.floats && !own.special && raised > prize.fixed),
            message!("rules-raised"),
        )?;
        prizes.push((id, prize.clone()));

        let by_option = |written: &BTreeMap<String, schema::Amount>| {
            let payment = |(word, value): (&String, &schema::Amount)| {
                let option = option_named(source, setting.options, word, value.span())?;
                let payment = payments::check(
                    source,
                    value,
                    format!("{}+{}", prize.key, option.mark),
                    &prizes,
                    setting.step,
                )?;
                require(payment.item.is_none(), message!("rules-option-item"))
                    .map(|()| (option.slot, payment))
            };
            written.iter().map(payment).collect::<Result<Vec<_>, _>>()
        };
        let (mut instead, extra) = (by_option(&own.instead)?, by_option(&own.extra)?);
        if let Some(flat) = &own.add_on_prize {
            let add_on =
                setting.options.iter().find(|option| !option.multipliers.is_empty() && !prize.floats);
            let add_on =
                add_on.ok_or_else(|| source.fault(spanned.span(), message!("rules-add-on-prize")))?;
            instead.push((add_on.slot, Payment::of(source.money(flat)?)));
        }
        require(instead.len() <= 1, message!("rules-two-instead"))?;
        let (matches, wording) =
            (check_matches(source, &own.matches, setting.pools, &tiers)?, own.matches.get_ref().trim());
        let is_multiplied = setting.drawing.is_none() && !prize.floats;
        tiers.push(Tier {
            raised,
            instead,
            extra,
            is_multiplied,
            is_special: own.special,
            ..Tier::new(prize, wording.into(), matches)
        });
    }
    if setting.pools[0].has_bonus {
        let_bonus_fall_through(&mut tiers, setting.pools);
    }
    Ok(tiers)
}

pub(super) fn option_named<'o>(
    source: RuleText<'_>,
    options: &'o [LineOption],
    word: &str,
    span: Range<usize>,
) -> Result<&'o LineOption, RuleError> {
    let option = options.iter().find(|option| option.answers_to(&folded(word)));
    option.ok_or_else(|| source.fault(span, message!("rules-no-option", option = excerpt(word))))
}

fn check_matches(
    source: RuleText<'_>,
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
