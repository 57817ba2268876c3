//! The folders in which the home page keeps files, each under the name that its user gave it.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::Message;
use crate::text::is_among;

const LONGEST_NAME: usize = 60;

/// Where this system keeps a program's data for its user.
#[cfg(feature = "cli")]
pub(crate) fn usual_folder() -> Result<PathBuf, Message> {
    dirs::data_dir().map(|folder| folder.join("drawhall")).ok_or_else(|| message!("no-data-folder"))
}

/// Makes a folder that only its user may read, where the system has such a thing.
pub(crate) fn make_folder(folder: &Path) -> Result<(), Message> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
        .recursive(true)
        .create(folder)
        .map_err(|error| message!("store-cannot-open", file = folder.display(), error))
}

/// The bytes of a file, unless it is larger or can't be read.
pub(crate) fn read_small(path: &Path, largest: u64) -> Option<Vec<u8>> {
    let is_small = path.metadata().is_ok_and(|about| about.is_file() && about.len() <= largest);
    is_small.then(|| std::fs::read(path).ok())?
}

/// How long ago a file was changed.
pub(crate) fn age_of(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.elapsed().ok()
}

/// One folder of files of one kind.
pub(crate) struct Shelf {
    pub(crate) folder: PathBuf,
    pub(crate) extension: &'static str,
}

impl Shelf {
    /// Each file's name and path, the last changed first.
    pub(crate) fn list(&self) -> Vec<(String, PathBuf)> {
        let paths = std::fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths =
            Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|own| own == self.extension)));
        paths.sort_by_cached_key(|path| {
            std::cmp::Reverse(
                path.metadata().and_then(|about| about.modified()).unwrap_or(SystemTime::UNIX_EPOCH),
            )
        });
        paths.into_iter().filter_map(|path| Some((name_of(path.file_stem()?.to_str()?), path))).collect()
    }

    pub(crate) fn find(&self, name: &str) -> Result<PathBuf, Message> {
        let found = self.list().into_iter().find(|(own, _)| own == name);
        found
            .map(|(_, path)| path)
            .ok_or_else(|| message!("shelf-missing", name = crate::text::excerpt(name)))
    }

    /// The name as it will be listed, and the path for a new file of that name.
    pub(crate) fn place_for(&self, name: &str) -> Result<(String, PathBuf), Message> {
        let name = Vec::from_iter(name.split_whitespace()).join(" ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            refuse!("shelf-bad-name", most = LONGEST_NAME);
        }
        // Some systems don't tell capitals from small letters.
        if self.list().iter().any(|(own, _)| own.to_lowercase() == name.to_lowercase()) {
            refuse!("shelf-name-taken", name);
        }
        make_folder(&self.folder)?;
        let path = self.folder.join(format!("{}.{}", stem_of(&name), self.extension));
        Ok((name, path))
    }
}

/// Whatever some system forbids in a file's name becomes `%` and its code.
fn stem_of(name: &str) -> String {
    let is_device = is_among(
        "con prn aux nul com lpt",
        name.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()),
    );
    let safe = |(at, c): (usize, char)| match r#"<>:"/\|?*%."#.contains(c) || (is_device && at == 0) {
        true => format!("%{:02X}", u32::from(c)),
        false => c.into(),
    };
    name.char_indices().map(safe).collect()
}

fn name_of(stem: &str) -> String {
    let mut pieces = stem.split('%');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |name, piece| {
        match piece.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok()) {
            Some(code) => format!("{name}{}{}", char::from(code), &piece[2..]),
            None => format!("{name}%{piece}"),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_stays_in_its_folder_and_comes_back() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf { folder: folder.path().join("nights"), extension: "db" };
        for name in ["../../x", "50/50 at 7:30?", "100%2F", "CON", "com1", "春节 联欢", r"a\b."] {
            let (_, path) = shelf.place_for(name).unwrap();
            assert_eq!(path.parent(), Some(&*shelf.folder));
            std::fs::write(&path, "").unwrap();
            assert_eq!(shelf.find(name), Ok(path));
            assert_eq!(shelf.place_for(&name.to_lowercase()).unwrap_err().code(), "shelf-name-taken");
        }
        assert_eq!(shelf.place_for(" ").unwrap_err().code(), "shelf-bad-name");
    }
}
