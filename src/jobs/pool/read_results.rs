//! Results become outcomes, through the readers that `check` uses.

use serde::Deserialize;

use super::read_tickets::TicketOptions;
use crate::check::{Doubt, History, Listing, State};
use crate::import::dates::Dates;
use crate::import::reading::Reading;
use crate::import::{Input, results};
use crate::jobs::ticket_check::typed_draw;
use crate::lottery::{DateOrder, GivenPrizes, Lottery};
use crate::pool::{DrawName, Outcome};
use crate::{Date, Fault, Message, Source};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ResultsOptions {
    /// One draw's numbers, in place of a file.
    pub(crate) draw: Option<String>,
    /// Which draw that is, or which of a file's draws are wanted.
    pub(crate) issue: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) date_order: Option<DateOrder>,
    #[serde(skip)]
    pub(crate) prizes: GivenPrizes,
}

#[derive(Clone)]
pub(crate) struct ResultsFile {
    pub(super) lottery: Lottery,
    /// Oldest first.
    pub(super) rows: Vec<Row>,
    pub(super) notes: Vec<Message>,
}

#[derive(Clone)]
pub(super) struct Row {
    /// A date that the results don't give is worked out once the book is at hand.
    pub(super) name: DrawName,
    /// Or why it gives no result, which matters only if the pool played it.
    pub(super) outcome: Result<Outcome, Message>,
    pub(super) doubt: Option<Message>,
}

impl ResultsFile {
    pub(crate) fn read(
        lottery: Lottery,
        sources: Vec<Source>,
        options: &ResultsOptions,
    ) -> Result<Self, Fault> {
        let named =
            TicketOptions { issue: options.issue.clone(), date: options.date.clone(), ..Default::default() };
        let (named, mut notes, mut listings) = (named.wanted(&lottery)?, Vec::new(), Vec::new());
        listings.extend(
            options.draw.as_ref().map(|text| typed_draw(&lottery, text, named, &mut notes)).transpose()?,
        );
        for source in sources {
            let (dates, reading) = (Dates::new(&lottery, options.date_order), source.reading.clone());
            let mut reader = results::Reader { lottery: &lottery, dates };
            listings.extend(reader.read(Input::open(source)?)?);
            Reading::settle(std::slice::from_ref(&reading))?;
            notes.extend(reader.dates.note_on_order().into_iter().chain(reading.notes()));
        }
        if listings.is_empty() {
            refuse!("no-results");
        }
        if let [only] = &mut listings[..]
            && named.is_one_draw()
        {
            only.issue = only.issue.or(named.issues.map(|span| span.0));
            only.date = only.date.or(named.dates.map(|span| span.0));
        }
        let mut history = History::new(&lottery, listings)?;
        let origin = history.listings[0].origin.clone();
        if history.listings[0].name().is_empty() {
            return Err(origin.whole_fault(message!("pool-results-no-draw")));
        }
        options.prizes.check(&lottery)?;
        history.give_prizes(None, &options.prizes);
        let is_wanted = |listing: &&Listing<'_>| {
            let by_issue =
                named.issues.zip(listing.issue).map(|((first, last), own)| (first..=last).contains(&own));
            let by_date =
                named.dates.zip(listing.date).map(|((first, last), own)| (first..=last).contains(&own));
            named.is_none() || (by_issue.or(by_date) == Some(true) && by_date != Some(false))
        };
        let rows = Vec::from_iter(history.listings.iter().filter(is_wanted).filter_map(row));
        if rows.is_empty() {
            return Err(origin.whole_fault(message!("pool-results-none")));
        }
        if rows.len() > 1 && !options.prizes.amounts.is_empty() {
            refuse!("pool-prize-one-draw");
        }
        Ok(Self { lottery, rows, notes })
    }

    pub(super) fn of(lottery: Lottery, outcomes: impl Iterator<Item = Outcome>) -> Self {
        let row = |outcome: Outcome| Row { name: outcome.draw, outcome: Ok(outcome), doubt: None };
        Self { lottery, rows: outcomes.map(row).collect(), notes: Vec::new() }
    }

    /// Its game and its draws.
    pub(super) fn listed(&self) -> (String, Vec<DrawName>) {
        (self.lottery.id().into(), self.rows.iter().map(|row| row.name).collect())
    }
}

fn row(listing: &Listing<'_>) -> Option<Row> {
    let date = listing.date.or(Date::new(1, 1, 1))?;
    let name = DrawName { issue: listing.issue, date, is_estimated: listing.date.is_none() };
    let fault = |cause| listing.origin.fault(listing.line, cause).headline();
    let (outcome, doubt) = match &listing.state {
        State::Drawn(drawn) => {
            let is_doubted = drawn.doubts.iter().any(|doubt| *doubt != Doubt::MaybePromoted);
            (Ok(Outcome::new(name, drawn)), is_doubted.then(|| fault(message!("pool-note-doubted"))))
        }
        State::Faulty(cause) => (Err(fault(cause.clone())), None),
        State::Disputed(line) => (Err(fault(message!("pool-results-disputed", line))), None),
        State::Later(..) | State::TooOld | State::Empty => return None,
    };
    Some(Row { name, outcome, doubt })
}
