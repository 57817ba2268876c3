//! How tickets or results are read, before anything is checked.

use crate::check::{Aside, History, Item, Numbers, Ticket, Wanted};
use crate::import::dates::Dates;
use crate::import::tickets::Tickets;
use crate::import::{Input, results};
use crate::lottery::{Bet, DateOrder, Lottery, Rules};
use crate::{Fault, Message, Source};

/// What one line of tickets came to.
pub(crate) enum Reading<'a> {
    /// The bet is under the newest rules that allow it. A line of raffle codes has none.
    Ticket(Ticket, Option<(&'a Rules, Bet)>),
    Bad(Message),
    /// A title or a remark.
    Passed,
}

/// Gives `sink` each line's sheet, number and reading.
pub(crate) fn tickets<'a>(
    lottery: &'a Lottery,
    source: Source,
    order: Option<DateOrder>,
    mut sink: impl FnMut(Option<&str>, usize, Reading<'a>),
) -> Result<(), Fault> {
    let mut tickets = Tickets::new(Input::open(source)?, lottery, Dates::new(lottery, order))?;
    while let Some((line, item)) = tickets.next_item()? {
        let reading = match item {
            Item::Ticket(ticket) => match &ticket.numbers {
                Numbers::Read(bet) => Ok(Some((lottery.current_rules(), bet.clone()))),
                Numbers::Written(text) => lottery.newest_to_read(|rules| Bet::parse(rules, text)).map(Some),
                Numbers::None => Ok(None),
            }
            .map_or_else(|error| Reading::Bad(error.into()), |bet| Reading::Ticket(ticket, bet)),
            Item::Bad(cause) => Reading::Bad(cause),
            Item::Aside(Aside::Passed) => Reading::Passed,
            Item::Total { .. } | Item::Aside(_) => continue,
        };
        sink(tickets.context.origin.sheet.as_deref(), line, reading);
    }
    Ok(())
}

/// The draws of some files of results, each once and in order.
pub(crate) fn results<'a>(
    lottery: &'a Lottery,
    sources: Vec<Source>,
    columns: Option<&str>,
    order: Option<DateOrder>,
    notes: &mut Vec<Message>,
) -> Result<History<'a>, Fault> {
    let mut listings = Vec::new();
    for source in sources {
        let mut reader = results::Reader { lottery, dates: Dates::new(lottery, order), columns };
        listings.extend(reader.read(Input::open(source)?)?);
        notes.extend(reader.dates.note_on_order());
    }
    if listings.is_empty() {
        refuse!("no-results");
    }
    History::new(lottery, listings)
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
