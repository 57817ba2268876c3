//! A night in one tab. Every tab of it has a hall, and what one stores, the others take up.

use std::time::Duration;

use super::browser::venue;
use crate::Message;
use crate::app::{Hall, Home};
use crate::night::{Floor, Night};
use crate::store::Place;

/// A ball that is this late had no tab to call it, so the calling has stopped, as after any restart.
const LATEST_BALL: Duration = Duration::from_secs(5);
/// After this long without an action, nobody is still checking a card.
const LONGEST_LULL: Duration = Duration::from_mins(10);

pub(super) struct OpenNight {
    pub(super) hall: Hall,
    /// The tabs share what a night's file lacks through a file beside it.
    floor_file: Place,
    shared_floor: Floor,
    shared_at_revision: u64,
}

impl OpenNight {
    pub(super) fn take_up(home: &Home, name: &str) -> Result<Self, Message> {
        let place = home.night_shelf().find(name)?;
        let floor_file = place.beside("-floor");
        let stored = floor_file.read().ok().and_then(|json| serde_json::from_slice(&json).ok());
        let shared_floor: Floor = stored.unwrap_or_default();
        let lull = floor_file.about().map_or(Duration::MAX, |about| about.age);
        let floor = |night: &Night| {
            let pace = Duration::from_secs(night.settings.pace.into());
            let longest = if shared_floor.is_calling { pace + LATEST_BALL } else { LONGEST_LULL };
            if lull <= longest { shared_floor.clone() } else { night.floor.clone() }
        };
        let hall = Hall::take_up(&place, floor, home.chance(), venue())?;
        Ok(Self { shared_at_revision: hall.snapshot().revision, hall, floor_file, shared_floor })
    }

    /// It is written at every action, so that its age is the time since the last.
    pub(super) fn share_floor(&mut self) {
        let snapshot = self.hall.snapshot();
        if (&snapshot.night.floor, snapshot.revision) != (&self.shared_floor, self.shared_at_revision) {
            (self.shared_floor, self.shared_at_revision) = (snapshot.night.floor.clone(), snapshot.revision);
            // Storage that refuses this has refused the action too, and the host has been told.
            let _ = self.floor_file.write(serde_json::json!(self.shared_floor).to_string().as_bytes());
        }
    }
}
