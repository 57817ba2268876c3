//! Why a command stopped early.

use std::io;

use crate::{Fault, Message};

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// Bad usage or input.
    Refused(Fault),
    /// Whoever read our output has gone, which is no fault.
    PipeClosed,
    /// A dialogue ran out of answers, which is no fault either.
    InputEnded,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

impl From<Message> for Failure {
    fn from(cause: Message) -> Self {
        Self::Refused(cause.into())
    }
}

/// Readers name their file themselves, so an error that comes this way is about output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => message!("output-failed", error).into(),
        }
    }
}
