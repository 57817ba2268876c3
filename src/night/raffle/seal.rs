//! Names stand in a fingerprint and a receipt only under seal, which each entrant's own code opens.
//! Receipts depend on every step here; `docs/fairness.md` describes them.

use crate::chance::digest;
use crate::night::Hex;

/// Too long to guess, so that nobody can try names against the seals.
pub(crate) type Code = Hex<10>;
pub(super) type Seal = Hex<16>;

/// The code of the entrant in that place of the drum.
pub(super) fn code_of(key: &Hex<32>, place: usize) -> Code {
    Hex::first_of(&digest("entrant code", &[&key.0, &(place as u64).to_be_bytes()]))
}

pub(super) fn seal_of(code: Code, name: &str) -> Seal {
    Hex::first_of(&digest("entrant", &[code.to_string().as_bytes(), name.as_bytes()]))
}
