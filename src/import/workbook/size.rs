//! Measures a workbook before it is opened, since a small file can stand for gigabytes.

use std::io::{self, Cursor, Read};

use crate::Fault;
use crate::fault::Origin;

const MOST_UNPACKED: u64 = 256 << 20;

pub(super) fn damaged(origin: &Origin, error: impl std::fmt::Display) -> Fault {
    origin.whole_fault(message!("workbook-damaged", error = error.to_string()))
}

/// Unpacks everything to nowhere first, because the sizes that an archive declares can lie.
pub(super) fn check_archive(origin: &Origin, bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?;
    let mut room = MOST_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| damaged(origin, error))?;
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|error| damaged(origin, error))?;
        let too_big = || origin.whole_fault(message!("workbook-too-big"));
        room = room.checked_sub(size).ok_or_else(too_big)?;
    }
    Ok(())
}
