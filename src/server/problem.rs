//! A request that can't be met: a status, a code for programs and a sentence for people.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::Language;
use crate::Message;
use crate::night::Refusal;
use crate::text::capitalised;

#[derive(Clone, Debug)]
pub(super) struct Problem {
    status: StatusCode,
    message: Message,
    code: &'static str,
}

impl Problem {
    pub(super) fn new(status: StatusCode, message: Message) -> Self {
        Self { status, code: message.code(), message }
    }

    /// The same refusal, in words that suit the pages better than the command line's.
    pub(super) fn worded(self, message: Message) -> Self {
        Self { message, ..self }
    }

    /// A part of the request that the framework couldn't read, in its own words.
    pub(super) fn malformed(status: StatusCode, cause: &str) -> Self {
        Self::new(status, message!("hall-malformed", cause = cause.chars().take(300).collect::<String>()))
    }

    /// Causes that the command line shares are worded as clauses, and become sentences here.
    pub(super) fn sentence(&self, language: Language) -> String {
        let text = language.say(&self.message);
        // A file keeps the letter case of its name.
        let text = if self.message.args().iter().any(|(name, _)| *name == "file") {
            text
        } else {
            capitalised(&text)
        };
        match language {
            _ if text.ends_with(['.', '。', '？', '！']) => text,
            Language::Chinese => text + "。",
            _ => text + ".",
        }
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

/// It is in English, and carries itself along, so that the guard can word it again for the sender.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut response = self.response(Language::English);
        response.extensions_mut().insert(self);
        response
    }
}

impl Problem {
    pub(super) fn response(&self, language: Language) -> Response {
        let body = serde_json::json!({ "error": self.sentence(language), "code": self.code });
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, r#"Bearer realm="drawhall""#)]),
            // The slowest allowance comes back in that time.
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Some([(header::RETRY_AFTER, "3")])
            }
            _ => None,
        };
        (self.status, advice, Json(body)).into_response()
    }
}

/// Runs slow work off the threads that serve the screens.
pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    tokio::task::spawn_blocking(work).await.map_err(std::io::Error::from)?
}
