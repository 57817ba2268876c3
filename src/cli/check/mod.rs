//! Checks a stream of tickets against a history of draws.

pub(crate) mod gaps;
pub(crate) mod history;
pub(crate) mod notes;
pub(crate) mod tally;

use std::collections::HashMap;
use std::rc::Rc;

use super::failure::Outcome;
use super::import::table::has_digit;
use super::import::tickets::{Item, Ticket, Tickets, plain};
use super::import::wanted::Wanted;
use super::language::Words;
use super::report::figures;
use super::terminal::Progress;
use crate::Money;
use crate::lottery::{Bet, Line, Lottery, Rules};
use crate::text::{excerpt, whole_number};
use history::{History, Selection};
use notes::Findings;
use tally::{Tally, Totals};

/// How the flags choose the draws.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    pub(crate) filter: Wanted,
    pub(crate) all: bool,
}

/// A bet that has been checked, for a report that lists each one.
pub(crate) struct Checked<'c> {
    pub(crate) line: usize,
    pub(crate) ticket: &'c Ticket,
    /// Missing when all its draws are too old for its numbers to be judged.
    pub(crate) bet: Option<(&'c Bet, &'c Rules)>,
    pub(crate) selection: &'c Selection,
}

type Lister<'l, 'a> = &'l mut dyn FnMut(&History<'a>, &Checked<'_>) -> Outcome;

pub(crate) struct Checker<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) words: &'a Words,
    pub(crate) history: History<'a>,
    pub(crate) totals: Totals,
    pub(crate) findings: Findings,
    choice: Choice,
    selections: HashMap<Wanted, Rc<Selection>>,
    receipt: Receipt,
}

/// What the bets cost, to compare with a printed total.
#[derive(Default)]
struct Receipt {
    /// Each for one draw, and for all their draws.
    since_last_total: [Money; 2],
    since_start: [Money; 2],
    has_bad_bet: bool,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(lottery: &'a Lottery, words: &'a Words, history: History<'a>, choice: Choice) -> Self {
        let (totals, findings) = (Totals::new(lottery), Findings::default());
        Self {
            lottery,
            words,
            history,
            totals,
            findings,
            choice,
            selections: HashMap::new(),
            receipt: Receipt::default(),
        }
    }

    /// Without a `lister`, only totals are kept, and plain lines take the fast way.
    pub(crate) fn run(
        &mut self,
        tickets: &mut Tickets<'_>,
        progress: &Progress,
        mut lister: Option<Lister<'_, 'a>>,
    ) -> Outcome {
        while let Some((line, item)) = tickets.next_item()? {
            progress.reach(tickets.bytes_read());
            let verdict = match item {
                Item::Ticket(ticket) => self.check(line, &ticket, tickets, &mut lister)?,
                Item::Total { amount, is_binding } => self.compare_total(amount, is_binding),
                Item::Bad(cause) => Err(cause),
                Item::Aside(aside) => {
                    self.findings.record(line, aside);
                    Ok(())
                }
            };
            if let Err(cause) = verdict {
                self.receipt.has_bad_bet = true;
                self.findings
                    .bad
                    .add_with(|| format!("{}: {cause}", self.words.place(&tickets.origin, line)));
            }
        }
        Ok(())
    }

    /// The inner error is a complaint about this bet; the outer one ends the run.
    fn check(
        &mut self,
        line: usize,
        ticket: &Ticket,
        tickets: &mut Tickets<'_>,
        lister: &mut Option<Lister<'_, 'a>>,
    ) -> Outcome<Result<(), String>> {
        let selection = match self.select(ticket.wanted) {
            Ok(selection) => selection,
            Err(cause) => return Ok(Err(cause)),
        };
        let rules = selection.version.map(|version| &self.lottery.versions[version]);
        let bet = match rules.map(|rules| self.parse(rules, &ticket.text, &selection)).transpose() {
            Ok(bet) => bet,
            Err(cause) => return Ok(Err(cause)),
        };
        self.findings.count_bets(&selection, 1);
        if let Some(lister) = lister {
            lister(
                &self.history,
                &Checked { line, ticket, bet: bet.as_ref().zip(rules), selection: &selection },
            )?;
        }
        let Some((bet, rules)) = bet.zip(rules) else {
            self.receipt.has_bad_bet = true;
            return Ok(Ok(()));
        };
        let costs @ [for_one_draw, _] = selection.costs(bet.cost(rules));
        if rules.ticket_limit.is_some_and(|limit| for_one_draw > limit) {
            self.findings.oversized.add(line);
        }
        if ticket.stated_cost.is_some_and(|stated| !costs.contains(&stated)) {
            self.findings.other_costs.add(line);
        }
        self.receipt.add(costs);
        let mut tally = Tally::default();
        for drawn in self.history.drawn(&selection) {
            tally.pay(bet.lines(), bet.cost(drawn.rules));
            drawn
                .rules
                .for_each_win(&bet, &drawn.draw, &drawn.payouts, |win| self.totals.add_win(&mut tally, &win));
        }
        if lister.is_none()
            && let Some(lines) = tickets.plain_lines(ticket)
        {
            let (bytes, count) = self.check_plain(lines.buffered(), rules, &selection, &mut tally);
            lines.skip(bytes, count);
        }
        self.totals.add(ticket.owner.as_deref(), &tally).map(Ok)
    }

