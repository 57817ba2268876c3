//! Fonts, and text laid out in them. The PDF writer draws a missing glyph as an empty box
//! without complaint, so every glyph is checked here.

use std::path::Path;
use std::sync::Arc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, UnicodeBuffer, ttf_parser};

use crate::cli::failure::Outcome;

const LARGEST_FONT: u64 = 200 << 20;

/// A line of text in one font. Lengths are in ems.
#[derive(Clone)]
pub(super) struct Text {
    pub(super) font: Font,
    pub(super) glyphs: Vec<KrillaGlyph>,
    pub(super) string: String,
    pub(super) width: f32,
}

impl Text {
    /// Appends more text in the same font, so that it starts `at` that distance from the start of this.
    pub(super) fn append(&mut self, more: &Self, at: f32) {
        if let Some(last) = self.glyphs.last_mut() {
            last.x_advance += at - self.width;
        }
        let offset = self.string.len();
        let moved = |glyph: &KrillaGlyph| KrillaGlyph {
            text_range: glyph.text_range.start + offset..glyph.text_range.end + offset,
            ..glyph.clone()
        };
        self.glyphs.extend(more.glyphs.iter().map(moved));
        self.string += &more.string;
        self.width = at + more.width;
    }
}

/// A built-in font, for the numbers and labels. It keeps each character's glyph, since they recur on every card.
pub(super) struct Letters(Vec<Text>);

impl Letters {
    pub(super) fn new(data: &'static [u8]) -> Self {
        let (font, face) = Font::new(data.into(), 0)
            .zip(rustybuzz::Face::from_slice(data, 0))
            .expect("the font is built in");
        Self((b' '..=b'~').map(|ascii| shape(&font, &face, &char::from(ascii).to_string())).collect())
    }

    pub(super) fn text(&self, ascii: &str) -> Text {
        let mut text =
            Text { font: self.0[0].font.clone(), glyphs: Vec::new(), string: String::new(), width: 0.0 };
        ascii.bytes().for_each(|byte| text.append(&self.0[usize::from(byte - b' ')], text.width));
        text
    }
}

fn buffer_of(string: &str) -> UnicodeBuffer {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(string);
    buffer.guess_segment_properties();
    buffer
}

fn shape(font: &Font, face: &rustybuzz::Face<'_>, string: &str) -> Text {
    let shaped = rustybuzz::shape(face, &[], buffer_of(string));
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
        let start = info.cluster as usize;
        let end = starts().filter(|&other| other > start).min().unwrap_or(string.len());
        KrillaGlyph::new(
            GlyphId::new(info.glyph_id),
            ems(at.x_advance),
            ems(at.x_offset),
            ems(at.y_offset),
            0.0,
            start..end,
            None,
        )
    });
    let glyphs: Vec<KrillaGlyph> = glyphs.collect();
    Text {
        font: font.clone(),
        width: glyphs.iter().map(|glyph| glyph.x_advance).sum(),
        glyphs,
        string: string.to_owned(),
    }
}

/// The characters of the title for which a font has no outline; `None` if it is no font.
fn lacking(data: &[u8], index: u32, title: &str) -> Option<Vec<char>> {
    let face = ttf_parser::Face::parse(data, index).ok()?;
    let is_invisible = |c: char| c == ' ' || matches!(c, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
    let is_drawn = |c: char| {
        face.glyph_index(c).is_some_and(|glyph| is_invisible(c) || face.glyph_bounding_box(glyph).is_some())
    };
    Some(title.chars().filter(|&c| !is_drawn(c) && (c == ' ' || !is_invisible(c))).collect())
}

fn in_font(data: Vec<u8>, index: u32, title: &str) -> Option<Text> {
    let data = Arc::new(data);
    let font = Font::new(Arc::clone(&data).into(), index)?;
    Some(shape(&font, &rustybuzz::Face::from_slice(&data, index)?, title))
}

/// The title in the given font, or else in the built-in one, or else in a system font that can draw it.
pub(super) fn title(title: &str, file: Option<&Path>) -> Outcome<Text> {
    let directions: Vec<Direction> =
        title.matches(char::is_alphanumeric).map(|letter| buffer_of(letter).direction()).collect();
    if directions.contains(&Direction::RightToLeft) && directions.contains(&Direction::LeftToRight) {
        refuse!(
            "the title \"{title}\" mixes right-to-left letters with digits or other letters, which would print backwards; use one kind"
        );
    }
    let (data, whose) = match file {
        Some(path) => (read_font(path)?, path.display().to_string()),
        None => (
            dejavu::sans::bold().to_vec(),
            "the built-in font, nor does any one font on this computer have the whole title".to_owned(),
        ),
    };
    let not_a_font = || refusal!("{whose} is not a font that can be used; give a .ttf, .otf or .ttc file");
    let missing = lacking(&data, 0, title).ok_or_else(not_a_font)?;
    if missing.is_empty() {
        return in_font(data, 0, title).ok_or_else(not_a_font);
    }
    file.is_none().then(|| in_system_font(title)).flatten().ok_or_else(|| {
        let missing = String::from_iter(missing);
        refusal!("can't print the title \"{title}\": \"{missing}\" is not in {whose}; change the title, or give `drawhall cards` a font file with --font")
    })
}

fn read_font(path: &Path) -> Outcome<Vec<u8>> {
    let failed = |error| refusal!("{}: can't read the font: {error}", path.display());
    let about = path.metadata().map_err(failed)?;
    if !about.is_file() || about.len() > LARGEST_FONT {
        refuse!("{}: a font must be a file within the limit of 200 MB", path.display());
    }
    std::fs::read(path).map_err(failed)
}

fn in_system_font(title: &str) -> Option<Text> {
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
    faces.into_iter().find_map(|face| {
        fonts.with_face_data(face.id, |data, index| {
            lacking(data, index, title)?.is_empty().then(|| in_font(data.to_vec(), index, title))?
        })?
    })
}
