//! The photos that pools and kept tickets hold.

use serde::Deserialize;

use super::state::Home;
use crate::Message;
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::Asked;
use crate::pool::{Entry, Photo};
use crate::store::PoolFile;

#[derive(Deserialize)]
pub(super) struct Wanted {
    #[serde(flatten)]
    holder: Holder,
    photo: String,
    /// With its barcode and its serial.
    #[serde(default)]
    is_whole: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Holder {
    Pool(String),
    Ticket(String),
}

pub(super) fn send(home: &Home, Asked { body, .. }: Asked<Wanted>) -> Result<File, Problem> {
    let file = match &body.holder {
        Holder::Pool(name) => home.pool_file(name)?,
        Holder::Ticket(id) => home.ticket_file(id)?,
    };
    let files = file.photo(&body.photo)?;
    Ok(File::to_save("image/jpeg", "slip.jpg", if body.is_whole { files.whole } else { files.shared }))
}

impl Home {
    pub(super) fn ticket_file(&self, id: &str) -> Result<PoolFile, Message> {
        PoolFile::open(&self.ticket_shelf().find(id)?)
    }

    pub(super) fn photos_of_ticket(&self, id: &str) -> Result<Vec<Photo>, Message> {
        let file = self.ticket_file(id)?;
        let book = file.load()?;
        let files = book.entries().iter().flat_map(Entry::photos).filter_map(|own| file.photo(&own.id).ok());
        files.map(Photo::new).collect()
    }
}
