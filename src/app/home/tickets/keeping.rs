//! Keeps the tickets that Check has read.

use serde::{Deserialize, Serialize};

use crate::app::given::Given;
use crate::app::home::pools::likely_days;
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::questions::{Question, plainly, question};
use crate::app::request::Asked;
use crate::jobs::pool::TicketOptions;
use crate::jobs::pool::own_ticket::{begin_each, may_be_same, with_known_results};
use crate::lottery::Schedule;
use crate::pool::Statement;
use crate::store::PoolFile;
use crate::{Date, Fault};

const MOST_TICKETS: usize = 500;

#[derive(Deserialize)]
pub(super) struct Keeping {
    /// The page makes it, so that a request which comes twice keeps them once. A later one sorts later.
    id: String,
    game: String,
    given: Vec<Given>,
    options: TicketOptions,
    is_confirmed: bool,
}

/// It was kept if there is no fault and no question.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Keepable {
    fault: Option<Question>,
    /// With a fault, the days on which the ticket is likely to be drawn.
    days: Vec<Date>,
    questions: Vec<String>,
}

pub(super) fn keep(home: &Home, Asked { body, language, .. }: Asked<Keeping>) -> Result<Keepable, Problem> {
    let (lottery, today, kept) = (home.lottery(&body.game)?, home.carrier.today(), home.tickets());
    let id_of = |index: usize| format!("{} {:03}", body.id, MOST_TICKETS - index);
    if kept.iter().any(|own| own.0 == id_of(0)) {
        return Ok(Keepable::default());
    }
    // A request that failed halfway has left some of its own.
    let (saved, kept): (Vec<_>, Vec<_>) =
        kept.into_iter().partition(|own| own.0.starts_with(&format!("{} ", body.id)));
    let days = likely_days(&Schedule::of(&lottery, None, None), today);
    let read =
        || -> Result<_, Fault> { begin_each(&lottery, Given::sources(&body.given)?, &body.options, today) };
    let (books, mut questions) = match read() {
        Ok(read) => read,
        Err(fault) => {
            return Ok(Keepable { fault: Some(question(&fault, language)), days, questions: Vec::new() });
        }
    };
    if kept.len() + books.len() > MOST_TICKETS {
        refuse!("ticket-too-many", most = MOST_TICKETS);
    }
    let new = books.iter().map(Statement::of).collect::<Result<Vec<_>, _>>()?;
    let others = Vec::from_iter(kept.iter().flat_map(|(_, other)| other).flat_map(Statement::of));
    if others.iter().any(|other| new.iter().any(|own| may_be_same(own, other))) {
        questions.push(message!("ticket-ask-twice"));
    }
    if !questions.is_empty() && !body.is_confirmed {
        let questions = questions.iter().map(|own| plainly(own, language)).collect();
        return Ok(Keepable { questions, ..Keepable::default() });
    }
    // The first is listed first, and is saved last, so that its id says that all were.
    for (index, now) in new.iter().enumerate().rev() {
        let (id, checked) = (id_of(index), with_known_results(now, &others, today));
        if saved.iter().all(|own| own.0 != id) {
            PoolFile::create(&home.ticket_shelf().place_for(&id)?.1, checked.as_ref().unwrap_or(now.book))?;
        }
    }
    Ok(Keepable::default())
}
