//! Who got each draw's odd cents, as a change stores it.

use super::draws::PoolDraw;
use super::entry::{OddCents, Side};
use super::odd_cents::SIDES;
use super::split::{CENT, Carry, Division};
use super::statement::Statement;

/// What a change must store. If it `may_even_out`, it also moves cents that it would leave too far apart.
pub(super) fn records(before: &Statement<'_>, after: &Statement<'_>, may_even_out: bool) -> Vec<OddCents> {
    let mut records = Vec::new();
    for side in SIDES {
        // A split of format 1 is stored as it goes, so that an undo brings it back.
        for old in with_odd_cents(before, side).filter(|old| !old.split(side).is_recorded) {
            if unchanged((before, old), after, side).is_none() {
                records.push(record(before, old, side, &old.split(side).takers));
            }
        }
        let mut carry = Carry::new(after.members.all.len());
        let (mut movable, mut fresh) = (Vec::new(), Vec::new());
        for draw in with_odd_cents(after, side) {
            let (split, old) = (draw.split(side), unchanged((after, draw), before, side));
            let takers = match old.map(|old| old.split(side)) {
                Some(old) => {
                    let ids = old.takers.iter().map(|&member| before.members.all[member].id);
                    Vec::from_iter(ids.filter_map(|id| after.members.index(id)))
                }
                None if split.is_recorded => split.takers.clone(),
                None => {
                    fresh.push(draw);
                    continue;
                }
            };
            carry.add(&split.division, &takers);
            if old.is_some_and(|old| old.split(side).is_recorded) || takers != split.takers {
                movable.push((draw, takers));
            }
        }
        for draw in fresh {
            records.push(record(after, draw, side, &carry.share(&draw.split(side).division)));
        }
        for (draw, mut takers) in movable.into_iter().rev() {
            let split = draw.split(side);
            if may_even_out {
                takers = evened_out(&mut carry, &split.division, &takers);
            }
            if takers != split.takers || !split.is_recorded {
                records.push(record(after, draw, side, &takers));
            }
        }
    }
    records
}

/// A cent changes hands only if it goes to somebody who is two cents behind.
fn evened_out(carry: &mut Carry, division: &Division, holders: &[usize]) -> Vec<usize> {
    carry.take_back(division, holders);
    let hold = |member| if holders.binary_search(&member).is_ok() { CENT - 1 } else { 0 };
    let takers = division.takers(|member| carry.of(member) + hold(member));
    carry.add(division, &takers);
    takers
}

fn with_odd_cents<'s, 'b>(now: &'s Statement<'b>, side: Side) -> impl Iterator<Item = &'s PoolDraw<'b>> {
    now.draws.iter().filter(move |draw| draw.result.is_some() && draw.split(side).division.odd_cents > 0)
}

/// The same draw in the `other` statement, if there too it is settled, for the same amount and members.
fn unchanged<'s, 'b>(
    (own, draw): (&Statement<'_>, &PoolDraw<'_>),
    other: &'s Statement<'b>,
    side: Side,
) -> Option<&'s PoolDraw<'b>> {
    other.find(draw.game, draw.name).filter(|twin| {
        twin.result.is_some()
            && twin.split(side).division.amount == draw.split(side).division.amount
            && other.sharers(twin).eq(own.sharers(draw))
    })
}

fn record(now: &Statement<'_>, draw: &PoolDraw<'_>, side: Side, takers: &[usize]) -> OddCents {
    let division = &draw.split(side).division;
    let (uneven, has_cent) =
        (Vec::from_iter(division.uneven()), |member| takers.binary_search(member).is_ok());
    let runs = uneven.chunk_by(|a, b| takers.binary_search(a).is_ok() == takers.binary_search(b).is_ok());
    let id = |member: usize| now.members.all[member].id;
    OddCents {
        game: draw.game.into(),
        draw: draw.name.label(),
        side,
        amount: division.amount,
        shares: division.shares,
        members: runs
            .filter(|run| has_cent(&run[0]))
            .map(|run| (id(run[0]), id(run[run.len() - 1])))
            .collect(),
    }
}
