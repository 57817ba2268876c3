//! Fonts from the computer, for titles and labels that the built-in one can't draw.

use std::path::Path;

use crate::Message;
use crate::pdf::TitleFont;

const LARGEST_FONT: u64 = 200 << 20;

pub(crate) fn read(path: &Path) -> Result<TitleFont, Message> {
    let failed = |error: std::io::Error| message!("font-unreadable", file = path.display(), error);
    let about = path.metadata().map_err(failed)?;
    if !about.is_file() || about.len() > LARGEST_FONT {
        refuse!("font-too-large", file = path.display());
    }
    let data = std::fs::read(path).map_err(failed)?;
    Ok(TitleFont::Given { name: path.display().to_string(), data, search: offer_installed })
}

/// Offers each of the system's fonts, the likeliest first, until `takes` accepts one.
pub(crate) fn offer_installed(takes: &mut dyn FnMut(&[u8], u32) -> bool) {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<&fontdb::FaceInfo> =
        fonts.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    // Nearest to the built-in bold sans, and for Chinese in its simplified forms.
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let is_simplified = ["sc-", "SC", "YaHei"].iter().any(|mark| name.contains(mark));
        (
            face.style != fontdb::Style::Normal,
            name.contains("Serif"),
            name.contains("Mono"),
            face.weight.0.abs_diff(700),
            !is_simplified,
            name.clone(),
        )
    });
    faces.into_iter().find(|face| fonts.with_face_data(face.id, &mut *takes) == Some(true));
}
