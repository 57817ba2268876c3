//! The application as JavaScript sees it.

#![allow(unsafe_code, reason = "wasm-bindgen writes the calls between the two languages")]

use std::net::Ipv4Addr;
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use super::browser::Browser;
use crate::app::{Home, Problem, Request, Route, Sender, dictionary};
use crate::{Chance, Language};

#[wasm_bindgen]
pub struct Application {
    home: Home,
    routes: Vec<Route<Home>>,
    browser: Browser,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub status: u16,
    /// A JSON list of names and values.
    pub headers: String,
    pub body: Vec<u8>,
    /// It would be better with a font, which `set_font` takes.
    pub has_missed_font: bool,
}

#[wasm_bindgen]
impl Application {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &[u8]) -> Self {
        let browser = Browser::default();
        let home = Home::new(None, Chance::new("home", seed), Box::new(browser.clone()));
        Self { home, routes: Home::routes(), browser }
    }

    pub fn set_font(&self, font: Vec<u8>) {
        self.browser.handed_in().font = Some(font.into());
    }

    /// `address` is a path with any query, and `today` is like `2026-02-08`.
    pub fn answer(&self, method: &str, address: &str, language: &str, today: &str, body: Vec<u8>) -> Reply {
        let language = if language == "zh" { Language::Chinese } else { Language::English };
        self.browser.handed_in().today = today.parse().ok();
        let reply =
            self.run(method, address, language, body).unwrap_or_else(|problem| problem.reply(language));
        let headers =
            reply.headers().iter().map(|(name, value)| (name.as_str(), value.to_str().unwrap_or_default()));
        Reply {
            status: reply.status().as_u16(),
            headers: serde_json::json!(Vec::from_iter(headers)).to_string(),
            has_missed_font: std::mem::take(&mut self.browser.handed_in().has_missed_font),
            body: reply.into_body(),
        }
    }
}

impl Application {
    /// Whoever has the page open is its host.
    fn run(
        &self,
        method: &str,
        address: &str,
        language: Language,
        body: Vec<u8>,
    ) -> Result<http::Response<Vec<u8>>, Problem> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut routes = self.routes.iter().filter(|route| route.method == method);
        let found = routes.find_map(|route| Some((route, place_in(path, &route.path)?)));
        let (route, place) = found.ok_or_else(Problem::unknown_page)?;
        let limit = route.limit(Sender::Host);
        if body.len() > limit.bytes() {
            return Err(limit.refusal());
        }
        let request = Request {
            sender: Sender::Host,
            peer: Ipv4Addr::LOCALHOST.into(),
            language,
            now: Duration::ZERO,
            place: place.into(),
            query: query.into(),
            retry_key: None,
            body: body.into(),
        };
        route.answer(&self.home, request)
    }
}

/// What stands in the `{place}` of a route's path, if the path is that route's.
fn place_in<'p>(path: &'p str, route: &str) -> Option<&'p str> {
    let Some((start, rest)) = route.split_once('{') else { return (path == route).then_some("") };
    path.strip_prefix(start)?.strip_suffix(rest.split_once('}')?.1)
}

/// The pages' wording, which the site keeps as a file.
#[wasm_bindgen]
pub fn dictionary() -> String {
    dictionary::SCRIPT.clone()
}
