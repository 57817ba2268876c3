//! The days on which an issue without a date may have been drawn, and whom that matters to.

use super::draw_name::DrawName;
use super::draws::PoolDraw;
use super::entry::DrawDay;
use super::statement::Statement;
use crate::lottery::{Issue, Schedule};
use crate::message::Arg;
use crate::{Date, Message};

/// An issue whose date must be asked for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DateDoubt {
    /// With its likeliest date.
    pub(crate) proposed: DrawDay,
    /// Each day that it may be on, in order.
    pub(crate) days: Vec<Date>,
    pub(crate) heading: Message,
    /// The members whose shares in it depend on which.
    pub(crate) names: Vec<String>,
}

impl DateDoubt {
    pub(crate) fn question(&self) -> Message {
        let (draw, DrawDay { issue, date, .. }) = (&self.heading, &self.proposed);
        let cause = match &self.names[..] {
            [] => message!("pool-date-matters-to-tickets", draw),
            names => message!("pool-date-matters-to-members", draw, names = Arg::list(names)),
        };
        message!("pool-ask-date", cause, issue, date)
    }

    /// Keeps the days that fit, and proposes the one of those that is nearest to the likeliest.
    fn narrowed(mut self, fits: impl Fn(Date) -> bool) -> Option<Self> {
        self.days.retain(|&day| fits(day));
        let next = self.days.iter().find(|&&day| day >= self.proposed.date);
        self.proposed.date = *next.or(self.days.last())?;
        Some(self)
    }
}

impl Statement<'_> {
    /// `entered` is the day on which its result was entered, if it has one.
    pub(crate) fn possible_days(
        &self,
        game: &str,
        name: DrawName,
        entered: Option<Date>,
    ) -> Option<DateDoubt> {
        let ((lottery, calendar), issue) = (self.game(game)?, name.issue.filter(|_| name.is_estimated)?);
        let schedule = Schedule::of(lottery, Some(issue), None);
        let [first, likeliest, last] = match lottery.estimate(issue, &calendar.dated_around(issue)) {
            Some(own) => {
                [own.earliest, own.likeliest, own.latest].map(|day| schedule.within_year(issue, day))
            }
            None => [self.members.first_day()?, name.date, entered.unwrap_or(name.date)],
        };
        let doubt = DateDoubt {
            proposed: DrawDay { game: game.into(), issue, date: likeliest },
            days: first.through(last.min(entered.unwrap_or(last))).collect(),
            heading: message!("pool-draw", game = Arg::name(lottery.name()), draw = name.label()),
            names: Vec::new(),
        };
        doubt.narrowed(|day| schedule.days.is_empty() || schedule.days.contains(&day.weekday()))
    }

    /// The same for one of the pool's draws.
    pub(crate) fn days_of(&self, draw: &PoolDraw<'_>) -> Option<DateDoubt> {
        let entered = draw.result.and_then(|((entry, _), _)| self.book.entry(entry)).map(|own| own.written);
        self.possible_days(draw.game, draw.name, entered)
    }

    /// The same, if another of those days would give the draw other members.
    pub(crate) fn date_doubt(&self, draw: &PoolDraw<'_>) -> Option<DateDoubt> {
        let doubt = self.days_of(draw)?;
        let span = (draw.name.date.min(*doubt.days.first()?), draw.name.date.max(*doubt.days.last()?));
        let members = self.members.all.iter().zip(&*draw.shares);
        let changing = Vec::from_iter(members.filter(|(member, _)| member.may_change_in(span)));
        changing.first()?;
        let on = |date| DrawName { date, ..draw.name };
        // The pool can't have played on a day when nobody was in.
        let mut doubt = doubt
            .narrowed(|day| self.members.all.iter().any(|member| member.shares_in(draw.game, on(day)) > 0))?;
        let differing = changing.into_iter().filter(|(member, shares)| {
            doubt.days.iter().any(|&day| member.shares_in(draw.game, on(day)) != **shares)
        });
        doubt.names = differing.map(|(member, _)| member.name.clone()).collect();
        (!doubt.names.is_empty()).then_some(doubt)
    }

    /// Whether a draw without a result may turn out never to take place: a day that is a holiday, or an
    /// issue that its year doesn't reach.
    pub(crate) fn may_never_be(&self, draw: &PoolDraw<'_>) -> bool {
        let may_be_next_year = |issue: Issue| {
            let (lottery, calendar) = self.game(draw.game).filter(|own| own.0.numbering.is_yearly())?;
            let latest = lottery.estimate(issue, &calendar.dated_around(issue))?.latest;
            let went_on = calendar
                .by_issue
                .range(issue..)
                .next()
                .is_some_and(|(later, _)| later.year() == issue.year());
            Some(u32::from(latest.year()) > issue.year() && !went_on)
        };
        draw.result.is_none() && draw.name.issue.is_none_or(|issue| may_be_next_year(issue) == Some(true))
    }
}
