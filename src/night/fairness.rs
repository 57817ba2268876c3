//! The fingerprint that commits a game to its terms and its secret, and the order of its balls.
//! Receipts depend on every byte here, so none may change; `docs/fairness.md` describes them.

use super::{Drawing, Hex, Serials};
use crate::bingo::{Calls, Deck, Variant};
use crate::chance::{Chance, digest};

pub(super) fn fingerprint<'a>(
    secret: &Hex<32>,
    number: u32,
    deck: Deck,
    serials: &[Serials],
    stages: impl Iterator<Item = &'a Drawing>,
) -> Hex<16> {
    let ranges: Vec<String> = serials.iter().map(|Serials(first, last)| format!("{first}-{last}")).collect();
    let shapes =
        |stage: &Drawing| stage.shapes.iter().map(|shape| shape.grid.concat()).collect::<Vec<_>>().join(",");
    let terms: Vec<String> = [secret.to_string(), number.to_string(), deck.to_string(), ranges.join(",")]
        .into_iter()
        .chain(stages.map(shapes))
        .collect();
    let hash = digest("fingerprint", &terms.iter().map(String::as_bytes).collect::<Vec<_>>());
    Hex(std::array::from_fn(|index| hash[index]))
}

pub(super) fn order(secret: &Hex<32>, room_number: Option<&str>, variant: Variant) -> Calls {
    let parts = [secret.to_string(), room_number.unwrap_or_default().to_owned()];
    Calls::shuffled(variant, &mut Chance::from_parts("order", &parts.each_ref().map(String::as_bytes)))
}
