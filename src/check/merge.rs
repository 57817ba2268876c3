//! Two rows of results for the same draw become one.

use super::listing::{Doubt, Drawn, Listing, State};
use crate::lottery::{Draw, Tier};

/// Folds a second row for the same draw into the first. What they disagree on is not used.
pub(super) fn merge<'a>(kept: &mut Listing<'a>, other: &Listing<'a>) {
    fn agree<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a == b)
    }
    let dates_agree = agree(kept.date, other.date);
    kept.date = kept.date.or(other.date);
    match (&mut kept.state, &other.state) {
        (State::Later(..), _) | (State::Faulty(_), State::Later(..)) => {}
        (State::Empty, _) => *kept = Listing { date: kept.date, ..other.clone() },
        (State::TooOld | State::Disputed(_), _)
        | (_, State::Empty)
        | (State::Faulty(_), State::Faulty(_)) => {}
        (State::Drawn(first), State::Later(index, second))
            if dates_agree && fits_drawing(first, *index, &second.draw) =>
        {
            first.draw = first.draw.clone().with_drawing(*index, second.draw.clone());
            first.add_payouts(*index, second);
        }
        (State::Drawn(first), State::Drawn(second))
            if dates_agree
                && has_same_balls(&first.draw, &second.draw)
                && agree(first.draw.multiplier(), second.draw.multiplier())
                && agree(first.payouts.special_period(), second.payouts.special_period())
                && agree(first.codes.as_ref(), second.codes.as_ref())
                && second.draw.later_drawings().all(|(index, balls)| fits_drawing(first, index, balls)) =>
        {
            for (index, balls) in second.draw.later_drawings() {
                first.draw = first.draw.clone().with_drawing(index, balls.clone());
            }
            let multiplied = second
                .draw
                .multiplier()
                .and_then(|found| first.draw.clone().with_multiplier(first.rules, found).ok());
            multiplied.into_iter().for_each(|draw| first.draw = draw);
            second.later_payouts.iter().for_each(|(index, _)| first.add_payouts(*index, second));
            first.codes = first.codes.take().or(second.codes.clone());
            first.closing_pool = first.closing_pool.or(second.closing_pool);
            merge_payouts(first, second, other.line);
        }

        (state, _) => *state = State::Disputed(other.line),
    }
}

fn merge_payouts(first: &mut Drawn<'_>, second: &Drawn<'_>, other_line: usize) {
    let earlier = std::mem::take(&mut first.payouts);
    if let Some(applies) = earlier.special_period().or(second.payouts.special_period()) {
        first.payouts.set_special_period(applies);
    }
    for id in first.rules.all_tiers().flat_map(Tier::payments).map(|payment| &*payment.key) {
        let is_disputed =
            first.doubts.iter().any(|doubt| matches!(doubt, Doubt::Disputed { tier, .. } if tier == id));
        match (earlier.amount(id), second.payouts.amount(id)) {
            (Some(a), Some(b)) if a != b => {
                first.doubts.push(Doubt::Disputed { tier: id.to_owned(), other_line })
            }
            (Some(amount), _) | (_, Some(amount)) if !is_disputed => first.payouts.set_amount(id, amount),
            _ => {}
        }
    }
    let new: Vec<Doubt> =
        second.doubts.iter().filter(|doubt| !first.doubts.contains(doubt)).cloned().collect();
    first.doubts.extend(new);
}

fn has_same_balls(first: &Draw, second: &Draw) -> bool {
    (first.line().sets(), first.bonus()) == (second.line().sets(), second.bonus())
}

fn fits_drawing(drawn: &Drawn<'_>, index: usize, balls: &Draw) -> bool {
    drawn.draw.drawing(index).is_none_or(|known| has_same_balls(known, balls))
}
