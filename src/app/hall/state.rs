//! The running night: one action at a time, each committed before anybody hears of it.

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;

use http::StatusCode;
use serde::Serialize;

use super::passes::Passes;
use super::rates::Rates;
use super::results::Results;
use super::snapshot::Snapshot;
use super::views::PublicView;
use crate::app::lists::Uploads;
use crate::app::problem::Problem;
use crate::app::reply::{Written, to_json};
use crate::app::request::Terms;
use crate::message::Arg;
use crate::night::{Action, Night};
use crate::pdf::FontSupply;
use crate::store::{DeckShelf, HallIdentity, NightFile, Place};
use crate::wording::both::Both;
use crate::{Chance, Language, Message};

/// What an action needs for itself alone.
struct Committer {
    /// Gone once the hall has closed.
    store: Option<NightFile>,
    chance: Chance,
}

/// What a hall needs from its carrier.
pub(crate) struct Venue {
    pub(crate) fonts: fn() -> Result<FontSupply, Message>,
    /// Where pictures wait until a list has them, if not in memory alone.
    pub(crate) pictures: Option<Place>,
    /// The record of printed decks, if the night is kept in a data folder.
    pub(crate) decks: Option<DeckShelf>,
    /// The time since 1970.
    pub(crate) clock: fn() -> Duration,
    /// Hears of each change, and whether it is news to the public. A new player isn't, or every
    /// phone would be woken for every other.
    pub(crate) on_change: Box<dyn Fn(bool) + Send + Sync>,
}

pub(crate) struct Hall {
    pub(crate) identity: HallIdentity,
    pub(super) venue: Venue,
    pub(super) rates: Rates,
    pub(super) passes: Passes,
    pub(super) uploads: Uploads,
    committer: Mutex<Committer>,
    latest: RwLock<Arc<Snapshot>>,
}

fn stopped() -> Problem {
    Problem::new(StatusCode::SERVICE_UNAVAILABLE, message!("hall-stopped"))
}

impl Hall {
    pub(super) fn new(
        identity: HallIdentity,
        store: NightFile,
        night: Night,
        chance: Chance,
        venue: Venue,
    ) -> Self {
        let snapshot = Snapshot {
            results: Arc::new(Both::new(|language| Results::of(&night, language))),
            night: Arc::new(night),
            identity: identity.clone(),
            // Higher than any before a restart.
            revision: (venue.clock)().as_micros() as u64,
            addresses: Vec::new(),
            network_trouble: None,
            unsaved: None,
            rescued: None,
            moved: None,
            public: Both::default(),
        };
        let hall = Self {
            identity,
            uploads: Uploads::new(venue.pictures.clone()),
            venue,
            rates: Rates::default(),
            passes: Passes::default(),
            committer: Mutex::new(Committer { store: Some(store), chance }),
            latest: RwLock::new(Arc::new(snapshot)),
        };
        hall.publish(true, |_| {});
        hall
    }

    pub(crate) fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.latest.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// A panic can't leave the night half changed, since an action works on a copy.
    fn committer(&self) -> MutexGuard<'_, Committer> {
        self.committer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn publish(&self, is_news: bool, change: impl FnOnce(&mut Snapshot)) {
        let mut latest = self.latest.write().unwrap_or_else(PoisonError::into_inner);
        let snapshot = Arc::make_mut(&mut latest);
        change(snapshot);
        snapshot.revision += 1;
        if is_news {
            let json = |language| to_json(&PublicView::of(snapshot, language));
            snapshot.public = Both::new(|language| format!("{}\n\n", &json(language)[1..]).into());
        }
        // Whoever is told will ask for the snapshot.
        drop(latest);
        (self.venue.on_change)(is_news);
    }

    /// Says where phones can connect now, and why they can't elsewhere.
    pub(crate) fn set_addresses(&self, addresses: Vec<Ipv4Addr>, trouble: Option<Message>) {
        self.publish(true, |snapshot| (snapshot.addresses, snapshot.network_trouble) = (addresses, trouble));
    }

    /// Tells the host that the night couldn't have its old port.
    pub(crate) fn report_move(&self, notice: Message) {
        self.publish(false, |snapshot| snapshot.moved = Some(notice));
    }

