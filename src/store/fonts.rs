//! Fonts from the computer, for text that the built-in one can't draw.

use std::path::Path;
use std::sync::OnceLock;

use fontdb::{Database, FaceInfo};

use crate::Message;
use crate::pdf::{FontSearch, FontSupply, Region};

const LARGEST_FONT: u64 = 200 << 20;

/// The faces of one file, which may be a collection.
pub(crate) fn read(path: &Path) -> Result<FontSearch, Message> {
    let failed = |error: std::io::Error| message!("font-unreadable", file = path.display(), error);
    let about = path.metadata().map_err(failed)?;
    if !about.is_file() || about.len() > LARGEST_FONT {
        refuse!("font-too-large", file = path.display());
    }
    let mut fonts = Database::new();
    fonts.load_font_data(std::fs::read(path).map_err(failed)?);
    if fonts.is_empty() {
        refuse!("font-unusable", file = path.display());
    }
    Ok(Box::new(move |region, takes| offer(&fonts, region, takes)))
}

pub(crate) fn supply() -> FontSupply {
    FontSupply {
        main: damascene_fonts_inter::INTER_VARIABLE,
        spare: dejavu::sans::bold(),
        installed: installed(),
    }
}

/// The system's fonts, which are looked for only if some text needs them.
fn installed() -> FontSearch {
    let fonts = OnceLock::new();
    let load = || {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    };
    Box::new(move |region, takes| offer(fonts.get_or_init(load), region, takes))
}

/// Offers the faces nearest to the built-in bold sans first, until `takes` has enough.
fn offer(fonts: &Database, region: Region, takes: &mut dyn FnMut(&[u8], u32) -> bool) {
    let marks: &[&str] = match region {
        Region::China => &["sc-", "SC", "YaHei"],
        Region::Japan => &["jp-", "JP", "YuGoth", "Meiryo", "HiraginoSans-"],
        Region::Korea => &["kr-", "KR", "Malgun", "AppleSDGothic"],
    };
    let mut faces: Vec<&FaceInfo> =
        fonts.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_cached_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != fontdb::Style::Normal,
            ["Serif", "Songti", "Kaiti"].iter().any(|kind| name.contains(kind)),
            name.contains("Mono"),
            face.weight.0.abs_diff(700),
            !marks.iter().any(|mark| name.contains(mark)),
            name.clone(),
        )
    });
    faces.into_iter().find(|face| fonts.with_face_data(face.id, &mut *takes) == Some(true));
}
