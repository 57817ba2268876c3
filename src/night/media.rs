//! The pictures and the music of a night's raffles.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::{Hex, Night, Refusal};
use crate::chance::digest;

/// A night's file must stay small enough for a page to open.
const MOST_MEGABYTES: usize = 20;

/// A hash of its bytes.
pub(crate) type MediaId = Hex<16>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Media {
    /// Such as `image/png`.
    pub(crate) kind: String,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) type MediaShelf = BTreeMap<MediaId, Arc<Media>>;

/// What a file is for. A prize's picture names the raffle and the prize.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Slot {
    Logo,
    Background,
    Music,
    Prize(u32, String),
}

impl Night {
    /// `None` empties the slot.
    pub(super) fn set_media(&mut self, slot: Slot, media: Option<Media>) -> Result<(), Refusal> {
        let id = media.as_ref().map(|media| Hex::first_of(&digest("media", &[&media.bytes])));
        Arc::make_mut(&mut self.media).extend(id.zip(media.map(Arc::new)));
        match (slot, id) {
            (Slot::Logo, _) => self.show.logo = id,
            (Slot::Background, _) => self.show.background = id,
            (Slot::Music, _) => self.show.music = id,
            (Slot::Prize(raffle, prize), None) => drop(self.raffle_mut(raffle)?.pictures.remove(&prize)),
            (Slot::Prize(raffle, prize), Some(id)) => {
                let plan = self.raffle_mut(raffle)?;
                let names = plan.prize_names();
                if !names.contains(&prize) {
                    return Err(super::raffle_plan::refused(message!("raffle-no-such-prize")));
                }
                // Those of deleted lines are kept until now, since a line may just be moving.
                plan.pictures.retain(|name, _| names.contains(name));
                plan.pictures.insert(prize, id);
            }
        }
        self.drop_unused_media();
        if self.media.values().map(|media| media.bytes.len()).sum::<usize>() > MOST_MEGABYTES << 20 {
            return Err(super::raffle_plan::refused(message!("show-too-large", megabytes = MOST_MEGABYTES)));
        }
        Ok(())
    }

    pub(super) fn drop_unused_media(&mut self) {
        let own = [self.show.logo, self.show.background, self.show.music].into_iter().flatten();
        let used =
            Vec::from_iter(own.chain(self.raffles.iter().flat_map(|plan| plan.pictures.values().copied())));
        Arc::make_mut(&mut self.media).retain(|id, _| used.contains(id));
    }
}
