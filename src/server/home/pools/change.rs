//! Changes to a book. Each names how many entries its sender saw, so none is made twice, and a yes is
//! always to the question that was shown.

use axum::Json;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::overview::likely_days;
use crate::import::roster;
use crate::jobs::pool::{Request, ResultsFile, ResultsOptions, TicketFile, TicketOptions, roster_options};
use crate::lottery::{DateOrder, Lottery};
use crate::pool::{Book, Schedule, Statement};
use crate::report::pool::change::Told;
use crate::report::pool::{Telling, history};
use crate::server::home::inputs::Given;
use crate::server::home::questions::{plainly, question};
use crate::server::home::state::{Asked, Home};
use crate::server::problem::Problem;
use crate::store::today;
use crate::{Fault, Language};

#[derive(Deserialize)]
pub(super) struct Proposal {
    pool: String,
    seen: u32,
    step: Step,
    #[serde(flatten)]
    what: What,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Preview,
    /// Unless there is a question.
    Save,
    Confirm,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum What {
    Entry(Request),
    Tickets { game: String, given: Given, options: TicketOptions },
    Results { game: String, given: Vec<Given>, options: ResultsOptions },
    Import { given: Given, date: Option<String>, amount: Option<String>, date_order: Option<DateOrder> },
}

impl What {
    fn read(self, home: &Home, book: &Book) -> Result<Request, Fault> {
        Ok(match self {
            Self::Entry(request) => request,
            Self::Tickets { game, given, options } => {
                let lottery = lottery(home, book, &game)?;
                Request::Tickets(Box::new(TicketFile::read(lottery, given.source()?, &options, today())?))
            }
            Self::Results { game, given, options } => {
                let sources = given.iter().map(Given::source).collect::<Result<_, _>>()?;
                Request::Results(Box::new(ResultsFile::read(lottery(home, book, &game)?, sources, &options)?))
            }
            Self::Import { given, date, amount, date_order } => {
                let options = roster_options(book, date.as_deref(), amount.as_deref(), date_order)?;
                Request::Import(roster::read(given.source()?, &book.currency, &options)?)
            }
        })
    }

    fn schedule(&self, home: &Home, book: &Book) -> Option<Schedule> {
        let Self::Tickets { game, .. } = self else { return None };
        Some(Schedule::of(&lottery(home, book, game).ok()?, None, None))
    }
}

/// A game whose rule file has left the folder is still known to the book.
fn lottery(home: &Home, book: &Book, game: &str) -> Result<Lottery, crate::Message> {
    home.lottery(game).or_else(|cause| book.lottery(game).map_err(|_| cause))
}

pub(super) async fn answer(asked: Asked<Proposal>) -> Result<Json<Value>, Problem> {
    asked.answer(|home, proposal, language| Ok(Json(decide(home, proposal, language)?))).await
}

fn decide(home: &Home, proposal: Proposal, language: Language) -> Result<Value, Problem> {
    let Proposal { pool, seen, step, what } = proposal;
    let book = home.book(&pool)?;
    let days = what.schedule(home, &book).map(|schedule| likely_days(&schedule, today()));
    let refused = |fault: Fault| Ok(json!({ "fault": question(&fault, language), "days": days }));
    let request = match what.read(home, &book) {
        Ok(request) => request,
        Err(fault) => return refused(fault),
    };
    let file = home.pool_file(&pool)?;
    let (lock, book) = (file.begin()?, file.load()?);
    if step != Step::Preview && book.len() != seen {
        let telling = Telling { now: &Statement::of(&book)?, language };
        let last = if book.len() > 0 { history::entry(telling, book.len()).text } else { String::new() };
        return Err(Problem::new(StatusCode::CONFLICT, message!("pool-moved-on", last)));
    }
    let change = match request.propose(&book, today()) {
        Ok(change) => change,
        Err(cause) => return refused(cause.into()),
    };
    let mut told = Told::of(&change, language)?;
    told.notes = change.notes.iter().map(|note| plainly(note, language)).collect();
    let is_saved = step == Step::Confirm || (step == Step::Save && change.questions.is_empty());
    if is_saved {
        file.append(lock, &change)?;
    }
    Ok(json!({ "told": told, "is_saved": is_saved }))
}
