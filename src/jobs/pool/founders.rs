//! A book is often started after its first draw. Its first members are then offered an earlier day.

use crate::Message;
use crate::message::Arg;
use crate::pool::{Draft, Fact, Statement};

/// The same draft, with those who joined first in from the day of the draw that `refusal` found nobody in.
/// `None` once a draw is settled, when a ticket from before the book began is more likely a slip.
pub(super) fn joined_sooner(now: &Statement<'_>, mut draft: Draft, refusal: &Message) -> Option<Draft> {
    let Arg::Date(date) = refusal.argument("date") else { return None };
    let first_day = now.members.first_day().filter(|&first_day| date < first_day)?;
    let adds_draws = draft
        .facts
        .iter()
        .all(|(_, fact)| matches!(fact, Some(Fact::Tickets(_) | Fact::Results(_) | Fact::DrawDay(_))));
    if refusal.code() != "pool-nobody-in" || !adds_draws || now.draws.iter().any(|draw| draw.result.is_some())
    {
        return None;
    }
    let mut names = Vec::new();
    for (number, fact) in now.book.standing() {
        if let Fact::Join { member, date: joined, shares, .. } = fact
            && *joined == first_day
        {
            let name = &now.members.all[now.members.index(*member)?].name;
            let sooner = Fact::Join { member: *member, name: name.clone(), date, shares: *shares };
            draft.facts.push((Some(number), Some(sooner)));
            names.push(name);
        }
    }
    let draw = refusal.argument("draw");
    draft.questions.push(message!("pool-ask-founders", draw, date, first_day, names = Arg::list(names)));
    Some(draft)
}
