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
use crate::app::request::{Asked, Nothing, Upload};
use crate::app::route::{Access, Route};
use crate::bingo::Item;
use crate::import::{items, picture};
use crate::text::excerpt;

/// Four of the longest lists. Beyond that, the oldest are forgotten.
const MOST_UPLOADS: usize = 1000;

/// The pictures that pages have sent, until a night or a PDF has them.
#[derive(Default)]
pub(in crate::app) struct Uploads(Mutex<VecDeque<Item>>);

impl Uploads {
    fn kept(&self) -> MutexGuard<'_, VecDeque<Item>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::app) fn find(&self, id: &str) -> Option<Item> {
        self.kept().iter().find(|item| item.picture.as_deref() == Some(id)).cloned()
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
    let Upload { name, bytes } = asked.body;
    if !picture::is_named_as_picture(&name) && !picture::has_readable_start(&bytes) {
        let words = settled(Source::from_bytes(&excerpt(&name), bytes), items::as_text);
        return Ok(Uploaded::Words { words: words.map_err(refused)? });
    }
    let item = picture::read(&name, &bytes)?;
    let (uploaded, mut kept) = (Uploaded::Picture(Picture::of(&item)), state.uploads().kept());
    kept.retain(|old| old.picture != item.picture);
    kept.push_front(item);
    kept.truncate(MOST_UPLOADS);
    Ok(uploaded)
}

/// A picture is known by its hash, so it never changes.
fn show_picture(state: &impl TakesUploads, asked: Asked<Nothing>) -> Result<File, Problem> {
    let jpeg = state.picture(&asked.place).and_then(|item| item.jpeg).ok_or_else(Problem::unknown_page)?;
    Ok(File::shown("image/jpeg", jpeg.to_vec()).with("cache-control", "private, max-age=86400"))
}
