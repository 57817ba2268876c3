//! A photo may hold several slips. The picture says where it could be parted, and the rules if it should.

use super::attempt::Attempt;
use super::{looks, spacing};
use crate::import::tickets::photo::meaning::announces_results;
use crate::lottery::Lottery;
use crate::photo::{Gap, Sight};

const MOST_SLIPS: usize = 9;

/// From the top down, and without those of a draw that the slip announces.
fn rows_of_bets(whole: &Attempt<'_>) -> Vec<usize> {
    let texts = Vec::from_iter([""].into_iter().chain(whole.text.lines()));
    let is_bet = |&[above, own]: &[&str; 2]| {
        spacing::has_balls(own)
            && !spacing::has_long_run(own)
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

struct Search<'a> {
    games: &'a [(String, Lottery)],
    cuts_left: usize,
}

impl<'a> Search<'a> {
    fn on_both_sides(&mut self, gap: Option<Gap>, sight: &Sight<'a>) -> Vec<Attempt<'a>> {
        let Some(gap) = gap.filter(|_| self.cuts_left > 0) else { return Vec::new() };
        self.cuts_left -= 1;
        let found = (0..2).flat_map(|side| self.in_whole(sight.side(side, &gap)));
        found.filter(|own| own.trial.is_of_a_slip()).collect()
    }

    fn in_whole(&mut self, sight: Sight<'a>) -> Vec<Attempt<'a>> {
        let apart = self.on_both_sides(sight.gaps().into_iter().next().filter(Gap::is_clear), &sight);
        if have_totals(&apart) || apart.iter().any(|own| own.trial.is_proven()) {
            return apart;
        }
        let whole = Attempt::best_of(sight, self.games);
        // It has proved itself only because it saw nothing of the other slip.
        let is_better =
            |parts: &[Attempt<'_>]| have_totals(parts) || (parts.len() > 1 && whole.trial.is_proven());
        if is_better(&apart) {
            return apart;
        }
        let close = self.on_both_sides(gap_between_bets(&whole), &whole.sight);
        if is_better(&close) { close } else { vec![whole] }
    }
}

/// Each slip, or else the whole photo, whatever that has.
pub(super) fn find<'a>(sight: Sight<'a>, games: &'a [(String, Lottery)]) -> Vec<Attempt<'a>> {
    Search { games, cuts_left: MOST_SLIPS - 1 }.in_whole(sight)
}
