//! A job at its path, with who may ask for it and how much they may send.

use http::{Method, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::problem::Problem;
use super::reply::{Answer, Reply};
use super::request::{Asked, Request, Sender, Terms, Upload};
use crate::chance::digest;
use crate::import::picture;
use crate::night::Hex;
use crate::store::Retry;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// Any key is ignored.
    Public,
    /// A key is optional, but a wrong one is refused.
    Anyone,
    Player,
    Host,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BodyLimit {
    Phone,
    Form,
    /// The largest file that is read, as it grows in base64, and room for some more.
    Files,
    Picture,
}

impl BodyLimit {
    pub(crate) fn bytes(self) -> usize {
        match self {
            Self::Phone => 1 << 10,
            Self::Form => 256 << 10,
            Self::Files => 64 << 20,
            Self::Picture => picture::LARGEST_FILE,
        }
    }

    pub(crate) fn refusal(self) -> Problem {
        let cause = match self {
            Self::Phone | Self::Form => message!("hall-too-large", limit = self.bytes()),
            Self::Files => message!("home-too-large"),
            Self::Picture => picture::too_large(),
        };
        Problem::new(StatusCode::PAYLOAD_TOO_LARGE, cause)
    }
}

type Job<S> = Box<dyn Fn(&S, Request) -> Result<Reply, Problem> + Send + Sync>;

/// `S` is what its job works on.
pub(crate) struct Route<S> {
    pub(crate) method: Method,
    pub(crate) path: String,
    pub(crate) access: Access,
    limit: BodyLimit,
    job: Job<S>,
    #[cfg(test)]
    pub(super) declare: fn(&mut super::typescript::Declarations) -> String,
}

#[derive(Deserialize)]
struct Conditions {
    seen: Option<String>,
    careful: Option<String>,
}

impl<S> Route<S> {
    /// It is the host's alone, until it is opened to others.
    fn new<T, R: Answer>(
        (method, path): (Method, &str),
        read: impl Fn(Request) -> Result<Asked<T>, Problem> + Send + Sync + 'static,
        job: impl Fn(&S, Asked<T>) -> Result<R, Problem> + Send + Sync + 'static,
    ) -> Self {
        Self {
            method,
            path: path.into(),
            access: Access::Host,
            limit: BodyLimit::Form,
            job: Box::new(move |state, request| Ok(job(state, read(request)?)?.into_reply())),
            #[cfg(test)]
            declare: super::typescript::Declarations::add::<R::Shape>,
        }
    }

    pub(super) fn get<T: DeserializeOwned, R: Answer>(
        path: &str,
        job: impl Fn(&S, Asked<T>) -> Result<R, Problem> + Send + Sync + 'static,
    ) -> Self {
        let read = |request: Request| request.query().map(|query| request.with(query, Terms::default()));
        Self::new((Method::GET, path), read, job)
    }

    pub(super) fn post<T: DeserializeOwned, R: Answer>(
        path: &str,
        job: impl Fn(&S, Asked<T>) -> Result<R, Problem> + Send + Sync + 'static,
    ) -> Self {
        // Without its `/api/` or `/ui/`, as a night's file has it in the digests of earlier requests.
        let name = path.splitn(3, '/').last().unwrap_or_default().to_owned();
        let read = move |mut request: Request| {
            let (body, Conditions { seen, careful }) = (request.json()?, request.query()?);
            let retry = request.retry_key.take().map(|key| Retry {
                key,
                request: Hex(digest("request", &[name.as_bytes(), &request.body])).to_string(),
            });
            Ok(request.with(body, Terms { retry, seen, is_careful: careful.is_some() }))
        };
        Self::new((Method::POST, path), read, job)
    }

    /// A POST whose JSON has files in it. It is no action of a night, so it has no terms.
    pub(super) fn post_files<T: DeserializeOwned, R: Answer>(
        path: &str,
        job: impl Fn(&S, Asked<T>) -> Result<R, Problem> + Send + Sync + 'static,
    ) -> Self {
        let read = |request: Request| request.json().map(|body| request.with(body, Terms::default()));
        Self::new((Method::POST, path), read, job).taking_files()
    }

    pub(super) fn upload<T: DeserializeOwned, R: Answer>(
        path: &str,
        job: impl Fn(&S, Asked<Upload<T>>) -> Result<R, Problem> + Send + Sync + 'static,
    ) -> Self {
        let read = |request: Request| {
            let upload = Upload { about: request.query()?, bytes: request.body.clone() };
            Ok(request.with(upload, Terms::default()))
        };
        Self { limit: BodyLimit::Picture, ..Self::new((Method::POST, path), read, job) }
    }

    /// For an action that may bring a long list.
    pub(super) fn taking_files(self) -> Self {
        Self { limit: BodyLimit::Files, ..self }
    }

    pub(super) fn open_to(self, access: Access) -> Self {
        Self { access, ..self }
    }

    /// The carrier stops reading a body at this limit.
    pub(crate) fn limit(&self, sender: Sender) -> BodyLimit {
        if sender == Sender::Host { self.limit } else { BodyLimit::Phone }
    }

    /// The carrier has checked the sender against [`Self::access`]. It may take long.
    pub(crate) fn answer(&self, state: &S, request: Request) -> Result<Reply, Problem> {
        (self.job)(state, request)
    }
}
