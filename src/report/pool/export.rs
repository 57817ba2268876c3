//! The whole book as CSV, a table at a time.

use std::io::{self, Write};

use super::{Telling, balances, history, words};
use crate::pool::{Fact, PoolDraw};
use crate::report::Format;
use crate::report::sheet::{Cell, maybe, number, text, write_csv};

#[derive(Clone, Copy)]
pub(crate) enum Table {
    Members,
    /// In the form that an import reads back.
    Payments,
    Draws,
    Tickets,
    /// Each member's part of each draw.
    Shares,
    History,
}

impl Table {
    pub(crate) const ALL: [(&str, Self); 6] = [
        ("members", Self::Members),
        ("payments", Self::Payments),
        ("draws", Self::Draws),
        ("tickets", Self::Tickets),
        ("shares", Self::Shares),
        ("history", Self::History),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(own, _)| *own == name).map(|(_, table)| *table)
    }
}

fn of_draw<const N: usize>(draw: &PoolDraw<'_>, rest: [Cell; N]) -> Vec<Cell> {
    [text(draw.game), maybe(draw.name.issue), number(draw.name.date)].into_iter().chain(rest).collect()
}

pub(crate) fn write(out: &mut dyn Write, telling: Telling<'_, '_>, table: Table) -> io::Result<()> {
    let now = telling.now;
    let headings = |names: &'static str| Vec::from_iter(names.split(' '));
    match table {
        Table::Members => {
            let rows = balances::members(telling).into_iter().map(|own| {
                let start =
                    [text(own.name), number(own.shares), maybe(own.joined), maybe(own.left.or(own.leaves))];
                start.into_iter().chain(own.sums.all().map(number))
            });
            write_csv(out, &headings("name shares joined left paid spent won paid_out balance"), rows)
        }
        Table::Payments => {
            let rows = now.book.standing().filter_map(|(_, fact)| {
                let (own, paid, payout) = match fact {
                    Fact::Pay(own) => (own, Some(own.amount), None),
                    Fact::Payout(own) => (own, None, Some(own.amount)),
                    _ => return None,
                };
                let name = &now.members.all[now.members.index(own.member)?].name;
                Some([text(name), number(own.date), maybe(paid), maybe(payout), text(&own.note)])
            });
            write_csv(out, &headings("name date amount payout note"), rows)
        }
        Table::Draws => {
            let rows = now.draws.iter().map(|draw| {
                let numbers = draw.result.map(|(_, outcome)| words::numbers(outcome, telling.language));
                let prizes =
                    Vec::from_iter(draw.prizes.iter().map(|row| telling.prize(draw, row))).join("; ");
                let (is_estimated, won) =
                    (number(draw.name.is_estimated), maybe(draw.result.map(|_| draw.won)));
                let numbers = text(numbers.unwrap_or_default());
                of_draw(draw, [is_estimated, numbers, number(draw.cost), won, maybe(draw.tax), text(prizes)])
            });
            write_csv(out, &headings("game issue date is_date_estimated numbers cost won tax prizes"), rows)
        }
        Table::Tickets => {
            let rows = now.draws.iter().flat_map(|draw| {
                let bets =
                    draw.lots.iter().flat_map(|(place, lot)| lot.bets.iter().map(|bet| (place.0, bet)));
                bets.map(|(entry, bet)| of_draw(draw, [text(bet.text()), number(bet.cost), number(entry)]))
            });
            write_csv(out, &headings("game issue date bet cost entry"), rows)
        }
        Table::Shares => {
            let rows = now.draws.iter().flat_map(|draw| {
                (0..draw.shares.len()).filter(|&at| draw.shares[at] > 0).map(move |at| {
                    let (name, shares) = (text(&now.members.all[at].name), number(draw.shares[at]));
                    of_draw(draw, [name, shares, number(draw.costs[at]), number(draw.winnings[at])])
                })
            });
            write_csv(out, &headings("game issue date name shares spent won"), rows)
        }
        Table::History => history::write(out, telling, Format::Csv),
    }
}
