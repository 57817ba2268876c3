//! The running night: one action at a time, each committed before anybody hears of it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::StatusCode;
use serde_json::Value;
use tokio::sync::watch;

use super::limits::Limits;
use super::problem::{Problem, blocking};
use super::snapshot::Snapshot;
use super::views;
use crate::Chance;
use crate::night::{Action, Night};
use crate::store::{HallIdentity, NightFile, Retry};

/// What an action needs for itself alone.
struct Committer {
    /// Gone once the hall has closed.
    store: Option<NightFile>,
    chance: Chance,
}

pub(super) struct Hall {
    pub(super) identity: HallIdentity,
    pub(super) limits: Limits,
    committer: Mutex<Committer>,
    /// Every change.
    pub(super) changes: watch::Sender<Arc<Snapshot>>,
    /// Every change but a new player, which would otherwise wake every phone for every other.
    pub(super) news: watch::Sender<()>,
}

impl Hall {
    pub(super) fn new(identity: HallIdentity, store: NightFile, night: Night, chance: Chance) -> Self {
        let snapshot = Snapshot {
            night: Arc::new(night),
            identity: identity.clone(),
            addresses: Vec::new(),
            trouble: None,
            public: "".into(),
        };
        let (changes, news) = (watch::Sender::new(Arc::new(snapshot)), watch::Sender::new(()));
        let hall = Self {
            identity,
            limits: Limits::default(),
            committer: Mutex::new(Committer { store: Some(store), chance }),
            changes,
            news,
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
            if is_news {
                snapshot.public = views::public(snapshot).to_string().into();
            }
        });
        if is_news {
            self.news.send_replace(());
        }
    }

    /// Closes the file, which tidies its journal away.
    pub(super) fn close(&self) {
        self.committer().store = None;
    }

    /// Takes the action that `choose` picks for the night as it then is,
    /// and gives the JSON that `reply` makes of the result.
    pub(super) async fn act(
        self: &Arc<Self>,
        retry: Option<Retry>,
        choose: impl FnOnce(&Night) -> Result<Action, Problem> + Send + 'static,
        reply: impl FnOnce(&Night) -> Value + Send + 'static,
    ) -> Result<String, Problem> {
        let hall = Arc::clone(self);
        blocking(move || {
            let Committer { store: Some(store), chance } = &mut *hall.committer() else {
                return Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, message!("hall-stopped")));
            };
            let unsaved = |failure| hall.report(Problem::new(StatusCode::INSUFFICIENT_STORAGE, failure));
            if let Some(retry) = &retry
                && let Some((request, reply)) = store.earlier_reply(&retry.key).map_err(unsaved)?
            {
                let reused = || Problem::new(StatusCode::UNPROCESSABLE_ENTITY, message!("hall-key-reused"));
                return (request == retry.request).then_some(reply).ok_or_else(reused);
            }
            let before = Arc::clone(&hall.snapshot().night);
            let action = choose(&before)?;
            let (is_join, is_claim) =
                (matches!(action, Action::Join { .. }), matches!(action, Action::Claim { .. }));
            let night = before.after(action, chance)?;
            let reply = reply(&night).to_string();
            // A false claim changes nothing, and mustn't cost the disk a write or the phones a message.
            if is_claim && night == *before {
                return Ok(reply);
            }
            store
                .save(&before, &night, retry.as_ref().map(|retry| (retry, reply.as_str())))
                .map_err(unsaved)?;
            hall.publish(!is_join, |snapshot| (snapshot.night, snapshot.trouble) = (Arc::new(night), None));
            Ok(reply)
        })
        .await
    }

    /// Pauses the calling, and puts the trouble on the host's screen.
    fn report(&self, problem: Problem) -> Problem {
        self.publish(true, |snapshot| {
            Arc::make_mut(&mut snapshot.night).is_calling = false;
            snapshot.trouble = Some(problem.sentence());
        });
        problem
    }
}
