//! The application as JavaScript sees it.

use wasm_bindgen::prelude::wasm_bindgen;

use super::browser::{Browser, blaming_the_network};
use super::carry::Head;
use super::night::OpenNight;
use super::storage;
use crate::Chance;
use crate::app::hall::NextCall;
use crate::app::{Hall, Home, Problem, Route, dictionary};

#[wasm_bindgen]
pub struct Application {
    home: Home,
    home_routes: Vec<Route<Home>>,
    hall_routes: Vec<Route<Hall>>,
    /// On a night's page, that night's.
    night_name: Option<String>,
    night: Option<OpenNight>,
    /// The ball that the worker's timer is set for.
    awaited: Option<NextCall>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub status: u16,
    /// A JSON list of names and values.
    pub headers: String,
    pub body: Vec<u8>,
}

#[wasm_bindgen]
impl Application {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &[u8], night_name: Option<String>) -> Self {
        Self {
            home: Home::new(storage::root(), Chance::new("home", seed), Box::new(Browser)),
            home_routes: Home::routes(),
            hall_routes: Hall::routes(),
            night_name,
            night: None,
            awaited: None,
        }
    }

    /// `head` is JSON.
    pub fn answer(&mut self, head: &str, body: Vec<u8>) -> Reply {
        let head: Head = serde_json::from_str(head).expect("our own page wrote it");
        let reply = match self.night_name {
            Some(_) => self.in_hall(|hall, routes| head.answer(hall, routes, body)).flatten(),
            None => head.answer(&self.home, &self.home_routes, body),
        };
        // A night runs in its own pages, and not in the one that opened it.
        self.home.stop_nights();
        let reply = reply.unwrap_or_else(|problem| blaming_the_network(problem).reply(head.language()));
        let headers =
            reply.headers().iter().map(|(name, value)| (name.as_str(), value.to_str().unwrap_or_default()));
        Reply {
            status: reply.status().as_u16(),
            headers: serde_json::json!(Vec::from_iter(headers)).to_string(),
            body: reply.into_body(),
        }
    }

    /// The storage is no longer as the last job left it.
    pub fn forget(&mut self) {
        self.night = None;
    }

    /// Rises whenever the night's state changes.
    pub fn revision(&mut self) -> Option<f64> {
        self.in_hall(|hall, _| hall.snapshot().revision as f64).ok()
    }

    /// If the timer must be set afresh, the milliseconds until the next ball, which may be infinite.
    pub fn new_wait(&mut self) -> Option<f64> {
        let hall = self.night.as_ref().map(|night| &night.hall);
        let next = hall.and_then(Hall::next_call);
        let wait =
            hall.zip(next).map_or(f64::INFINITY, |(hall, next)| hall.wait_for(next).as_millis() as f64);
        (std::mem::replace(&mut self.awaited, next) != next).then_some(wait)
    }

    /// Another tab may have been first, and then no ball is called.
    pub fn call_awaited_ball(&mut self) {
        if let Some(due) = self.awaited {
            // A night that can't be taken up says so to its page.
            let _ = self.in_hall(|hall, _| hall.call_if_still_due(due));
        }
    }
}

impl Application {
    fn in_hall<R>(&mut self, work: impl FnOnce(&Hall, &[Route<Hall>]) -> R) -> Result<R, Problem> {
        let name = self.night_name.as_ref().ok_or_else(Problem::unknown_page)?;
        let night = match &mut self.night {
            Some(night) => night,
            none => none.insert(OpenNight::take_up(&self.home, name)?),
        };
        let result = work(&night.hall, &self.hall_routes);
        night.share_floor();
        Ok(result)
    }
}

/// The pages' wording, which the site keeps as a file.
#[wasm_bindgen]
pub fn dictionary(english: &str, chinese: &str) -> String {
    dictionary::script(english, chinese)
}
