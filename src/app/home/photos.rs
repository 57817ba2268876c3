//! Reading a photo in the program. On the site, a worker of its own answers these routes.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use http::StatusCode;
use serde::Serialize;

use super::state::Home;
use crate::app::problem::Problem;
use crate::app::request::{Asked, Nothing, Upload};
use crate::app::route::Route;
use crate::jobs::slip::{self, Slip};
use crate::photo::models_size;
use crate::store::ModelFolder;
use crate::text::excerpt;

struct PhotoReader {
    /// Whoever holds it reads or fetches. One photo at a time is all that a small computer has room for.
    folder: Mutex<ModelFolder>,
    bytes_fetched: AtomicU64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ModelsFetched {
    bytes: u64,
    size: u64,
}

impl PhotoReader {
    /// The path names the game that the user expects.
    fn read(&self, home: &Home, Asked { body, place, .. }: Asked<Upload>) -> Result<Vec<Slip>, Problem> {
        let own = home.own_lotteries().into_iter().filter_map(|(key, lottery)| Some((key, lottery.ok()?)));
        let folder = self.folder.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(slip::read(
            &excerpt(&body.about.name),
            &body.bytes,
            &folder.load()?,
            &slip::games(own.collect(), &place),
        )?)
    }

    fn fetch(&self) -> Result<(), Problem> {
        let folder = self.folder.lock().unwrap_or_else(PoisonError::into_inner);
        self.bytes_fetched.store(0, Ordering::Relaxed);
        let fetched = folder.fetch(|bytes| _ = self.bytes_fetched.fetch_add(bytes, Ordering::Relaxed));
        fetched.map_err(|cause| Problem::new(StatusCode::BAD_GATEWAY, cause))
    }

    fn progress(&self) -> Result<ModelsFetched, Problem> {
        Ok(ModelsFetched { bytes: self.bytes_fetched.load(Ordering::Relaxed), size: models_size() })
    }
}

impl Home {
    pub(crate) fn photo_routes(folder: ModelFolder) -> [Route<Self>; 3] {
        let shared = Arc::new(PhotoReader { folder: Mutex::new(folder), bytes_fetched: AtomicU64::new(0) });
        let [reader, fetcher, watcher] = [(); 3].map(|()| Arc::clone(&shared));
        [
            Route::upload("/do/photo/read/{game}", move |home, asked| reader.read(home, asked)),
            Route::post("/do/photo/fetch", move |_, _: Asked<Nothing>| fetcher.fetch()),
            Route::post("/do/photo/progress", move |_, _: Asked<Nothing>| watcher.progress()),
        ]
    }
}
