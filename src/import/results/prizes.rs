//! A draw's published prizes: which can be used, and what is to be said of the rest.

use crate::check::{Doubt, Drawn};
use crate::import::amount::{self, Published};
use crate::import::currency;
use crate::lottery::{Lottery, Odds, Payment, Payouts, Share, Tier};
use crate::message::Arg;
use crate::text::excerpt;
use crate::{Message, Money};

/// `written` has each tier's id and its amount as published.
pub(super) fn apply<'t>(
    lottery: &Lottery,
    drawn: &mut Drawn<'_>,
    written: impl Iterator<Item = (String, &'t str)>,
) -> Result<(), Message> {
    let (rules, tiers, mut published) = (drawn.rules, drawn.rules.tiers(), Payouts::default());
    let payments = || rules.all_tiers().flat_map(Tier::payments);
    for (id, text) in written {
        let Some(payment) = payments().find(|payment| payment.key == id) else { continue };
        if currency::is_foreign(text, lottery.currency()) {
            refuse!("other-currency", text = excerpt(text), currency = Arg::name(lottery.currency()));
        }
        match read(payment, text, &mut drawn.doubts) {
            Some(amount) if published.amount(&id).is_some_and(|other| other != amount) => {
                refuse!("results-two-amounts", tier = Arg::tier(&id))
            }
            amount => amount.into_iter().for_each(|amount| published.set_amount(&id, amount)),
        }
    }
    let mut amounts = Vec::from_iter(tiers.iter().map(|tier| published.amount(tier.id())));
    let is_raised = is_raised(tiers, &amounts);
    is_raised.into_iter().for_each(|is_raised| drawn.payouts.set_special_period(is_raised));
    for (tier, amount) in tiers.iter().zip(&mut amounts) {
        let (Some(published), id) = (*amount, tier.id().to_owned()) else { continue };
        match (tier.fixed_prize(), tier.ceiling) {
            _ if tier.is_special() => drawn.payouts.set_special_period(true),
            _ if tier.item().is_some() || (is_raised == Some(true) && tier.raised.is_some()) => {}
            (Some(fixed), _) if rules.is_minimum(tier) && published >= fixed => {
                drawn.payouts.set_amount(tier.id(), published)
            }
            (Some(fixed), _) if fixed != published => {
                drawn.doubts.push(Doubt::NotAsFixed { tier: id, amount: published, fixed })
            }
            (None, Some(ceiling)) if published > ceiling => {
                drawn.doubts.push(Doubt::AboveCeiling { tier: id, amount: published, ceiling });
                *amount = None;
            }
            _ => {}
        }
    }
    let suspects = out_of_order(drawn, &amounts);
    for (index, tier) in tiers.iter().enumerate().filter(|(_, tier)| tier.fixed_prize().is_none()) {
        let Some(amount) = amounts[index] else { continue };
        if suspects.contains(&index) {
            drawn.doubts.push(Doubt::OutOfOrder { tier: tier.id().into(), amount });
            continue;
        }
        let today = lottery.current_rules().tiers().iter().find(|today| today.id() == tier.id());
        drawn.doubts.extend(
            today
                .and_then(|today| today.ceiling)
                .filter(|&ceiling| amount > ceiling)
                .map(|_| Doubt::MaybePromoted),
        );
        drawn.payouts.set_amount(tier.id(), amount);
    }
    // What options add, and the prizes of later drawings' own tiers.
    for payment in
        payments().filter(|payment| payment.floats && tiers.iter().all(|tier| tier.id() != payment.key))
    {
        let Some(amount) = published.amount(&payment.key) else { continue };
        // The operator may take its share before it rounds the prize.
        let differing = |share: &Share| {
            share.amount(&drawn.payouts).filter(|&own| own + share.step < amount || amount + share.step < own)
        };
        let share = payment.share.as_ref().and_then(differing);
        drawn.doubts.extend(share.map(|share| Doubt::NotAsShare {
            tier: payment.key.clone(),
            amount,
            share,
        }));
        drawn.payouts.set_amount(&payment.key, amount);
    }
    Ok(())
}

/// Whether the prizes were raised, if every amount that could show it says the same.
fn is_raised(tiers: &[Tier], published: &[Option<Money>]) -> Option<bool> {
    let says = |(tier, amount): (&Tier, &Option<Money>)| {
        let (raised, amount) = (tier.raised?, (*amount)?);
        Some([Some(raised), tier.fixed_prize()].contains(&Some(amount)).then_some(amount == raised))
    };
    let mut answers = tiers.iter().zip(published).filter_map(says);
    answers.next().filter(|&first| answers.all(|other| other == first))?
}

fn read(payment: &Payment, text: &str, doubts: &mut Vec<Doubt>) -> Option<Money> {
    let (floats, named) = (payment.floats, || (payment.key.clone(), excerpt(text)));
    match (amount::published(text), floats) {
        (Published::Base(amount), _) => return Some(amount),
        (Published::Promoted(amount), _) => {
            doubts.push(Doubt::Promotion);
            return Some(amount);
        }
        (Published::Unreadable, true) => doubts.push(Doubt::Unreadable { tier: named().0, text: named().1 }),
        (Published::Rounded, true) => doubts.push(Doubt::Rounded { tier: named().0, text: named().1 }),
        _ => {}
    }
    None
}

/// The floating tiers that pay less than a lower tier, or more than a higher one.
///
/// Shared prizes of tiers with like odds do change places: in EuroMillions, by up to 1.8 times.
/// So those are allowed three times.
fn out_of_order(drawn: &Drawn<'_>, published: &[Option<Money>]) -> Vec<usize> {
    let tiers = drawn.rules.tiers();
    let pays =
        |index: usize| tiers[index].fixed_prize().or(published[index]).filter(|_| !tiers[index].is_special());
    let pairs =
        (0..tiers.len()).flat_map(|higher| (higher + 1..tiers.len()).map(move |lower| (higher, lower)));
    let floats = |index: usize| tiers[index].fixed_prize().is_none();
    let exceeds = |&(higher, lower): &(usize, usize), times| {
        pays(higher).zip(pays(lower)).is_some_and(|(higher, lower)| lower > higher.times(times))
    };
    let mut broken: Vec<(usize, usize)> =
        pairs.filter(|pair| (floats(pair.0) || floats(pair.1)) && exceeds(pair, 1)).collect();
    if !broken.is_empty() {
        let odds = Odds::of_line(drawn.rules, true);
        let ways = |index: usize| odds.tiers()[index].chance().ways();
        broken.retain(|pair| {
            !floats(pair.0) || !floats(pair.1) || ways(pair.1) > 10 * ways(pair.0) || exceeds(pair, 3)
        });
    }
    // An amount that is at odds with several others clears those that are at odds with it alone.
    let conflicts = |index: usize| {
        if floats(index) {
            broken.iter().filter(|pair| pair.0 == index || pair.1 == index).count()
        } else {
            0
        }
    };
    let is_to_blame = |&(own, other): &(usize, usize)| conflicts(own) >= conflicts(other);
    broken
        .iter()
        .flat_map(|&(higher, lower)| [(higher, lower), (lower, higher)])
        .filter(is_to_blame)
        .map(|(own, _)| own)
        .collect()
}
