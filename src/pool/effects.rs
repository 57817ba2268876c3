//! What a change does that its maker may not have meant, and must say yes to.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::draws::PoolDraw;
use super::entry::{Entry, Fact, MemberId};
use super::results::{Certainty, Place};
use super::statement::Statement;
use crate::message::Arg;
use crate::{Message, Money};

const MOST_OF_A_KIND: usize = 20;

/// A member whose settled money would move, and their balance before and after.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Effect {
    pub(crate) member: MemberId,
    pub(crate) name: String,
    pub(crate) before: Money,
    pub(crate) after: Money,
}

pub(super) fn questions(before: &Statement<'_>, after: &Statement<'_>, effects: &[Effect]) -> Vec<Message> {
    let mut questions = Vec::from_iter(repeated_tickets(after, before.book.len()));
    questions.extend((!effects.is_empty()).then(|| message!("pool-ask-settled")));
    questions.extend(reshared_prizes(before, after).take(MOST_OF_A_KIND));
    questions.extend(redated_draws(before, after).take(MOST_OF_A_KIND));
    questions.extend(reopened_draw(before, after).filter(|_| effects.is_empty()));
    questions
}

/// Settled money is that of draws with a result, and of payments that are in the book.
pub(super) fn effects(before: &Statement<'_>, after: &Statement<'_>) -> Vec<Effect> {
    let mut affected = BTreeSet::new();
    for old in before.draws.iter().filter(|draw| draw.result.is_some()) {
        // Draw by draw, since what moves from one draw to another leaves the sum as it was.
        let mut moved = BTreeMap::<MemberId, [Money; 2]>::new();
        let new = after.find(old.game, old.name);
        let is_filled_in = new.is_some_and(|new| is_filled_in(old, new));
        let sides = [(before, Some(old), -1), (after, new, 1)];
        for (statement, draw, sign) in sides.into_iter().filter(|_| !is_filled_in) {
            let parts = draw.into_iter().flat_map(|draw| draw.costs.iter().zip(&*draw.winnings));
            for (member, (cost, won)) in statement.members.all.iter().zip(parts) {
                let sums = moved.entry(member.id).or_default();
                sums[0] += Money::from_cents(sign * cost.cents());
                sums[1] += Money::from_cents(sign * won.cents());
            }
        }
        affected.extend(moved.into_iter().filter(|own| own.1 != [Money::ZERO; 2]).map(|own| own.0));
    }
    for entry in &after.book.entries()[before.book.len() as usize..] {
        let Some(old) = entry.replaces.and_then(|number| before.book.entry(number)) else { continue };
        let [old, new] = [old, entry].map(|entry| match &entry.fact {
            Some(Fact::Pay(payment) | Fact::Payout(payment)) => Some((payment.member, payment.amount)),
            _ => None,
        });
        affected.extend([old, new].into_iter().flatten().filter(|_| old != new).map(|(member, _)| member));
    }
    let effect = |id| {
        let [old, new] = [before, after].map(|statement| {
            let index = statement.members.index(id)?;
            Some((statement.members.all[index].name.clone(), statement.accounts[index].balance()))
        });
        let [before, after] = [&old, &new].map(|side| side.as_ref().map_or(Money::ZERO, |side| side.1));
        Some(Effect { member: id, name: new.or(old)?.0, before, after })
    };
    affected.into_iter().filter_map(effect).collect()
}

/// A prize that waits for its amount is in nobody's balance yet, so the effects can't show it moving.
fn reshared_prizes(before: &Statement<'_>, after: &Statement<'_>) -> impl Iterator<Item = Message> {
    let waiting =
        before.draws.iter().filter(|old| old.prizes.iter().any(|row| row.certainty > Certainty::Minimum));
    waiting.filter_map(move |old| {
        let new = after.find(old.game, old.name)?;
        before
            .sharers(old)
            .ne(after.sharers(new))
            .then(|| message!("pool-ask-waiting-prize", draw = old.heading()))
    })
}

