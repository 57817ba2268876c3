//! The first bytes of a night's or a pool's file, which say whose it is and of what format.

use super::place::Place;
use crate::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Night,
    Pool,
}

impl Kind {
    pub(super) const fn application_id(self) -> u32 {
        u32::from_be_bytes(match self {
            Self::Night => *b"DrHl",
            Self::Pool => *b"DrPl",
        })
    }

    /// The newest, which is the one that is written.
    pub(super) const fn format(self) -> u32 {
        match self {
            Self::Night => 3,
            Self::Pool => 2,
        }
    }
}

/// Reads the ids from the raw header, because merely opening another program's database can change it.
pub(super) fn check(place: &Place, kind: Kind) -> Result<(), Message> {
    let (file, about) = (place.display(), place.about());
    if about.is_some_and(|about| !about.is_file) {
        match kind {
            Kind::Night => refuse!("store-not-a-file", file),
            Kind::Pool => refuse!("pool-not-a-pool", file),
        }
    }
    // A book can be read where it can't be written.
    if place.disk.is_open_to_sqlite() && (kind == Kind::Night || about.is_none()) {
        super::private::open(&place.path).map_err(|error| place.cannot_open(error))?;
    }
    let header = about.map(|_| place.read_start(100)).transpose();
    let header = header.map_err(|error| place.cannot_open(error))?.unwrap_or_default();
    let word = |at: usize| header.get(at..)?.first_chunk().copied().map(u32::from_be_bytes);
    let is_ours = header.starts_with(b"SQLite format 3\0") && word(68) == Some(kind.application_id());
    match (word(60).filter(|&format| is_ours && format > 0), kind) {
        _ if header.is_empty() => Ok(()),
        (Some(format), _) if format <= kind.format() => Ok(()),
        (Some(format), Kind::Night) => refuse!("store-newer-format", file, format),
        (Some(format), Kind::Pool) => refuse!("pool-newer-format", file, format),
        (None, Kind::Night) => refuse!("store-not-a-night", file),
        (None, Kind::Pool) => refuse!("pool-not-a-pool", file),
    }
}
