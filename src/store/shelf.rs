//! The folders in which the home page keeps files, each under the name that its user gave it.

use super::place::Place;
use crate::Message;
use crate::text::{excerpt, is_among};

const LONGEST_NAME: usize = 60;

/// One folder of files of one kind.
pub(crate) struct Shelf {
    pub(crate) folder: Place,
    pub(crate) extension: &'static str,
}

impl Shelf {
    /// Each file's name and place, the last changed first.
    pub(crate) fn list(&self) -> Vec<(String, Place)> {
        let named = |place: Place| {
            place.path.extension().filter(|own| *own == self.extension)?;
            Some((name_of(place.path.file_stem()?.to_str()?), place))
        };
        self.folder.files().into_iter().filter_map(named).collect()
    }

    pub(crate) fn find(&self, name: &str) -> Result<Place, Message> {
        let found = self.list().into_iter().find(|(own, _)| own == name);
        found.map(|(_, place)| place).ok_or_else(|| message!("shelf-missing", name = excerpt(name)))
    }

    /// Some systems don't tell capitals from small letters.
    fn has(&self, name: &str) -> bool {
        self.list().iter().any(|(own, _)| own.to_lowercase() == name.to_lowercase())
    }

    /// The name as it will be listed, and the place for a new file of that name.
    pub(crate) fn place_for(&self, name: &str) -> Result<(String, Place), Message> {
        let name = Vec::from_iter(name.split_whitespace()).join(" ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            refuse!("shelf-bad-name", most = LONGEST_NAME);
        }
        if self.has(&name) {
            refuse!("shelf-name-taken", name);
        }
        self.folder.make_folder()?;
        let place = self.folder.join(&format!("{}.{}", stem_of(&name), self.extension));
        Ok((name, place))
    }

    /// The same for a name that nobody is typing, which is cut or numbered to fit.
    pub(crate) fn place_like(&self, name: &str) -> Result<(String, Place), Message> {
        let name = name.replace(char::is_control, " ");
        let name = Vec::from_iter(name.split_whitespace()).join(" ");
        let fitted = |ending: String| {
            let start = String::from_iter(name.chars().take(LONGEST_NAME - ending.len()));
            format!("{}{ending}", start.trim_end()).trim_start().to_owned()
        };
        let mut names = std::iter::once(String::new()).chain((2..).map(|at| format!(" ({at})"))).map(fitted);
        self.place_for(&names.find(|own| !own.is_empty() && !self.has(own)).unwrap_or_default())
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
        let shelf = Shelf { folder: Place::on_computer(folder.path().join("nights")), extension: "db" };
        for name in ["../../x", "50/50 at 7:30?", "100%2F", "CON", "com1", "春节 联欢", r"a\b."] {
            let path = shelf.place_for(name).unwrap().1.path;
            assert_eq!(path.parent(), Some(&*shelf.folder.path));
            std::fs::write(&path, "").unwrap();
            assert_eq!(shelf.find(name).unwrap().path, path);
            assert_eq!(shelf.place_for(&name.to_lowercase()).err().unwrap().code(), "shelf-name-taken");
            assert_eq!(shelf.place_like(name).unwrap().0, format!("{name} (2)"));
        }
        assert_eq!(shelf.place_for(" ").err().unwrap().code(), "shelf-bad-name");
        assert_eq!(shelf.place_like(&"long\n".repeat(40)).unwrap().0, "long ".repeat(12).trim());
        assert_eq!(shelf.place_like("").unwrap().0, "(2)");
    }
}
