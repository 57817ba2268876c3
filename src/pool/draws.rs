//! The draws that the pool has tickets for.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::book::Book;
use super::calendar::Calendar;
use super::draw_name::DrawName;
use super::entry::{Fact, Side};
use super::prize_row::PrizeRow;
use super::results::{Outcome, Place, PoolWin};
use super::split::Split;
use super::tickets::{Lot, PoolBet};
use crate::message::Arg;
use crate::{Date, Message, Money};

const MOST_IN_BOOK: usize = 20_000;

#[derive(Clone, Debug)]
pub(crate) struct PoolDraw<'b> {
    pub(crate) game: &'b str,
    pub(crate) title: &'b str,
    pub(crate) name: DrawName,
    pub(crate) lots: Vec<(Place, &'b Lot)>,
    pub(crate) result: Option<(Place, &'b Outcome)>,
    pub(crate) cost: Money,
    /// The most that any of its tickets can have cost, over all that ticket's draws.
    pub(super) dearest_ticket: Money,
    pub(super) carries_odd_cents: bool,
    pub(crate) wins: Vec<&'b PoolWin>,
    pub(crate) prizes: Vec<PrizeRow<'b>>,
    /// The game's notices that put some of those in doubt.
    pub(crate) notices: Vec<Message>,
    /// Before tax.
    pub(crate) won: Money,
    /// What was withheld, once that has been entered.
    pub(crate) tax: Option<Money>,
    /// Each member's shares in it, part of its cost, and part of its winnings after tax.
    pub(crate) shares: Rc<[u32]>,
    pub(crate) costs: Split,
    pub(crate) winnings: Split,
}

impl<'b> PoolDraw<'b> {
    pub(crate) fn bets(&self) -> impl Iterator<Item = &'b PoolBet> {
        self.lots.iter().flat_map(|(_, lot)| &lot.bets)
    }

    pub(crate) fn photo_ids(&self) -> Vec<String> {
        self.lots.iter().flat_map(|(_, lot)| &lot.photos).map(|photo| photo.id.clone()).collect()
    }

    pub(crate) fn is(&self, game: &str, name: DrawName) -> bool {
        self.name.is_same(name) && self.game == game
    }

    /// `Double Color Ball 2026040`.
    pub(crate) fn heading(&self) -> Message {
        message!("pool-draw", game = Arg::name(self.title), draw = self.name.label())
    }

    /// Whether it may have won more than it has so far.
    pub(crate) fn is_waiting(&self) -> bool {
        self.prizes.iter().any(PrizeRow::is_waiting)
    }

    /// Whether it has surely won something.
    pub(crate) fn has_won(&self) -> bool {
        self.prizes.iter().any(PrizeRow::is_win)
    }

    pub(crate) fn won_after_tax(&self) -> Money {
        self.won - self.tax.unwrap_or_default()
    }

    /// In China, a fifth of the whole is withheld when one person collects over 10,000 yuan from one issue.
    pub(crate) fn tax_estimate(&self, currency: &str) -> Option<Money> {
        let applies = currency == "CNY" && Some(self.name.date) >= Date::new(2024, 9, 1);
        (applies && self.tax.is_none() && self.won > Money::from_cents(1_000_000))
            .then(|| Money::from_cents(self.won.cents() / 5))
    }

    pub(super) fn split(&self, side: Side) -> &Split {
        if side == Side::Cost { &self.costs } else { &self.winnings }
    }

    pub(super) fn split_mut(&mut self, side: Side) -> &mut Split {
        if side == Side::Cost { &mut self.costs } else { &mut self.winnings }
    }
}

pub(super) type Calendars<'b> = FxHashMap<&'b str, Calendar<'b>>;

/// The draws in order, each with its tickets and its result, and no money yet; and their games' calendars.
pub(super) fn gather(book: &Book) -> Result<(Vec<PoolDraw<'_>>, Calendars<'_>), Message> {
    let (mut calendars, mut draws) = (Calendars::default(), BTreeMap::new());
    for (number, fact) in book.standing() {
        let Fact::Tickets(tickets) = fact else { continue };
        let game = &*tickets.game;
        let calendar = calendars.entry(game).or_insert_with(|| Calendar::of(book, game));
        for (index, lot) in tickets.lots.iter().enumerate() {
            let slots = calendar.draws(&lot.run)?;
            let whole_cost = lot.cost().times(slots.len() as u128);
            for slot in slots {
                let name = slot.result.map_or(slot.name, |(_, outcome)| outcome.draw);
                let key = (game, name.issue, name.issue.is_none().then_some(name.date));
                let draw = draws.entry(key).or_insert_with(|| PoolDraw {
                    game,
                    title: &tickets.title,
                    name: slot.name,
                    lots: Vec::new(),
                    result: slot.result,
                    cost: Money::ZERO,
                    dearest_ticket: Money::ZERO,
                    carries_odd_cents: false,
                    wins: Vec::new(),
                    prizes: Vec::new(),
                    notices: Vec::new(),
                    won: Money::ZERO,
                    tax: None,
                    shares: Rc::default(),
                    costs: Split::default(),
                    winnings: Split::default(),
                });
                if draw.name.is_estimated && !slot.name.is_estimated {
                    draw.name = slot.name;
                }
                draw.lots.push(((number, index), lot));
                // Bets that were entered apart may have been on one slip.
                draw.dearest_ticket += whole_cost;
                draw.carries_odd_cents |= tickets.carries_odd_cents;
            }
            if draws.len() > MOST_IN_BOOK {
                refuse!("pool-book-full", most = Arg::count(MOST_IN_BOOK));
            }
        }
    }
    let mut draws = Vec::from_iter(draws.into_values());
    draws.sort_by_key(|draw| draw.name.date);
    Ok((draws, calendars))
}
