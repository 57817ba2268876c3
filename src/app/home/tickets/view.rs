//! How each ticket stands.

use serde::Serialize;

use crate::app::home::pools::{MultiplierChoice, Parts, WhichDraw, ticket_parts};
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::questions::plainly;
use crate::app::request::{Asked, Nothing};
use crate::jobs::pool::own_ticket::tickets_in;
use crate::message::Arg;
use crate::pool::{Book, PoolDraw, Statement};
use crate::report::lottery_balls::DrawingView;
use crate::report::pool::numbers::{self, BetView};
use crate::report::pool::{Telling, message};
use crate::{Date, Language, Message, Money};

/// Of one ticket: its wins, and then its newest results.
const MOST_DRAWS_SHOWN: usize = 30;
const MOST_BETS_SHOWN: usize = 50;
/// A prize can be claimed for about this long, and so long a result is compared with the published one.
const DAYS_COMPARED: i32 = 366;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct KeptTicket {
    id: String,
    ticket: Option<TicketView>,
    /// Why there is no view of it.
    fault: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TicketView {
    game: String,
    currency: String,
    /// Its game and its draws.
    title: String,
    /// Won, lost or still to come.
    standing: String,
    has_won: bool,
    /// Published results may add to its own, or show that one was mistyped.
    is_due: bool,
    /// Changes with each result that it takes; 0 before the first.
    edition: u32,
    /// Those with a result, and then the next without.
    draws: Vec<TicketDraw>,
    notices: Vec<String>,
    photos: Vec<String>,
    /// To fill in a pool's form.
    parts: Parts,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TicketDraw {
    heading: String,
    drawings: Vec<DrawingView>,
    bets: Vec<Vec<BetView>>,
    /// Its prizes, or that it has none.
    outcome: Vec<String>,
    which: WhichDraw,
    multiplier: Option<MultiplierChoice>,
}

fn of_draw(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> TicketDraw {
    let prizes = draw.prizes.iter().filter(|row| row.is_win() || row.is_waiting());
    let mut outcome = Vec::from_iter(prizes.map(|row| telling.prize(draw, row)));
    if draw.result.is_some() && outcome.is_empty() {
        outcome.push(say!(telling.language, "ticket-lost"));
    }
    let more = draw.bets().count().saturating_sub(MOST_BETS_SHOWN);
    if more > 0 {
        outcome.insert(0, say!(telling.language, "pool-message-more", count = Arg::count(more)));
    }
    TicketDraw {
        heading: message::dated_heading(telling, draw),
        drawings: numbers::drawings(telling, draw),
        bets: numbers::bets(telling, draw).take(MOST_BETS_SHOWN).collect(),
        outcome,
        which: WhichDraw::of(draw),
        multiplier: MultiplierChoice::of(telling, draw),
    }
}

fn standing(Telling { now, language, today }: Telling<'_, '_>) -> String {
    let (has_won, is_unsure) =
        (now.draws.iter().any(PoolDraw::has_won), now.draws.iter().any(PoolDraw::is_waiting));
    let open = Vec::from_iter(now.draws.iter().filter(|draw| draw.result.is_none()));
    let won = now.book.money(now.total.won);
    let so_far = match (has_won, is_unsure) {
        (true, _) if now.total.won == Money::ZERO => Some(message!("ticket-won-unpriced")),
        (true, true) => Some(message!("ticket-won-at-least", won)),
        (true, false) => Some(message!("ticket-won", won)),
        (false, true) => Some(message!("ticket-may-have-won")),
        (false, false) if open.is_empty() => Some(message!("ticket-lost")),
        (false, false) => (open.len() < now.draws.len()).then(|| message!("ticket-nothing-so-far")),
    };
    let past = open.iter().filter(|draw| draw.name.date < today).count();
    let lacking = (past > 0).then(|| message!("ticket-no-result", count = past));
    let to_come = (open.len() > past).then(|| message!("ticket-to-come", count = open.len() - past));
    Vec::from_iter([so_far, lacking, to_come].iter().flatten().map(|part| language.say(part))).join(" · ")
}

fn view(book: &Book, language: Language, today: Date) -> Result<TicketView, Message> {
    let now = &Statement::of(book)?;
    let (telling, unsound) = (Telling { now, language, today }, || message!("ticket-damaged"));
    let (tickets, first) = tickets_in(book).zip(now.draws.first()).ok_or_else(unsound)?;
    let mut settled = Vec::from_iter(now.draws.iter().rev().filter(|draw| draw.result.is_some()));
    settled.sort_by_key(|draw| !draw.has_won() && !draw.is_waiting());
    let shown = settled.iter().copied().take(MOST_DRAWS_SHOWN);
    let shown = shown.chain(now.draws.iter().find(|draw| draw.result.is_none()));
    let is_due = |draw: &PoolDraw<'_>| match draw.result {
        None => draw.name.date <= today,
        Some(_) => draw.is_waiting() || draw.name.date.plus_days(DAYS_COMPARED) >= Some(today),
    };
    Ok(TicketView {
        game: tickets.game.clone(),
        currency: book.currency.clone(),
        title: say!(language, "ticket-title", first = first.heading(), count = now.draws.len()),
        standing: standing(telling),
        has_won: now.draws.iter().any(PoolDraw::has_won),
        is_due: now.draws.iter().any(is_due),
        edition: if settled.is_empty() { 0 } else { book.len() },
        draws: shown.map(|draw| of_draw(telling, draw)).collect(),
        notices: now.notices(&now.draws).iter().map(|notice| plainly(notice, language)).collect(),
        photos: tickets.photos().map(|photo| photo.id.clone()).collect(),
        parts: ticket_parts(telling, tickets),
    })
}

pub(super) fn list(home: &Home, Asked { language, .. }: Asked<Nothing>) -> Result<Vec<KeptTicket>, Problem> {
    let kept = |(id, book): (String, Result<Book, Message>)| match book
        .and_then(|book| view(&book, language, home.carrier.today()))
    {
        Ok(ticket) => KeptTicket { id, ticket: Some(ticket), fault: None },
        Err(cause) => KeptTicket { id, ticket: None, fault: Some(Problem::from(cause).sentence(language)) },
    };
    Ok(home.tickets().into_iter().map(kept).collect())
}
