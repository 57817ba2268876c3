//! What the home page's jobs share.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::carrier::{Carrier, RunningNight};
use crate::app::lists::{TakesUploads, Uploads};
use crate::bingo::Item;
use crate::lottery::Lottery;
use crate::night::Hex;
use crate::store::{Place, Shelf};
use crate::text::excerpt;
use crate::{Chance, Message};

const LARGEST_RULE_FILE: u64 = 1 << 20;

pub(crate) struct Home {
    pub(super) folder: Place,
    pub(super) carrier: Box<dyn Carrier>,
    /// The nights that are running, by name.
    pub(super) nights: Mutex<BTreeMap<String, Box<dyn RunningNight>>>,
    chance: Mutex<Chance>,
    uploads: Uploads,
}

impl TakesUploads for Home {
    fn uploads(&self) -> &Uploads {
        &self.uploads
    }

    fn picture(&self, id: &str) -> Option<Item> {
        self.uploads.find(id).or_else(|| self.decks().picture(id))
    }
}

impl Home {
    pub(crate) const PICTURES: &str = "pictures";

    pub(crate) fn new(folder: Place, chance: Chance, carrier: Box<dyn Carrier>) -> Self {
        Self {
            uploads: Uploads::new(Some(folder.join(Self::PICTURES))),
            folder,
            carrier,
            nights: Mutex::default(),
            chance: Mutex::new(chance),
        }
    }

    /// The folder of `pools`, `nights` or `games`.
    pub(super) fn shelf(&self, kind: &str, extension: &'static str) -> Shelf {
        Shelf { folder: self.folder.join(kind), extension }
    }

    /// Randomness for one request alone.
    pub(crate) fn chance(&self) -> Chance {
        let seed: Hex<32> = Hex::random(&mut self.chance.lock().unwrap_or_else(PoisonError::into_inner));
        Chance::new("home", &seed.0)
    }

    /// The user's own rule files, each by the key that pages know it by.
    pub(super) fn own_lotteries(&self) -> Vec<(String, Result<Lottery, Message>)> {
        let read = |(name, place): (String, Place)| {
            let text = place.read_small(LARGEST_RULE_FILE).ok_or_else(|| message!("rule-file-too-big"));
            let lottery = text.and_then(|text| Ok(Lottery::from_toml(&String::from_utf8_lossy(&text))?));
            let key = format!("{name}.toml");
            let lottery = lottery.map_err(|cause| message!("fault-at", place = key, cause));
            (key, lottery)
        };
        self.shelf("games", "toml").list().into_iter().map(read).collect()
    }

    /// A rule file with a built-in game's id takes that game's place.
    pub(super) fn lottery(&self, key: &str) -> Result<Lottery, Message> {
        let is_it = |(file, own): &(String, Result<Lottery, Message>)| {
            file == key || own.as_ref().is_ok_and(|own| own.id() == key)
        };
        let own = self.own_lotteries().into_iter().find(is_it).map(|(_, lottery)| lottery);
        own.or_else(|| Lottery::built_in(key).map(Ok))
            .unwrap_or_else(|| Err(message!("no-such-game", name = excerpt(key))))
    }
}
