//! The nights that are kept in the data folder. The carrier runs each in a hall of its own.

use std::collections::BTreeMap;
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::carrier::RunningNight;
use super::order::Order;
use super::state::Home;
use crate::Message;
use crate::app::given::Given;
use crate::app::hall::NightOptions;
use crate::app::problem::Problem;
use crate::app::request::{Asked, Nothing};
use crate::bingo::{Deck, Pack, Variant};
use crate::night::Among;
use crate::store::{NightFile, Place, Shelf, brought};
use crate::text::excerpt;

const MOST_RUNNING: usize = 5;
/// A night that changed this lately is offered on the first page, for a host whose window has closed.
const SAME_EVENING: Duration = Duration::from_hours(12);

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Night {
    name: String,
    /// For a new one: its kind of bingo, a deck that is on record, or cards that have only been chosen.
    kind: Option<Variant>,
    deck: Option<Deck>,
    cards: Option<Order>,
    /// The host has typed those cards' code, and will be asked how many there are.
    is_printed_elsewhere: bool,
    raffle: Option<Among>,
    is_just_calling: bool,
    /// The host didn't choose the name, so another may be taken if it is in use.
    is_unnamed: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListedNight {
    name: String,
    is_running: bool,
    is_recent: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HostPage {
    address: String,
}

impl Home {
    pub(crate) fn night_shelf(&self) -> Shelf {
        self.shelf("nights", "db")
    }

    fn running(&self) -> MutexGuard<'_, BTreeMap<String, Box<dyn RunningNight>>> {
        self.nights.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `options` is asked for only if the night isn't running, and names and places it.
    fn run(
        &self,
        name: &str,
        options: impl FnOnce() -> Result<(String, Place, NightOptions), Problem>,
    ) -> Result<HostPage, Problem> {
        let mut running = self.running();
        if let Some(night) = running.get(name) {
            return Ok(HostPage { address: night.host_url() });
        }
        if running.len() >= MOST_RUNNING {
            let is_over = |name: &String| !self.night_shelf().find(name).is_ok_and(|place| is_recent(&place));
            running.extract_if(.., |name, _| is_over(name)).for_each(|(_, night)| drop(night.stop()));
        }
        if running.len() >= MOST_RUNNING {
            refuse!("home-too-many-nights", most = MOST_RUNNING);
        }
        let (name, place, options) = options()?;
        let options = NightOptions { title: Some(name.clone()), decks: Some(self.decks()), ..options };
        let night = self.carrier.start_night(&name, &place, &options, self.chance())?;
        Ok(HostPage { address: running.entry(name).or_insert(night).host_url() })
    }

    fn listed_nights(&self) -> Result<Vec<ListedNight>, Problem> {
        let running = self.running();
        let night = |(name, place): (String, Place)| ListedNight {
            is_running: running.contains_key(&name),
            is_recent: is_recent(&place),
            name,
        };
        Ok(self.night_shelf().list().into_iter().map(night).collect())
    }

    /// Gives whatever the host must know about their files.
    pub(crate) fn stop_nights(&self) -> Vec<Message> {
        let nights = std::mem::take(&mut *self.running());
        nights.into_values().filter_map(stop_night).collect()
    }
}

fn is_recent(place: &Place) -> bool {
    place.about().is_some_and(|about| about.age < SAME_EVENING)
}

fn stop_night(night: Box<dyn RunningNight>) -> Option<Message> {
    night.stop().map(|trouble| message!("host-stopped-otherwise", trouble))
}

pub(super) fn list(home: &Home, _: Asked<Nothing>) -> Result<Vec<ListedNight>, Problem> {
    home.listed_nights()
}

pub(super) fn begin(
    home: &Home,
    Asked { body: night, language, .. }: Asked<Night>,
) -> Result<HostPage, Problem> {
    home.run("", || {
        let Night {
            name,
            kind: variant,
            deck,
            cards,
            is_printed_elsewhere,
            raffle,
            is_just_calling,
            is_unnamed,
        } = night;
        let list = cards.map(|order| order.pack(home, language)).transpose()?;
        let find = |deck| home.decks().find(deck)?.ok_or_else(|| message!("shelf-missing", name = deck));
        let (printed, shelf) = (deck.map(find).transpose()?, home.night_shelf());
        let (name, place) = if is_unnamed { shelf.place_like(&name) } else { shelf.place_for(&name) }?;
        printed.iter().try_for_each(|deck| home.decks().add(deck, &[], true).map(drop))?;
        let deck = list.as_ref().filter(|_| is_printed_elsewhere).map(Pack::deck);
        Ok((
            name,
            place,
            NightOptions { variant, deck, list, printed, raffle, is_just_calling, ..NightOptions::default() },
        ))
    })
}

pub(super) fn open(home: &Home, asked: Asked<Night>) -> Result<HostPage, Problem> {
    let name = &asked.body.name;
    home.run(name, || Ok((name.clone(), home.night_shelf().find(name)?, NightOptions::default())))
}

/// Keeps a night's file from elsewhere beside the others, and answers with its name there.
pub(super) fn add(home: &Home, Asked { body: given, .. }: Asked<Given>) -> Result<String, Problem> {
    let (file, bytes) = (excerpt(&given.name), given.bytes()?.into());
    let stored = NightFile::open(&brought(&file, Arc::clone(&bytes)))?.load()?;
    let (_, night) = stored.ok_or_else(|| message!("store-not-a-night", file))?;
    let title = Some(&*night.settings.title).filter(|title| !title.is_empty());
    let (name, place) = home.night_shelf().place_like(title.unwrap_or(given.name.trim_end_matches(".db")))?;
    place.write(&bytes)?;
    Ok(name)
}

pub(super) fn stop(home: &Home, asked: Asked<Night>) -> Result<Vec<ListedNight>, Problem> {
    let night = home.running().remove(&asked.body.name);
    night.and_then(stop_night).map_or_else(|| home.listed_nights(), |trouble| Err(trouble.into()))
}