/// Each draw by its first tickets and its turn in their run, since its date may be its only name.
fn by_turn<'s, 'b>(now: &'s Statement<'b>) -> BTreeMap<(Place, u32), &'s PoolDraw<'b>> {
    let mut turns = FxHashMap::<Place, u32>::default();
    let keyed = now.draws.iter().filter_map(|draw| {
        draw.lots.iter().for_each(|(place, _)| *turns.entry(*place).or_default() += 1);
        let (first, _) = draw.lots.first()?;
        Some(((*first, turns[first]), draw))
    });
    keyed.collect()
}

/// A result may give a draw another date than was estimated, and with that other members.
fn redated_draws(before: &Statement<'_>, after: &Statement<'_>) -> impl Iterator<Item = Message> {
    let now = by_turn(after);
    by_turn(before).into_iter().filter(|(_, old)| old.result.is_none()).filter_map(move |(turn, old)| {
        let new = now.get(&turn).filter(|new| new.name.date != old.name.date)?;
        // The user has just given that date, or is asked for it.
        let has_day = |entry: &Entry| match &entry.fact {
            Some(Fact::DrawDay(own)) => own.game == new.game && Some(own.issue) == new.name.issue,
            _ => false,
        };
        if after.book.entries()[before.book.len() as usize..].iter().any(has_day) {
            return None;
        }
        let members = before.members.all.iter().zip(old.shares.iter().zip(&*new.shares));
        let names =
            Vec::from_iter(members.filter(|(_, (old, new))| old != new).map(|(member, _)| &member.name));
        let (draw, date) = (new.heading(), new.name.date);
        (!names.is_empty()).then(|| message!("pool-ask-redated", draw, date, names = Arg::list(names)))
    })
}

/// Taking a result away may move no money, but it lets later changes move some unasked.
fn reopened_draw(before: &Statement<'_>, after: &Statement<'_>) -> Option<Message> {
    let was_settled =
        |new: &&PoolDraw<'_>| before.find(new.game, new.name).is_some_and(|old| old.result.is_some());
    let reopened = after.draws.iter().filter(|draw| draw.result.is_none()).find(was_settled)?;
    Some(message!("pool-ask-reopen", draw = reopened.heading()))
}

/// Whether all that has happened to a draw is that prizes which were waiting have their amounts.
fn is_filled_in(old: &PoolDraw<'_>, new: &PoolDraw<'_>) -> bool {
    let numbers = [old, new].map(|draw| draw.result.map(|(_, outcome)| &outcome.numbers));
    old.is_waiting()
        && (&old.shares, old.cost, old.tax, numbers[0]) == (&new.shares, new.cost, new.tax, numbers[1])
        && old.bets().eq(new.bets())
        && old.won <= new.won
        && old.prizes.iter().all(|row| {
            row.is_waiting() || new.prizes.iter().any(|own| (own.tier, own.amount) == (row.tier, row.amount))
        })
}

/// Asks about new bets that an earlier entry has for the same draw.
fn repeated_tickets(after: &Statement<'_>, since: u32) -> Option<Message> {
    after.draws.iter().find_map(|draw| {
        let new = draw.lots.iter().filter(|((number, _), _)| *number > since).flat_map(|(_, lot)| &lot.bets);
        let new = Vec::from_iter(new);
        let same_draws = after.draws.iter().filter(|other| !new.is_empty() && other.is(draw.game, draw.name));
        let earlier = same_draws.flat_map(|other| &other.lots).filter(|((number, _), _)| *number <= since);
        let mut known = FxHashMap::default();
        for ((number, _), lot) in earlier {
            let words = lot.bets.iter().flat_map(|bet| bet.codes.iter().chain([&bet.numbers]));
            known.extend(words.filter(|words| !words.is_empty()).map(|words| (words, *number)));
        }
        let found = new
            .iter()
            .filter_map(|bet| bet.codes.iter().chain([&bet.numbers]).find_map(|own| known.get(own)));
        let found = Vec::from_iter(found);
        let numbers = Arg::list(BTreeSet::from_iter(&found));
        (!found.is_empty()).then(|| {
            message!("pool-ask-same-tickets", count = Arg::count(found.len()), draw = draw.heading(), numbers)
        })
    })
}
