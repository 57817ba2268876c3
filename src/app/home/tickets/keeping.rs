//! Keeps the tickets that Check has read.

use serde::{Deserialize, Serialize};

use crate::app::given::Given;
use crate::app::home::pools::likely_days;
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::questions::{Question, plainly, question};
use crate::app::request::Asked;
use crate::jobs::pool::TicketOptions;
use crate::jobs::pool::own_ticket::{begin, may_be_same, with_known_results};
use crate::lottery::Schedule;
use crate::pool::Statement;
use crate::store::PoolFile;
use crate::{Date, Fault};

const MOST_TICKETS: usize = 500;

#[derive(Deserialize)]
pub(super) struct Keeping {
    /// The page makes it, so that a request which comes twice keeps one ticket. A later one sorts later.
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
    if kept.iter().any(|(id, _)| *id == body.id) {
        return Ok(Keepable::default());
    }
    if kept.len() >= MOST_TICKETS {
        refuse!("ticket-too-many", most = MOST_TICKETS);
    }
    let days = likely_days(&Schedule::of(&lottery, None, None), today);
    let read = || -> Result<_, Fault> { begin(lottery, Given::sources(&body.given)?, &body.options, today) };
    let (book, mut questions) = match read() {
        Ok(read) => read,
        Err(fault) => {
            return Ok(Keepable { fault: Some(question(&fault, language)), days, questions: Vec::new() });
        }
    };
    let now = Statement::of(&book)?;
    let others = Vec::from_iter(kept.iter().flat_map(|(_, other)| other).flat_map(Statement::of));
    if others.iter().any(|other| may_be_same(&now, other)) {
        questions.push(message!("ticket-ask-twice"));
    }
    if !questions.is_empty() && !body.is_confirmed {
        let questions = questions.iter().map(|own| plainly(own, language)).collect();
        return Ok(Keepable { questions, ..Keepable::default() });
    }
    let checked = with_known_results(&now, &others, today);
    PoolFile::create(&home.ticket_shelf().place_for(&body.id)?.1, checked.as_ref().unwrap_or(&book))?;
    Ok(Keepable::default())
}
