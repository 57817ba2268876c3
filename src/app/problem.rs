//! A request that can't be met: a status, a code for programs and a sentence for people.

use http::StatusCode;
use serde::Serialize;

use super::reply::{File, Reply, to_json};
use crate::night::Refusal;
use crate::text::capitalised;
use crate::{Fault, Language, Message};

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    status: StatusCode,
    message: Message,
    pub(crate) code: &'static str,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, message: Message) -> Self {
        Self { status, code: message.code(), message }
    }

    /// The same refusal, in words that suit the pages better than the command line's.
    pub(super) fn worded(self, message: Message) -> Self {
        Self { message, ..self }
    }

    /// A part of the request that can't be read, in its reader's own words.
    pub(crate) fn malformed(cause: &str) -> Self {
        message!("hall-malformed", cause = cause.chars().take(300).collect::<String>()).into()
    }

    pub(crate) fn unknown_page() -> Self {
        Self::new(StatusCode::NOT_FOUND, message!("hall-unknown-page"))
    }

    /// Causes that the command line shares are worded as clauses, and become sentences here.
    pub(crate) fn sentence(&self, language: Language) -> String {
        let text = language.say(&self.message);
        // A file keeps the letter case of its name.
        let text = if self.message.args().iter().any(|(name, _)| *name == "file") {
            text
        } else {
            capitalised(&text)
        };
        match language {
            _ if text.ends_with(['.', '?', '。', '？', '！']) => text,
            Language::Chinese => text + "。",
            _ => text + ".",
        }
    }

    pub(crate) fn reply(&self, language: Language) -> Reply {
        let json = to_json(&Refused { error: self.sentence(language), code: self.code });
        let file = File::shown("application/json", json.into_bytes());
        let File(mut reply) = match self.status {
            StatusCode::UNAUTHORIZED => file.with("www-authenticate", r#"Bearer realm="drawhall""#),
            // The slowest allowance comes back in that time.
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => file.with("retry-after", "3"),
            _ => file,
        };
        *reply.status_mut() = self.status;
        reply
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Refused {
    error: String,
    code: &'static str,
}

impl From<Message> for Problem {
    fn from(cause: Message) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        fault.headline().into()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal {
            Refusal::Invalid(_) => StatusCode::BAD_REQUEST,
            Refusal::NotNow(_) => StatusCode::CONFLICT,
            Refusal::NotAllowed(_) => StatusCode::FORBIDDEN,
        };
        Self::new(status, refusal.into_message())
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        let cause: String = error.to_string().chars().take(300).collect();
        Self::new(StatusCode::BAD_REQUEST, message!("hall-bad-json", cause))
    }
}

/// Writing into memory doesn't fail, but the writers can't know that.
impl From<std::io::Error> for Problem {
    fn from(_: std::io::Error) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, message!("hall-internal"))
    }
}
