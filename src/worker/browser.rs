//! What a browser can hand in, and what it can't do yet.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::hall::NightOptions;
use crate::app::home::{Carrier, RunningNight};
use crate::pdf::FontSearch;
use crate::{Chance, Date, Message};

#[derive(Default)]
pub(super) struct HandedIn {
    /// It comes with each request.
    pub(super) today: Option<Date>,
    /// One with Chinese characters, which is large and so is fetched only once a job has missed it.
    pub(super) font: Option<Arc<[u8]>>,
    pub(super) has_missed_font: bool,
}

#[derive(Clone, Default)]
pub(super) struct Browser(Arc<Mutex<HandedIn>>);

impl Browser {
    pub(super) fn handed_in(&self) -> MutexGuard<'_, HandedIn> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Carrier for Browser {
    fn today(&self) -> Date {
        self.handed_in().today.expect("a request brings the date")
    }

    fn fonts(&self) -> FontSearch {
        let browser = self.clone();
        Box::new(move |_, takes| {
            let font = browser.handed_in().font.clone();
            match font {
                Some(font) => _ = takes(&font, 0),
                None => browser.handed_in().has_missed_font = true,
            }
        })
    }

    fn download(&self, _: &str, _: &dyn Fn(&[u8]) -> bool) -> Result<(String, Vec<u8>), Message> {
        refuse!("site-cannot-fetch")
    }

    fn start_night(&self, _: &NightOptions, _: Chance) -> Result<Box<dyn RunningNight>, Message> {
        refuse!("site-needs-program")
    }

    /// A page stops by being closed.
    fn stop(&self) {}
}
