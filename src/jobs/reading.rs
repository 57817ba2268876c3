//! How tickets or results are read, before anything is checked.

use crate::check::{History, Item, Numbers, Ticket, Wanted};
use crate::fault::Origin;
use crate::import::dates::Dates;
use crate::import::tickets::Tickets;
use crate::import::{Input, results};
use crate::lottery::{Bet, DateOrder, Issue, Lottery, Rules};
use crate::{Date, Fault, Message, Source};

/// What one line of tickets came to.
pub(crate) enum Line<'a> {
    /// The bet is under the newest rules that allow it. A line of raffle codes has none.
    Ticket(Ticket, Option<(&'a Rules, Bet)>),
    Bad(Message),
}

/// Gives `sink` each line's place and reading, for as long as it says to go on.
/// `compounds` are the bets of several lines that are meant.
pub(crate) fn tickets<'a>(
    lottery: &'a Lottery,
    source: Source,
    order: Option<DateOrder>,
    compounds: &[String],
    mut sink: impl FnMut(&Origin, usize, Line<'a>) -> bool,
) -> Result<(), Fault> {
    let mut tickets = Tickets::new(Input::open(source)?, lottery, Dates::new(lottery, order))?;
    while let Some((line, item)) = tickets.next_item()? {
        let reading = match item {
            Item::Ticket(ticket) => match &ticket.numbers {
                Numbers::Read(bet) => Ok(Some((lottery.current_rules(), bet.clone()))),
                Numbers::Written(text) => lottery.newest_to_read(|rules| Bet::parse(rules, text)).map(Some),
                Numbers::None => Ok(None),
            }
            .map_err(Message::from)
            .and_then(|bet| {
                bet.iter().try_for_each(|(rules, own)| own.check_is_sold(rules, compounds)).and(Ok(bet))
            })
            .map_or_else(Line::Bad, |bet| Line::Ticket(ticket, bet)),
            Item::Bad(cause) => Line::Bad(cause),
            Item::Total { .. } | Item::Aside(_) => continue,
        };
        if !sink(&tickets.context.origin, line, reading) {
            break;
        }
    }
    Ok(())
}

/// The draws of some files of results, each once and in order.
pub(crate) fn results<'a>(
    lottery: &'a Lottery,
    sources: Vec<Source>,
    order: Option<DateOrder>,
    notes: &mut Vec<Message>,
) -> Result<History<'a>, Fault> {
    let mut listings = Vec::new();
    for source in sources {
        let mut reader = results::Reader { lottery, dates: Dates::new(lottery, order) };
        listings.extend(reader.read(Input::open(source)?)?);
        notes.extend(reader.dates.note_on_order());
    }
    if listings.is_empty() {
        refuse!("no-results");
    }
    History::new(lottery, listings)
}

/// Whether a download is results. Sites send their errors with the status of a success.
pub(crate) fn holds_draws(lottery: &Lottery, source: Source) -> bool {
    match results(lottery, vec![source], None, &mut Vec::new()) {
        Ok(history) => history.listings.iter().any(|listing| listing.drawn().is_some()),
        // These are questions about draws that were found.
        Err(fault) => ["bad-date-order", "sheets-several"].contains(&fault.cause().code()),
    }
}

pub(crate) struct NewestDraw {
    pub(crate) name: String,
    issue: Option<Issue>,
    date: Option<Date>,
}

impl NewestDraw {
    pub(crate) fn is_before(&self, other: &Self) -> bool {
        let by_date = self.date.zip(other.date).map(|(own, other)| own < other);
        by_date.or(self.issue.zip(other.issue).map(|(own, other)| own < other)).unwrap_or(false)
    }
}

/// The last draw that has its numbers, in a file that reads without a question.
pub(crate) fn newest_draw(lottery: &Lottery, source: Source) -> Result<NewestDraw, Fault> {
    let history = results(lottery, vec![source], None, &mut Vec::new())?;
    let newest = history.listings.iter().rfind(|listing| listing.drawn().is_some());
    let newest = newest.ok_or_else(|| message!("no-results"))?;
    Ok(NewestDraw { name: newest.name(), issue: newest.issue, date: newest.date })
}

/// The draws that a ticket names, as people write them.
pub(crate) fn draws_named(wanted: Wanted) -> Option<Message> {
    let span = |first: String, last: String| {
        message!("draws-named", name = if first == last { first } else { format!("{first} – {last}") })
    };
    let issues = wanted.issues.map(|(first, last)| span(first.to_string(), last.to_string()));
    issues
        .or(wanted.dates.map(|(first, last)| span(first.to_string(), last.to_string())))
        .or(wanted.clue.map(Message::from))
}
