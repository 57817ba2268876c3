//! When 64 cards win: the least, over the shapes, of the greatest call in the shape.

use super::vector::Vector;
use crate::bingo::Pattern;

/// The finish of a lane that holds no card. It is above any real one, with room to add a kind.
pub(super) const NO_FINISH: u8 = 250;

pub(super) enum Shapes {
    /// The twelve lines of a 5×5 card. Calls are tripled, and a finish adds 0 for a row, 1 for a column or
    /// 2 for a diagonal, so that the least also names the first kind found.
    Lines,
    /// The squares of each shape.
    Listed(Vec<Vec<u8>>),
}

impl Shapes {
    pub(super) fn of(pattern: &Pattern) -> Self {
        let masks = |pattern: &Pattern| pattern.shapes().iter().map(|shape| shape.mask).collect::<Vec<_>>();
        let variant = pattern.variant();
        let line =
            Pattern::built_in(variant, "line").filter(|_| (variant.rows(), variant.columns()) == (5, 5));
        if line.is_some_and(|line| masks(&line) == masks(pattern)) {
            return Self::Lines;
        }
        Self::Listed(
            pattern
                .shapes()
                .iter()
                .map(|shape| shape.squares().map(|square| square as u8).collect())
                .collect(),
        )
    }

    /// What each call is multiplied by.
    pub(super) fn scale(&self) -> u8 {
        if matches!(self, Self::Lines) { 3 } else { 1 }
    }
}

/// The scaled call of each square of 64 cards. A trait, because a closure wouldn't be compiled
/// for its caller's instructions.
pub(super) trait Squares<V> {
    fn call(&self, square: usize, column: usize) -> V;
}

#[inline(always)]
pub(super) fn finish_of_lines<V: Vector>(squares: &impl Squares<V>) -> V {
    let zero = V::splat(0);
    let (mut first_row, mut columns, mut falling, mut rising) = (V::splat(NO_FINISH), [zero; 5], zero, zero);
    macro_rules! each_row {
        ($($row:literal)*) => {$(
            let at = $row * 5;
            let calls = [
                squares.call(at, 0),
                squares.call(at + 1, 1),
                squares.call(at + 2, 2),
                squares.call(at + 3, 3),
                squares.call(at + 4, 4),
            ];
            let [a, b, c, d, e] = calls;
            first_row = first_row.min(a.max(b).max(c.max(d)).max(e));
            columns = [
                columns[0].max(a),
                columns[1].max(b),
                columns[2].max(c),
                columns[3].max(d),
                columns[4].max(e),
            ];
            (falling, rising) = (falling.max(calls[$row]), rising.max(calls[4 - $row]));
        )*};
    }
    // Spelled out, so that every value stays in a register.
    each_row!(0 1 2 3 4);
    let [a, b, c, d, e] = columns;
    let first_column = a.min(b).min(c.min(d)).min(e);
    first_row.min(first_column.add(V::splat(1))).min(falling.min(rising).add(V::splat(2)))
}

/// `calls` has room for 32 squares, so that masking an index spares a bounds check.
#[inline(always)]
pub(super) fn finish_of_listed<V: Vector>(shapes: &[Vec<u8>], calls: &[V; 32]) -> V {
    let mut first = V::splat(NO_FINISH);
    for shape in shapes {
        let mut last = V::splat(0);
        for &square in shape {
            last = last.max(calls[usize::from(square & 31)]);
        }
        first = first.min(last);
    }
    first
}
