//! A file of tickets becomes lots, through the reader that `check` uses.

use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::collections::hash_map::Entry;

use super::typed;
use crate::check::{Aside, Clue, Item, Numbers, RunningCost, Ticket, Wanted};
use crate::import::dates::Dates;
use crate::import::tickets::Tickets;
use crate::import::{Input, wanted};
use crate::lottery::{Bet, DateOrder, Lottery, notation};
use crate::message::Arg;
use crate::pool::{Calendar, DrawName, End, Lot, MOST_DRAWS, PoolBet, Run, Schedule};
use crate::{Date, Fault, Message, Source};

const MOST_BETS: usize = 10_000;
const MOST_FAULTS_SHOWN: usize = 10;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TicketOptions {
    /// The draws of the bets that name none.
    pub(crate) issue: Option<String>,
    pub(crate) date: Option<String>,
    /// How many draws in a row each bet plays.
    pub(crate) draws: Option<u32>,
    pub(crate) date_order: Option<DateOrder>,
    /// The entry that these tickets correct.
    pub(crate) replaces: Option<u32>,
}

impl TicketOptions {
    pub(super) fn wanted(&self, lottery: &Lottery) -> Result<Wanted, Message> {
        if self.draws.is_some_and(|draws| !(1..=MOST_DRAWS).contains(&draws)) {
            refuse!("pool-too-many-draws", most = MOST_DRAWS);
        }
        let issues = self.issue.as_ref().map(|text| wanted::issues(lottery, text)).transpose()?;
        Ok(Wanted { issues, dates: self.date.as_deref().map(typed::dates).transpose()?, clue: None })
    }
}

pub(super) fn run(lottery: &Lottery, named: Wanted, draws: Option<u32>, today: Date) -> Result<Run, Message> {
    let (issue, date) = (named.issues.map(|span| span.0), named.dates.map(|span| span.0));
    let (schedule, game) = (Schedule::of(lottery, issue, date), Arg::name(lottery.name()));
    let end = match (named.issues, named.dates) {
        (None, None) => refuse!("pool-tickets-no-draw"),
        (Some((first, last)), _) if first < last => End::Issue(last),
        (None, Some((first, last))) if first < last => End::Date(last),
        _ => End::Count(draws.unwrap_or(1)),
    };
    let is_counted = matches!(end, End::Count(_));
    if draws.is_some() && !is_counted {
        refuse!("pool-range-and-draws");
    }
    if issue.is_none() && schedule.days.is_empty() && end != End::Count(1) {
        refuse!("pool-no-draw-days", game);
    }
    let date = match date {
        Some(date) if lottery.may_draw_on(date) => Some(date),
        Some(date) if end == End::Count(1) => {
            refuse!("pool-not-draw-day", game, date, next = schedule.step(date, 1))
        }
        date => date.map(|date| schedule.step(date, 1)),
    };
    let estimate = || issue.and_then(|issue| schedule.estimate_by_rules(lottery, issue)).unwrap_or(today);
    let first = DrawName { issue, date: date.unwrap_or_else(estimate), is_estimated: date.is_none() };
    Ok(Run { first, skip: 0, end, schedule })
}

/// The bet in the plain form, and priced by the rules of its first draw.
pub(super) fn priced(
    lottery: &Lottery,
    run: &Run,
    numbers: &str,
    codes: &[String],
) -> Result<PoolBet, Message> {
    let rules = lottery.rules_at(run.first.issue, Some(run.first.date));
    let rules = rules.ok_or_else(|| message!("pool-before-rules"))?;
    let bet = (!numbers.is_empty()).then(|| Bet::parse(rules, numbers)).transpose()?;
    let (numbers, cost) = bet.map(|bet| (bet.notation(rules), bet.cost(rules))).unwrap_or_default();
    Ok(PoolBet { numbers, codes: codes.to_vec(), cost })
}

pub(crate) struct TicketFile {
    pub(super) lottery: Lottery,
    pub(super) lots: Vec<Lot>,
    pub(super) replaces: Option<u32>,
    pub(super) notes: Vec<Message>,
    pub(super) questions: Vec<Message>,
}

