//! Checking a file of tickets against results.

use std::collections::BTreeMap;

use super::reading;
use crate::check::{
    Answers, Checker, Choice, Drawn, History, Item, JudgedBet, Listing, State, Summary, Wanted,
};
use crate::fault::Origin;
use crate::import::dates::Dates;
use crate::import::reading::Reading;
use crate::import::tickets::{Tickets, plain};
use crate::import::{Input, Source, codes, shares, wanted};
use crate::lottery::{DateOrder, Draw, GivenPrizes, Lottery};
use crate::message::Arg;
use crate::{Date, Fault, Message, Money};

/// Checks tickets against results, as `drawhall check` does. A doubt about an input is
/// a refusal that gives its proposed answer, until [`accept_proposals`](Self::accept_proposals).
///
/// ```
/// use drawhall::lottery::Lottery;
/// use drawhall::{Fault, Source, TicketCheck};
///
/// let ssq = Lottery::built_in("ssq").unwrap();
/// let results = Source::from_bytes("results.csv", "issue,red,blue\n2025001,01 02 03 04 05 06,07");
/// let tickets = Source::from_bytes("pool.txt", "Ann: 1 2 3 4 5 33+7\nBo: 8 9 10 11 12 13+1");
///
/// let mut winners = Vec::new();
/// let summary = TicketCheck::new(&ssq).results(results).each_bet(tickets, |bet| {
///     if bet.plays().any(|play| !play.wins().is_empty()) {
///         winners.extend(bet.owner().map(String::from));
///     }
///     Ok::<(), Fault>(())
/// })?;
///
/// assert_eq!(winners, ["Ann"]);
/// assert_eq!(summary.total.won.to_string(), "3000.00");
/// # Ok::<(), Fault>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct TicketCheck<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) results: Vec<Source>,
    pub(crate) draw: Option<String>,
    pub(crate) issues: Option<String>,
    pub(crate) dates: Option<String>,
    pub(crate) all: bool,
    /// The issues, the dates and `all` are only for the bets that name no draw.
    pub(crate) spares_named_bets: bool,
    pub(crate) prizes: GivenPrizes,
    pub(crate) prizes_by_draw: BTreeMap<String, GivenPrizes>,
    pub(crate) today: Option<Date>,
    pub(crate) answers: Answers,
    pub(crate) shares: Option<Source>,
    pub(crate) skips_bad: bool,
    pub(crate) columns: Option<String>,
    pub(crate) date_order: Option<DateOrder>,
}

impl<'a> TicketCheck<'a> {
    /// A check that still needs its [`results`](Self::results) or its [`draw`](Self::draw).
    pub fn new(lottery: &'a Lottery) -> Self {
        Self {
            lottery,
            results: Vec::new(),
            draw: None,
            issues: None,
            dates: None,
            all: false,
            spares_named_bets: false,
            prizes: GivenPrizes::default(),
            prizes_by_draw: BTreeMap::new(),
            today: None,
            answers: Answers::default(),
            shares: None,
            skips_bad: false,
            columns: None,
            date_order: None,
        }
    }

    /// Adds a file of results. Several are read as one.
    pub fn results(mut self, results: Source) -> Self {
        self.results.push(results);
        self
    }

    /// Gives one draw's winning numbers, in place of results.
    pub fn draw(self, numbers: &str) -> Self {
        Self { draw: Some(numbers.into()), results: Vec::new(), ..self }
    }

    /// Checks only an issue, or a range such as `2026017..2026026`.
    pub fn issues(self, issues: &str) -> Self {
        Self { issues: Some(issues.into()), ..self }
    }

    /// Checks only a date, or a range such as `2026-02-01..2026-02-28`.
    pub fn dates(self, dates: &str) -> Self {
        Self { dates: Some(dates.into()), ..self }
    }

    /// Plays every bet in every draw, whatever draws it names.
    pub fn all_draws(self) -> Self {
        Self { all: true, ..self }
    }

    /// Gives a floating tier its prize for each line, where the results give none. If that is won in
    /// several draws, the check asks whether it is meant for each, unless it plays
    /// [`all_draws`](Self::all_draws).
    pub fn prize(mut self, tier: &str, amount: Money) -> Self {
        self.prizes.amounts.push((tier.into(), amount));
        self
    }

    /// The same for one draw alone, named by its issue or by a date such as `2026-04-16`.
    pub fn prize_in(mut self, draw: &str, tier: &str, amount: Money) -> Self {
        self.prizes_by_draw.entry(draw.into()).or_default().amounts.push((tier.into(), amount));
        self
    }

