//! A bingo card as text.

use crate::bingo::{Calls, Card, Shape};
use crate::report::Paint;

#[derive(Clone, Copy)]
pub(crate) enum Marks<'a> {
    None,
    /// An X in place of each called number.
    Crossed(&'a Calls),
    /// Called numbers stay readable: `[12]` in the shape, and `(12)` outside it.
    Bracketed(&'a Calls, &'a Shape),
}

/// The grid, without a last line end.
pub(crate) fn draw(card: &Card, marks: Marks<'_>, paint: Paint) -> String {
    card.grid(|place, number| cell(place, number, marks, paint))
}

fn cell(place: usize, number: u8, marks: Marks<'_>, paint: Paint) -> String {
    match marks {
        Marks::Crossed(calls) if calls.call_of(number).is_some() => paint.good("  X "),
        Marks::Bracketed(calls, shape) if calls.call_of(number).is_some() => {
            if shape.covers(place) {
                paint.good(&format!("[{number:>2}]"))
            } else {
                paint.bold(&format!("({number:>2})"))
            }
        }
        _ => format!(" {number:>2} "),
    }
}
