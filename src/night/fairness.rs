//! The fingerprint that commits a game to its terms and its secret, and the order of its balls.
//! Receipts depend on every byte here, so none may change; `docs/fairness.md` describes them.

use super::{Drawing, Hex, Serials};
use crate::Message;
use crate::bingo::{Deck, ItemList};
use crate::chance::{Chance, digest};

pub(super) fn fingerprint<'a>(
    secret: &Hex<32>,
    number: u32,
    deck: Deck,
    serials: &[Serials],
    stages: impl Iterator<Item = &'a Drawing>,
    (list, skipped): (Option<&ItemList>, &[u8]),
) -> Hex<16> {
    let ranges: Vec<String> = serials.iter().map(|Serials(first, last)| format!("{first}-{last}")).collect();
    let shapes =
        |stage: &Drawing| stage.shapes.iter().map(|shape| shape.grid.concat()).collect::<Vec<_>>().join(",");
    let columns = Vec::from_iter(skipped.iter().map(u8::to_string));
    let terms: Vec<String> = [secret.to_string(), number.to_string(), deck.to_string(), ranges.join(",")]
        .into_iter()
        .chain(stages.map(shapes))
        .chain(list.map(|list| format!("list:{}", Hex(*list.digest()))))
        .chain((!skipped.is_empty()).then(|| format!("skip:{}", columns.join(","))))
        .collect();
    let hash = digest("fingerprint", &terms.iter().map(String::as_bytes).collect::<Vec<_>>());
    Hex(std::array::from_fn(|index| hash[index]))
}

pub(super) fn is_skipped(deck: Deck, skipped: &[u8], ball: u8) -> bool {
    skipped
        .iter()
        .any(|&column| deck.variant().column_of(ball).is_some_and(|own| own + 1 == usize::from(column)))
}

pub(super) fn order(secret: &Hex<32>, room_number: Option<&str>, deck: Deck, skipped: &[u8]) -> Vec<u8> {
    let parts = [secret.to_string(), room_number.unwrap_or_default().to_owned()];
    let mut chance = Chance::from_parts("order", &parts.each_ref().map(String::as_bytes));
    let mut order = chance.draw(1..=deck.balls(), deck.balls().into());
    order.retain(|&ball| !is_skipped(deck, skipped, ball));
    order
}

/// The digits of a number from the room, as it was typed.
pub(crate) fn room_number(typed: &str) -> Result<String, Message> {
    let digits = crate::text::plain(typed).replace([' ', ','], "");
    let is_number = (1..=30).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some(digits).ok_or_else(|| message!("night-bad-room-number"))
}
