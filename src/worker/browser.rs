//! What a browser hands in, beside its storage.

use std::sync::OnceLock;
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use super::storage;
use crate::app::hall::{NightOptions, Venue};
use crate::app::home::{Carrier, RunningNight};
use crate::app::{Hall, Home, Problem};
use crate::pdf::{FontSearch, FontSupply};
use crate::store::{DeckShelf, Place, Published};
use crate::{Chance, Date, Message};

#[wasm_bindgen(raw_module = "./surroundings.js")]
extern "C" {
    /// Like `2026-02-08`.
    fn today() -> String;
    #[wasm_bindgen(js_name = millisecondsNow)]
    fn milliseconds_now() -> f64;
    /// One of the site's own files, by its path there.
    #[wasm_bindgen(js_name = siteFile)]
    fn site_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = hasFetchFailed)]
    fn has_fetch_failed() -> bool;
}

/// The user's text isn't at fault if the font that has its letters couldn't be fetched.
pub(super) fn blaming_the_network(problem: Problem) -> Problem {
    let lacks_font = problem.code.starts_with("font-none-has") && has_fetch_failed();
    if lacks_font { message!("site-no-fonts").into() } else { problem }
}

pub(super) fn now() -> Duration {
    Duration::from_millis(milliseconds_now() as u64)
}

/// Fonts are large, so each is fetched only once a PDF needs it.
fn fonts() -> Result<FontSupply, Message> {
    static BUILT_IN: OnceLock<(Vec<u8>, Vec<u8>)> = OnceLock::new();
    let fetch = || site_file("fonts/main.ttf").zip(site_file("fonts/spare.ttf"));
    let built_in = BUILT_IN.get().or_else(|| fetch().map(|both| BUILT_IN.get_or_init(|| both)));
    let (main, spare) = built_in.ok_or_else(|| message!("site-no-fonts"))?;
    let installed: FontSearch =
        Box::new(|_, takes| _ = site_file("fonts/chinese.ttf").map(|font| takes(&font, 0)));
    Ok(FontSupply { main, spare, installed })
}

pub(super) fn venue() -> Venue {
    Venue {
        fonts,
        pictures: Some(storage::root().join(Home::PICTURES)),
        decks: Some(DeckShelf::in_folder(&storage::root())),
        clock: now,
        // The worker looks at the revision after every job.
        on_change: Box::new(drop),
    }
}

pub(super) struct Browser;

impl Carrier for Browser {
    fn today(&self) -> Date {
        today().parse().expect("the browser's clock gives a date")
    }

    fn fonts(&self) -> Result<FontSupply, Message> {
        fonts()
    }

    fn download(
        &self,
        game: &str,
        _: &str,
        holds_draws: &dyn Fn(&[u8]) -> bool,
    ) -> Result<Published, Message> {
        let json = site_file(&format!("results/{}", Published::file_name(game)));
        let published = json.and_then(|json| Published::from_json(&json));
        published.filter(|own| holds_draws(&own.bytes)).ok_or_else(|| message!("site-no-results"))
    }

    /// This makes the file ready, and each of the night's pages then takes it up.
    fn start_night(
        &self,
        name: &str,
        place: &Place,
        options: &NightOptions,
        chance: Chance,
    ) -> Result<Box<dyn RunningNight>, Message> {
        let hall = Hall::open(place, options, chance, venue(), |last_port| Ok(last_port.unwrap_or(0)))?;
        let query = serde_urlencoded::to_string([("night", name)]).expect("it is a pair of texts");
        Ok(Box::new(HostPage(format!("host.html?{query}#token={}", hall.identity.token))))
    }

    /// A page stops by being closed.
    fn stop(&self) {}
}

struct HostPage(String);

impl RunningNight for HostPage {
    fn host_url(&self) -> String {
        self.0.clone()
    }

    fn stop(self: Box<Self>) -> Option<String> {
        None
    }
}
