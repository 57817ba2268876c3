//! The files that a page sends for a list, and the pictures among them.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::order::Picture;
use super::typed::{as_lines, refused, settled};
use crate::Source;
use crate::app::given::Given;
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::{Asked, Named, Nothing, Upload};
use crate::app::route::{Access, Route};
use crate::bingo::Item;
use crate::import::{items, picture};
use crate::store::Place;
use crate::text::excerpt;

/// Four of the longest lists. Beyond that, the oldest are forgotten.
const MOST_UPLOADS: usize = 1000;

/// The pictures that pages have sent, until a night or a PDF has them.
pub(in crate::app) struct Uploads {
    recent: Mutex<VecDeque<Item>>,
    /// With one, they are still there after a restart.
    folder: Option<Place>,
}

impl Uploads {
    pub(in crate::app) fn new(folder: Option<Place>) -> Self {
        Self { recent: Mutex::default(), folder }
    }

    fn recent(&self) -> MutexGuard<'_, VecDeque<Item>> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn place_of(&self, id: &str) -> Option<Place> {
        let is_hash = id.bytes().all(|byte| byte.is_ascii_hexdigit());
        Some(self.folder.as_ref().filter(|_| is_hash)?.join(&format!("{id}.jpg")))
    }

    /// It may have lost its name, which a list gives again.
    pub(in crate::app) fn find(&self, id: &str) -> Option<Item> {
        let recent = self.recent().iter().find(|item| item.picture.as_deref() == Some(id)).cloned();
        recent.or_else(|| {
            let jpeg = Some(self.place_of(id)?.read_small(picture::LARGEST_FILE as u64)?.into());
            Some(Item { picture: Some(id.into()), jpeg, ..Item::new("", None) })
        })
    }

    pub(in crate::app) fn keep(&self, item: Item) {
        let mut recent = self.recent();
        // If it can't be stored, it is still good until a restart.
        let _ = self.store(&item);
        recent.retain(|old| old.picture != item.picture);
        recent.push_front(item);
        recent.truncate(MOST_UPLOADS);
    }

    fn store(&self, item: &Item) -> Option<()> {
        let folder = self.folder.as_ref()?;
        folder.make_folder().ok()?;
        self.place_of(item.picture.as_ref()?)?.write(item.jpeg.as_ref()?).ok()?;
        folder.files().iter().skip(MOST_UPLOADS).try_for_each(Place::remove).ok()
    }
}

pub(in crate::app) trait TakesUploads: 'static {
    fn uploads(&self) -> &Uploads;

    fn picture(&self, id: &str) -> Option<Item> {
        self.uploads().find(id)
    }
}

pub(in crate::app) fn routes<S: TakesUploads>() -> [Route<S>; 3] {
    let words = |_: &S, asked: Asked<Given>| as_lines(&asked.body, items::as_text, asked.language);
    [
        Route::upload("/api/list/file", take_file),
        Route::post_files("/ui/list/words", words),
        // An image can't carry the token, but only somebody who has a picture knows its hash.
        Route::get("/api/pictures/{id}", show_picture).open_to(Access::Public),
    ]
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Uploaded {
    Picture(Picture),
    Words { words: String },
}

/// Keeps a picture and gives its id, or gives a file of words as text.
fn take_file(state: &impl TakesUploads, asked: Asked<Upload>) -> Result<Uploaded, Problem> {
    let Upload { about: Named { name }, bytes } = asked.body;
    if !picture::is_named_as_picture(&name) && !picture::has_readable_start(&bytes) {
        let words = settled(Source::from_bytes(&excerpt(&name), bytes), items::as_text);
        return Ok(Uploaded::Words { words: words.map_err(refused)? });
    }
    let item = picture::read(&name, &bytes)?;
    let uploaded = Uploaded::Picture(Picture::of(&item));
    state.uploads().keep(item);
    Ok(uploaded)
}

/// A picture is known by its hash, so it never changes.
fn show_picture(state: &impl TakesUploads, asked: Asked<Nothing>) -> Result<File, Problem> {
    let jpeg = state.picture(&asked.place).and_then(|item| item.jpeg).ok_or_else(Problem::unknown_page)?;
    Ok(File::shown("image/jpeg", jpeg.to_vec()).with("cache-control", "private, max-age=86400"))
}
