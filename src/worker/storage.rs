//! The browser's storage, as `web/site/storage.js` shows it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::store::{About, Disk, Place};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = lengthOf)]
    fn length_of(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = millisecondsSinceChange)]
    fn milliseconds_since_change(path: &str) -> f64;
    #[wasm_bindgen(js_name = filesIn)]
    fn files_in(folder: &str) -> Vec<String>;
    fn read(path: &str, most: f64) -> Option<Vec<u8>>;
    fn write(path: &str, bytes: &[u8]) -> bool;
    fn remove(path: &str) -> bool;
}

struct Storage;

/// The data folder.
pub(super) fn root() -> Place {
    Place::new(Storage, "")
}

fn done_if(is_done: bool) -> io::Result<()> {
    is_done.then_some(()).ok_or_else(|| io::ErrorKind::StorageFull.into())
}

impl Disk for Storage {
    fn about(&self, path: &Path) -> Option<About> {
        let path = path.to_str()?;
        let length = length_of(path)? as u64;
        let age = Duration::from_millis(milliseconds_since_change(path) as u64);
        Some(About { is_file: true, length, age, ..About::default() })
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        files_in(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        read(&path.to_string_lossy(), most as f64).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        done_if(write(&path.to_string_lossy(), bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        done_if(remove(&path.to_string_lossy()))
    }
}
