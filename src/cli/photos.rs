//! Files of tickets, any of which may be a photo of a slip.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::asking;
use super::input::InputFlags;
use super::terminal::Progress;
use crate::import::picture;
use crate::jobs::slip;
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::photo::{Models, models_size};
use crate::store::{ModelFolder, usual_folder};
use crate::{Fault, Language, Message, Source};

#[derive(Default, clap::Args)]
pub(crate) struct PhotoFlags {
    /// A folder with the two models that read photos [default: they are fetched once, if you agree]
    #[arg(long, value_name = "FOLDER")]
    models: Option<PathBuf>,
}

/// Its bytes, if it starts like one. A pipe can't be looked into and then read again.
fn photo_at(path: &Path) -> Option<Vec<u8>> {
    let (mut file, mut bytes) = (path.is_file().then(|| std::fs::File::open(path).ok())??, Vec::new());
    (&mut file).take(32).read_to_end(&mut bytes).ok()?;
    (picture::has_readable_start(&bytes) || picture::is_heic(&bytes)).then_some(())?;
    file.take(picture::LARGEST_FILE as u64).read_to_end(&mut bytes).ok().map(|_| bytes)
}

/// Those of the game. Any others that lie beside them are noted.
fn slips_in(
    name: &str,
    bytes: &[u8],
    models: &Models,
    lottery: &Lottery,
    is_agreed: bool,
) -> Result<Vec<Source>, Message> {
    const GIVEN: &str = "";
    let games = slip::games(vec![(GIVEN.into(), lottery.clone())], GIVEN);
    let (slips, mut sources) = (slip::read(name, bytes, models, &games)?, Vec::<Source>::new());
    for (number, slip) in (1..).zip(&slips) {
        let file = if slips.len() == 1 { name.into() } else { format!("{name} ({number})") };
        if let Some((id, other)) = games.iter().find(|(key, _)| *key == slip.game && key != GIVEN) {
            let cause = message!("photo-other-game", file, game = Arg::name(other.name()), id);
            sources.first().ok_or_else(|| cause.clone())?.reading.note(cause);
            continue;
        }
        let source = slip.photo.attached_to(Source::typed(&file, &slip.text))?;
        source.reading.state_mut().decisions.is_all_agreed = is_agreed;
        sources.push(source);
    }
    Ok(sources)
}

impl PhotoFlags {
    pub(crate) fn folder(
        &self,
        data_folder: impl FnOnce() -> Result<PathBuf, Message>,
    ) -> Result<ModelFolder, Message> {
        match &self.models {
            Some(chosen) => Ok(ModelFolder::chosen(chosen.clone())),
            None => Ok(ModelFolder::in_data_folder(&data_folder()?)),
        }
    }

    fn models(&self, is_agreed: bool, language: Language) -> Result<Models, Message> {
        let folder = self.folder(usual_folder)?;
        match folder.load() {
            Err(ask) if ask.code() == "photo-ask-models" && (is_agreed || asking::agrees(&ask, language)) => {
                let progress = Progress::new(Some(models_size()));
                folder.fetch(|bytes| progress.advance(bytes)).and_then(|()| folder.load())
            }
            loaded => loaded,
        }
    }

    /// `open_other` opens each that is no photo.
    pub(crate) fn sources(
        &self,
        paths: &[PathBuf],
        (lottery, input, language): (&Lottery, &InputFlags, Language),
        open_other: impl Fn(&Path) -> Result<Source, Fault>,
    ) -> Result<Vec<Source>, Fault> {
        let (mut models, mut sources) = (None, Vec::new());
        for path in paths {
            let Some(bytes) = photo_at(path) else {
                sources.push(open_other(path)?);
                continue;
            };
            super::input::note_read(path);
            let models = match &mut models {
                Some(models) => models,
                none => none.insert(self.models(input.yes, language)?),
            };
            sources.extend(slips_in(&path.display().to_string(), &bytes, models, lottery, input.yes)?);
        }
        Ok(sources)
    }
}
