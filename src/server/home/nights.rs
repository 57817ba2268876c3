//! The nights that are kept in the data folder. Each is served by a hall of its own.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};

use super::cards::Order;
use super::state::{Asked, Home};
use crate::Message;
use crate::bingo::Variant;
use crate::server::problem::Problem;
use crate::server::start::{Options, Server};
use crate::store::shelf::Shelf;

const MOST_RUNNING: usize = 5;
/// A night that changed this lately is offered on the first page, for a host whose window has closed.
const SAME_EVENING: Duration = Duration::from_hours(12);

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Night {
    name: String,
    /// For a new one: its kind of bingo, or the cards that have been printed for it.
    kind: Option<Variant>,
    cards: Option<Order>,
    /// Those cards have only been chosen.
    is_unprinted: bool,
    is_raffle: bool,
}

impl Home {
    fn night_shelf(&self) -> Shelf {
        self.shelf("nights", "db")
    }

    fn running(&self) -> MutexGuard<'_, BTreeMap<String, Server>> {
        self.nights.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives the address of the host's page. `options` is asked for only if the night isn't running.
    fn serve(
        &self,
        name: &str,
        options: impl FnOnce() -> Result<(String, Options), Problem>,
    ) -> Result<Json<Value>, Problem> {
        let mut running = self.running();
        if let Some(server) = running.get(name) {
            return Ok(Json(json!({ "address": server.host_url() })));
        }
        if running.len() >= MOST_RUNNING {
            refuse!("home-too-many-nights", most = MOST_RUNNING);
        }
        let (name, options) = options()?;
        let server = Server::start_titled(&options, Some(&name), self.chance(), Arc::clone(&self.notify))?;
        Ok(Json(json!({ "address": running.entry(name).or_insert(server).host_url() })))
    }

    fn listed_nights(&self) -> Json<Value> {
        let running = self.running();
        let night = |(name, path): (String, PathBuf)| {
            let age =
                path.metadata().and_then(|about| about.modified()).ok().and_then(|at| at.elapsed().ok());
            let is_recent = age.is_some_and(|age| age < SAME_EVENING);
            json!({ "is_running": running.contains_key(&name), "is_recent": is_recent, "name": name })
        };
        Json(self.night_shelf().list().into_iter().map(night).collect())
    }
}

fn options(file: PathBuf) -> Options {
    Options { file, ..Options::default() }
}

pub(super) async fn list(asked: Asked<Value>) -> Result<Json<Value>, Problem> {
    asked.answer(|home, _, _| Ok(home.listed_nights())).await
}

pub(super) async fn begin(asked: Asked<Night>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, night, language| {
            home.serve("", || {
                let printed = night.cards.map(|order| order.run(home, language)).transpose()?;
                let (name, file) = home.night_shelf().place_for(&night.name)?;
                let list = printed.as_ref().filter(|_| night.is_unprinted).map(|run| run.pack.clone());
                let printed = printed.filter(|_| list.is_none());
                Ok((
                    name,
                    Options {
                        variant: night.kind,
                        list,
                        printed,
                        is_raffle: night.is_raffle,
                        ..options(file)
                    },
                ))
            })
        })
        .await
}

pub(super) async fn open(asked: Asked<Night>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, Night { name, .. }, _| {
            home.serve(&name, || Ok((name.clone(), options(home.night_shelf().find(&name)?))))
        })
        .await
}

pub(super) async fn stop(asked: Asked<Night>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, Night { name, .. }, _| {
            let server = home.running().remove(&name);
            let trouble: Option<Message> = server
                .and_then(|server| server.serve_until(async {}))
                .map(|trouble| message!("host-stopped-otherwise", trouble));
            trouble.map_or_else(|| Ok(home.listed_nights()), |trouble| Err(trouble.into()))
        })
        .await
}
