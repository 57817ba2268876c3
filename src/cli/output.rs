//! Where a result goes, and in what format.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::draft::{check_free, write_file};
use super::failure::Outcome;
use super::{choices, terminal};
use crate::Language;
use crate::report::{Format, Paint, Style};
use crate::text::is_among;

/// Extensions that promise something other than text, JSON or CSV. Any other, such as `.log`, gets text.
const OTHER_FORMATS: &str = "pdf ps eps xps epub doc docx docm odt rtf pages wps xls xlsx xlsm \
    xlsb ods numbers et tsv \
    ppt pptx odp key png jpg jpeg gif bmp tif tiff webp heic avif ico svg htm html xhtml mht xml yaml yml \
    zip gz tgz bz2 xz zst 7z rar tar db sqlite sqlite3 parquet exe mp3 mp4 wav";

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct OutputFlags {
    /// The result's format [default: text, or the output file's extension]
    #[arg(long, value_parser = choices::format(), ignore_case = true)]
    pub(crate) format: Option<Format>,

    /// Write the result to a file
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,

    /// Replace a file that exists
    #[arg(long)]
    pub(crate) force: bool,
}

impl OutputFlags {
    pub(crate) fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub(crate) fn extension(&self) -> Option<String> {
        Some(self.file()?.extension()?.to_string_lossy().to_lowercase())
    }

    /// The format asked for. Refuses now, before any work, what `write` would refuse later.
    pub(crate) fn format(&self) -> Outcome<Format> {
        self.file().map_or(Ok(()), |path| check_free(path, self.force))?;
        Ok(match (self.format, self.extension().as_deref()) {
            (_, Some(other)) if is_among(OTHER_FORMATS, other) => {
                refuse!("output-wrong-kind", other)
            }
            (Some(format), _) => format,
            (None, Some("json")) => Format::Json,
            (None, Some("csv")) => Format::Csv,
            (None, _) => Format::Text,
        })
    }

    pub(crate) fn style(&self, language: Language) -> Outcome<Style> {
        let paint = if self.file().is_some() { Paint::NONE } else { terminal::paint() };
        Ok(Style {
            format: self.format()?,
            language,
            paint,
            with_advice: super::advice::added_to,
            unread: super::input::unread,
        })
    }

    pub(crate) fn write(
        &self,
        language: Language,
        render: impl FnOnce(Style, &mut dyn Write) -> std::io::Result<()>,
    ) -> Outcome {
        let style = self.style(language)?;
        let Some(path) = self.file() else {
            let mut out = terminal::stdout();
            render(style, &mut out)?;
            return Ok(out.flush()?);
        };
        write_file(path, self.force, |out| {
            if style.format == Format::Csv {
                out.write_all(crate::report::sheet::BYTE_ORDER_MARK)?;
            }
            Ok(render(style, out)?)
        })
    }
}
