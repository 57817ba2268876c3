//! One face of a font. The PDF writer draws a missing glyph as an empty box without complaint, so every
//! glyph is checked here.

use std::collections::BTreeSet;
use std::sync::Arc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::{self, Tag};
use rustybuzz::{Direction, UnicodeBuffer, Variation};

use super::text::Run;
use super::units::is_invisible;

/// A variable font starts at its thinnest or its usual weight, and cards are in bold.
const BOLD: f32 = 700.0;
const WEIGHT: &[u8; 4] = b"wght";

/// Which of some characters a face can draw.
pub(super) struct Coverage {
    drawn: BTreeSet<char>,
    pub(super) is_coloured: bool,
}

impl Coverage {
    pub(super) fn of(data: &[u8], index: u32, characters: &BTreeSet<char>) -> Option<Self> {
        let face = ttf_parser::Face::parse(data, index).ok()?;
        let is_picture = |glyph| {
            let image = face.glyph_raster_image(glyph, u16::MAX);
            face.is_color_glyph(glyph)
                || image.is_some_and(|image| image.format == ttf_parser::RasterImageFormat::PNG)
        };
        let is_drawn = |&c: &char| {
            face.glyph_index(c).is_some_and(|glyph| {
                c == ' ' || face.glyph_bounding_box(glyph).is_some() || is_picture(glyph)
            })
        };
        let drawn = BTreeSet::from_iter(characters.iter().copied().filter(is_drawn));
        Some(Self { is_coloured: drawn.iter().filter_map(|&c| face.glyph_index(c)).any(is_picture), drawn })
    }

    pub(super) fn has(&self, text: &str) -> bool {
        text.chars().all(|c| is_invisible(c) || self.drawn.contains(&c))
    }
}

pub(super) struct Typeface {
    data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    index: u32,
    font: Font,
}

impl Typeface {
    pub(super) fn new(data: impl AsRef<[u8]> + Send + Sync + 'static, index: u32) -> Option<Self> {
        let data: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(data);
        let axes = ttf_parser::Face::parse((*data).as_ref(), index).ok()?.variation_axes();
        let weight = axes.into_iter().find(|axis| axis.tag == Tag::from_bytes(WEIGHT));
        let weight =
            weight.map(|axis| (krilla::text::Tag::new(WEIGHT), BOLD.min(axis.max_value).max(axis.min_value)));
        Some(Self {
            font: Font::new_variable(Arc::clone(&data).into(), index, weight.as_slice())?,
            data,
            index,
        })
    }

    pub(super) fn built_in(data: &'static [u8]) -> Self {
        Self::new(data, 0).expect("the font is built in")
    }

    pub(super) fn shape(&self, string: &str, is_right_to_left: bool) -> Run {
        let mut face =
            rustybuzz::Face::from_slice((*self.data).as_ref(), self.index).expect("it was parsed before");
        face.set_variations(&[Variation { tag: Tag::from_bytes(WEIGHT), value: BOLD }]);
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(string);
        buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        let shaped = rustybuzz::shape(&face, &[], buffer);
        let ems = |units: i32| units as f32 / face.units_per_em() as f32;
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let mut run = Run {
            font: self.font.clone(),
            glyphs: Vec::new(),
            string: string.into(),
            width: 0.0,
            above: 0.0,
            below: 0.0,
        };
        for (info, at) in
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).filter(|(info, _)| info.glyph_id != 0)
        {
            let start = info.cluster as usize;
            let end = starts().filter(|&other| other > start).min().unwrap_or(string.len());
            let (id, advance) = (GlyphId::new(info.glyph_id), ems(at.x_advance));
            run.glyphs.push(KrillaGlyph::new(
                id,
                advance,
                ems(at.x_offset),
                ems(at.y_offset),
                0.0,
                start..end,
                None,
            ));
            run.width += advance;
            if let Some(ink) = face.glyph_bounding_box(ttf_parser::GlyphId(info.glyph_id as u16)) {
                run.above = run.above.max(ems(i32::from(ink.y_max) + at.y_offset));
                run.below = run.below.max(-ems(i32::from(ink.y_min) + at.y_offset));
            }
        }
        run
    }
}
