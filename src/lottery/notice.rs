//! What a rule file has to say about some of its draws.

use super::{Issue, Lottery, Rules};
use crate::message::Arg;
use crate::{Date, Message, Money};

#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub(crate) english: String,
    pub(crate) chinese: Option<String>,
    /// Its first draw and its last, so far as it has them.
    pub(crate) from: (Option<Issue>, Option<Date>),
    pub(crate) until: (Option<Issue>, Option<Date>),
    /// The tiers that it may pay more for, if it names them.
    pub(crate) raises: Option<Vec<String>>,
    /// It raises nothing on a cheaper ticket.
    pub(crate) least_ticket: Money,
}

impl Notice {
    pub(crate) fn message(&self) -> Message {
        message!("notice", text = Arg::Worded(self.english.clone(), self.chinese.clone()))
    }

    /// One that has a start or an end, and names no tiers, is taken for a promotion on them all.
    pub(crate) fn may_raise(&self, tier: &str, ticket_cost: Money) -> bool {
        let is_dated = [self.from, self.until] != [(None, None); 2];
        ticket_cost >= self.least_ticket
            && self.raises.as_ref().map_or(is_dated, |tiers| tiers.iter().any(|own| own == tier))
    }

    pub(crate) fn has_begun_always(&self) -> bool {
        self.from == (None, None)
    }

    pub(super) fn began_before(&self, rules: &Rules) -> bool {
        let by_issue = self.from.0.zip(rules.from_issue).map(|(own, start)| own < start);
        by_issue.or(self.from.1.zip(rules.from_date).map(|(own, start)| own < start)).unwrap_or(true)
    }

    /// Whether it may hold for a draw. One that has neither an issue nor a date is today's.
    pub(crate) fn holds_for(&self, lottery: &Lottery, issue: Option<Issue>, date: Option<Date>) -> bool {
        if (issue, date) == (None, None) {
            return self.until == (None, None);
        }
        let earliest = |issue: Option<Issue>| lottery.earliest_date_of(issue?);
        let order = |(own_issue, own_date): (Option<Issue>, Option<Date>)| {
            let by_date = || Some(date.or(earliest(issue))?.cmp(&own_date.or(earliest(own_issue))?));
            issue.zip(own_issue).map(|(issue, own)| issue.cmp(&own)).or_else(by_date)
        };
        order(self.from).is_none_or(|order| order.is_ge())
            && order(self.until).is_none_or(|order| order.is_le())
    }
}

impl Lottery {
    /// The notices that have no end.
    pub(crate) fn standing_notices(&self) -> impl Iterator<Item = Message> {
        self.notices.iter().filter(|notice| notice.holds_for(self, None, None)).map(Notice::message)
    }
}
