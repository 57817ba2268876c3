//! The lists that a user has saved by name. Each is one file, with its pictures inside.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::place::Place;
use super::shelf::Shelf;
use crate::Message;
use crate::bingo::Item;
use crate::pdf::Theme;

const FORMAT: u64 = 1;
const LARGEST_FILE: u64 = 200 << 20;

/// A list's file. Add a field only with a default, and rename none.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedList {
    format: u64,
    /// As they were typed.
    pub(crate) words: String,
    pictures: Vec<SavedPicture>,
    pub(crate) size: Option<usize>,
    pub(crate) free_centre: bool,
    pub(crate) captions: bool,
    pub(crate) theme: Option<Theme>,
}

#[derive(Serialize, Deserialize)]
struct SavedPicture {
    id: String,
    name: String,
    /// In base64.
    jpeg: String,
}

impl SavedList {
    pub(crate) fn new(words: String, pictures: &[Item]) -> Self {
        let saved = |item: &Item| {
            let jpeg = BASE64_STANDARD.encode(&**item.jpeg.as_ref()?);
            Some(SavedPicture { id: item.picture.clone()?, name: item.text.clone(), jpeg })
        };
        let pictures = pictures.iter().filter_map(saved).collect();
        Self { format: FORMAT, words, pictures, size: None, free_centre: false, captions: false, theme: None }
    }

    /// `None` if one is damaged.
    pub(crate) fn pictures(&self) -> Option<Vec<Item>> {
        let item = |SavedPicture { id, name, jpeg }: &SavedPicture| {
            let jpeg = Some(Arc::new(BASE64_STANDARD.decode(jpeg).ok()?));
            Some(Item { text: name.clone(), picture: Some(id.clone()), jpeg, ..Item::new("", None) })
        };
        self.pictures.iter().map(item).collect()
    }
}

pub(crate) struct ListShelf(Shelf);

impl ListShelf {
    pub(crate) fn in_folder(data: &Place) -> Self {
        Self(Shelf { folder: data.join("lists"), extension: "json" })
    }

    /// The last changed first.
    pub(crate) fn names(&self) -> Vec<String> {
        self.0.list().into_iter().map(|(name, _)| name).collect()
    }

    pub(crate) fn open(&self, name: &str) -> Result<SavedList, Message> {
        let place = self.0.find(name)?;
        let (file, json) = (place.display(), place.read_small(LARGEST_FILE).unwrap_or_default());
        let value: serde_json::Value = serde_json::from_slice(&json).unwrap_or_default();
        if let Some(format) = value["format"].as_u64().filter(|&format| format > FORMAT) {
            refuse!("saved-list-newer-format", file, format);
        }
        let list = serde_json::from_value(value).ok().filter(|list: &SavedList| list.pictures().is_some());
        list.ok_or_else(|| message!("saved-list-damaged", file))
    }

    /// Gives the name as it will be listed.
    pub(crate) fn save(&self, name: &str, list: &SavedList, may_replace: bool) -> Result<String, Message> {
        let key = |name: &str| Vec::from_iter(name.to_lowercase().split_whitespace()).join(" ");
        let earlier = self.0.list().into_iter().find(|(own, _)| may_replace && key(own) == key(name));
        let (name, place) = earlier.map_or_else(|| self.0.place_for(name), Ok)?;
        place.write(serde_json::json!(list).to_string().as_bytes()).map(|()| name)
    }

    fn last_removed(&self) -> Place {
        self.0.folder.join("last-removed")
    }

    /// It can be brought back until another is removed.
    pub(crate) fn remove(&self, name: &str) -> Result<(), Message> {
        self.0.find(name)?.move_to(&self.last_removed())
    }

    pub(crate) fn bring_back(&self, name: &str) -> Result<(), Message> {
        self.last_removed().move_to(&self.0.place_like(name)?.1)
    }
}
