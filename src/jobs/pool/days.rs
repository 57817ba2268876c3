//! The dates of issues: those that are entered, and those that must be asked for.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::draws::WhichDraw;
use super::typed;
use crate::lottery::{Lottery, Schedule};
use crate::message::Arg;
use crate::pool::{Calendar, DateDoubt, Draft, DrawDay, DrawName, Fact, Outcome, Results, Statement};
use crate::{Date, Message};

const MOST_NAMED: usize = 20;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DayAnswer {
    pub(crate) game: Option<String>,
    pub(crate) issue: String,
    pub(crate) date: String,
}

pub(super) fn check(lottery: &Lottery, DrawDay { issue, date, .. }: &DrawDay) -> Result<(), Message> {
    if lottery.numbering.is_yearly() && issue.year() != u32::from(date.year()) {
        refuse!("results-issue-and-date", issue, date);
    }
    if !lottery.may_draw_on(*date) {
        let next = Schedule::of(lottery, Some(*issue), Some(*date)).step(*date, 1);
        refuse!("pool-not-draw-day", game = Arg::name(lottery.name()), date, next);
    }
    Ok(())
}

fn read(now: &Statement<'_>, answer: &DayAnswer) -> Result<(Lottery, DrawDay), Message> {
    let which = WhichDraw { game: answer.game.clone(), issue: Some(answer.issue.clone()), date: None };
    let (Some(game), Some((issue, last)), _) = which.read(now)? else { refuse!("pool-which-game") };
    if issue != last {
        refuse!("pool-one-issue");
    }
    let (lottery, day) =
        (now.book.lottery(&game)?, DrawDay { game, issue, date: typed::date(&answer.date)? });
    check(&lottery, &day).map(|()| (lottery, day))
}

pub(super) fn answered(now: &Statement<'_>, answer: &DayAnswer) -> Result<Fact, Message> {
    read(now, answer).map(|(_, day)| Fact::DrawDay(day))
}

pub(super) fn set(now: &Statement<'_>, answer: &DayAnswer, today: Date) -> Result<Draft, Message> {
    let (lottery, day) = read(now, answer)?;
    let (calendar, issue, date) = (Calendar::of(now.book, &day.game), day.issue, day.date);
    let name = DrawName { issue: Some(issue), date, is_estimated: false };
    let slot = calendar.look_up(DrawName { is_estimated: true, ..name });
    if slot.name == name {
        return Ok(Draft::nothing(message!("pool-nothing-new")));
    }
    if let Some(other) =
        calendar.dated_around(issue).iter().find(|other| issue.cmp(&other.0) != date.cmp(&other.1))
    {
        refuse!("pool-date-out-of-order", issue, date, other = other.0, other_date = other.1);
    }
    if slot.result.is_some() && date > today {
        refuse!("pool-result-in-future", draw = name.label(), today);
    }
    if let Some((_, outcome)) = slot.result.filter(|(_, own)| !own.draw.is_estimated) {
        let draws = vec![Outcome { draw: name, ..outcome.clone() }];
        return Ok(Draft::of(Fact::Results(Results { game: day.game, title: lottery.name().into(), draws })));
    }
    let is_earlier =
        |fact: &Fact| matches!(fact, Fact::DrawDay(own) if own.game == day.game && own.issue == issue);
    let earlier = now.book.standing().filter(|(_, fact)| is_earlier(fact)).last().map(|(entry, _)| entry);
    Ok(Draft::replacing(earlier, Fact::DrawDay(day)))
}

fn asking(date_doubts: Vec<DateDoubt>) -> Option<Draft> {
    let facts =
        Vec::from_iter(date_doubts.iter().map(|own| (None, Some(Fact::DrawDay(own.proposed.clone())))));
    let rest = date_doubts.len().saturating_sub(MOST_NAMED);
    let more = (rest > 0).then(|| message!("pool-ask-more-dates", count = Arg::count(rest)));
    let questions = date_doubts.iter().take(MOST_NAMED).map(DateDoubt::question).chain(more).collect();
    (!facts.is_empty()).then(|| Draft { facts, questions, date_doubts, ..Draft::default() })
}

/// The settled draws whose members this change has made to depend on their dates.
pub(super) fn of_split_draws(before: &Statement<'_>, after: &Statement<'_>) -> Option<Draft> {
    let doubts = after.draws.iter().filter(|draw| draw.result.is_some()).filter_map(|draw| {
        let doubt = after.date_doubt(draw)?;
        let old = before.find(draw.game, draw.name).filter(|old| old.result.is_some());
        let known = old.and_then(|old| before.date_doubt(old)).map(|own| own.names).unwrap_or_default();
        (!doubt.names.iter().all(|name| known.contains(name))).then_some(doubt)
    });
    asking(doubts.collect())
}

/// Tickets may name a draw by its date alone and its result by its issue alone, or the other way round.
pub(super) fn of_unmatched(now: &Statement<'_>) -> Option<Draft> {
    let mut waiting = Vec::from_iter(now.draws.iter().filter(|draw| draw.result.is_none()));
    waiting.sort_by_key(|draw| draw.game);
    let mut doubts = Vec::new();
    for draws in waiting.chunk_by(|a, b| a.game == b.game) {
        let Some((_, calendar)) = now.game(draws[0].game) else { continue };
        let dates =
            Vec::from_iter(draws.iter().filter(|own| own.name.issue.is_none()).map(|own| own.name.date));
        let undated = calendar.by_issue.values().filter(|_| !dates.is_empty()).filter_map(|slot| {
            now.possible_days(draws[0].game, slot.name, Some(now.book.entry(slot.result?.0.0)?.written))
        });
        doubts.extend(nearest(&Vec::from_iter(undated), dates));
        let dates =
            calendar.by_date.iter().filter(|(_, slot)| slot.name.issue.is_none()).map(|(&date, _)| date);
        doubts.extend(nearest(
            &Vec::from_iter(draws.iter().filter_map(|draw| now.days_of(draw))),
            dates.collect(),
        ));
    }
    asking(doubts)
}

/// For each of the dates, the issue that is likeliest to be on it, if any can be.
fn nearest(issues: &[DateDoubt], dates: Vec<Date>) -> impl Iterator<Item = DateDoubt> + use<> {
    let found = dates.into_iter().filter_map(|date| {
        let distance = |own: &DateDoubt| {
            Some(
                own.days
                    .binary_search(&date)
                    .ok()?
                    .abs_diff(own.days.binary_search(&own.proposed.date).ok()?),
            )
        };
        let (_, own) = issues.iter().filter_map(|own| Some((distance(own)?, own))).min_by_key(|own| own.0)?;
        Some((own.proposed.issue, own.clone()))
    });
    BTreeMap::from_iter(found).into_values()
}
