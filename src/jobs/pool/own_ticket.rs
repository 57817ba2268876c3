//! A ticket that waits for its draws. It is a book of one member, so that its draws are counted, judged and
//! priced just as a pool's are.

use std::collections::HashSet;

use super::{DayAnswer, Request, ResultsFile, TicketFile, TicketOptions, new_book};
use crate::import::reading::Reading;
use crate::lottery::Lottery;
use crate::pool::{Book, Change, Fact, PoolBet, PoolDraw, Statement, Tickets};
use crate::{Date, Fault, Message, Source};

/// The owner joins this long before the first draw, so that no doubt about its date can leave them out.
const DAYS_AHEAD: i32 = 90;

/// A ticket for each slip, and one for all that is no photo, with what must be asked before they are kept.
pub(crate) fn begin_each(
    lottery: &Lottery,
    sources: Vec<Source>,
    options: &TicketOptions,
    today: Date,
) -> Result<(Vec<Book>, Vec<Message>), Fault> {
    Source::compare_photos(&sources);
    let (photos, others): (Vec<_>, Vec<_>) = sources.into_iter().partition(|own| own.photo.is_some());
    let groups = photos.into_iter().map(|own| vec![own]).chain([others]);
    let (mut books, mut questions) = (Vec::new(), Vec::new());
    for group in groups {
        let readings = Vec::from_iter(group.iter().map(|own| own.reading.clone()));
        match begin(lottery.clone(), group, options, today) {
            Ok((book, asked)) => {
                books.push(book);
                questions.extend(asked);
            }
            // A second photo of a slip has none of its own.
            Err(fault) if fault.cause().code() == "no-bets" && !books.is_empty() => {
                questions.extend(readings.iter().flat_map(Reading::open_questions))
            }
            Err(fault) => return Err(fault),
        }
    }
    Ok((books, questions))
}

fn begin(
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

/// Whether two tickets have the same photo, or a bet that both play in one draw.
pub(crate) fn may_be_same(one: &Statement<'_>, other: &Statement<'_>) -> bool {
    let photos =
        [one, other].map(|now| Vec::from_iter(tickets_in(now.book).into_iter().flat_map(Tickets::photos)));
    let share_bet = |draw: &PoolDraw<'_>| {
        let theirs = other.find(draw.game, draw.name).into_iter().flat_map(PoolDraw::bets);
        let theirs = HashSet::<String>::from_iter(theirs.map(PoolBet::text));
        !theirs.is_empty() && draw.bets().any(|own| theirs.contains(&own.text()))
    };
    photos[0].iter().any(|own| photos[1].contains(own)) || one.draws.iter().any(share_bet)
}

/// The ticket's book, with the results that `others` have for its draws. They may not agree on one, which
/// then waits.
pub(crate) fn with_known_results(now: &Statement<'_>, others: &[Statement<'_>], today: Date) -> Option<Book> {
    let known = |draw: &PoolDraw<'_>| {
        let theirs = others.iter().filter_map(|other| Some(other.find(draw.game, draw.name)?.result?.1));
        let (first, all) = (theirs.clone().next()?.clone(), theirs);
        all.clone().all(|own| !own.contradicts(&first)).then(|| all.fold(first, |sum, own| sum.over(own)))
    };
    let lottery = now.book.lottery(&tickets_in(now.book)?.game).ok()?;
    let results = ResultsFile::of(lottery, now.draws.iter().filter_map(known));
    Some(with_results(now.book, &results, today).ok()??.book)
}

/// A pool that takes a ticket takes its results too, where it has none of its own.
pub(crate) fn hand_over_results(
    ticket: &Book,
    change: &mut Change,
    today: Date,
    days: &[DayAnswer],
) -> Result<(), Message> {
    let Some(tickets) = tickets_in(ticket) else { return Ok(()) };
    let (own, pool) = (Statement::of(ticket)?, Statement::of(&change.book)?);
    let is_lacking =
        |draw: &&PoolDraw<'_>| pool.find(draw.game, draw.name).is_some_and(|it| it.result.is_none());
    let outcomes =
        Vec::from_iter(own.draws.iter().filter(is_lacking).filter_map(|it| Some(it.result?.1.clone())));
    if !outcomes.is_empty() {
        let results = ResultsFile::of(change.book.lottery(&tickets.game)?, outcomes.into_iter());
        let more = Request::Results(results.into()).propose(&change.book, today, days)?;
        change.add(more);
    }
    Ok(())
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
