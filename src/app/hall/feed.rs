//! The state as one screen sees it: that sender's own part, and then the public part that all share.

use bytes::Bytes;

use super::snapshot::Snapshot;
use super::state::Hall;
use super::views::{HostWriter, PublicView, SeatWriter};
use crate::Language;
use crate::app::problem::Problem;
use crate::app::reply::Written;
use crate::app::request::{Asked, Nothing, Sender};
use crate::app::route::{Access, Route};

pub(super) fn routes() -> Vec<Route<Hall>> {
    let state = |has_revisions| move |hall: &Hall, asked| state(hall, &asked, has_revisions);
    let paths = [("/api/state", false), ("/ui/state", true)];
    paths.map(|(path, has_revisions)| Route::get(path, state(has_revisions)).open_to(Access::Anyone)).into()
}

fn state(hall: &Hall, asked: &Asked<Nothing>, has_revisions: bool) -> Result<Written<PublicView>, Problem> {
    let [own, public] = Feed::new(asked.sender, asked.language, "", has_revisions).next(&hall.snapshot());
    Ok(Written::from_json(String::from_utf8_lossy(&[&own, public.trim_ascii_end()].concat()).into()))
}

pub(crate) struct Feed {
    sender: Sender,
    language: Language,
    prefix: &'static str,
    /// The host's page matches events to the answers that it has had.
    has_revisions: bool,
    host: HostWriter,
    seat: SeatWriter,
    own: Bytes,
}

impl Feed {
    /// The carrier's `prefix` goes before each state.
    pub(crate) fn new(sender: Sender, language: Language, prefix: &'static str, has_revisions: bool) -> Self {
        let (host, seat) = Default::default();
        Self { sender, language, prefix, has_revisions, host, seat, own: format!("{prefix}{{").into() }
    }

    /// The two halves of one JSON object.
    pub(crate) fn next(&mut self, snapshot: &Snapshot) -> [Bytes; 2] {
        let language = self.language;
        let own = match self.sender {
            Sender::Anyone => None,
            Sender::Host if self.has_revisions => Some(format!(
                r#""revision":{},"host":{}"#,
                snapshot.revision,
                self.host.json(snapshot, language)
            )),
            Sender::Host => Some(format!(r#""host":{}"#, self.host.json(snapshot, language))),
            Sender::Player(id) => {
                self.seat.changed_json(snapshot, id, language).map(|you| format!(r#""you":{you}"#))
            }
        };
        own.into_iter().for_each(|own| self.own = format!("{}{{{own},", self.prefix).into());
        [self.own.clone(), snapshot.public[language].clone()]
    }
}
