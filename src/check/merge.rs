//! Two rows of results for the same draw become one.

use super::listing::{Doubt, Drawn, Listing, State};

/// Folds a second row for the same draw into the first. What they disagree on is not used.
pub(super) fn merge<'a>(kept: &mut Listing<'a>, other: &Listing<'a>) {
    fn agree<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
        a.zip(b).is_none_or(|(a, b)| a == b)
    }
    let dates_agree = agree(kept.date, other.date);
    kept.date = kept.date.or(other.date);
    match (&mut kept.state, &other.state) {
        (State::Empty, _) => *kept = Listing { date: kept.date, ..other.clone() },
        (State::TooOld | State::Disputed(_), _)
        | (_, State::Empty)
        | (State::Faulty(_), State::Faulty(_)) => {}
        (State::Drawn(first), State::Drawn(second))
            if dates_agree
                && (first.draw.line().sets(), first.draw.bonus())
                    == (second.draw.line().sets(), second.draw.bonus())
                && agree(first.draw.multiplier(), second.draw.multiplier())
                && agree(first.payouts.special_period(), second.payouts.special_period()) =>
        {
            if first.draw.multiplier().is_none() {
                first.draw = second.draw.clone();
            }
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
    for id in first.rules.tiers().iter().map(|tier| tier.id()) {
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
