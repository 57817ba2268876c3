//! One draw, as some results list it.

use super::clue::Clue;
use crate::fault::Origin;
use crate::lottery::{Draw, Issue, Lottery, Payouts, Rules, Tier};
use crate::{Date, Message, Money};

/// One row of results.
#[derive(Clone)]
pub(crate) struct Listing<'a> {
    pub(crate) issue: Option<Issue>,
    pub(crate) date: Option<Date>,
    /// What is known of a draw that has neither.
    pub(crate) clue: Option<Clue>,
    pub(crate) origin: Origin,
    pub(crate) line: usize,
    pub(crate) state: State<'a>,
}

impl<'a> Listing<'a> {
    pub(crate) fn drawn(&self) -> Option<&Drawn<'a>> {
        if let State::Drawn(drawn) = &self.state { Some(drawn) } else { None }
    }

    pub(super) fn doubts(&self) -> &[Doubt] {
        self.drawn().map_or(&[], |drawn| &drawn.doubts)
    }

    /// Its date, or else a day that its issue can't have been drawn before.
    pub(super) fn earliest_date(&self, lottery: &Lottery) -> Option<Date> {
        self.date.or_else(|| lottery.earliest_date_of(self.issue?))
    }

    /// Whether it fits a clue, unless too little is known about it to say.
    pub(super) fn fits(&self, clue: Clue) -> Option<bool> {
        match (self.date, self.clue, clue) {
            (.., Clue::IssueInYear(number)) => Some(self.issue?.number() % 1000 == number),
            (Some(date), ..) => Some(clue.fits_date(date)),
            (None, Some(Clue::Day { month, day, .. }), Clue::Day { .. }) => Some(clue.has_day(month, day)),
            _ => None,
        }
    }

    /// Its issue, or else its date.
    pub(crate) fn name(&self) -> String {
        self.issue
            .map(|issue| issue.to_string())
            .or(self.date.map(|date| date.to_string()))
            .unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) enum State<'a> {
    Drawn(Drawn<'a>),
    /// One of a draw's later drawings, by its number, until it is joined to the first.
    Later(usize, Drawn<'a>),
    /// Older than the game's known rules.
    TooOld,
    /// Listed without numbers.
    Empty,
    /// Its numbers are no draw, for this reason.
    Faulty(Message),
    /// Listed again, differently, on this line.
    Disputed(usize),
}

#[derive(Clone)]
pub(crate) struct Drawn<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) draw: Draw,
    pub(crate) payouts: Payouts,
    /// Those of later drawings, by their numbers, where the results give them apart.
    pub(crate) later_payouts: Vec<(usize, Payouts)>,
    pub(crate) doubts: Vec<Doubt>,
    /// The raffle's winning codes, if the results give them.
    pub(crate) codes: Option<Vec<String>>,
    /// The pool that it left for the next draw.
    pub(crate) closing_pool: Option<Money>,
    /// The amounts among its payouts that the user gave, and the results didn't.
    pub(crate) typed: Vec<TypedAmount>,
    pub(crate) is_period_typed: bool,
}

#[derive(Clone)]
pub(crate) struct TypedAmount {
    /// A tier's id, or that of an option's part of one.
    pub(super) key: String,
    pub(super) names_its_draw: bool,
}

impl TypedAmount {
    pub(super) fn prices(&self, tier: &Tier) -> bool {
        tier.id() == self.key || tier.payments().any(|payment| payment.key == self.key)
    }
}

impl<'a> Drawn<'a> {
    pub(crate) fn new(rules: &'a Rules, draw: Draw) -> Self {
        Self {
            rules,
            draw,
            payouts: Payouts::default(),
            later_payouts: Vec::new(),
            doubts: Vec::new(),
            codes: None,
            closing_pool: None,
            typed: Vec::new(),
            is_period_typed: false,
        }
    }

    #[inline]
    pub(crate) fn payouts_of(&self, drawing: usize) -> &Payouts {
        self.later_payouts
            .iter()
            .find(|(own, _)| *own == drawing)
            .map_or(&self.payouts, |(_, payouts)| payouts)
    }

    /// Takes a later drawing's amounts, and the doubts about them, unless it has some already.
    pub(crate) fn add_payouts(&mut self, drawing: usize, from: &Self) {
        if self.later_payouts.iter().all(|(own, _)| *own != drawing) {
            self.later_payouts.push((drawing, from.payouts_of(drawing).clone()));
            self.doubts.extend(from.doubts.iter().cloned());
        }
    }

    /// Lets the pool before the draw say whether its prizes were raised, unless its amounts have.
    pub(crate) fn meet_opening_pool(&mut self, pool: Money) {
        if let Some(least) = self.rules.raised_from_pool.filter(|_| self.payouts.special_period().is_none()) {
            self.payouts.set_special_period(pool >= least);
        }
    }
}

/// What the report should say about a draw's published prizes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Promotion,
    /// Above today's ceiling, in the years before there was one.
    MaybePromoted,
    AboveCeiling {
        tier: String,
        amount: Money,
        ceiling: Money,
    },
    Unreadable {
        tier: String,
        text: String,
    },
    Disputed {
        tier: String,
        other_line: usize,
    },
    OutOfOrder {
        tier: String,
        amount: Money,
    },
    Rounded {
        tier: String,
        text: String,
    },
    /// A share of another prize, published with another amount.
    NotAsShare {
        tier: String,
        amount: Money,
        share: Money,
    },
    /// Published with another amount than the user gave.
    NotAsTyped {
        tier: String,
        amount: Money,
    },
    /// A fixed tier, published with another amount.
    NotAsFixed {
        tier: String,
        amount: Money,
        fixed: Money,
    },
}
