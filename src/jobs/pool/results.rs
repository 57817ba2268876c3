//! Entering results, through the readers that `check` uses.

use serde::Deserialize;

use super::read_tickets::TicketOptions;
use super::typed;
use crate::check::{Doubt, History, Listing, State};
use crate::import::dates::Dates;
use crate::import::{Input, results};
use crate::jobs::ticket_check::typed_draw;
use crate::lottery::{DateOrder, GivenPrizes, Lottery};
use crate::message::Arg;
use crate::pool::{Calendar, Draft, DrawName, Fact, Outcome, Results, Schedule, Statement};
use crate::{Date, Fault, Message, Source};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ResultsOptions {
    /// One draw's numbers, in place of a file.
    pub(crate) draw: Option<String>,
    /// Which draw that is, or which of a file's draws are wanted.
    pub(crate) issue: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) columns: Option<String>,
    pub(crate) date_order: Option<DateOrder>,
    #[serde(skip)]
    pub(crate) prizes: GivenPrizes,
}

pub(crate) struct ResultsFile {
    lottery: Lottery,
    /// Oldest first. A row that gives no result has the reason, which matters only if the pool played it.
    rows: Vec<(DrawName, Result<Outcome, Message>, Option<Message>)>,
    notes: Vec<Message>,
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
            let (dates, source_notes) = (Dates::new(&lottery, options.date_order), source.notes.clone());
            let mut reader =
                results::Reader { lottery: &lottery, dates, columns: options.columns.as_deref() };
            listings.extend(reader.read(Input::open(source)?)?);
            notes.extend(reader.dates.note_on_order().into_iter().chain(source_notes.take()));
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
        history.set_prizes(&options.prizes.amounts, options.prizes.special);
        let is_wanted = |listing: &&Listing<'_>| {
            named.issues.is_none_or(|(first, last)| (Some(first)..=Some(last)).contains(&listing.issue))
                && named.dates.is_none_or(|(first, last)| (Some(first)..=Some(last)).contains(&listing.date))
        };
        let rows =
            Vec::from_iter(history.listings.iter().filter(is_wanted).filter_map(|each| row(&lottery, each)));
        if rows.is_empty() {
            return Err(origin.whole_fault(message!("pool-results-none")));
        }
        if rows.len() > 1 && !options.prizes.amounts.is_empty() {
            refuse!("pool-prize-one-draw");
        }
        Ok(Self { lottery, rows, notes })
    }
}

fn row(
    lottery: &Lottery,
    listing: &Listing<'_>,
) -> Option<(DrawName, Result<Outcome, Message>, Option<Message>)> {
    let schedule = Schedule::of(lottery, listing.issue, listing.date);
    let date = listing.date.or_else(|| schedule.estimate_by_rules(lottery, listing.issue?));
    // A date that can't even be estimated is replaced once the book is at hand.
    let date = date.or(Date::new(1, 1, 1))?;
    let name = DrawName { issue: listing.issue, date, is_estimated: listing.date.is_none() };
    let fault = |cause| listing.origin.fault(listing.line, cause).headline();
    match &listing.state {
        State::Drawn(drawn) => {
            let is_doubted = drawn.doubts.iter().any(|doubt| *doubt != Doubt::MaybePromoted);
            let doubt = is_doubted.then(|| fault(message!("pool-note-doubted")));
            Some((name, Ok(Outcome::new(name, drawn)), doubt))
        }
        State::Faulty(cause) => Some((name, Err(fault(cause.clone())), None)),
        State::Disputed(line) => Some((name, Err(fault(message!("pool-results-disputed", line))), None)),
        State::Later(..) | State::TooOld | State::Empty => None,
    }
}

/// Keeps the draws that the pool has played or may yet enter tickets for, and the newest, to count from.
pub(super) fn add(now: &Statement<'_>, file: ResultsFile, today: Date) -> Result<Draft, Message> {
    let ResultsFile { lottery, rows, mut notes } = file;
    typed::check_currency(now.book, &lottery)?;
    let (calendar, first_day, count) =
        (Calendar::of(now.book, lottery.id()), now.members.first_day(), rows.len());
    let own = Vec::from_iter(now.draws.iter().filter(|draw| draw.game == lottery.id()));
    let (mut draws, mut questions, mut meets_tickets) = (Vec::new(), Vec::new(), false);
    for (index, (name, outcome, doubt)) in rows.into_iter().enumerate() {
        let played = own.iter().find(|draw| draw.name.is_same(name));
        meets_tickets |= played.is_some();
        let mut outcome = match outcome {
            Ok(outcome) => outcome,
            Err(cause) if played.is_some() || count == 1 => return Err(cause),
            Err(_) => continue,
        };
        let name = if name.date.year() == 1 { DrawName { date: today, ..name } } else { name };
        let slot = calendar.find(name, &Schedule::of(&lottery, name.issue, Some(name.date)));
        // From here on the date stays, even if it is an estimate, and so does the split.
        outcome.draw = if name.is_estimated { played.map_or(slot.name, |draw| draw.name) } else { name };
        if let Some((_, earlier)) = slot.result {
            outcome = outcome.over(earlier);
            if outcome == *earlier {
                continue;
            }
            if outcome.numbers != earlier.numbers {
                let (draw, old, new) = (name.label(), &earlier.numbers, &outcome.numbers);
                questions.push(message!("pool-ask-other-numbers", draw, old, new));
            }
        } else if played.is_none()
            && index + 1 < count
            && first_day.is_some_and(|day| outcome.draw.date < day)
        {
            continue;
        }
        if played.is_some() {
            let estimate = message!("pool-note-estimated", draw = name.label(), date = outcome.draw.date);
            notes.extend(doubt.into_iter().chain(outcome.draw.is_estimated.then_some(estimate)));
        }
        draws.push(outcome);
    }
    if draws.is_empty() {
        return Ok(Draft::nothing(message!("pool-nothing-new")));
    }
    notes
        .extend((!meets_tickets).then(|| message!("pool-note-no-tickets", game = Arg::name(lottery.name()))));
    notes.truncate(20);
    questions.truncate(20);
    let results = Results { game: lottery.id().into(), title: lottery.name().into(), draws };
    Ok(Draft { lottery: Some(lottery), notes, questions, ..Draft::of(Fact::Results(results)) })
}