    /// Says what day it is. If there has been a draw since the results end, the check then asks which
    /// one the bets that name none are for.
    pub fn today(self, today: Date) -> Self {
        Self { today: Some(today), ..self }
    }

    /// Takes the proposed answer to each question, in place of refusing: the newest draw of the results,
    /// every line of a bet with too many numbers, a given prize in each draw that lacks one, and the
    /// likeliest reading of each input.
    pub fn accept_proposals(mut self) -> Self {
        self.answers.is_all_agreed = true;
        self
    }

    /// Takes draws to be in a special period, where nothing else says.
    pub fn special_period(mut self) -> Self {
        self.prizes.special = true;
        self
    }

    /// Splits the winnings by a file of members' contributions.
    pub fn shares(self, shares: Source) -> Self {
        Self { shares: Some(shares), ..self }
    }

    /// Leaves out bad bets and bad rows of results, with a note, in place of refusing.
    pub fn skip_bad(self) -> Self {
        Self { skips_bad: true, ..self }
    }

    /// Names the columns of the results, like `issue=1,red=3..8,blue=9`.
    pub fn columns(self, columns: &str) -> Self {
        Self { columns: Some(columns.into()), ..self }
    }

    /// Says how to read a date such as 01/02/2026.
    pub fn date_order(self, order: DateOrder) -> Self {
        Self { date_order: Some(order), ..self }
    }

    /// Checks the tickets for their totals alone, which is the faster way.
    pub fn totals(self, tickets: Source) -> Result<Summary, Fault> {
        self.totals_of(vec![tickets])
    }

    /// The same for several files, which are checked as one.
    pub(crate) fn totals_of(self, files: Vec<Source>) -> Result<Summary, Fault> {
        self.run(files, None)
    }

    /// Checks the tickets, and gives each good bet to `sink` in their order. Memory stays flat.
    ///
    /// A later bad bet can still fail the check, so show nothing as final before this returns.
    pub fn each_bet<E: From<Fault>>(
        self,
        tickets: Source,
        sink: impl FnMut(&JudgedBet<'_>) -> Result<(), E>,
    ) -> Result<Summary, E> {
        self.each_bet_of(vec![tickets], sink)
    }

    /// The same for several files, which are checked as one.
    pub(crate) fn each_bet_of<E: From<Fault>>(
        self,
        files: Vec<Source>,
        mut sink: impl FnMut(&JudgedBet<'_>) -> Result<(), E>,
    ) -> Result<Summary, E> {
        self.run(files, Some(&mut sink))
    }

    fn run<E: From<Fault>>(
        mut self,
        files: Vec<Source>,
        mut sink: Option<Sink<'_, E>>,
    ) -> Result<Summary, E> {
        if let Some(columns) = &self.columns {
            self.results
                .iter()
                .for_each(|source| columns.clone_into(&mut source.reading.state_mut().decisions.columns));
        }
        let inputs = self.results.iter().chain(&files).chain(&self.shares);
        let (readings, mut notes) = (Vec::from_iter(inputs.map(|source| source.reading.clone())), Vec::new());
        readings
            .iter()
            .for_each(|reading| reading.state_mut().decisions.is_all_agreed |= self.answers.is_all_agreed);
        let members = self
            .shares
            .take()
            .map(|source| shares::read(Input::open(source)?, self.lottery, self.date_reader()));
        let members = members.transpose()?.unwrap_or_default();
        let filter = self.filter(&mut notes)?;
        let choice = Choice { filter, all: self.all, spares_named_bets: self.spares_named_bets };
        let mut checker = Checker::new(self.history(filter, &mut notes)?, choice, self.answers.clone());
        let mut origin = Origin::named("");
        for source in Source::together(files) {
            let mut tickets = Tickets::new(Input::open(source)?, self.lottery, self.date_reader())?;
            take_all(&mut checker, &mut tickets, &mut sink)?;
            notes.extend(tickets.context.dates.note_on_order());
            origin = tickets.context.origin;
        }
        if self.skips_bad || !checker.has_bad_bets() {
            Reading::settle(&readings)?;
        }
        checker.refuse_faults(&origin, &members, self.skips_bad)?;
        if let Some(question) = checker.question(self.today) {
            return Err(Fault::from(question).into());
        }
        let mut summary = checker.into_summary(members);
        summary.notes.extend(notes.into_iter().chain(readings.iter().flat_map(Reading::notes)));
        summary.unread = readings.iter().flat_map(|reading| reading.state().unread.clone()).collect();
        Ok(summary)
    }

    fn date_reader(&self) -> Dates<'a> {
        Dates::new(self.lottery, self.date_order)
    }

    fn filter(&self, notes: &mut Vec<Message>) -> Result<Wanted, Fault> {
        let mut reader = self.date_reader();
        let issues = self.issues.as_ref().map(|text| wanted::issues(self.lottery, text)).transpose();
        let dates = self.dates.as_ref().map(|text| wanted::dates(&mut reader, text)).transpose();
        notes.extend(reader.note_on_order());
        Ok(Wanted { issues: issues?, dates: dates?, clue: None })
    }

    fn history(&mut self, filter: Wanted, notes: &mut Vec<Message>) -> Result<History<'a>, Fault> {
        let lottery = self.lottery;
        let mut history = match &self.draw {
            Some(text) if self.results.is_empty() => {
                History::new(lottery, vec![typed_draw(lottery, text, filter, notes)?])?
            }
            _ => reading::results(lottery, std::mem::take(&mut self.results), self.date_order, notes)?,
        };
        if let Some(cause) = history.lacks(filter) {
            return Err(history.listings[0].origin.whole_fault(cause));
        }
        for (draw, prizes) in &self.prizes_by_draw {
            prizes.check(lottery)?;
            // A page keeps what was typed for a draw that is no longer among its results.
            if !history.give_prizes(Some(draw), prizes) && !self.spares_named_bets {
                refuse!("prize-no-such-draw", draw = crate::text::excerpt(draw));
            }
        }
        self.prizes.check(lottery)?;
        for (tier, amount) in &self.prizes.amounts {
            let (tier, amount) = (Arg::tier(tier), Arg::money(*amount, lottery.currency()));
            notes.push(message!("note-prize-given", tier, amount));
        }
        history.give_prizes(None, &self.prizes);
        Ok(history)
    }
}

