//! A ticket that waits for its draws. It is a book of one member, so that its draws are counted, judged and
//! priced just as a pool's are.

use super::{Request, ResultsFile, TicketFile, TicketOptions, new_book};
use crate::lottery::Lottery;
use crate::pool::{Book, Change, Fact, Statement, Tickets};
use crate::{Date, Fault, Message, Source};

/// The owner joins this long before the first draw, so that no doubt about its date can leave them out.
const DAYS_AHEAD: i32 = 90;

/// The ticket's whole book, and what must be asked before it is kept.
pub(crate) fn begin(
    lottery: Lottery,
    sources: Vec<Source>,
    options: &TicketOptions,
    today: Date,
) -> Result<(Book, Vec<Message>), Fault> {
    let empty = new_book("My ticket", lottery.currency())?;
    let file = TicketFile::read(&empty, lottery, sources, options, today)?;
    let joined = file.lots.iter().filter_map(|lot| lot.run.first.date.plus_days(-DAYS_AHEAD)).min();
    let date = joined.map(|date| date.to_string());
    let owned =
        Request::Join { name: "Me".into(), date, shares: None, is_new: true }.propose(&empty, today, &[])?;
    let Change { book, notes, mut questions, .. } =
        Request::Tickets(file.into()).propose(&owned.book, today, &[])?;
    let has_owners = notes.iter().any(|note| note.code() == "pool-note-owners");
    questions.extend(has_owners.then(|| message!("ticket-ask-owners")));
    Ok((book, questions))
}

pub(crate) fn tickets_in(book: &Book) -> Option<&Tickets> {
    book.standing().find_map(|(_, fact)| if let Fact::Tickets(tickets) = fact { Some(tickets) } else { None })
}

/// Whatever photos they have.
pub(crate) fn is_same(one: &Book, other: &Book) -> bool {
    let bets = |book| {
        tickets_in(book)
            .map(|own| (&own.game, Vec::from_iter(own.lots.iter().map(|lot| (&lot.run, &lot.bets)))))
    };
    bets(one) == bets(other)
}

/// `None` if the results say nothing new of its draws.
pub(crate) fn with_results(
    book: &Book,
    results: &ResultsFile,
    today: Date,
) -> Result<Option<Change>, Message> {
    if tickets_in(book).is_none_or(|tickets| tickets.game != results.lottery.id()) {
        return Ok(None);
    }
    let mut change = Request::Results(results.clone().into()).propose(book, today, &[])?;
    if let Some(question) = change.questions.iter_mut().find(|own| own.code() == "pool-ask-settled") {
        let won = |book: &Book| Statement::of(book).map(|now| book.money(now.total.won));
        *question = message!("ticket-ask-other-amount", old = won(book)?, new = won(&change.book)?);
    }
    let is_unplayed = change.notes.iter().any(|note| note.code() == "pool-note-no-tickets");
    Ok((!change.entries().is_empty() && (!is_unplayed || !change.questions.is_empty())).then_some(change))
}
