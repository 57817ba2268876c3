//! Adding to the book: what the new entries would do, worked out before anything is saved.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::book::Book;
use super::draws::PoolDraw;
use super::entry::{Entry, Fact, MemberId};
use super::judge::missing_verdicts;
use super::results::Place;
use super::statement::Statement;
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::{Date, Message, Money};

const MOST_ENTRIES: usize = 1_000_000;

/// Entries that somebody wants to make.
#[derive(Clone, Default)]
pub(crate) struct Draft {
    /// Each with the entry that it replaces, if it is a correction.
    pub(crate) facts: Vec<(Option<u32>, Option<Fact>)>,
    /// The rules that its tickets or results were read by.
    pub(crate) lottery: Option<Lottery>,
    pub(crate) notes: Vec<Message>,
    pub(crate) questions: Vec<Message>,
}

impl Draft {
    pub(crate) fn of(fact: Fact) -> Self {
        Self { facts: vec![(None, Some(fact))], ..Self::default() }
    }

    pub(crate) fn nothing(why: Message) -> Self {
        Self { notes: vec![why], ..Self::default() }
    }
}

/// A member whose settled money would move, and their balance before and after.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Effect {
    pub(crate) name: String,
    pub(crate) before: Money,
    pub(crate) after: Money,
}

pub(crate) struct Change {
    /// With the new entries at its end.
    pub(crate) book: Book,
    /// How many entries it had before.
    pub(crate) since: u32,
    pub(crate) notes: Vec<Message>,
    /// It is to be saved only if there are none of these, or they were answered with a yes.
    pub(crate) questions: Vec<Message>,
    pub(crate) effects: Vec<Effect>,
}

impl Change {
    pub(crate) fn new(before: &Statement<'_>, draft: Draft, today: Date) -> Result<Self, Message> {
        let Draft { facts, lottery, notes, mut questions } = draft;
        let (mut book, since) = (before.book.clone(), before.book.len());
        if since as usize + facts.len() > MOST_ENTRIES {
            refuse!("pool-too-many-entries", most = Arg::count(MOST_ENTRIES));
        }
        let is_known = |own: &Lottery| book.lottery(own.id()).is_ok_and(|known| known.toml() == own.toml());
        let mut rules =
            lottery.filter(|own| !is_known(own)).map(|own| Box::new((own.id().into(), own.toml().into())));
        for (replaces, fact) in facts {
            let entry = Entry { written: today, replaces, fact, rules: rules.take(), verdicts: Vec::new() };
            book.push(entry)
                .ok_or_else(|| message!("pool-no-entry", number = replaces.unwrap_or_default()))?;
        }
        let verdicts = missing_verdicts(&book)?;
        book.last_mut().into_iter().zip([verdicts]).for_each(|(last, new)| last.verdicts.extend(new));

        let after = Statement::of(&book)?;
        questions.extend(repeated_tickets(&after, since));
        let effects = effects(before, &after);
        questions.extend((!effects.is_empty()).then(|| message!("pool-ask-settled")));
        questions.extend(reshared_prizes(before, &after).take(20));
        questions.extend(redated_draws(before, &after).take(20));
        questions.extend(reopened_draw(before, &after).filter(|_| effects.is_empty()));
        Ok(Self { book, since, notes, questions, effects })
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.book.entries()[self.since as usize..]
    }
}

/// Settled money is that of draws with a result, and of payments that are in the book.
fn effects(before: &Statement<'_>, after: &Statement<'_>) -> Vec<Effect> {
    let mut affected = BTreeSet::new();
    for old in before.draws.iter().filter(|draw| draw.result.is_some()) {
        // Draw by draw, since what moves from one draw to another leaves the sum as it was.
        let mut moved = BTreeMap::<MemberId, [Money; 2]>::new();
        let new = after.draws.iter().find(|new| new.is(old.game, old.name));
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
        Some(Effect { name: new.or(old)?.0, before, after })
    };
    affected.into_iter().filter_map(effect).collect()
}

/// A prize that waits for its amount is in nobody's balance yet, so the effects can't show it moving.
fn reshared_prizes(before: &Statement<'_>, after: &Statement<'_>) -> impl Iterator<Item = Message> {
    let sharers = |now: &Statement<'_>, draw: &PoolDraw<'_>| {
        let all = now.members.all.iter().zip(draw.shares.iter().copied()).filter(|(_, shares)| *shares > 0);
        Vec::from_iter(all.map(|(member, shares)| (member.id, shares)))
    };
    let waiting = before.draws.iter().filter(|old| old.prizes.iter().any(|row| row.is_waiting()));
    waiting.filter_map(move |old| {
        let new = after.draws.iter().find(|new| new.is(old.game, old.name))?;
        (sharers(before, old) != sharers(after, new))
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
        let members = before.members.all.iter().zip(old.shares.iter().zip(&*new.shares));
        let names =
            Vec::from_iter(members.filter(|(_, (old, new))| old != new).map(|(member, _)| &member.name));
        let (draw, date) = (new.heading(), new.name.date);
        (!names.is_empty()).then(|| message!("pool-ask-redated", draw, date, names = Arg::list(names)))
    })
}

/// Taking a result away may move no money, but it lets later changes move some unasked.
fn reopened_draw(before: &Statement<'_>, after: &Statement<'_>) -> Option<Message> {
    let was_settled = |new: &&PoolDraw<'_>| {
        before.draws.iter().any(|old| old.result.is_some() && new.is(old.game, old.name))
    };
    let reopened = after.draws.iter().filter(|draw| draw.result.is_none()).find(was_settled)?;
    Some(message!("pool-ask-reopen", draw = reopened.heading()))
}

/// Whether all that has happened to a draw is that prizes which were waiting have their amounts.
fn is_filled_in(old: &PoolDraw<'_>, new: &PoolDraw<'_>) -> bool {
    let numbers = [old, new].map(|draw| draw.result.map(|(_, outcome)| &outcome.numbers));
    old.prizes.iter().any(|row| row.is_waiting())
        && (&old.shares, old.cost, old.tax, numbers[0]) == (&new.shares, new.cost, new.tax, numbers[1])
        && old.bets().eq(new.bets())
        && old.won <= new.won
        && old.prizes.iter().all(|row| row.is_waiting() || new.prizes.contains(row))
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
