//! The photo of a slip. An entry only names it, so that a book opens without its pictures.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Message;
use crate::chance::digest;
use crate::night::Hex;

/// With so many, a book is still small enough to be brought into a browser.
pub(crate) const MOST_PHOTOS: usize = 400;
const LARGEST_JPEG: usize = 200_000;

/// Two JPEG files.
#[derive(Debug)]
pub(crate) struct PhotoFiles {
    pub(crate) whole: Vec<u8>,
    /// Without the barcode and the serial, with which anybody could claim the prize.
    pub(crate) shared: Vec<u8>,
}

impl PhotoFiles {
    pub(crate) fn id(&self) -> String {
        Hex(digest("slip photo", &[&self.whole, &self.shared])).to_string()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Photo {
    pub(crate) id: String,
    /// Until it has been saved.
    #[serde(skip)]
    pub(crate) files: Option<Arc<PhotoFiles>>,
}

impl Photo {
    pub(crate) fn new(files: PhotoFiles) -> Result<Self, Message> {
        if [&files.whole, &files.shared]
            .iter()
            .any(|own| own.len() > LARGEST_JPEG || !own.starts_with(b"\xff\xd8"))
        {
            refuse!("picture-damaged");
        }
        Ok(Self { id: files.id(), files: Some(Arc::new(files)) })
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
