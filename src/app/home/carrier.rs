//! What the home page's jobs need from the place where they run.

use crate::app::hall::NightOptions;
use crate::pdf::FontSearch;
use crate::{Chance, Date, Message};

pub(crate) trait Carrier: Send + Sync {
    fn today(&self) -> Date;

    fn fonts(&self) -> FontSearch;

    /// A game's published results, with the name of their site. What `holds_draws` refuses is no download.
    fn download(
        &self,
        address: &str,
        holds_draws: &dyn Fn(&[u8]) -> bool,
    ) -> Result<(String, Vec<u8>), Message>;

    fn start_night(&self, options: &NightOptions, chance: Chance) -> Result<Box<dyn RunningNight>, Message>;

    /// The user has asked the whole program to stop.
    fn stop(&self);
}

pub(crate) trait RunningNight: Send {
    fn host_url(&self) -> String;

    /// Gives whatever the host must know about its file before resuming.
    fn stop(self: Box<Self>) -> Option<String>;
}
