//! Where a result goes, and in what format. A file appears whole or not at all.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::failure::Outcome;
use super::{choices, terminal};
use crate::Language;
use crate::report::{Format, Paint, Style};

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
            (_, Some(other @ ("pdf" | "xlsx" | "xls" | "ods" | "docx" | "svg"))) => {
                refuse!("output-wrong-kind", other)
            }
            (Some(format), _) => format,
            (None, Some("json")) => Format::Json,
            (None, Some("csv")) => Format::Csv,
            (None, _) => Format::Text,
        })
    }

    /// Not even `--force` may replace a file that the command reads.
    pub(crate) fn refuse_overwriting<'p>(&self, inputs: impl IntoIterator<Item = &'p PathBuf>) -> Outcome {
        let target = self.file().and_then(|path| path.canonicalize().ok());
        match inputs.into_iter().find(|input| target.is_some() && input.canonicalize().ok() == target) {
            Some(input) => {
                refuse!("output-is-input", file = input.display())
            }
            None => Ok(()),
        }
    }

    pub(crate) fn style(&self, language: Language) -> Outcome<Style> {
        let paint = if self.file().is_some() { Paint::NONE } else { terminal::paint() };
        Ok(Style { format: self.format()?, language, paint })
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

pub(crate) fn check_free(path: &Path, force: bool) -> Outcome {
    if path.exists() && !path.is_file() {
        refuse!("output-not-a-file", file = path.display());
    }
    if path.exists() && !force {
        refuse!("output-exists", file = path.display());
    }
    Ok(())
}

/// Writes beside the target and then renames, so that a failure leaves nothing half made.
pub(crate) fn write_file(
    path: &Path,
    force: bool,
    render: impl FnOnce(&mut dyn Write) -> Outcome,
) -> Outcome {
    check_free(path, force)?;
    let failed = |error: std::io::Error| message!("output-unwritable", file = path.display(), error);
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        refuse!("output-no-folder", file = path.display(), folder = folder.display());
    }
    // Made like any new file, so that it gets the usual permissions and not a temporary file's.
    let draft =
        tempfile::Builder::new().prefix(".drawhall").make_in(folder, |path| std::fs::File::create_new(path));
    let mut out = BufWriter::with_capacity(1 << 16, draft.map_err(failed)?);
    render(&mut out)?;
    let draft = out.into_inner().map_err(|error| failed(error.into_error()))?;
    draft.as_file().sync_all().map_err(failed)?;
    let kept = if force { draft.persist(path) } else { draft.persist_noclobber(path) };
    kept.map(drop).map_err(|error| failed(error.error).into())
}
