//! The folder that holds the two models which read photos.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::download;
use super::place::Place;
use crate::Message;
use crate::photo::{HUB, MODEL_FILES, ModelFile, Models, ask_to_fetch};

pub(crate) struct ModelFolder {
    path: PathBuf,
    /// The user has named it, so nothing is fetched into it.
    is_chosen: bool,
}

fn hub() -> String {
    std::env::var("DRAWHALL_MODEL_HUB").unwrap_or_else(|_| HUB.into())
}

impl ModelFolder {
    pub(crate) fn chosen(path: PathBuf) -> Self {
        Self { path, is_chosen: true }
    }

    pub(crate) fn in_data_folder(folder: &Path) -> Self {
        Self { path: folder.join("models"), is_chosen: false }
    }

    fn read(&self, file: &ModelFile) -> Option<Vec<u8>> {
        Place::on_computer(self.path.join(file.name)).read_small(file.size + 1)
    }

    /// If they may be fetched, the refusal is the question `photo-ask-models`.
    pub(crate) fn load(&self) -> Result<Models, Message> {
        let folder = self.path.display();
        let [finder, reader] = MODEL_FILES.each_ref().map(|file| {
            self.read(file).ok_or_else(|| message!("photo-model-missing", file = file.name, folder))
        });
        finder.and_then(|finder| Models::new([finder, reader?])).map_err(|cause| match self.is_chosen {
            true => cause,
            false => ask_to_fetch(&download::site_of(&hub())),
        })
    }

    /// Fetches each that isn't here whole. `progress` is told the size of each piece.
    pub(crate) fn fetch(&self, progress: impl Fn(u64)) -> Result<(), Message> {
        for file in MODEL_FILES.iter().filter(|_| !self.is_chosen) {
            if self.read(file).is_some_and(|bytes| file.check(&bytes).is_ok()) {
                progress(file.size);
                continue;
            }
            Place::on_computer(&self.path).make_folder()?;
            let bytes =
                download::large(&format!("{}/{}/{}", hub(), file.folder, file.name), file.size, &progress)?;
            file.check(&bytes)
                .map_err(|_| message!("photo-model-wrong", site = download::site_of(&hub())))?;
            let save = || {
                let mut part = tempfile::NamedTempFile::new_in(&self.path)?;
                part.write_all(&bytes)?;
                part.persist(self.path.join(file.name)).map_err(std::io::Error::from)
            };
            save().map_err(|error| message!("store-cannot-open", file = self.path.display(), error))?;
        }
        Ok(())
    }
}
