//! The bet in one row of a photo. Its total must check all that it costs, so nothing is left beside it.

use super::rows;
use crate::import::tickets::finder;
use crate::import::tickets::located::{Located, parse};
use crate::import::tickets::pieces::{self, Kind, Piece};
use crate::lottery::Lottery;

/// Takes in its options, its stake and its multiplier, past any mark or smudge that the rules don't know.
fn with_terms(lottery: &Lottery, row: &str, mut bet: Located) -> Located {
    let (rest, start) = (&row[bet.span.end..], bet.span.end);
    let balls = |written: &str| parse(lottery, written).ok().map(|own| own.selections);
    for run in pieces::of(lottery.current_rules(), rest).split(Piece::is_foreign) {
        let Some((first, last)) = run.first().zip(run.last()) else { continue };
        let written = format!("{} {}", bet.written, &rest[first.span.start..last.span.end]);
        if run.iter().any(|own| own.kind == Kind::Known) && balls(&written) == balls(&bet.written) {
            (bet.written, bet.span.end) = (written, start + last.span.end);
        }
    }
    bet
}

/// The row must be `plain`, and without its index.
pub(in crate::import::tickets) fn locate(lottery: &Lottery, row: &str) -> Option<Located> {
    let bet = finder::locate(lottery, row)?;
    if bet.is_sound { Some(with_terms(lottery, row, bet)) } else { rows::may_be_balls(row).then_some(bet) }
}
