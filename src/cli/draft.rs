//! Writes a file whole or not at all, and never over one that the command has read.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::failure::Outcome;
use super::{input, interrupt};

pub(crate) fn check_free(path: &Path, force: bool) -> Outcome {
    let file = path.display();
    if input::was_read(path) {
        refuse!("output-is-input", file);
    }
    if path.exists() && !path.is_file() {
        refuse!("output-not-a-file", file);
    }
    if path.symlink_metadata().is_ok() && !force {
        refuse!("output-exists", file);
    }
    Ok(())
}

/// Where a link leads, whether or not anything is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

/// Writes beside the target and then renames, so that a failure or Ctrl-C leaves nothing half made.
pub(crate) fn write_file(
    path: &Path,
    force: bool,
    render: impl FnOnce(&mut dyn Write) -> Outcome,
) -> Outcome {
    check_free(path, force)?;
    let (file, target) = (path.display(), behind_links(path));
    let failed = |error: io::Error| message!("output-unwritable", file, error);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        refuse!("output-no-folder", file, folder = folder.display());
    }
    let permissions = target.metadata().ok().map(|about| about.permissions());
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        refuse!("output-read-only", file);
    }

    // Locked while the draft is made, so that Ctrl-C can't fall between that and noting its name.
    let drafted = Arc::new(Mutex::new(None::<PathBuf>));
    let _cleaner = interrupt::on_interrupt({
        let drafted = Arc::clone(&drafted);
        move || {
            let name = drafted.lock().unwrap_or_else(PoisonError::into_inner);
            name.iter().for_each(|draft| drop(std::fs::remove_file(draft)));
            interrupt::exit()
        }
    });
    let mut name = drafted.lock().unwrap_or_else(PoisonError::into_inner);
    // Made like any new file, so that it gets the usual permissions and not a temporary file's.
    let draft = tempfile::Builder::new()
        .prefix(".drawhall")
        .make_in(folder, |path| File::create_new(path))
        .map_err(failed)?;
    *name = Some(draft.path().to_owned());
    drop(name);

    permissions.map_or(Ok(()), |kept| draft.as_file().set_permissions(kept)).map_err(failed)?;
    let mut out = BufWriter::with_capacity(1 << 16, draft);
    render(&mut out)?;
    let draft = out.into_inner().map_err(|error| failed(error.into_error()))?;
    draft.as_file().sync_all().map_err(failed)?;
    let kept = if force { draft.persist(&target) } else { draft.persist_noclobber(&target) };
    kept.map(drop).map_err(|error| failed(error.error).into())
}
