//! Whole jobs, from bytes and options to a result: the library's ways in, which the program uses too.

#[cfg(feature = "app")]
pub(crate) mod pool;
pub(crate) mod reading;
#[cfg(feature = "photo")]
pub(crate) mod slip;
mod ticket_check;
mod verify;

pub use ticket_check::TicketCheck;
pub use verify::{verify_entrant, verify_receipt};
