//! Draws that tickets wait for, and that never took place: past a year's last issue, or in a holiday.

use super::draws::WhichDraw;
use crate::lottery::{Issue, Lottery, Schedule};
use crate::message::Arg;
use crate::pool::{Calendar, Draft, Fact, PoolDraw, Statement};
use crate::{Date, Message};

/// A longer gap between two results is of results that are missing, and no holiday.
const LONGEST_HOLIDAY: i32 = 16;

pub(super) fn declare(now: &Statement<'_>, which: &WhichDraw) -> Result<Draft, Message> {
    let (_, issues, dates) = which.read(now)?;
    let draws = which.fitting(now)?;
    let first = draws.first().ok_or_else(|| message!("pool-no-waiting-draw"))?;
    if let Some(settled) = draws.iter().find(|draw| draw.result.is_some()) {
        refuse!("pool-did-take-place", draw = settled.heading());
    }
    if draws.iter().any(|draw| draw.game != first.game) {
        refuse!("pool-which-game");
    }
    let game = first.game.to_owned();
    Ok(match (issues.and(first.name.issue), dates) {
        (Some(issue), _) if now.may_never_be(first) => {
            let (last, draw) = (Issue::new(issue.number() - 1), first.heading());
            let questions = vec![message!("pool-ask-year-ended", draw, last)];
            Draft { questions, ..Draft::of(Fact::YearEnd { game, last }) }
        }
        (Some(_), _) => refuse!("pool-issue-in-year", draw = first.heading()),
        (None, Some(dates)) => Draft::of(Fact::NoDraws { game, dates }),
        (None, None) => refuse!("pool-which-draws"),
    })
}

/// The first waiting draw that a later result has passed, if there is cause to think that it never was.
pub(super) fn propose(now: &Statement<'_>) -> Option<Draft> {
    now.draws.iter().filter(|draw| draw.result.is_none()).find_map(|draw| {
        let (lottery, calendar) = now.game(draw.game)?;
        let (fact, question) = match draw.name.issue {
            Some(issue) => year_end(lottery, calendar, issue).filter(|_| now.may_never_be(draw))?,
            None => holiday(now, (lottery, calendar), draw)?,
        };
        Some(Draft { questions: vec![question], ..Draft::of(fact) })
    })
}

fn year_end(lottery: &Lottery, calendar: &Calendar<'_>, issue: Issue) -> Option<(Fact, Message)> {
    let (&later, _) =
        calendar.by_issue.range(issue..).next().filter(|(later, _)| later.year() > issue.year())?;
    let last = Issue::new(issue.number().checked_sub(1)?);
    let is_past =
        u32::from(lottery.estimate(issue, &calendar.dated_around(issue))?.likeliest.year()) > issue.year();
    // With the year's holidays or the last draw's date at hand, the draw days say where it ends.
    let is_open = !lottery.knows_holidays_of(issue.year())
        && calendar.by_issue.get(&last).is_some_and(|slot| slot.name.is_estimated);
    let question = message!("pool-ask-year-end", game = Arg::name(lottery.name()), last, issue, later);
    (is_past || is_open).then(|| (Fact::YearEnd { game: lottery.id().into(), last }, question))
}

fn holiday(
    now: &Statement<'_>,
    (lottery, calendar): (&Lottery, &Calendar<'_>),
    draw: &PoolDraw<'_>,
) -> Option<(Fact, Message)> {
    let date = draw.name.date;
    let mut later = calendar.by_date.range(date..);
    let (&next, after) = later.clone().next().filter(|_| !lottery.closed.is_empty())?;
    // Until a result goes unplayed, nothing is lost by waiting.
    later.find(|(_, slot)| now.find(draw.game, slot.name).is_none())?;
    let unlisted = || -> Option<(Date, Date)> {
        let (&last, before) = calendar.by_date.range(..date).next_back()?;
        let is_unknown = !lottery.knows_holidays_of(date.year().into())
            && before.name.issue.and(after.name.issue).is_none();
        let days = (date, Schedule::of(lottery, None, Some(next)).step_without_holidays(next, -1));
        (is_unknown && next <= last.plus_days(LONGEST_HOLIDAY)?).then_some(days)
    };
    let listed = lottery.closed.iter().copied().find(|&(first, last)| (first..=last).contains(&date));
    let (first, last) = listed.or_else(unlisted)?;
    let question = message!("pool-ask-holiday", game = Arg::name(lottery.name()), first, last, next);
    Some((Fact::NoDraws { game: lottery.id().into(), dates: (first, last) }, question))
}
