//! Changes to a book. Each names how many entries its sender saw, so none is made twice, and a yes is
//! always to the question that was shown. One that comes again with its key is told as it was saved.

use http::StatusCode;
use serde::{Deserialize, Serialize};

use super::overview::likely_days;
use crate::Source;
use crate::app::given::Given;
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::questions::{Question, plainly, question};
use crate::app::readings::{self, ReadingView};
use crate::app::request::Asked;
use crate::import::roster;
use crate::jobs::pool::own_ticket::hand_over_results;
use crate::jobs::pool::{
    DayAnswer, Request, ResultsFile, ResultsOptions, TicketFile, TicketOptions, roster_options,
};
use crate::lottery::{DateOrder, Lottery, Schedule};
use crate::pool::{Book, Change, Statement};
use crate::report::pool::change::Told;
use crate::report::pool::{Telling, history};
use crate::{Date, Fault};

const LONGEST_KEY: usize = 100;
const MOST_DAYS: usize = 400;

#[derive(Deserialize)]
pub(super) struct Proposal {
    pool: String,
    seen: u32,
    step: Step,
    key: Option<String>,
    /// The dates that were asked for.
    #[serde(default)]
    days: Vec<DayAnswer>,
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
    /// `kept_as` names one of "My tickets", whose photos and results come along.
    Tickets {
        game: String,
        given: Vec<Given>,
        options: TicketOptions,
        kept_as: Option<String>,
    },
    Results {
        game: String,
        given: Vec<Given>,
        options: ResultsOptions,
    },
    Import {
        given: Given,
        date: Option<String>,
        amount: Option<String>,
        date_order: Option<DateOrder>,
    },
}

impl What {
    fn sources(&self) -> Result<Vec<Source>, Fault> {
        match self {
            Self::Entry(_) => Ok(Vec::new()),
            Self::Tickets { given, .. } | Self::Results { given, .. } => Given::sources(given),
            Self::Import { given, .. } => Ok(vec![given.source()?]),
        }
    }

    fn read(self, mut sources: Vec<Source>, home: &Home, book: &Book) -> Result<Request, Fault> {
        Ok(match self {
            Self::Entry(request) => request,
            Self::Tickets { game, options, kept_as, .. } => {
                let lottery = lottery(home, book, &game)?;
                let mut file = TicketFile::read(book, lottery, sources, &options, home.carrier.today())?;
                file.add_photos(
                    kept_as.map(|id| home.photos_of_ticket(&id)).transpose()?.unwrap_or_default(),
                );
                Request::Tickets(Box::new(file))
            }
            Self::Results { game, options, .. } => {
                Request::Results(Box::new(ResultsFile::read(lottery(home, book, &game)?, sources, &options)?))
            }
            Self::Import { date, amount, date_order, .. } => {
                let options = roster_options(book, date.as_deref(), amount.as_deref(), date_order)?;
                Request::Import(roster::read(sources.remove(0), &book.currency, &options)?)
            }
        })
    }

    fn moved_ticket(&self, home: &Home) -> Option<Book> {
        let Self::Tickets { kept_as: Some(id), .. } = self else { return None };
        home.ticket_file(id).and_then(|file| file.load()).ok()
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

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Decided {
    told: Option<Told>,
    is_saved: bool,
    fault: Option<Question>,
    /// With a fault in some tickets, the days on which they are likely to be drawn.
    days: Option<Vec<Date>>,
    readings: Vec<ReadingView>,
}

pub(super) fn answer(home: &Home, asked: Asked<Proposal>) -> Result<Decided, Problem> {
    let (Proposal { pool, seen, step, key, days: answers, what }, today) = (asked.body, home.carrier.today());
    let language = asked.language;
    if key.as_ref().is_some_and(|key| key.len() > LONGEST_KEY) || answers.len() > MOST_DAYS {
        return Err(Problem::malformed("key, days"));
    }
    let book = home.pool_file(&pool)?.load()?;
    let days = what.schedule(home, &book).map(|schedule| likely_days(&schedule, today));
    let (sources, moved_ticket) = (what.sources(), what.moved_ticket(home));
    let readings = sources.as_deref().map(readings::of_all).unwrap_or_default();
    let shown = || readings::all_shown(&readings, language);
    let refused = |fault: Fault| {
        Ok(Decided { fault: Some(question(&fault, language)), days, readings: shown(), ..Decided::default() })
    };
    let request = match sources.and_then(|sources| what.read(sources, home, &book)) {
        Ok(request) => request,
        Err(fault) => return refused(fault),
    };
    let file = home.pool_file(&pool)?;
    let (lock, book) = ((step != Step::Preview).then(|| file.begin()).transpose()?, file.load()?);
    if step != Step::Preview && book.len() != seen {
        if let Some(saved) = key.and_then(|key| Change::saved_as(&book, seen, &key)) {
            return Ok(Decided {
                told: Some(Told::of(&saved, language, today)?),
                is_saved: true,
                ..Decided::default()
            });
        }
        let last = history::last_entry(Telling { now: &Statement::of(&book)?, language, today });
        return Err(Problem::new(StatusCode::CONFLICT, message!("pool-moved-on", last)));
    }
    let mut change = match request.propose(&book, today, &answers) {
        Ok(change) => change,
        Err(cause) => return refused(cause.into()),
    };
    if let Some(ticket) = moved_ticket
        && let Err(cause) = hand_over_results(&ticket, &mut change, today, &answers)
    {
        return refused(cause.into());
    }
    let mut told = Told::of(&change, language, today)?;
    let lock = lock.filter(|_| step == Step::Confirm || change.questions.is_empty());
    let is_saved = lock.is_some();
    change.set_key(key);
    let trouble = lock.map(|lock| file.append(lock, &change.book, change.since)).transpose()?.flatten();
    told.notes = change.notes.iter().chain(&trouble).map(|note| plainly(note, language)).collect();
    Ok(Decided { told: Some(told), is_saved, readings: shown(), ..Decided::default() })
}
