//! Entering tickets: from a file, or the same numbers again.

use rustc_hash::FxHashSet;

use super::read_tickets::{TicketFile, TicketOptions, priced, run};
use super::typed;
use crate::lottery::{Bet, Lottery, Schedule};
use crate::message::Arg;
use crate::pool::{
    Book, Calendar, Draft, End, Entry, Fact, Lot, MOST_PHOTOS, PoolBet, Run, Statement, Tickets,
};
use crate::{Date, Message};

/// Each bet counts once for each of its draws.
const MOST_PLAYS: usize = 200_000;

pub(super) fn add(now: &Statement<'_>, file: TicketFile) -> Result<Draft, Message> {
    let TicketFile { lottery, mut lots, replaces, notes, mut questions } = file;
    typed::check_currency(now.book, &lottery)?;
    if let Some(number) = replaces
        && !matches!(now.book.uncorrected(number)?.fact, Some(Fact::Tickets(_)))
    {
        refuse!("pool-not-tickets", number);
    }
    let (calendar, mut plays) = (Calendar::of(now.book, lottery.id()), 0);
    for lot in &lots {
        match calendar.draws(&lot.run)?.len() {
            0 => refuse!("pool-no-draw-then", game = Arg::name(lottery.name())),
            draws => plays += draws * lot.bets.len(),
        }
    }
    if plays > MOST_PLAYS {
        refuse!("pool-too-many-plays", most = Arg::count(MOST_PLAYS));
    }
    questions.extend(place_photos(now.book, &mut lots, replaces));
    let tickets =
        Tickets { game: lottery.id().into(), title: lottery.name().into(), lots, carries_odd_cents: true };
    Ok(Draft {
        lottery: Some(lottery),
        notes,
        questions,
        ..Draft::replacing(replaces, Fact::Tickets(tickets))
    })
}

/// Tickets that correct others keep their photos. Gives a question if the book has no room for new ones.
fn place_photos(book: &Book, lots: &mut [Lot], replaces: Option<u32>) -> Option<Message> {
    let kept = FxHashSet::from_iter(book.entries().iter().flat_map(Entry::photos).map(|photo| &photo.id));
    let new = lots.iter().flat_map(|lot| &lot.photos).count();
    let is_full = new > 0 && kept.len() + new > MOST_PHOTOS;
    if new == 0 || is_full {
        lots.iter_mut().for_each(|lot| lot.photos.clear());
        lots[0].photos.extend(
            replaces.and_then(|number| book.entry(number)).into_iter().flat_map(Entry::photos).cloned(),
        );
    }
    is_full.then(|| message!("pool-ask-no-room-for-photos", most = MOST_PHOTOS))
}

/// The numbers of the game's last draw in the book, for the draws after it unless others are named.
pub(super) fn again(
    now: &Statement<'_>,
    game: &str,
    options: &TicketOptions,
    today: Date,
) -> Result<Draft, Message> {
    let lottery = now.book.lottery(game)?;
    let last = now.draws.iter().rfind(|draw| draw.game == lottery.id());
    let last = last.ok_or_else(|| message!("pool-nothing-to-repeat", game = Arg::name(lottery.name())))?;
    let named = options.wanted(&lottery)?;
    let run = if named.is_none() {
        let earlier = &last.lots[0].1.run;
        if earlier.schedule.days.is_empty() && last.name.issue.is_none() {
            refuse!("pool-no-draw-days", game = Arg::name(lottery.name()));
        }
        // It is counted from a draw that is certain, so that it moves along if the earlier run does.
        let slots = Calendar::of(now.book, lottery.id()).draws(earlier)?;
        let (first, skip) = match slots.iter().rposition(|slot| slot.result.is_some()) {
            Some(settled) => (slots[settled].name, (slots.len() - settled) as u32),
            None => (earlier.first, earlier.skip + slots.len() as u32),
        };
        // Draws that are passed over must be counted as the earlier run counts them.
        let follows_result = skip == 1 && slots.last().is_some_and(|slot| slot.result.is_some());
        let schedule = if follows_result {
            Schedule::of(&lottery, first.issue, Some(first.date))
        } else {
            earlier.schedule.clone()
        };
        Run { first, skip, end: End::Count(options.draws.unwrap_or(1)), schedule }
    } else {
        run(&lottery, named, options.draws, today)?
    };
    let start = Calendar::of(now.book, lottery.id()).draws(&run)?.first().map_or(run.first, |slot| slot.name);
    let at_start = Run { first: start, ..run.clone() };
    let numbers = last.bets().filter(|bet| !bet.numbers.is_empty()).map(|bet| chosen_part(&lottery, bet));
    let bets: Vec<PoolBet> =
        numbers.map(|own| priced(&lottery, &at_start, &own, &[])).collect::<Result<_, _>>()?;
    if bets.is_empty() {
        refuse!("pool-nothing-to-repeat", game = Arg::name(lottery.name()));
    }
    let mut notes = Vec::from_iter(
        (!last.bets().map(PoolBet::text).eq(bets.iter().map(PoolBet::text)))
            .then(|| message!("pool-note-printed-anew")),
    );
    notes.extend((start.date < today).then(|| message!("pool-note-past-draw", date = start.date)));
    let lots = vec![Lot { run, bets, photos: Vec::new() }];
    add(now, TicketFile { lottery, lots, replaces: options.replaces, notes, questions: Vec::new() })
}

/// A new ticket has the same numbers, but the machine prints another multiplier on it.
fn chosen_part(lottery: &Lottery, bet: &PoolBet) -> String {
    let read = Bet::parse(lottery.current_rules(), &bet.numbers).ok();
    match read.and_then(|read| read.line_multiplier()) {
        Some(multiplier) => bet.numbers.replacen(&format!(" {multiplier}x"), "", 1),
        None => bet.numbers.clone(),
    }
}
