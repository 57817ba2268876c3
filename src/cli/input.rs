//! Opens the files that a user names.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use crate::fault::Origin;
use crate::import::{Input, encoding, lines};
use crate::{Fault, Source};

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(crate) struct EncodingFlag {
    /// The encoding of your text files, such as gbk or windows-1252 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = encoding::by_name)]
    encoding: Option<&'static Encoding>,
}

impl EncodingFlag {
    /// A file, or standard input for `-`.
    pub(crate) fn source(self, path: &Path) -> Result<Source, Fault> {
        self.watched_source(path, |_| {})
    }

    /// The same, and `progress` is told the size of each piece that is read.
    pub(crate) fn watched_source(
        self,
        path: &Path,
        progress: impl Fn(u64) + 'static,
    ) -> Result<Source, Fault> {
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
        let mut source = Source::new(&name, Watched { reader, progress });
        source.encoding = self.encoding;
        Ok(source)
    }

    pub(crate) fn open(self, path: &Path) -> Result<Input, Fault> {
        Input::open(self.source(path)?)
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
