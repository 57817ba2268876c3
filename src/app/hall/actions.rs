//! The host's own actions.

use serde::Serialize;
use serde_json::{Map, Value};

use super::state::Hall;
use super::views;
use crate::app::problem::Problem;
use crate::app::reply::Written;
use crate::app::request::{Asked, Terms};
use crate::app::route::Route;
use crate::night::{Action, Game, Hex, Night};
use crate::report::balls::Ball;

/// How the latest game stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progress {
    number: Option<u32>,
    fingerprint: Option<Hex<16>>,
    ball: Option<Ball>,
    call: usize,
    calls: Vec<Ball>,
}

pub(super) type Taken = Result<Written<Progress>, Problem>;

pub(super) fn routes() -> Vec<Route<Hall>> {
    let route = |prefix: &str, name: &'static str| {
        Route::post(&format!("/{prefix}/{name}"), move |hall: &Hall, Asked { body, terms, .. }| {
            let named = Value::Object(Map::from_iter([(name.to_owned(), body)]));
            hall.take(terms, serde_json::from_value(named)?)
        })
    };
    let by_api = Action::ROUTES.iter().map(|name| route("api", name));
    by_api.chain(Action::PAGE_ROUTES.iter().map(|name| route("ui", name))).collect()
}

impl Hall {
    pub(super) fn take(&self, terms: Terms, action: Action) -> Taken {
        let progress = |night: &Night| {
            let (game, calls) = (night.games.last(), views::calls(night));
            Progress {
                number: game.map(|game| game.number),
                fingerprint: game.and_then(|game| game.fingerprint),
                ball: calls.last().cloned(),
                call: calls.len(),
                calls,
            }
        };
        let has_begun = self.snapshot().night.open_game().is_some_and(Game::has_begun);
        if !has_begun || matches!(action, Action::StartGame(_) | Action::Check { .. }) {
            self.take_in_printed();
        }
        let may_change_decks = !action.leaves_results();
        let mut reply = self.act(terms, |_| Ok(action), progress)?;
        if may_change_decks {
            self.take_in_printed();
        }
        reply.revision = Some(self.snapshot().revision);
        Ok(reply)
    }
}
