//! What the home page's jobs need from the place where they run.

use crate::app::hall::NightOptions;
use crate::pdf::FontSupply;
use crate::store::{Place, Published};
use crate::{Chance, Date, Message};

pub(crate) trait Carrier: Send + Sync {
    fn today(&self) -> Date;

    fn fonts(&self) -> Result<FontSupply, Message>;

    /// A game's results, by its key and their address. What `holds_draws` refuses is no download.
    fn download(
        &self,
        game: &str,
        address: &str,
        holds_draws: &dyn Fn(&[u8]) -> bool,
    ) -> Result<Published, Message>;

    fn start_night(
        &self,
        name: &str,
        place: &Place,
        options: &NightOptions,
        chance: Chance,
    ) -> Result<Box<dyn RunningNight>, Message>;

    /// The user has asked the whole program to stop.
    fn stop(&self);
}

pub(crate) trait RunningNight: Send {
    fn host_url(&self) -> String;

    /// Gives whatever the host must know about its file before resuming.
    fn stop(self: Box<Self>) -> Option<String>;
}
