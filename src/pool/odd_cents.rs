//! The odd cents go round, so that equals stay within a cent of each other.
//!
//! Who gets them depends on the other draws, so it is stored when a draw is settled, and stands from then on.
//! A settled draw with nothing stored is of format 1, which gave them to the largest remainders.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::book::Book;
use super::draws::PoolDraw;
use super::entry::{MemberId, Side};
use super::members::Members;
use super::split::{Carry, Division, Split};
use crate::{Message, Money};

pub(super) const SIDES: [Side; 2] = [Side::Cost, Side::Won];

/// Splits each draw's cost and winnings by its `shares`.
pub(super) fn share_out(book: &Book, members: &Members, draws: &mut [PoolDraw<'_>]) -> Result<(), Message> {
    let records = book.entries().iter().flat_map(|entry| &entry.odd_cents);
    let records = FxHashMap::from_iter(
        records.map(|own| ((&*own.game, &*own.draw, own.side, own.amount, own.shares), &own.members)),
    );
    for side in SIDES {
        let (mut carry, mut divider) = (Carry::new(members.all.len()), Divider::default());
        let is_provisional = |draw: &PoolDraw<'_>| draw.result.is_none() && draw.carries_odd_cents;
        let (provisional, standing): (Vec<_>, Vec<_>) =
            draws.iter_mut().partition(|draw| is_provisional(draw));
        for draw in standing {
            let (division, label) = (divider.divide(draw, side)?, draw.name.label());
            let key = (draw.game, &*label, side, division.amount, division.shares);
            let recorded = records.get(&key).filter(|_| draw.result.is_some()).map(|ranges| {
                let has_cent = |id: MemberId| {
                    ranges
                        .get(ranges.partition_point(|range| range.1 < id))
                        .is_some_and(|range| range.0 <= id)
                };
                Vec::from_iter(division.uneven().filter(|&member| has_cent(members.all[member].id)))
            });
            let recorded = recorded.filter(|takers| takers.len() == division.odd_cents);
            let (is_recorded, takers) =
                (recorded.is_some(), recorded.unwrap_or_else(|| division.takers(|_| 0)));
            carry.add(&division, &takers);
            *draw.split_mut(side) = Split::new(division, takers);
            draw.split_mut(side).is_recorded = is_recorded;
        }
        for draw in provisional {
            let division = divider.divide(draw, side)?;
            let takers = carry.share(&division);
            *draw.split_mut(side) = Split::new(division, takers);
        }
    }
    Ok(())
}

/// Week after week the same people split the same amounts, so each division is worked out once.
#[derive(Default)]
struct Divider {
    shares: Rc<[u32]>,
    known: FxHashMap<Money, Option<Rc<Division>>>,
}

impl Divider {
    /// Refuses a draw that nobody is in, so no money is ever nobody's.
    fn divide(&mut self, draw: &PoolDraw<'_>, side: Side) -> Result<Rc<Division>, Message> {
        if draw.shares != self.shares {
            *self = Self { shares: Rc::clone(&draw.shares), known: FxHashMap::default() };
        }
        let amount = if side == Side::Cost { draw.cost } else { draw.won_after_tax() };
        let division =
            self.known.entry(amount).or_insert_with(|| Division::new(amount, &self.shares).map(Rc::new));
        division
            .clone()
            .ok_or_else(|| message!("pool-nobody-in", draw = draw.heading(), date = draw.name.date))
    }
}
