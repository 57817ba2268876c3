//! The cards read so far, and their squares as people write them.

use crate::bingo::{Card, CardError, Columns, Deck, Variant};
use crate::fault::Origin;
use crate::import::reading::Reading;
use crate::text::{excerpt, has_digit, whole_number};
use crate::{Fault, Message};

/// A card from a file, with whatever the file calls it.
#[derive(Clone, Debug)]
pub(crate) struct FiledCard {
    /// The serial that the file gives it, or else its place in the file.
    pub(crate) serial: u32,
    pub(crate) name: Option<String>,
    pub(crate) card: Card,
    /// False for a ticket whose numbers were only listed in order, so that its rows are made up.
    pub(crate) has_rows: bool,
}

/// A square as written: a number, or `None` for a free or blank one.
pub(super) type Written = Option<u32>;

pub(super) fn variant_of_deck<'a>(words: impl IntoIterator<Item = &'a str>) -> Variant {
    let deck = words.into_iter().filter(|word| word.contains('-')).find_map(|word| word.parse::<Deck>().ok());
    deck.map_or(Variant::Bingo75, |deck| deck.variant())
}

/// The cards read so far.
pub(super) struct Stack {
    pub(super) variant: Variant,
    pub(super) columns: Columns,
    pub(super) cards: Vec<FiledCard>,
    serials_given: usize,
    pub(super) reading: Reading,
}

impl Stack {
    pub(super) fn new(variant: Variant, columns: Columns, reading: Reading) -> Self {
        Self { variant, columns, cards: Vec::new(), serials_given: 0, reading }
    }

    /// Asks whether a card counts, if its name has a remark in brackets.
    pub(super) fn keeps(&self, origin: &Origin, line: usize, name: &str) -> bool {
        let doubt = || message!("ask-remark-in-name", text = excerpt(name));
        !name.contains(['(', '[']) || self.reading.at(origin, line).keeps(doubt(), true)
    }

    /// The serials, if the file gave every card one.
    pub(super) fn given_serials(&self) -> Vec<String> {
        self.cards
            .iter()
            .filter(|_| self.serials_given == self.cards.len())
            .map(|filed| filed.serial.to_string())
            .collect()
    }

    /// A whole card on one line, with or without its free square and its blanks.
    pub(super) fn add_listed(
        &mut self,
        serial: Option<u32>,
        name: Option<String>,
        mut squares: Vec<Written>,
    ) -> Result<(), Message> {
        let layout = self.variant.layout();
        let is_in_order = layout.has_blanks()
            && squares.len() == layout.numbers_on_card()
            && !squares.contains(&None)
            && squares.is_sorted();
        if is_in_order {
            // Dealt round the rows, no column's numbers share one.
            squares = (0..layout.rows)
                .flat_map(|row| squares.iter().copied().skip(row).step_by(layout.rows))
                .collect();
        }
        self.add(serial, name, &with_gaps(squares, self.variant)?).map_err(|(_, cause)| cause)?;
        self.cards.last_mut().into_iter().for_each(|added| added.has_rows = !is_in_order);
        Ok(())
    }

    /// An error comes with the square at fault.
    pub(super) fn add(
        &mut self,
        serial: Option<u32>,
        name: Option<String>,
        squares: &[Written],
    ) -> Result<(), (usize, Message)> {
        self.serials_given += usize::from(serial.is_some());
        let card = Card::new(self.variant, squares, self.columns)
            .map_err(|error| (error.square().unwrap_or(0), self.explain(&error, squares)))?;
        self.cards.push(FiledCard {
            serial: serial.unwrap_or(self.cards.len() as u32 + 1),
            name,
            card,
            has_rows: true,
        });
        Ok(())
    }

    /// Says so if ignoring the column ranges would let the card through,
    /// in this game or the one that the error proposes.
    fn explain(&self, error: &CardError, squares: &[Written]) -> Message {
        let needs_any = |&variant: &Variant| {
            Card::new(variant, squares, Columns::Any).is_ok()
                && Card::new(variant, squares, self.columns).is_err()
        };
        let cause = Message::from(error.clone());
        if Variant::ALL.iter().any(needs_any) { message!("cards-try-any-column", cause) } else { cause }
    }

    pub(super) fn finish(self, origin: &Origin) -> Result<Vec<FiledCard>, Fault> {
        if self.cards.is_empty() {
            return Err(origin.whole_fault(message!("cards-none")));
        }
        Ok(self.cards)
    }
}

pub(super) fn square(cell: &str) -> Option<Written> {
    let is_empty = ["", "*", "-", "--", ".", "_", "★", "free", "free space"]
        .iter()
        .any(|mark| cell.eq_ignore_ascii_case(mark));
    if is_empty {
        return Some(None);
    }
    whole_number(cell).map(|number| (number != 0).then_some(number))
}

pub(super) fn squares<'a>(
    cells: impl IntoIterator<Item = &'a str>,
    variant: Variant,
    first: usize,
) -> Result<Vec<Written>, Message> {
    let read = |(place, cell): (usize, &str)| {
        crate::import::cell::sound(cell)?;
        // Any word will do for "free".
        let is_free = variant.layout().free_square == Some(place) && !has_digit(cell);
        square(cell)
            .or(is_free.then_some(None))
            .ok_or_else(|| variant.at_square(place, message!("cards-not-a-number", text = excerpt(cell))))
    };
    (first..).zip(cells).map(read).collect()
}

/// Spreads the numbers of a row that has blanks over its columns.
pub(super) fn spread(numbers: &[Written], variant: Variant) -> Result<Vec<Written>, Message> {
    let mut row = vec![None; variant.columns()];
    for &number in numbers.iter().flatten() {
        let column = u8::try_from(number).ok().and_then(|ball| variant.column_of(ball));
        let column = column.ok_or_else(|| message!("ball-range", number, highest = variant.balls()))?;
        if let Some(other) = row[column].replace(number) {
            return Err(message!("cards-same-column", other, number));
        }
    }
    Ok(row)
}

/// Puts back the free centre or the blanks, where a whole card is written without them.
fn with_gaps(mut squares: Vec<Written>, variant: Variant) -> Result<Vec<Written>, Message> {
    let layout = variant.layout();
    if squares.len() != layout.numbers_on_card() || squares.contains(&None) {
        return Ok(squares);
    }
    layout.free_square.into_iter().for_each(|square| squares.insert(square, None));
    if !layout.has_blanks() {
        return Ok(squares);
    }
    let rows = squares.chunks(layout.numbers_in_row()).map(|row| spread(row, variant));
    Ok(rows.collect::<Result<Vec<_>, _>>()?.concat())
}
