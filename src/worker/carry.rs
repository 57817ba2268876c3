//! Turns a page's request into one for a route of the application.

use std::net::Ipv4Addr;

use serde::Deserialize;

use super::browser::now;
use crate::Language;
use crate::app::{Problem, Request, Route, Sender, page_language};

/// All of a request but its body.
#[derive(Deserialize)]
pub(super) struct Head {
    method: String,
    /// A path with any query.
    address: String,
    language: String,
    /// Whoever has the browser is the host, so the key itself doesn't matter. The projector sends none.
    has_key: bool,
    retry_key: Option<String>,
}

impl Head {
    pub(super) fn language(&self) -> Language {
        page_language(self.language.as_bytes())
    }

    pub(super) fn answer<S>(
        &self,
        state: &S,
        routes: &[Route<S>],
        body: Vec<u8>,
    ) -> Result<http::Response<Vec<u8>>, Problem> {
        let (path, query) = self.address.split_once('?').unwrap_or((&self.address, ""));
        let mut routes = routes.iter().filter(|route| route.method == *self.method);
        let found = routes.find_map(|route| Some((route, place_in(path, &route.path)?)));
        let (route, place) = found.ok_or_else(Problem::unknown_page)?;
        let limit = route.limit(Sender::Host);
        if body.len() > limit.bytes() {
            return Err(limit.refusal());
        }
        let request = Request {
            sender: if self.has_key { Sender::Host } else { Sender::Anyone },
            peer: Ipv4Addr::LOCALHOST.into(),
            language: self.language(),
            now: now(),
            place: place.into(),
            query: query.into(),
            retry_key: self.retry_key.as_ref().map(|key| format!("host {key}")),
            body: body.into(),
        };
        route.answer(state, request)
    }
}

/// What stands in the `{place}` of a route's path, if the path is that route's.
fn place_in<'p>(path: &'p str, route: &str) -> Option<&'p str> {
    let Some((start, rest)) = route.split_once('{') else { return (path == route).then_some("") };
    path.strip_prefix(start)?.strip_suffix(rest.split_once('}')?.1)
}
