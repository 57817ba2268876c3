//! Checking a hosted game's receipt.

use crate::import::receipt::AnyReceipt;
use crate::import::{Input, Source, receipt};
use crate::night::Audit;
use crate::night::raffle::receipt::Entrant;
use crate::{Fault, Message};

/// Checks the draw and the winners of a hosted game or a raffle from its receipt. `noted` is the
/// fingerprint that somebody wrote down before the first ball.
///
/// A changed ball, term or winning card gives an [`Audit`] that doesn't hold. What no receipt can
/// prove, such as a prize or who claimed, is listed in [`Audit::recorded`]. An error means that the
/// input is no receipt, or that `noted` is no fingerprint.
///
/// ```
/// use drawhall::{Source, verify_receipt};
///
/// let receipt = std::fs::read("tests/fixtures/receipt-v1.json")?;
/// let audit = verify_receipt(Source::from_bytes("game-1.json", receipt), None)?;
/// assert!(audit.holds());
/// audit.proven.iter().for_each(|finding| println!("{finding}"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify_receipt(receipt: Source, noted: Option<&str>) -> Result<Audit, Fault> {
    verify(receipt, noted, None)
}

/// The same as [`verify_receipt`], for a raffle by name. The audit also says whether somebody was in it
/// and with how many entries, given their name and their code just as the host has them.
pub fn verify_entrant(receipt: Source, noted: Option<&str>, name: &str, code: &str) -> Result<Audit, Fault> {
    let code = code.parse().map_err(|cause: Message| message!("bad-entrant-code", cause))?;
    verify(receipt, noted, Some(Entrant { name: name.trim().into(), code }))
}

fn verify(receipt: Source, noted: Option<&str>, entrant: Option<Entrant>) -> Result<Audit, Fault> {
    let noted =
        noted.map(str::parse).transpose().map_err(|cause: Message| message!("bad-fingerprint", cause))?;
    let (origin, receipt) = receipt::read(Input::open(receipt)?)?;
    let audit = match receipt {
        AnyReceipt::Game(_) if entrant.is_some() => Err(message!("audit-no-codes")),
        AnyReceipt::Game(receipt) => receipt.audit(noted),
        AnyReceipt::Raffle(receipt) => receipt.for_entrant(entrant).audit(noted),
    };
    audit.map_err(|cause| origin.whole_fault(cause))
}