impl TicketFile {
    pub(crate) fn read(
        lottery: Lottery,
        source: Source,
        options: &TicketOptions,
        today: Date,
    ) -> Result<Self, Fault> {
        let (given, source_notes) = (options.wanted(&lottery)?, source.notes.clone());
        let mut reader =
            Tickets::new(Input::open(source)?, &lottery, Dates::new(&lottery, options.date_order))?;
        let (mut lots, mut places) = (Vec::<(Lot, usize)>::new(), FxHashMap::default());
        let (mut notes, mut questions, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        let (mut cost, mut bets, mut bad, mut has_owners) = (RunningCost::default(), 0, 0_u64, false);
        let money = |amount| Arg::money(amount, lottery.currency());
        while let Some((line, item)) = reader.next_item()? {
            let origin = &reader.context.origin;
            let mut add = |ticket: &Ticket| {
                let named = draws_of(ticket.wanted, given)?;
                if let Entry::Vacant(place) = places.entry(named) {
                    let run = run(&lottery, named, options.draws, today)?;
                    let count = Calendar::default().draws(&run)?.len();
                    place.insert(lots.len());
                    lots.push((Lot { run, bets: Vec::new() }, count));
                }
                let (lot, count) = &mut lots[places[&named]];
                let numbers = Numbers::text(&ticket.numbers, lottery.current_rules());
                let bet = priced(&lottery, &lot.run, &numbers, &ticket.codes)?;
                let costs = [bet.cost, bet.cost.times(*count as u128)];
                if let Some(stated) = ticket.stated_cost.filter(|stated| !costs.contains(stated)) {
                    let cause = message!("note-wrong-total", total = money(stated), cost = money(costs[1]));
                    questions.push(origin.fault(line, cause).headline());
                }
                cost.add(costs);
                lot.bets.push(bet);
                Ok(())
            };
            let taken = match item {
                Item::Ticket(ticket) => {
                    (bets, has_owners) = (bets + 1, has_owners || ticket.owner.is_some());
                    add(&ticket)
                }
                Item::Total { amount, is_binding } => match cost.differs_from(amount).map(money) {
                    Some(cost) if is_binding => Err(message!("wrong-total", total = money(amount), cost)),
                    cost => {
                        questions.extend(
                            cost.map(|cost| message!("note-wrong-total", total = money(amount), cost)),
                        );
                        Ok(())
                    }
                },
                Item::Bad(cause) => Err(cause),
                Item::Aside(Aside::Note(note)) => {
                    notes.push(note);
                    Ok(())
                }
                Item::Aside(Aside::Passed) => {
                    notes.push(message!("pool-note-passed", place = origin.place(line)));
                    Ok(())
                }
                Item::Aside(Aside::OwnerFromAbove | Aside::Hint(_)) => Ok(()),
            };
            match taken {
                Err(cause) if cause.code() == "pool-tickets-no-draw" => return Err(origin.fault(line, cause)),
                Err(cause) => {
                    (cost.is_incomplete, bad) = (true, bad + 1);
                    faults.push(origin.fault(line, cause));
                }
                Ok(()) if bets > MOST_BETS => {
                    return Err(
                        origin.whole_fault(message!("pool-too-many-bets", most = Arg::count(MOST_BETS)))
                    );
                }
                Ok(()) => {}
            }
            faults.truncate(MOST_FAULTS_SHOWN);
            notes.truncate(MOST_FAULTS_SHOWN);
            questions.truncate(MOST_FAULTS_SHOWN);
        }
        if bad > 0 {
            return Err(Fault::with_details(message!("pool-bad-bets", count = Arg::count(bad)), faults));
        }
        if lots.is_empty() {
            let example = notation::example(lottery.current_rules());
            return Err(reader.context.origin.whole_fault(message!("no-bets", example)));
        }
        notes.extend(has_owners.then(|| message!("pool-note-owners")));
        notes.extend(reader.context.dates.note_on_order().into_iter().chain(source_notes.take()));
        let lots = lots.into_iter().map(|(lot, _)| lot).collect();
        drop(reader);
        Ok(Self { lottery, lots, replaces: options.replaces, notes, questions })
    }
}

/// What a ticket says of its draws, filled out by the options, which must not say otherwise.
fn draws_of(own: Wanted, given: Wanted) -> Result<Wanted, Message> {
    let fits = |clue: Clue| match (clue, given.issues, given.dates) {
        (Clue::IssueInYear(number), Some((issue, _)), _) => issue.number() % 1000 == number,
        (_, _, Some((date, _))) => clue == Clue::Relative || clue.fits_date(date),
        _ => true,
    };
    let differs = own.issues.zip(given.issues).is_some_and(|(own, given)| own != given)
        || own.dates.zip(given.dates).is_some_and(|(own, given)| own != given)
        || own.clue.is_some_and(|clue| !fits(clue));
    if differs {
        refuse!("pool-tickets-other-draw");
    }
    Ok(Wanted { clue: None, ..own.or(given) })
}
