//! Opens the files that a user names.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use encoding_rs::Encoding;
use same_file::Handle;

use crate::fault::Origin;
use crate::import::reading::Reading;
use crate::import::{Input, encoding, lines};
use crate::jobs::reading;
use crate::lottery::Lottery;
use crate::store::download;
use crate::text::is_address;
use crate::{Fault, Language, Source, Unread};

/// Every file that this run has opened. Not even `--force` may replace one.
static READ: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The lines that this run's readers made nothing of.
static UNREAD: Mutex<Vec<Unread>> = Mutex::new(Vec::new());

pub(crate) fn unread() -> Vec<Unread> {
    UNREAD.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

pub(crate) fn note_read(path: &Path) {
    READ.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
}

/// Whether this is one of those files under any name, or the one that standard input comes from.
pub(crate) fn was_read(target: &Path) -> bool {
    // Opening anything but an ordinary file could wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let handle = |path: &PathBuf| if path == Path::new("-") { Handle::stdin().ok() } else { open(path) };
    let read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    open(target).is_some_and(|target| read.iter().filter_map(handle).any(|input| input == target))
}

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct InputFlags {
    /// The encoding of your text files, such as gbk or windows-1252 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = encoding::by_name)]
    encoding: Option<&'static Encoding>,

    /// The sheet to read, where a workbook has more than one that fits; may be repeated
    #[arg(long, value_name = "NAME")]
    sheet: Vec<String>,
    /// Say what a file's columns are, like name=2,entries=Qty or issue=1,red=3..8,blue=9; may be repeated
    #[arg(long, value_name = "LIST")]
    columns: Vec<String>,
    /// Take the proposed answer to any question, in place of stopping
    #[arg(short, long)]
    pub(crate) yes: bool,
}

impl InputFlags {
    /// A file, or standard input for `-`.
    pub(crate) fn source(&self, path: &Path) -> Result<Source, Fault> {
        self.watched_source(path, |_| {})
    }

    /// A file of results, which may also be the address of one.
    pub(crate) fn results(&self, path: &Path, lottery: &Lottery) -> Result<Source, Fault> {
        let Some(address) = path.to_str().filter(|text| is_address(text)) else { return self.source(path) };
        let source = |bytes: &[u8]| self.with_choices(Source::from_bytes(&download::site_of(address), bytes));
        let bytes = download::results(address, |bytes| reading::holds_draws(lottery, source(bytes)));
        Ok(source(&bytes.map_err(|cause| message!("fetch-by-hand", cause, address))?))
    }

    fn with_choices(&self, mut source: Source) -> Source {
        (source.encoding, source.sheets) = (self.encoding, self.sheet.clone());
        source.region = encoding::region(&sys_locale::get_locale().unwrap_or_default());
        source.reading.state_mut().decisions.is_all_agreed = self.yes;
        source.with_columns(&self.columns_of(None))
    }

    /// The columns that are named with this prefix, as in `shares:name=2`, or else those without any.
    pub(crate) fn columns_of(&self, input: Option<&str>) -> String {
        let own = self.columns.iter().filter_map(|list| {
            match (list.split_once(':').filter(|(prefix, _)| !prefix.contains('=')), input) {
                (Some((prefix, rest)), Some(input)) if prefix == input => Some(rest),
                (None, None) => Some(&list[..]),
                _ => None,
            }
        });
        Vec::from_iter(own).join(",")
    }

    /// Has a reader's questions put at the terminal, if somebody is there to answer.
    pub(crate) fn asking(source: Source, language: Language) -> Source {
        source.reading.state_mut().asker = super::asking::at_terminal(language);
        source
    }

    /// Like `source`, and `progress` is told the size of each piece that is read.
    pub(crate) fn watched_source(
        &self,
        path: &Path,
        progress: impl Fn(u64) + 'static,
    ) -> Result<Source, Fault> {
        note_read(path);
        let (name, reader): (String, Box<dyn Read>) = if path == Path::new("-") {
            ("standard input".into(), Box::new(io::stdin()))
        } else {
            let origin = Origin::named(&path.display().to_string());
            if path.is_dir() {
                return Err(origin.whole_fault(message!("file-is-folder")));
            }
            let file =
                std::fs::File::open(path).map_err(|error| origin.whole_fault(lines::unreadable(&error)))?;
            (origin.file.to_string(), Box::new(file))
        };
        Ok(self.with_choices(Source::new(&name, Watched { reader, progress })))
    }

    /// Reads a file with one of the readers, and tells the user what that assumed.
    pub(crate) fn read<T>(
        &self,
        path: &Path,
        language: Language,
        reader: impl FnOnce(Input) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.read_source(path, language, |source| reader(Input::open(source)?))
    }

    /// The same, for a reader that opens its input itself.
    pub(crate) fn read_source<T>(
        &self,
        path: &Path,
        language: Language,
        reader: impl FnOnce(Source) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let source = Self::asking(self.source(path)?, language);
        let reading = source.reading.clone();
        let read = reader(source);
        // A fault may come of a proposed answer, which is then the first thing to settle.
        let read = Reading::settle(std::slice::from_ref(&reading)).and(read)?;
        UNREAD.lock().unwrap_or_else(PoisonError::into_inner).extend(reading.state().unread.iter().cloned());
        reading
            .notes()
            .into_iter()
            .for_each(|note| super::terminal::remark(&language.say(&super::advice::added_to(note))));
        Ok(read)
    }

    /// The text of a rule file or a pattern file. `reads` says whether a sheet's text is one.
    pub(crate) fn text(&self, path: &Path, reads: impl Fn(&str) -> bool) -> Result<(Origin, String), Fault> {
        Input::open(self.source(path)?)?.into_text(reads)
    }
}

struct Watched<F> {
    reader: Box<dyn Read>,
    progress: F,
}

impl<F: Fn(u64)> Read for Watched<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).inspect(|&count| (self.progress)(count as u64))
    }
}
