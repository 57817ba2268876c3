//! What the home page's routes share.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Json;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use serde::de::DeserializeOwned;

use crate::lottery::Lottery;
use crate::night::Hex;
use crate::server::guard::language_of;
use crate::server::lists::Uploads;
use crate::server::network::Notify;
use crate::server::problem::{Problem, blocking};
use crate::server::start::Server;
use crate::store::shelf::Shelf;
use crate::text::excerpt;
use crate::{Chance, Language, Message};

const LARGEST_RULE_FILE: u64 = 1 << 20;

pub(super) struct Home {
    pub(super) token: Hex<16>,
    pub(super) folder: PathBuf,
    pub(super) chance: Mutex<Chance>,
    /// The nights that are being served, by name.
    pub(super) nights: Mutex<BTreeMap<String, Server>>,
    pub(super) notify: Notify,
    pub(super) uploads: Uploads,
    pub(super) stop_asked: tokio::sync::Notify,
}

impl Home {
    /// The folder of `pools`, `nights` or `games`.
    pub(super) fn shelf(&self, kind: &str, extension: &'static str) -> Shelf {
        Shelf { folder: self.folder.join(kind), extension }
    }

    /// Randomness for one request alone.
    pub(super) fn chance(&self) -> Chance {
        let seed: Hex<32> = Hex::random(&mut self.chance.lock().unwrap_or_else(PoisonError::into_inner));
        Chance::new("home", &seed.0)
    }

    /// The user's own rule files, each by the key that pages know it by.
    pub(super) fn own_lotteries(&self) -> Vec<(String, Result<Lottery, Message>)> {
        let read = |(name, path): (String, PathBuf)| {
            let is_small =
                path.metadata().is_ok_and(|about| about.is_file() && about.len() <= LARGEST_RULE_FILE);
            let text = is_small
                .then(|| std::fs::read(&path).ok())
                .flatten()
                .ok_or_else(|| message!("rule-file-too-big"));
            let lottery = text.and_then(|text| Ok(Lottery::from_toml(&String::from_utf8_lossy(&text))?));
            let key = format!("{name}.toml");
            let lottery = lottery.map_err(|cause| message!("fault-at", place = key, cause));
            (key, lottery)
        };
        self.shelf("games", "toml").list().into_iter().map(read).collect()
    }

    pub(super) fn lottery(&self, key: &str) -> Result<Lottery, Message> {
        let own = || self.own_lotteries().into_iter().find(|(own, _)| own == key).map(|(_, lottery)| lottery);
        Lottery::built_in(key)
            .map(Ok)
            .or_else(own)
            .unwrap_or_else(|| Err(message!("no-such-game", name = excerpt(key))))
    }
}

/// A request's body, and what is needed to answer it.
pub(super) struct Asked<T> {
    pub(super) home: Arc<Home>,
    pub(super) language: Language,
    pub(super) body: T,
}

impl<T: DeserializeOwned> FromRequest<Arc<Home>> for Asked<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, home: &Arc<Home>) -> Result<Self, Problem> {
        let language = language_of(request.headers());
        let Json(body) =
            Json::from_request(request, home).await.map_err(|refusal| match refusal.status() {
                status @ StatusCode::PAYLOAD_TOO_LARGE => Problem::new(status, message!("home-too-large")),
                status => Problem::malformed(status, &refusal.body_text()),
            })?;
        Ok(Self { home: Arc::clone(home), language, body })
    }
}

impl<T: Send + 'static> Asked<T> {
    /// Does the work off the threads that serve the pages.
    pub(super) async fn answer<R: Send + 'static>(
        self,
        work: impl FnOnce(&Home, T, Language) -> Result<R, Problem> + Send + 'static,
    ) -> Result<R, Problem> {
        blocking(move || work(&self.home, self.body, self.language)).await
    }
}

impl From<Message> for Problem {
    fn from(cause: Message) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }
}
