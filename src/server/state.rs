//! The running night: one action at a time, each committed before anybody hears of it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use axum::http::StatusCode;
use serde_json::Value;
use tokio::sync::watch;

use super::limits::Limits;
use super::lists::Uploads;
use super::passes::Passes;
use super::problem::{Problem, blocking};
use super::results::Results;
use super::snapshot::Snapshot;
use super::views;
use crate::message::Arg;
use crate::night::{Action, Night};
use crate::store::{HallIdentity, NightFile, Retry};
use crate::wording::both::Both;
use crate::{Chance, Language, Message};

/// What an action needs for itself alone.
struct Committer {
    /// Gone once the hall has closed.
    store: Option<NightFile>,
    chance: Chance,
}

/// What a sender asks of an action, beside the action itself.
#[derive(Default)]
pub(super) struct Terms {
    pub(super) retry: Option<Retry>,
    /// The stage or the call that the sender saw.
    pub(super) seen: Option<String>,
    /// It is to be refused if it would void paper or lose the plan, so that the host can be asked.
    pub(super) is_careful: bool,
}

pub(super) struct Hall {
    pub(super) identity: HallIdentity,
    pub(super) limits: Limits,
    pub(super) passes: Passes,
    pub(super) uploads: Uploads,
    committer: Mutex<Committer>,
    /// Every change.
    pub(super) changes: watch::Sender<Arc<Snapshot>>,
    /// The same, but a new player wakes nobody, or every phone would be woken for every other.
    pub(super) news: watch::Sender<Arc<Snapshot>>,
}

impl Hall {
    pub(super) fn new(identity: HallIdentity, store: NightFile, night: Night, chance: Chance) -> Self {
        let snapshot = Arc::new(Snapshot {
            results: Arc::new(Both::new(|language| Results::of(&night, language))),
            night: Arc::new(night),
            identity: identity.clone(),
            revision: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_micros() as u64),
            addresses: Vec::new(),
            network_trouble: None,
            unsaved: None,
            rescued: None,
            trouble: None,
            rescue: None,
            public: Both::default(),
        });
        let hall = Self {
            identity,
            limits: Limits::default(),
            passes: Passes::default(),
            uploads: Uploads::default(),
            committer: Mutex::new(Committer { store: Some(store), chance }),
            changes: watch::Sender::new(Arc::clone(&snapshot)),
            news: watch::Sender::new(snapshot),
        };
        hall.publish(true, |_| {});
        hall
    }

    pub(super) fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.changes.borrow())
    }

    /// A panic can't leave the night half changed, since an action works on a copy.
    fn committer(&self) -> MutexGuard<'_, Committer> {
        self.committer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn publish(&self, is_news: bool, change: impl FnOnce(&mut Snapshot)) {
        self.changes.send_modify(|shared| {
            let snapshot = Arc::make_mut(shared);
            change(snapshot);
            snapshot.revision += 1;
            snapshot.trouble = snapshot.unsaved.as_ref().map(|problem| problem.sentence(Language::English));
            snapshot.rescue = snapshot.rescued.as_ref().map(Message::to_string);
            if is_news {
                let json = |language| views::public(snapshot, language).to_string();
                snapshot.public = Both::new(|language| format!("{}\n\n", &json(language)[1..]).into());
            }
            self.news.send_if_modified(|news| {
                *news = Arc::clone(shared);
                is_news
            });
        });
    }

    /// Closes the file, which tidies its journal away.
    pub(super) fn close(&self) {
        self.committer().store = None;
    }

    /// Randomness for one request alone.
    pub(super) fn chance(&self) -> Chance {
        Chance::new("request", &crate::night::Hex::<32>::random(&mut self.committer().chance).0)
    }

    pub(super) fn random_below(&self, bound: u32) -> u32 {
        self.committer().chance.below(bound)
    }

    /// Takes the action that `choose` picks for the night as it then is,
    /// and gives the JSON that `reply` makes of the result.
    pub(super) async fn act(
        self: &Arc<Self>,
        Terms { retry, seen, is_careful }: Terms,
        choose: impl FnOnce(&Night) -> Result<Action, Problem> + Send + 'static,
        reply: impl FnOnce(&Night) -> Value + Send + 'static,
    ) -> Result<String, Problem> {
        let hall = Arc::clone(self);
        blocking(move || {
            let Committer { store: Some(store), chance } = &mut *hall.committer() else {
                return Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, message!("hall-stopped")));
            };
            let unsaved = |failure| hall.report(failure);
            hall.keep_file(store)?;
            if let Some(retry) = &retry
                && let Some((request, reply)) = store.earlier_reply(&retry.key).map_err(unsaved)?
            {
                let reused = || Problem::new(StatusCode::UNPROCESSABLE_ENTITY, message!("hall-key-reused"));
                return (request == retry.request).then_some(reply).ok_or_else(reused);
            }
            let before = Arc::clone(&hall.snapshot().night);
            if seen.is_some_and(|seen| seen != before.stage_mark() && seen != before.call_mark()) {
                return Err(Problem::new(StatusCode::CONFLICT, message!("hall-moved-on")));
            }
            let action = choose(&before)?;
            let (is_join, is_claim) =
                (matches!(action, Action::Join { .. }), matches!(action, Action::Claim { .. }));
            let leaves_results = action.leaves_results();
            let night = before.after(action, chance)?;
            let losses = if is_careful { before.losses(&night) } else { Vec::new() };
            if !losses.is_empty() {
                let said = |language: Language| Vec::from_iter(losses.iter().map(|loss| language.say(loss)));
                let losses =
                    Arg::Worded(said(Language::English).join(" "), Some(said(Language::Chinese).concat()));
                return Err(Problem::new(StatusCode::CONFLICT, message!("hall-would-lose", losses)));
            }
            let reply = reply(&night).to_string();
            // A false claim changes nothing, and mustn't cost the disk a write or the phones a message.
            if is_claim && night.call_mark() == before.call_mark() {
                return Ok(reply);
            }
            store
                .save(&before, &night, retry.as_ref().map(|retry| (retry, reply.as_str())))
                .map_err(unsaved)?;
            let results =
                (!leaves_results).then(|| Arc::new(Both::new(|language| Results::of(&night, language))));
            hall.publish(!is_join, |snapshot| {
                results.into_iter().for_each(|results| snapshot.results = results);
                (snapshot.night, snapshot.unsaved) = (Arc::new(night), None);
            });
            Ok(reply)
        })
        .await
    }

    /// Looks for the night's file between actions too, since its loss must be noticed before a stop.
    pub(super) fn look_after_file(&self) {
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
