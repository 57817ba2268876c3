//! A bingo card as text.

use unicode_width::UnicodeWidthStr;

use crate::bingo::{Calls, Card, ItemList, Square};
use crate::report::Paint;
use crate::text::harmless;

#[derive(Clone, Copy)]
pub(crate) enum Marks<'a> {
    None,
    /// An X in place of each called number.
    Crossed(&'a Calls),
    /// Called numbers stay readable: `[12]` on these squares, and `(12)` elsewhere.
    Bracketed(&'a Calls, &'a [usize]),
}

/// The grid, without a last line end.
pub(crate) fn draw(card: &Card, marks: Marks<'_>, paint: Paint) -> String {
    card.grid(|place, number| cell(place, number, marks, paint))
}

fn cell(place: usize, number: u8, marks: Marks<'_>, paint: Paint) -> String {
    match marks {
        Marks::Crossed(calls) if calls.call_of(number).is_some() => paint.good("  X "),
        Marks::Bracketed(calls, squares) if calls.call_of(number).is_some() => {
            if squares.contains(&place) {
                paint.good(&format!("[{number:>2}]"))
            } else {
                paint.bold(&format!("({number:>2})"))
            }
        }
        _ => format!(" {number:>2} "),
    }
}

/// A card of words. `brackets` gives any that go round the ball at a square.
pub(crate) fn of_items(
    card: &Card,
    list: &ItemList,
    brackets: impl Fn(usize, u8) -> Option<[char; 2]>,
) -> String {
    let cell = |(place, square): (usize, Square)| {
        let Some(ball) = square.number() else { return " FREE ".to_owned() };
        let [open, close] = brackets(place, ball).unwrap_or([' '; 2]);
        format!("{open}{}{close}", harmless(&list.item(ball).text))
    };
    let (cells, columns) =
        (Vec::from_iter(card.rows().concat().into_iter().enumerate().map(cell)), card.variant().columns());
    let widest =
        |column| cells.iter().skip(column).step_by(columns).map(|cell| cell.width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..columns).map(widest));
    let rule = "-".repeat(widths.iter().sum::<usize>() + columns + 1);
    let padded = |(cell, width): (&String, &usize)| format!("{cell}{}|", " ".repeat(width - cell.width()));
    let rows = cells
        .chunks(columns)
        .map(|row| format!("\n|{}\n{rule}", String::from_iter(row.iter().zip(&widths).map(padded))));
    rule.clone() + &String::from_iter(rows)
}
