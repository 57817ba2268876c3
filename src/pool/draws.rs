//! The draws that the pool has tickets for, with what each cost and won.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::book::Book;
use super::calendar::Calendar;
use super::entry::{DrawName, Fact};
use super::results::{Certainty, Outcome, Place, PoolWin, Verdict};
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
    pub(crate) wins: Vec<&'b PoolWin>,
    pub(crate) prizes: Vec<PrizeRow<'b>>,
    /// Before tax.
    pub(crate) won: Money,
    /// What was withheld, once that has been entered.
    pub(crate) tax: Option<Money>,
    /// Each member's shares in it, part of its cost, and part of its winnings after tax.
    pub(crate) shares: Rc<[u32]>,
    pub(crate) costs: Rc<[Money]>,
    pub(crate) winnings: Rc<[Money]>,
}

/// All of a draw's lines in one tier.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PrizeRow<'b> {
    pub(crate) tier: &'b str,
    pub(crate) lines: u64,
    pub(crate) amount: Money,
    pub(crate) certainty: Certainty,
    pub(crate) item: Option<&'b str>,
}

impl PrizeRow<'_> {
    pub(crate) fn is_waiting(&self) -> bool {
        self.certainty > Certainty::Minimum
    }
}

impl<'b> PoolDraw<'b> {
    pub(crate) fn bets(&self) -> impl Iterator<Item = &'b PoolBet> {
        self.lots.iter().flat_map(|(_, lot)| &lot.bets)
    }

    pub(crate) fn is(&self, game: &str, name: DrawName) -> bool {
        self.name.is_same(name) && self.game == game
    }

    /// `Double Color Ball 2026040`.
    pub(crate) fn heading(&self) -> Message {
        message!("pool-draw", game = Arg::name(self.title), draw = self.name.label())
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

    fn add(&mut self, verdict: &'b Verdict) {
        self.cost += verdict.cost;
        for win @ &PoolWin { lines, amount, certainty, .. } in &verdict.wins {
            self.wins.push(win);
            let Some(row) = self.prizes.iter_mut().find(|row| row.tier == win.tier) else {
                self.prizes.push(PrizeRow {
                    tier: &win.tier,
                    lines,
                    amount,
                    certainty,
                    item: win.item.as_deref(),
                });
                continue;
            };
            (row.lines, row.amount) = (row.lines.saturating_add(lines), row.amount + amount);
            row.certainty = row.certainty.max(certainty);
        }
    }
}

/// The draws in order, each with its tickets and its result, and no money yet.
pub(super) fn gather(book: &Book) -> Result<Vec<PoolDraw<'_>>, Message> {
    let (mut calendars, mut draws) = (FxHashMap::default(), BTreeMap::new());
    for (number, fact) in book.standing() {
        let Fact::Tickets(tickets) = fact else { continue };
        let game = &*tickets.game;
        let calendar = calendars.entry(game).or_insert_with(|| Calendar::of(book, game));
        for (index, lot) in tickets.lots.iter().enumerate() {
            for slot in calendar.draws(&lot.run)? {
                let name = slot.result.map_or(slot.name, |(_, outcome)| outcome.draw);
                let key = (game, name.issue, name.issue.is_none().then_some(name.date));
                let draw = draws.entry(key).or_insert_with(|| PoolDraw {
                    game,
                    title: &tickets.title,
                    name: slot.name,
                    lots: Vec::new(),
                    result: slot.result,
                    cost: Money::ZERO,
                    wins: Vec::new(),
                    prizes: Vec::new(),
                    won: Money::ZERO,
                    tax: None,
                    shares: Rc::default(),
                    costs: Rc::default(),
                    winnings: Rc::default(),
                });
                if draw.name.is_estimated && !slot.name.is_estimated {
                    draw.name = slot.name;
                }
                draw.lots.push(((number, index), lot));
            }
            if draws.len() > MOST_IN_BOOK {
                refuse!("pool-book-full", most = Arg::count(MOST_IN_BOOK));
            }
        }
    }
    let mut draws = Vec::from_iter(draws.into_values());
    draws.sort_by_key(|draw| draw.name.date);
    Ok(draws)
}

pub(super) fn verdicts(book: &Book) -> FxHashMap<(Place, Place), &Verdict> {
    let all = book.entries().iter().flat_map(|entry| &entry.verdicts);
    all.map(|verdict| ((verdict.lot, verdict.result), verdict)).collect()
}

/// Gives each draw its cost, its prizes and its tax.
pub(super) fn price<'b>(book: &'b Book, draws: &mut [PoolDraw<'b>]) -> Result<(), Message> {
    let verdicts = verdicts(book);
    for draw in draws.iter_mut() {
        for (place, lot) in draw.lots.clone() {
            match draw.result.map(|(result, _)| verdicts.get(&(place, result))) {
                None => draw.cost += lot.cost(),
                Some(Some(verdict)) => draw.add(verdict),
                Some(None) => refuse!("store-damaged", file = book.name),
            }
        }
        draw.prizes.sort_by_key(|row| (row.tier.parse().unwrap_or(u32::MAX), row.tier));
    }
    for (_, fact) in book.standing() {
        let (Fact::Prize { game, draw, amount, .. } | Fact::Tax { game, draw, amount }) = fact else {
            continue;
        };
        let Some(draw) = draws.iter_mut().find(|each| each.is(game, *draw)) else { continue };
        let Fact::Prize { tier, lines, .. } = fact else {
            draw.tax = Some(*amount);
            continue;
        };
        for row in draw.prizes.iter_mut().filter(|row| row.tier == tier && row.lines == *lines) {
            (row.amount, row.certainty) = (*amount, Certainty::Known);
        }
    }
    for draw in draws {
        draw.won = draw.prizes.iter().map(|row| row.amount).sum();
        // A correction may have taken away the win that was taxed.
        draw.tax = draw.tax.filter(|&tax| tax <= draw.won);
    }
    Ok(())
}
