//! A photo may hold several slips. The picture says where it could be parted, and the rules if it should.

use super::attempt::Attempt;
use super::trial::Trial;
use super::{looks, spacing};
use crate::import::tickets::photo::meaning::announces_results;
use crate::lottery::Lottery;
use crate::photo::{Gap, Sight};

pub(super) const MOST_SLIPS: usize = 12;
/// A few may prove to run through a slip.
const MOST_CUTS: usize = MOST_SLIPS + 3;

/// From the top down, and without those of a draw that the slip announces.
fn rows_of_bets(whole: &Attempt<'_>) -> Vec<usize> {
    let texts = Vec::from_iter([""].into_iter().chain(whole.text.lines()));
    let is_bet = |&[above, own]: &[&str; 2]| {
        spacing::has_balls(own)
            && !spacing::may_be_serial(own)
            && ![above, own].into_iter().any(announces_results)
    };
    whole.rows.keys().zip(texts.array_windows()).filter(|own| is_bet(own.1)).map(|own| *own.0).collect()
}

/// One slip may lie close below another. Its bets have then been read too, or lie beyond the small print.
fn gap_between_bets(whole: &Attempt<'_>) -> Option<Gap> {
    /// A slip's foot and the next one's head.
    const LEAST_ROWS_BETWEEN: usize = 3;
    let (sight, rows, gaps) = (&whole.sight, rows_of_bets(whole), whole.sight.gaps());
    let furthest_apart = rows.array_windows().max_by_key(|[upper, lower]| lower - upper);
    match furthest_apart.filter(|[upper, lower]| lower - upper > LEAST_ROWS_BETWEEN) {
        Some(&[upper, lower]) => {
            gaps.into_iter().find(|gap| sight.side_of(upper, gap) != sight.side_of(lower, gap))
        }
        None => {
            let gap = gaps.into_iter().next().filter(Gap::may_part_sheets)?;
            let far_side = 1 - sight.side_of(*rows.first()?, &gap);
            looks::finds_balls(&mut sight.side(far_side, &gap)).then_some(gap)
        }
    }
}

/// Whether these are slips of their own, and no pieces of one. The last draw's numbers have no total.
fn have_totals(parts: &[Attempt<'_>]) -> bool {
    parts.iter().filter(|own| own.trial.has_total()).count() > 1
}

/// One slip covers the other's total. The last draw's numbers are just one row.
fn has_half_beside_whole(parts: &[Attempt<'_>]) -> bool {
    let are_any = |is_it: fn(&Trial) -> bool| parts.iter().any(|own| is_it(&own.trial));
    are_any(Trial::fits_total) && are_any(|own| own.bets > 1 && !own.has_total())
}

struct Search<'a> {
    games: &'a [(String, Lottery)],
    cuts_left: usize,
}

/// These give `None` once the cuts have run out.
impl<'a> Search<'a> {
    fn on_both_sides(&mut self, gap: Option<Gap>, sight: &Sight<'a>) -> Option<Vec<Attempt<'a>>> {
        let Some(gap) = gap else { return Some(Vec::new()) };
        self.cuts_left = self.cuts_left.checked_sub(1)?;
        let mut found = self.in_whole(sight.side(0, &gap))?;
        found.extend(self.in_whole(sight.side(1, &gap))?);
        found.retain(|own| own.trial.is_of_a_slip());
        Some(found)
    }

    fn in_whole(&mut self, sight: Sight<'a>) -> Option<Vec<Attempt<'a>>> {
        let apart = self.on_both_sides(sight.gaps().into_iter().next().filter(Gap::is_clear), &sight)?;
        if have_totals(&apart) || apart.iter().any(|own| own.trial.is_proven()) {
            return Some(apart);
        }
        let whole = Attempt::best_of(sight, self.games);
        let is_better = |parts: &[Attempt<'_>]| {
            // The whole has then seen nothing of the other slip.
            let hides_one = parts.len() > 1 && whole.trial.is_proven();
            hides_one || have_totals(parts) || has_half_beside_whole(parts)
        };
        if is_better(&apart) {
            return Some(apart);
        }
        let close = self.on_both_sides(gap_between_bets(&whole), &whole.sight)?;
        Some(if is_better(&close) { close } else { vec![whole] })
    }
}

/// Each slip, or else the whole photo, whatever that has. `None` if it has too many parts.
pub(super) fn find<'a>(sight: Sight<'a>, games: &'a [(String, Lottery)]) -> Option<Vec<Attempt<'a>>> {
    Search { games, cuts_left: MOST_CUTS }.in_whole(sight).filter(|found| found.len() <= MOST_SLIPS)
}
