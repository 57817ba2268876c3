//! A strip of six 90-ball tickets, which together hold each ball once. Printed tickets
//! depend on every step here, so none may change.

use super::card::MOST_SQUARES;
use super::{Card, Variant};
use crate::Chance;

const TICKETS: usize = 6;
const COLUMNS: usize = 9;

pub(crate) fn deal(variant: Variant, chance: &mut Chance) -> Vec<Card> {
    let layouts = column_counts(variant, chance).map(|counts| rows_used(counts, chance));
    let mut tickets = [[0; MOST_SQUARES]; TICKETS];
    for column in 0..COLUMNS {
        let balls = variant.column_balls(column);
        let mut shuffled = chance.draw(balls.clone(), balls.len());
        for (ticket, layout) in tickets.iter_mut().zip(&layouts) {
            let rows: Vec<usize> = (0..3).filter(|row| layout[column] >> row & 1 == 1).collect();
            let mut own: Vec<u8> = shuffled.drain(..rows.len()).collect();
            own.sort_unstable();
            rows.into_iter().zip(own).for_each(|(row, ball)| ticket[row * COLUMNS + column] = ball);
        }
    }
    tickets.map(|numbers| Card::from_checked(variant, numbers)).into()
}

/// How many numbers each ticket has in each column. Every ticket starts with one in each;
/// the 36 left over are dealt six to a ticket, again until no column holds more than three.
fn column_counts(variant: Variant, chance: &mut Chance) -> [[u8; COLUMNS]; TICKETS] {
    let left_over = |column| std::iter::repeat_n(column, variant.column_balls(column).len() - TICKETS);
    loop {
        let mut counts = [[1; COLUMNS]; TICKETS];
        for (place, column) in chance.draw((0..COLUMNS).flat_map(left_over), 36).into_iter().enumerate() {
            counts[place / 6][column] += 1;
        }
        if counts.as_flattened().iter().all(|&count| count <= 3) {
            return counts;
        }
    }
}

/// For each column, a bit for each row with a number, drawn again until every row has five.
fn rows_used(counts: [u8; COLUMNS], chance: &mut Chance) -> [u8; COLUMNS] {
    loop {
        let layout = counts.map(|count| match count {
            1 => 1 << chance.below(3),
            2 => 0b111 ^ 1 << chance.below(3),
            _ => 0b111,
        });
        if (0..3).all(|row| layout.iter().filter(|&&rows| rows >> row & 1 == 1).count() == 5) {
            return layout;
        }
    }
}