    /// Closes the file, which tidies its journal away. Gives whatever the host must know about it
    /// before resuming.
    pub(crate) fn close(&self) -> Option<String> {
        self.look_after_file();
        self.committer().store = None;
        let Snapshot { unsaved, rescued, .. } = &*self.snapshot();
        let unsaved = unsaved.as_ref().map(|problem| problem.sentence(Language::English));
        unsaved.or_else(|| rescued.as_ref().map(Message::to_string))
    }

    pub(super) fn file_bytes(&self) -> Result<Vec<u8>, Problem> {
        Ok(self.committer().store.as_mut().ok_or_else(stopped)?.bytes()?)
    }

    /// Randomness for one request alone.
    pub(super) fn chance(&self) -> Chance {
        Chance::new("request", &crate::night::Hex::<32>::random(&mut self.committer().chance).0)
    }

    /// Takes the action that `choose` picks for the night as it then is,
    /// and gives the JSON that `reply` makes of the result.
    pub(super) fn act<R: Serialize>(
        &self,
        Terms { retry, seen, is_careful }: Terms,
        choose: impl FnOnce(&Night) -> Result<Action, Problem>,
        reply: impl FnOnce(&Night) -> R,
    ) -> Result<Written<R>, Problem> {
        let Committer { store: Some(store), chance } = &mut *self.committer() else { return Err(stopped()) };
        let unsaved = |failure| self.report(failure);
        self.keep_file(store)?;
        if let Some(retry) = &retry
            && let Some((request, reply)) = store.earlier_reply(&retry.key).map_err(unsaved)?
        {
            let reused = || Problem::new(StatusCode::UNPROCESSABLE_ENTITY, message!("hall-key-reused"));
            return (request == retry.request).then(|| Written::from_json(reply)).ok_or_else(reused);
        }
        let before = Arc::clone(&self.snapshot().night);
        if seen.is_some_and(|seen| seen != before.stage_mark() && seen != before.call_mark()) {
            return Err(Problem::new(StatusCode::CONFLICT, message!("hall-moved-on")));
        }
        let action = choose(&before)?;
        let (is_join, is_claim) =
            (matches!(action, Action::Join { .. }), matches!(action, Action::Claim { .. }));
        let leaves_results = action.leaves_results();
        let mut night = before.after(action, chance)?;
        self.time_next_call(&before, &mut night);
        let losses = if is_careful { before.losses(&night) } else { Vec::new() };
        if !losses.is_empty() {
            let said = |language: Language| Vec::from_iter(losses.iter().map(|loss| language.say(loss)));
            let losses =
                Arg::Worded(said(Language::English).join(" "), Some(said(Language::Chinese).concat()));
            return Err(Problem::new(StatusCode::CONFLICT, message!("hall-would-lose", losses)));
        }
        let reply = Written::of(&reply(&night));
        // A false claim changes nothing, and mustn't cost the disk a write or the phones a message.
        if is_claim && night.call_mark() == before.call_mark() {
            return Ok(reply);
        }
        store
            .save(&before, &night, retry.as_ref().map(|retry| (retry, reply.json.as_str())))
            .map_err(unsaved)?;
        let results =
            (!leaves_results).then(|| Arc::new(Both::new(|language| Results::of(&night, language))));
        self.publish(!is_join, |snapshot| {
            results.into_iter().for_each(|results| snapshot.results = results);
            (snapshot.night, snapshot.unsaved) = (Arc::new(night), None);
        });
        Ok(reply)
    }

    /// Looks for the night's file between actions too, since its loss must be noticed before a stop.
    pub(crate) fn look_after_file(&self) {
        // A failure is already on the host's screen.
        let _ = self.committer().store.as_mut().map(|store| self.keep_file(store));
    }

    fn keep_file(&self, store: &mut NightFile) -> Result<(), Problem> {
        let rescue =
            store.rescue(&self.identity, &self.snapshot().night).map_err(|failure| self.report(failure))?;
        rescue.into_iter().for_each(|notice| {
            self.publish(false, |snapshot| (snapshot.rescued, snapshot.unsaved) = (Some(notice), None))
        });
        Ok(())
    }

    /// Pauses the calling, and puts the failure to save on the host's screen.
    fn report(&self, failure: Message) -> Problem {
        let problem = Problem::new(StatusCode::INSUFFICIENT_STORAGE, failure);
        self.publish(true, |snapshot| {
            let floor = &mut Arc::make_mut(&mut snapshot.night).floor;
            floor.is_paused |= std::mem::take(&mut floor.is_calling);
            snapshot.unsaved = Some(problem.clone());
        });
        problem
    }
}
