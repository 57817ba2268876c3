//! A file of tickets becomes lots, through the reader that `check` uses.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::typed;
use crate::check::{Clue, Item, Numbers, RunningCost, Ticket, Wanted};
use crate::fault::Origin;
use crate::import::dates::Dates;
use crate::import::tickets::Tickets;
use crate::import::{Input, wanted};
use crate::lottery::{Bet, DateOrder, Lottery, Schedule, notation};
use crate::message::Arg;
use crate::pool::{Book, Calendar, DrawName, End, Fact, Lot, MOST_DRAWS, Photo, PoolBet, Run};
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
    /// The bets of several lines that are meant, in a game that sells none.
    #[serde(default)]
    pub(crate) compounds: Vec<String>,
}

impl TicketOptions {
    /// The run of the tickets that these correct and how many draws it has, if they have just one.
    fn replaced_run(&self, book: &Book, game: &str) -> Option<(Run, u32)> {
        let Some(Fact::Tickets(old)) = &book.entry(self.replaces?)?.fact else { return None };
        let [Lot { run, .. }] = &old.lots[..] else { return None };
        let count = Calendar::of(book, game).draws(run).ok().filter(|_| old.game == game)?.len();
        Some((run.clone(), count as u32))
    }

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
    let likeliest = |issue| Some(schedule.within_year(issue, lottery.estimate(issue, &[])?.likeliest));
    let estimate = || issue.and_then(likeliest).unwrap_or(today);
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
        book: &Book,
        lottery: Lottery,
        sources: Vec<Source>,
        options: &TicketOptions,
        today: Date,
    ) -> Result<Self, Fault> {
        let mut sorter = Sorter {
            lottery: &lottery,
            options,
            today,
            given: options.wanted(&lottery)?,
            replaced: options.replaced_run(book, lottery.id()),
            photo: None,
            found: Found::default(),
        };
        let mut origin = Origin::named("");
        Source::compare_photos(&sources);
        for source in sources {
            origin = sorter.read(source)?;
        }
        let Found { lots, bad, faults, has_owners, mut notes, questions, .. } = sorter.found;
        if bad > 0 {
            return Err(Fault::with_details(message!("pool-bad-bets", count = Arg::count(bad)), faults));
        }
        if lots.is_empty() {
            let example = notation::example(lottery.current_rules());
            return Err(origin.whole_fault(message!("no-bets", example)));
        }
        notes.extend(has_owners.then(|| message!("pool-note-owners")));
        let lots = lots.into_iter().map(|(lot, _)| lot).collect();
        Ok(Self { lottery, lots, replaces: options.replaces, notes, questions })
    }

    /// Those of a ticket that was kept elsewhere, and now comes as text.
    pub(crate) fn add_photos(&mut self, photos: Vec<Photo>) {
        self.lots[0].photos.extend(photos);
    }
}

/// Puts each bet in the lot of its draws.
struct Sorter<'a> {
    lottery: &'a Lottery,
    options: &'a TicketOptions,
    today: Date,
    given: Wanted,
    replaced: Option<(Run, u32)>,
    /// That of the input in hand.
    photo: Option<Photo>,
    found: Found,
}

#[derive(Default)]
struct Found {
    /// Each with its number of draws.
    lots: Vec<(Lot, usize)>,
    places: FxHashMap<Wanted, usize>,
    cost: RunningCost,
    bets: usize,
    bad: u64,
    has_owners: bool,
    faults: Vec<Fault>,
    notes: Vec<Message>,
    questions: Vec<Message>,
}

