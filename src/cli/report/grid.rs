//! A bingo card as text.

use crate::bingo::{Calls, Card, Shape, Square, Variant};
use crate::cli::terminal::Paint;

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
    let variant = card.variant();
    let rule = "-".repeat(variant.columns() * 5 + 1);
    let mut text =
        if variant == Variant::Bingo90 { rule.clone() } else { format!("   B    I    N    G    O\n{rule}") };
    for (row, squares) in card.rows().into_iter().enumerate() {
        let cells =
            (row * variant.columns()..).zip(squares).map(|(place, square)| cell(place, square, marks, paint));
        text += &format!("\n|{}|\n{rule}", cells.collect::<Vec<_>>().join("|"));
    }
    text
}

fn cell(place: usize, square: Square, marks: Marks<'_>, paint: Paint) -> String {
    let number = match square {
        Square::Number(number) => number,
        Square::Free => return "FREE".into(),
        Square::Blank => return "    ".into(),
    };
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
