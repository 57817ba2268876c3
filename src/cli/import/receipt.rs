//! A hosted game's receipt.

use super::{Input, Origin, json};
use crate::cli::failure::Outcome;
use crate::night::receipt::{FORMAT, Receipt};

const MEND: &str = "download a game's receipt from the host's Winners page once it has ended";

pub(crate) fn read(input: Input) -> Outcome<(Origin, Receipt)> {
    let (origin, document) = match input {
        Input::Text(lines) if lines.looks_like_json() => json::parse(lines)?,
        other => return Err(other.into_text()?.0.whole_fault(format!("this is not a receipt; {MEND}"))),
    };
    if let Some(format) = document["format"].as_u64().filter(|&format| format != FORMAT) {
        return Err(origin.whole_fault(format!(
            "this drawhall reads receipts of format {FORMAT}, not {format}; a newer release may read it"
        )));
    }
    match serde_json::from_value(document) {
        Ok(receipt) => Ok((origin, receipt)),
        Err(error) => Err(origin.whole_fault(format!("this is not a whole receipt ({error}); {MEND}"))),
    }
}
