//! A folder of pictures becomes a list.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::Message;
use crate::bingo::{Item, ItemList, check_count};
use crate::import::picture::{self, LARGEST_FILE};
use crate::message::Arg;
use crate::text::{excerpt, is_among};

/// A large photograph takes a hundred megabytes to unpack, so more threads would cost too much memory.
const THREADS: usize = 2;

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn start_of(path: &Path, length: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(length as u64).read_to_end(&mut bytes).map(|_| bytes)
}

pub(crate) fn read_one(path: &Path) -> Result<Item, Message> {
    let unreadable = |error: std::io::Error| {
        message!("fault-at", place = path.display(), cause = message!("file-unreadable", error))
    };
    let bytes = start_of(path, LARGEST_FILE + 1).map_err(unreadable)?;
    picture::read(&name_of(path), &bytes)
}

/// Also gives a note on whatever else is in the folder.
pub(crate) fn read(folder: &Path) -> Result<(ItemList, Option<Message>), Message> {
    let at = |cause: Message| message!("fault-at", place = folder.display(), cause);
    let entries = folder.read_dir().map_err(|error| match folder.is_file() {
        true => at(message!("pictures-not-a-folder")),
        false => at(crate::import::lines::unreadable(&error)),
    })?;
    let is_the_systems = |name: &str| {
        name.starts_with('.') || is_among("thumbs.db desktop.ini __macosx", &name.to_lowercase())
    };
    let mut paths = Vec::from_iter(
        entries.flatten().map(|entry| entry.path()).filter(|path| !is_the_systems(&name_of(path))),
    );
    paths.sort();
    let is_picture = |path: &PathBuf| {
        let has_start = || start_of(path, 16).is_ok_and(|head| picture::has_readable_start(&head));
        path.is_file() && (picture::is_named_as_picture(&name_of(path)) || has_start())
    };
    let (pictures, others): (Vec<PathBuf>, Vec<PathBuf>) = paths.into_iter().partition(is_picture);
    if pictures.is_empty() {
        return Err(at(message!("pictures-none")));
    }
    check_count(pictures.len()).map_err(at)?;
    let shares: Vec<Result<Vec<Item>, Message>> = std::thread::scope(|scope| {
        let start = |share: &'_ [PathBuf]| {
            let share = share.to_vec();
            scope.spawn(move || share.iter().map(|path| read_one(path)).collect())
        };
        let threads = Vec::from_iter(pictures.chunks(pictures.len().div_ceil(THREADS)).map(start));
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|_| Err(at(message!("picture-damaged")))))
            .collect()
    });
    let items = shares.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    let list = ItemList::new(items, |index| message!("item-file", file = name_of(&pictures[index])))?;
    let names = Arg::list(others.iter().take(10).map(|path| excerpt(&name_of(path))));
    Ok((list, (!others.is_empty()).then(|| message!("note-not-pictures", folder = folder.display(), names))))
}
