//! A request that can't be met, as a status and a sentence for the person who made it.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::cli::failure::Failure;
use crate::cli::report::capitalised;
use crate::night::Refusal;

pub(super) type Served<T> = Result<T, Problem>;

#[derive(Debug)]
pub(super) struct Problem(pub(super) StatusCode, pub(super) String);

impl Problem {
    pub(super) fn new(status: StatusCode, message: &str) -> Self {
        Self(status, message.into())
    }

    pub(super) fn from_failure(status: StatusCode, failure: Failure) -> Self {
        let Failure::Refused(message) = failure else { return Self::new(status, "It couldn't be written.") };
        Self(status, capitalised(&message) + ".")
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Invalid(message) => Self(StatusCode::BAD_REQUEST, message),
            Refusal::NotNow(message) => Self(StatusCode::CONFLICT, message),
            Refusal::NotAllowed(message) => Self(StatusCode::FORBIDDEN, message),
        }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        let cause: String = error.to_string().chars().take(300).collect();
        Self(StatusCode::BAD_REQUEST, format!("The request's JSON won't do: {cause}."))
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, Json(serde_json::json!({ "error": self.1 }))).into_response()
    }
}

/// Runs slow work off the threads that serve the screens.
pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Served<T> + Send + 'static,
) -> Served<T> {
    let finished = tokio::task::spawn_blocking(work).await;
    finished.unwrap_or_else(|_| {
        Err(Problem::new(StatusCode::INTERNAL_SERVER_ERROR, "Something went wrong; nothing was changed."))
    })
}
