//! Gives a game's results to each of its tickets.

use serde::{Deserialize, Serialize};

use crate::Fault;
use crate::app::given::Given;
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::questions::{Question, plainly, question};
use crate::app::readings::{self, ReadingView};
use crate::app::request::Asked;
use crate::jobs::pool::own_ticket::with_results;
use crate::jobs::pool::{ResultsFile, ResultsOptions};
use crate::store::PoolFile;

#[derive(Deserialize)]
pub(super) struct Entering {
    game: String,
    given: Vec<Given>,
    options: ResultsOptions,
    /// The questions that were answered with a yes.
    agreed: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Entered {
    /// How many tickets took the results. Those that raise a question or a fault are left as they were.
    count: usize,
    fault: Option<Question>,
    questions: Vec<String>,
    readings: Vec<ReadingView>,
}

pub(super) fn enter(home: &Home, Asked { body, language, .. }: Asked<Entering>) -> Result<Entered, Problem> {
    let (lottery, sources) = (home.lottery(&body.game)?, Given::sources(&body.given));
    let readings = sources.as_deref().map(readings::of_all).unwrap_or_default();
    let results = sources.and_then(|sources| ResultsFile::read(lottery, sources, &body.options));
    let mut entered = Entered { readings: readings::all_shown(&readings, language), ..Entered::default() };
    let results = match results {
        Ok(results) => results,
        Err(fault) => return Ok(Entered { fault: Some(question(&fault, language)), ..entered }),
    };
    for (_, place) in home.ticket_shelf().list() {
        // A damaged one says so in the list.
        let Ok(mut file) = PoolFile::open(&place) else { continue };
        let (lock, Ok(book)) = (file.begin(), file.load()) else { continue };
        let change = with_results(&book, &results, home.carrier.today()).unwrap_or_else(|cause| {
            entered.fault = Some(question(&Fault::from(cause), language));
            None
        });
        let Some(change) = change else { continue };
        let mut questions = Vec::from_iter(change.questions.iter().map(|own| plainly(own, language)));
        if questions.iter().all(|own| body.agreed.contains(own)) {
            file.append_uncopied(lock?, &change.book, change.since)?;
            entered.count += 1;
        } else {
            questions.retain(|own| !entered.questions.contains(own));
            entered.questions.extend(questions);
        }
    }
    Ok(entered)
}
