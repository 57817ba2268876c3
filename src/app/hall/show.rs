//! The hall's routes for a raffle's show: its pictures and music, and the names that tumble.

use http::StatusCode;
use serde::{Deserialize, Serialize};

use super::actions::Taken;
use super::state::Hall;
use super::views::TicketFace;
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::{Asked, Nothing, Sender, Upload};
use crate::app::route::{Access, Route};
use crate::import::picture;
use crate::night::{Action, Media, MediaId, Slot};
use crate::text::excerpt;

/// More than a wall gets through in a long tumble.
const MOST_TUMBLING: usize = 5000;

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![
        Route::upload("/api/show/file", take_file),
        // An image can't carry the token, and the room sees these anyway.
        Route::get("/api/show/files/{id}", give_file).open_to(Access::Public),
        Route::get("/ui/raffles/tumble", tumble).open_to(Access::Anyone),
    ]
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Use {
    Logo,
    Background,
    Music,
    Prize,
}

#[derive(Deserialize)]
struct Placing {
    name: String,
    #[serde(rename = "for")]
    used_for: Use,
    #[serde(default)]
    raffle: u32,
    #[serde(default)]
    prize: String,
}

/// By how the file starts, since what is served must not be taken for a page.
fn music_kind(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xfb, ..] => "audio/mpeg",
        [b'O', b'g', b'g', b'S', ..] => "audio/ogg",
        [b'f', b'L', b'a', b'C', ..] => "audio/flac",
        _ if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE") => "audio/wav",
        _ if matches!(bytes.get(4..11), Some(b"ftypM4A" | b"ftypmp4" | b"ftypiso" | b"ftypdas")) => {
            "audio/mp4"
        }
        _ => return None,
    })
}

fn take_file(hall: &Hall, asked: Asked<Upload<Placing>>) -> Taken {
    let Upload { about: Placing { name, used_for, raffle, prize }, bytes } = asked.body;
    let (file, longest) = (excerpt(&name), if matches!(used_for, Use::Background) { 2560 } else { 800 });
    let (kind, bytes) = match used_for {
        Use::Music => (music_kind(&bytes).ok_or_else(|| message!("show-not-music", file))?, bytes.to_vec()),
        _ => picture::for_screen(&file, &bytes, longest)?,
    };
    let slot = match used_for {
        Use::Logo => Slot::Logo,
        Use::Background => Slot::Background,
        Use::Music => Slot::Music,
        Use::Prize => Slot::Prize(raffle, prize),
    };
    hall.take(asked.terms, Action::SetMedia { slot, media: Some(Media { kind: kind.into(), bytes }) })
}

/// A file is known by its hash, so it never changes.
fn give_file(hall: &Hall, asked: Asked<Nothing>) -> Result<File, Problem> {
    let (night, id) = (&hall.snapshot().night, asked.place.parse::<MediaId>().ok());
    let media = id.and_then(|id| night.media.get(&id)).ok_or_else(Problem::unknown_page)?;
    // A night's file may come from anywhere, so its word for the kind isn't taken.
    let picture = if media.kind == "image/png" { "image/png" } else { "image/jpeg" };
    let file = File::shown(music_kind(&media.bytes).unwrap_or(picture), media.bytes.clone());
    Ok(file.with("cache-control", "private, max-age=86400"))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Tumble {
    /// Some who can win the prize in hand, in no order that says anything of the draw.
    tickets: Vec<TicketFace>,
}

/// A list of names is for the laptop's own screens, unless the host has said otherwise.
fn tumble(hall: &Hall, Asked { sender, peer, language, .. }: Asked<Nothing>) -> Result<Tumble, Problem> {
    let night = &hall.snapshot().night;
    let none = || Problem::new(StatusCode::CONFLICT, message!("night-no-raffle"));
    let (plan, raffle) =
        night.open_raffle().and_then(|own| Some((own, own.raffle.as_ref()?))).ok_or_else(none)?;
    let may_know = sender == Sender::Host || peer.is_loopback() || night.show.names_everywhere;
    let mut tickets = raffle.some_in_the_running(night.prize_in_hand(raffle), MOST_TUMBLING, hall.chance());
    tickets.retain(|(entry, _)| may_know || !entry.is_person());
    let face = |(entry, offset)| TicketFace::of(plan, entry, offset, language);
    Ok(Tumble { tickets: tickets.into_iter().map(face).collect() })
}