impl Sorter<'_> {
    fn read(&mut self, source: Source) -> Result<Origin, Fault> {
        let (dates, reading) = (Dates::new(self.lottery, self.options.date_order), source.reading.clone());
        self.photo = source.photo.clone();
        let mut reader = Tickets::new(Input::open(source)?, self.lottery, dates)?;
        self.found.cost = RunningCost::default();
        while let Some((line, item)) = reader.next_item()? {
            let (origin, taken) = (&reader.context.origin, self.take(item, (&reader.context.origin, line)));
            let found = &mut self.found;
            match taken {
                Err(cause) if cause.code() == "pool-tickets-no-draw" => return Err(origin.fault(line, cause)),
                Err(cause) => {
                    (found.cost.is_incomplete, found.bad) = (true, found.bad + 1);
                    found.faults.push(origin.fault(line, cause));
                }
                Ok(()) if found.bets > MOST_BETS => {
                    return Err(
                        origin.whole_fault(message!("pool-too-many-bets", most = Arg::count(MOST_BETS)))
                    );
                }
                Ok(()) => {}
            }
            found.faults.truncate(MOST_FAULTS_SHOWN);
            found.notes.truncate(MOST_FAULTS_SHOWN);
            found.questions.truncate(MOST_FAULTS_SHOWN);
        }
        self.found.notes.extend(reader.context.dates.note_on_order().into_iter().chain(reading.notes()));
        reading.confirm_unread();
        self.found.questions.extend(reading.open_questions());
        Ok(reader.context.origin)
    }

    fn take(&mut self, item: Item, (origin, line): (&Origin, usize)) -> Result<(), Message> {
        let money = |amount| Arg::money(amount, self.lottery.currency());
        match item {
            Item::Ticket(ticket) => {
                self.found.bets += 1;
                self.found.has_owners |= ticket.owner.is_some();
                let doubts = self.add(&ticket)?.into_iter().map(|cause| origin.fault(line, cause).headline());
                self.found.questions.extend(doubts);
            }
            Item::Total { amount, is_binding } => match self.found.cost.differs_from(amount).map(money) {
                Some(cost) if is_binding => refuse!("wrong-total", total = money(amount), cost),
                Some(cost) => {
                    self.found.questions.push(message!("note-wrong-total", total = money(amount), cost))
                }
                None => {}
            },
            Item::Bad(cause) => return Err(cause),
            Item::Aside(_) => {}
        }
        Ok(())
    }

    /// Tickets that correct others keep those draws, as far as they don't name their own.
    fn run_for(&self, named: Wanted) -> Result<Run, Message> {
        let (draws, replaced) = (self.options.draws, self.replaced.as_ref());
        if let Some((old, _)) = replaced.filter(|_| named.is_none()) {
            return Ok(Run { end: draws.map_or(old.end, End::Count), ..old.clone() });
        }
        let kept = replaced.filter(|_| named.is_one_draw()).map(|&(_, count)| count);
        run(self.lottery, named, draws.or(kept), self.today)
    }

    /// Gives what must be asked about the ticket.
    fn add(&mut self, ticket: &Ticket) -> Result<Vec<Message>, Message> {
        let (lottery, named) = (self.lottery, draws_of(ticket.wanted, self.given)?);
        if !self.found.places.contains_key(&named) {
            let run = self.run_for(named)?;
            let count = Calendar::default().draws(&run)?.len();
            self.found.places.insert(named, self.found.lots.len());
            self.found.lots.push((Lot { run, bets: Vec::new(), photos: Vec::new() }, count));
        }
        let (lot, count) = &mut self.found.lots[self.found.places[&named]];
        let numbers = Numbers::text(&ticket.numbers, lottery.current_rules());
        let bet = priced(lottery, &lot.run, &numbers, &ticket.codes)?;
        let costs = [bet.cost, bet.cost.times(*count as u128)];
        let money = |amount| Arg::money(amount, lottery.currency());
        let other_cost = ticket.stated_cost.filter(|stated| !costs.contains(stated));
        let other_cost = other_cost
            .map(|stated| message!("note-wrong-total", total = money(stated), cost = money(costs[1])));
        let unsold = lottery.rules_at(lot.run.first.issue, Some(lot.run.first.date)).and_then(|rules| {
            Bet::parse(rules, &bet.numbers).ok()?.check_is_sold(rules, &self.options.compounds).err()
        });
        self.found.cost.add(costs);
        lot.bets.push(bet);
        let photo = self.photo.clone().filter(|photo| !lot.photos.contains(photo));
        lot.photos.extend(photo);
        Ok(other_cost.into_iter().chain(unsold).collect())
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