    /// A bet must be a bet under the rules of every draw that it plays.
    fn parse(&self, rules: &Rules, text: &str, selection: &Selection) -> Result<Bet, String> {
        let complain = |error| self.words.complaint(&error);
        let bet = Bet::parse(rules, text).map_err(|error| match unmarked_prefix(rules, text) {
            Some(prefix) => say!(self.words, "unmarked-prefix", text = excerpt(prefix)),
            None => complain(error),
        })?;
        for &version in &selection.other_versions {
            if Bet::parse(&self.lottery.versions[version], text).map_err(complain)? != bet {
                return Err(say!(self.words, "rules-changed"));
            }
        }
        Ok(bet)
    }

    /// Checks the plain lines at the start of `bytes`, and returns how many bytes and lines they were.
    fn check_plain(
        &mut self,
        bytes: &[u8],
        rules: &Rules,
        selection: &Selection,
        tally: &mut Tally,
    ) -> (usize, usize) {
        if !selection.other_versions.is_empty() {
            return (0, 0);
        }
        let mut balls = Vec::new();
        let (length, count) = plain::scan(bytes, rules.pools(), &mut balls);
        if count == 0 {
            return (0, 0);
        }
        // Every plain line has the same multipliers, so any one of them prices them all.
        let any = Bet::from(&Line::lowest(rules));
        for drawn in self.history.drawn(selection) {
            let counts = drawn.rules.count_tiers(&balls, &drawn.draw);
            tally.pay(count as u128, drawn.rules.price().times(count as u128));
            let reached = counts.into_iter().enumerate().filter(|&(_, lines)| lines > 0);
            for win in reached
                .filter_map(|(tier, lines)| drawn.rules.win(tier, lines, &any, &drawn.draw, &drawn.payouts))
            {
                self.totals.add_win(tally, &win);
            }
        }
        self.findings.count_bets(selection, count as u64);
        self.receipt.add(selection.costs(rules.price().times(count as u128)));
        (length, count)
    }

    fn select(&mut self, wanted: Wanted) -> Result<Rc<Selection>, String> {
        if let Some(known) = self.selections.get(&wanted) {
            return Ok(Rc::clone(known));
        }
        let selection =
            Rc::new(self.history.select(wanted, self.choice, self.findings.bets == 0, self.words)?);
        // A sheet can name any number of different ranges, so the memo is bounded.
        if self.selections.len() >= 1000 {
            self.selections.clear();
        }
        self.selections.insert(wanted, Rc::clone(&selection));
        Ok(selection)
    }

    fn compare_total(&mut self, amount: Money, is_binding: bool) -> Result<(), String> {
        let Receipt { since_last_total, since_start, has_bad_bet } = self.receipt;
        self.receipt = Receipt { since_start, ..Receipt::default() };
        if has_bad_bet || since_last_total.contains(&amount) || since_start.contains(&amount) {
            return Ok(());
        }
        let money = |amount| figures::money(amount, self.lottery.currency());
        let cause = say!(self.words, "wrong-total", total = money(amount), cost = money(since_last_total[1]));
        if is_binding {
            return Err(cause);
        }
        self.findings.remarks.add(super::report::capitalised(&cause));
        Ok(())
    }
}

/// A name or an issue that stands before a good bet with only a space between.
fn unmarked_prefix<'t>(rules: &Rules, text: &'t str) -> Option<&'t str> {
    let splits = text.match_indices([' ', '\t']).take(4).map(|(at, _)| text.split_at(at));
    let is_no_ball =
        |prefix: &str| !has_digit(prefix) || whole_number(prefix).is_some_and(|number| number > 999);
    splits
        .filter(|(prefix, _)| is_no_ball(prefix))
        .find(|(_, rest)| Bet::parse(rules, rest).is_ok())
        .map(|(prefix, _)| prefix)
}

impl Receipt {
    fn add(&mut self, costs: [Money; 2]) {
        for sums in [&mut self.since_last_total, &mut self.since_start] {
            sums.iter_mut().zip(costs).for_each(|(sum, cost)| *sum += cost);
        }
    }
}
