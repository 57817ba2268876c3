//! Judges each bet once, and keeps the totals.

use std::borrow::Cow;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Listing;
use super::coverage::{Choice, Coverage};
use super::history::History;
use super::judged::{JudgedBet, Outcome};
use super::observations::{Observations, Spot};
use super::printed_total::RunningCost;
use super::tally::{Tally, Totals};
use super::ticket::{Item, Numbers, Ticket};
use super::wanted::Wanted;
use crate::fault::Origin;
use crate::lottery::{Bet, Lottery, Options, Rules, Terms, Win};
use crate::message::Arg;
use crate::{Fault, Message, Money};

/// What the user has said ahead of any question.
#[derive(Clone, Debug, Default)]
pub(crate) struct Answers {
    /// Every proposed answer is taken.
    pub(crate) is_all_agreed: bool,
    /// Bets of several lines that were really bought, in a game that sells none; each in the plain form.
    pub(crate) compounds: Vec<String>,
}

pub(crate) struct Checker<'a> {
    pub(super) lottery: &'a Lottery,
    pub(super) history: History<'a>,
    pub(super) totals: Totals,
    pub(super) seen: Observations<'a>,
    pub(super) choice: Choice,
    pub(super) answers: Answers,
    coverages: FxHashMap<Wanted, Rc<Coverage>>,
    /// How many draws those list in all.
    draws_remembered: usize,
    last_coverage: Option<(Wanted, Rc<Coverage>)>,
    cost: RunningCost,
    /// The last bet's wins and its outcome in each drawing, kept between bets for their room.
    pub(super) wins: Vec<Win<'a>>,
    pub(super) outcomes: Vec<Outcome>,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(history: History<'a>, choice: Choice, answers: Answers) -> Self {
        let lottery = history.lottery;
        Self {
            lottery,
            history,
            totals: Totals::new(lottery),
            seen: Observations::default(),
            choice,
            answers,
            coverages: FxHashMap::default(),
            draws_remembered: 0,
            last_coverage: None,
            cost: RunningCost::default(),
            wins: Vec::new(),
            outcomes: Vec::new(),
        }
    }

    /// A total printed in one file says nothing of another's bets.
    pub(crate) fn start_file(&mut self) {
        self.cost = RunningCost::default();
    }

    /// Takes what the reader found on a line, and gives a good bet to the `sink` once it is judged.
    /// Says whether it was one.
    pub(crate) fn take<E: From<Fault>>(
        &mut self,
        (origin, line): (&Origin, usize),
        item: &Item,
        sink: impl FnOnce(&JudgedBet<'_>) -> Result<(), E>,
    ) -> Result<bool, E> {
        let complaint = match item {
            Item::Ticket(ticket) => match self.read(ticket) {
                Ok((coverage, bet)) => {
                    return self
                        .judge((origin, line), ticket, &coverage, bet.as_deref(), sink)
                        .map(|()| true);
                }
                Err(cause) => Some(cause),
            },
            Item::Total { amount, is_binding } => self.compare_total(*amount, *is_binding),
            Item::Bad(cause) => Some(cause.clone()),
            Item::Aside(aside) => {
                self.seen.record(origin, line, aside);
                None
            }
        };
        if let Some(cause) = complaint {
            self.cost.is_incomplete = true;
            self.seen.bad.add_with(|| origin.fault(line, cause));
        }
        Ok(false)
    }

    /// The bet is missing when it is only raffle codes, or all its draws are too old to judge it by.
    #[inline]
    fn read<'t>(&mut self, ticket: &'t Ticket) -> Result<(Rc<Coverage>, Option<Cow<'t, Bet>>), Message> {
        let coverage = self.select(ticket.wanted)?;
        let (coverage, bet) = match (&ticket.numbers, coverage.version) {
            (_, None) | (Numbers::None, _) => (coverage, None),
            (Numbers::Read(bet), _)
                if coverage.takes_newest_bets && bet.options.are_among(coverage.options) =>
            {
                (coverage, Some(Cow::Borrowed(bet)))
            }
            (numbers, _) => {
                let (coverage, bet) =
                    self.history.read_bet(&numbers.text(self.lottery.current_rules()), coverage)?;
                (coverage, Some(Cow::Owned(bet)))
            }
        };
        if let Some(bet) = bet.as_deref().filter(|bet| !bet.is_single() && !self.answers.is_all_agreed)
            && let Some(rules) = self.rules_of(&coverage)
        {
            bet.check_is_sold(rules, &self.answers.compounds)?;
        }
        Ok((coverage, bet))
    }

    fn rules_of(&self, coverage: &Coverage) -> Option<&'a Rules> {
        coverage.version.map(|version| &self.lottery.versions[version])
    }

    fn judge<E: From<Fault>>(
        &mut self,
        (origin, line): (&Origin, usize),
        ticket: &Ticket,
        coverage: &Coverage,
        bet: Option<&Bet>,
        sink: impl FnOnce(&JudgedBet<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (bet, mut tally) = (bet.zip(self.rules_of(coverage)), Tally::default());
        if coverage.is_of_one_era && !coverage.is_recorded.get() {
            let mut names = coverage
                .listings
                .iter()
                .map(|&index| &self.history.listings[index])
                .filter(|listing| listing.drawn().is_some())
                .map(Listing::name);
            let (spot, first) = (Spot(origin.clone(), line), names.next().unwrap_or_default());
            let last = names.next_back().unwrap_or(first.clone());
            self.seen.remarks.add(message!("note-one-era", spot, first, last));
        }
        self.seen.count_bets(coverage, 1);
        self.seen.count_codes(bet.map_or(0, |(bet, _)| bet.lines()), ticket.codes.len());
        self.wins.clear();
        self.outcomes.clear();
        for &listing in &coverage.listings {
            self.play(listing, bet.map(|(bet, _)| bet), &ticket.codes);
        }
        self.outcomes.iter().for_each(|outcome| tally.add(&outcome.tally));
        match bet {
            Some((bet, rules)) => {
                self.check_cost(
                    || Spot(origin.clone(), line),
                    ticket,
                    coverage.costs(bet.cost(rules)),
                    rules,
                );
                self.totals.add(ticket.owner.as_deref(), &tally)?;
            }
            None if ticket.codes.is_empty() => self.cost.is_incomplete = true,
            None => self.totals.add(ticket.owner.as_deref(), &tally)?,
        }
        let (listings, wins, outcomes) = (&self.history.listings, &self.wins, &self.outcomes);
        sink(&JudgedBet {
            origin,
            newest: self.lottery.current_rules(),
            line,
            ticket,
            bet,
            coverage,
            listings,
            wins,
            outcomes,
        })
    }

    fn check_cost(&mut self, spot: impl Fn() -> Spot, ticket: &Ticket, costs: [Money; 2], rules: &Rules) {
        if rules.ticket_limit.is_some_and(|limit| costs[0] > limit) {
            self.seen.oversized.add_with(&spot);
        }
        if ticket.stated_cost.is_some_and(|stated| !costs.contains(&stated)) {
            self.seen.other_costs.add_with(&spot);
        }
        self.cost.add(costs);
    }

    /// Adds to the totals a run of bare single lines with the same owner and draws as `ticket`.
    /// `scan` is given their rules, appends their balls, and says how many lines they are.
    pub(crate) fn take_bare_lines(
        &mut self,
        ticket: &Ticket,
        scan: impl FnOnce(&Rules, &mut Vec<u8>) -> usize,
    ) -> Result<(), Fault> {
        let coverage = self.select(ticket.wanted)?;
        let Some(rules) = self.rules_of(&coverage).filter(|_| coverage.is_uniform) else {
            return Ok(());
        };
        let (mut balls, mut tally) = (Vec::new(), Tally::default());
        let count = scan(rules, &mut balls) as u128;
        if count == 0 {
            return Ok(());
        }
        for &index in &coverage.listings {
            let Some(drawn) = self.history.listings[index].drawn() else { continue };
            tally.pay(count, drawn.rules.price().times(count));
            for (drawing, paying) in drawn.rules.drawings_played(Options::NONE) {
                let Some(draw) = drawn.draw.drawing(drawing) else {
                    tally.unchecked_lines += count;
                    self.seen.lacking.insert((&drawn.rules.drawings[drawing].name, index));
                    continue;
                };
                for (tier, lines) in paying
                    .tiers()
                    .iter()
                    .zip(paying.count_tiers(&balls, draw))
                    .filter(|&(_, lines)| lines > 0)
                {
                    if let Some(win) =
                        drawn.rules.win(tier, lines, Terms::default(), drawn.payouts_of(drawing))
                    {
                        self.seen.meet_win(index, drawn, &win);
                        self.totals.add_win(&mut tally, &win);
                    }
                }
            }
        }
        self.seen.count_codes(count, 0);
        self.seen.count_bets(&coverage, count as u64);
        self.cost.add(coverage.costs(rules.price().times(count)));
        self.totals.add(ticket.owner.as_deref(), &tally)
    }

    /// A slip's total that doesn't fit is a complaint; a sheet's is only a note.
    fn compare_total(&mut self, total: Money, is_binding: bool) -> Option<Message> {
        let [total, cost] =
            [total, self.cost.differs_from(total)?].map(|amount| Arg::money(amount, self.lottery.currency()));
        if is_binding {
            return Some(message!("wrong-total", total, cost));
        }
        self.seen.remarks.add(message!("note-wrong-total", total, cost));
        None
    }

    #[inline]
    fn select(&mut self, wanted: Wanted) -> Result<Rc<Coverage>, Message> {
        if let Some((_, last)) = self.last_coverage.as_ref().filter(|(last, _)| *last == wanted) {
            return Ok(Rc::clone(last));
        }
        let coverage = match self.coverages.get(&wanted) {
            Some(known) => Rc::clone(known),
            None => self.select_anew(wanted)?,
        };
        self.last_coverage = Some((wanted, Rc::clone(&coverage)));
        Ok(coverage)
    }

    fn select_anew(&mut self, wanted: Wanted) -> Result<Rc<Coverage>, Message> {
        /// A sheet can name any number of different ranges, so the memo is bounded.
        const MOST_DRAWS_REMEMBERED: usize = 1_000_000;
        let coverage = Rc::new(self.history.select(wanted, self.choice, self.seen.bets == 0)?);
        self.draws_remembered += coverage.listings.len() + coverage.gaps.len() + 20;
        if self.draws_remembered > MOST_DRAWS_REMEMBERED {
            self.coverages.clear();
            self.draws_remembered = 0;
        }
        self.coverages.insert(wanted, Rc::clone(&coverage));
        Ok(coverage)
    }
}