type Sink<'s, E> = &'s mut dyn FnMut(&JudgedBet<'_>) -> Result<(), E>;

fn take_all<E: From<Fault>>(
    checker: &mut Checker<'_>,
    tickets: &mut Tickets<'_>,
    sink: &mut Option<Sink<'_, E>>,
) -> Result<(), E> {
    checker.start_file();
    while let Some((line, item)) = tickets.next_item()? {
        let was_bet = checker.take((&tickets.context.origin, line), &item, |bet| {
            sink.as_mut().map_or(Ok(()), |sink| sink(bet))
        })?;
        if let (true, None, Item::Ticket(ticket)) = (was_bet, &sink, &item)
            && let Some(lines) = tickets.plain_lines(ticket)
        {
            checker.take_bare_lines(ticket, |rules, balls| {
                let (bytes, count) = plain::scan(lines.buffered(), rules.pools(), balls);
                lines.skip(bytes, count);
                count
            })?;
        }
    }
    Ok(())
}

/// A draw without a name is under the newest rules that could have drawn it.
pub(super) fn typed_draw<'a>(
    lottery: &'a Lottery,
    text: &str,
    name: Wanted,
    notes: &mut Vec<Message>,
) -> Result<Listing<'a>, Fault> {
    if !name.is_none() && !name.is_one_draw() {
        refuse!("draw-is-one");
    }
    let (issue, date) = (name.issues.map(|span| span.0), name.dates.map(|span| span.0));
    let origin = Origin::named("draw");
    let (text, codes) = codes::take(lottery, text).map_err(|cause| origin.whole_fault(cause))?;
    let read = match lottery.rules_at(issue, date) {
        _ if name.is_none() => Some(lottery.newest_to_read(|rules| Draw::parse(rules, &text))),
        rules => rules.map(|rules| Draw::parse(rules, &text).map(|draw| (rules, draw))),
    };
    let state = read.transpose().map_err(|error| origin.whole_fault(error))?.map_or(
        State::TooOld,
        |(rules, draw)| {
            notes.extend(
                lottery.end_of(rules).filter(|_| name.is_none()).map(|end| message!("note-older-rules", end)),
            );
            State::Drawn(Drawn { codes: (!codes.is_empty()).then_some(codes), ..Drawn::new(rules, draw) })
        },
    );
    Ok(Listing { issue, date, clue: None, origin, line: 1, state })
}
