//! Why a command stopped early.

use std::io;

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// Bad usage or input. The message names the place, the cause and the mend.
    Refused(String),
    /// Whoever read our output has gone, which is no fault.
    PipeClosed,
    /// A dialogue ran out of answers, which is no fault either.
    InputEnded,
}

/// A `Failure::Refused` with a formatted message.
macro_rules! refusal {
    ($($message:tt)*) => { $crate::cli::failure::Failure::Refused(format!($($message)*)) };
}

/// Returns a `refusal!`.
macro_rules! refuse {
    ($($message:tt)*) => { return Err(refusal!($($message)*)) };
}

/// Readers name their file themselves, so an error that comes this way is about output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => refusal!("can't write the output: {error}"),
        }
    }
}
