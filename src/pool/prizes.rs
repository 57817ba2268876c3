//! What each draw cost and won, and how sure that is.

use rustc_hash::FxHashMap;

use super::book::Book;
use super::draw_name::DrawName;
use super::draws::PoolDraw;
use super::entry::Fact;
use super::prize_row::{PrizeRow, TypedPrize};
use super::results::{Certainty, Place, PoolWin, Verdict};
use crate::Message;
use crate::lottery::Lottery;

pub(super) fn verdicts(book: &Book) -> FxHashMap<(Place, Place), &Verdict> {
    let all = book.entries().iter().flat_map(|entry| &entry.verdicts);
    all.map(|verdict| ((verdict.lot, verdict.result), verdict)).collect()
}

fn add_win<'b>(draw: &mut PoolDraw<'b>, win: &'b PoolWin) {
    let &PoolWin { lines, amount, certainty, .. } = win;
    draw.wins.push(win);
    let Some(row) = draw.prizes.iter_mut().find(|row| row.tier == win.tier) else {
        let (tier, item) = (&win.tier, win.item.as_deref());
        return draw.prizes.push(PrizeRow { tier, lines, amount, certainty, item, typed: None });
    };
    (row.lines, row.amount) = (row.lines.saturating_add(lines), row.amount + amount);
    row.certainty = row.certainty.max(certainty);
}

/// A notice changes no amount, so today's rules may speak of an old draw.
fn heed_notices(draw: &mut PoolDraw<'_>, lottery: &Lottery) {
    let DrawName { issue, date, .. } = draw.name;
    for notice in lottery.notices.iter().filter(|notice| notice.holds_for(lottery, issue, Some(date))) {
        let mut raised =
            draw.prizes.iter_mut().filter(|row| notice.may_raise(row.tier, draw.dearest_ticket)).peekable();
        draw.notices.extend(raised.peek().map(|_| notice.message()));
        raised.for_each(|row| row.certainty = row.certainty.max(Certainty::Minimum));
    }
}

/// Gives each draw its cost, its prizes and its tax.
pub(super) fn price<'b>(
    book: &'b Book,
    lotteries: &FxHashMap<&str, Lottery>,
    draws: &mut [PoolDraw<'b>],
) -> Result<(), Message> {
    let verdicts = verdicts(book);
    for draw in draws.iter_mut() {
        for (place, lot) in draw.lots.clone() {
            match draw.result.map(|(result, _)| verdicts.get(&(place, result))) {
                None => draw.cost += lot.cost(),
                Some(Some(verdict)) => {
                    draw.cost += verdict.cost;
                    verdict.wins.iter().for_each(|win| add_win(draw, win));
                }
                Some(None) => refuse!("pool-damaged", file = book.name),
            }
        }
        draw.prizes.sort_by_key(|row| (row.tier.parse().unwrap_or(u32::MAX), row.tier));
        if let Some(lottery) = lotteries.get(draw.game).filter(|_| !draw.prizes.is_empty()) {
            heed_notices(draw, lottery);
        }
    }
    for (entry, fact) in book.standing() {
        let (Fact::Prize { game, draw, amount, .. } | Fact::Tax { game, draw, amount }) = fact else {
            continue;
        };
        let Some(draw) = draws.iter_mut().find(|each| each.is(game, *draw)) else { continue };
        let Fact::Prize { tier, lines, .. } = fact else {
            draw.tax = Some(*amount);
            continue;
        };
        for row in draw.prizes.iter_mut().filter(|row| row.tier == tier && row.lines == *lines) {
            let judged = TypedPrize { entry, judged: row.amount, is_judged_surely: !row.is_waiting() };
            row.typed = Some(TypedPrize { entry, ..row.typed.unwrap_or(judged) });
            (row.amount, row.certainty) = (*amount, Certainty::Known);
        }
    }
    for draw in draws {
        draw.won = draw.prizes.iter().map(|row| row.amount).sum();
        // In a book of format 1, a correction may have taken away the win and left its tax.
        draw.tax = draw.tax.filter(|&tax| tax <= draw.won);
    }
    Ok(())
}
