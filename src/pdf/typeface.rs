//! One face of a font. The PDF writer draws a missing glyph as an empty box without complaint, so every
//! glyph is checked here.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::BezPath;
use rustybuzz::ttf_parser::{self, Tag};
use rustybuzz::{Direction, Feature, UnicodeBuffer, Variation};
use subsetter::GlyphRemapper;

use super::units::is_invisible;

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

/// How a font is set, as far as it has the means.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) weight: f32,
    /// With the letters that children are taught to write.
    pub(super) is_for_children: bool,
}

/// In the built-in font: an `a` of one storey, an `l` with a tail and an `I` with bars.
const CHILDRENS_FORMS: [&[u8; 4]; 3] = [b"cv11", b"cv05", b"cv08"];

pub(super) struct Typeface {
    data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    index: u32,
    font: Font,
    setting: Setting,
    ascii_copy: OnceCell<Option<(Font, GlyphRemapper)>>,
}

/// In thousandths of an em, and downwards.
struct Outline(BezPath, f32);

impl Outline {
    fn at(&self, x: f32, y: f32) -> (f64, f64) {
        ((x * self.1).round().into(), (-y * self.1).round().into())
    }
}

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(self.at(x1, y1), self.at(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

impl Typeface {
    pub(super) fn new(
        data: impl AsRef<[u8]> + Send + Sync + 'static,
        index: u32,
        setting: Setting,
    ) -> Option<Rc<Self>> {
        let data: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(data);
        let axes = ttf_parser::Face::parse((*data).as_ref(), index).ok()?.variation_axes();
        let axis = axes.into_iter().find(|axis| axis.tag == Tag::from_bytes(WEIGHT));
        let weight = axis.map(|axis| {
            (krilla::text::Tag::new(WEIGHT), setting.weight.min(axis.max_value).max(axis.min_value))
        });
        let font = Font::new_variable(Arc::clone(&data).into(), index, weight.as_slice())?;
        Some(Rc::new(Self { font, data, index, setting, ascii_copy: OnceCell::new() }))
    }

    pub(super) fn font(&self) -> Font {
        self.font.clone()
    }

    /// The same run in a copy of the font at one weight, if that has its glyphs. The writer works out a
    /// variable font's widths afresh for every glyph, which on many cards takes nine tenths of the time.
    pub(super) fn in_copy(&self, run: &Run) -> Option<(Font, Vec<KrillaGlyph>)> {
        let (font, ids) = self.ascii_copy.get_or_init(|| self.copy_ascii()).as_ref()?;
        let renumbered = |glyph: &KrillaGlyph| {
            let id = ids.get(glyph.glyph_id.to_u32() as u16)?;
            Some(KrillaGlyph { glyph_id: GlyphId::new(id.into()), ..glyph.clone() })
        };
        Some((font.clone(), run.glyphs.iter().map(renumbered).collect::<Option<_>>()?))
    }

    fn copy_ascii(&self) -> Option<(Font, GlyphRemapper)> {
        let face = Some(self.parsed()).filter(|face| face.is_variable())?;
        let glyphs = Vec::from_iter((' '..='~').filter_map(|each| Some(face.glyph_index(each)?.0)));
        let (ids, weight) =
            (GlyphRemapper::new_from_glyphs(&glyphs), [(subsetter::Tag::new(WEIGHT), self.setting.weight)]);
        let copy =
            subsetter::subset_with_variations((*self.data).as_ref(), self.index, &weight, &ids).ok()?;
        Some((Font::new(copy.into(), 0)?, ids))
    }

    fn parsed(&self) -> rustybuzz::Face<'_> {
        let mut face =
            rustybuzz::Face::from_slice((*self.data).as_ref(), self.index).expect("it was parsed before");
        face.set_variations(&[Variation { tag: Tag::from_bytes(WEIGHT), value: self.setting.weight }]);
        face
    }

    pub(super) fn outline(&self, glyph: u32) -> Option<BezPath> {
        let (face, glyph) = (self.parsed(), ttf_parser::GlyphId(glyph as u16));
        let mut outline = Outline(BezPath::new(), 1000.0 / face.units_per_em() as f32);
        face.outline_glyph(glyph, &mut outline).filter(|_| !face.is_color_glyph(glyph)).map(|_| outline.0)
    }

    pub(super) fn shape(self: &Rc<Self>, string: &str, is_right_to_left: bool) -> Run {
        let face = self.parsed();
        let forms = CHILDRENS_FORMS
            .map(|tag| Feature::new(Tag::from_bytes(tag), self.setting.is_for_children.into(), ..));
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(string);
        buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        let shaped = rustybuzz::shape(&face, &forms, buffer);
        let ems = |units: i32| units as f32 / face.units_per_em() as f32;
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let mut run = Run {
            face: Rc::clone(self),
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

/// Text in one font. Lengths are in ems.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) face: Rc<Typeface>,
    pub(super) glyphs: Vec<KrillaGlyph>,
    pub(super) string: String,
    pub(super) width: f32,
    /// How far its ink reaches from the baseline.
    pub(super) above: f32,
    pub(super) below: f32,
}

impl Run {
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
        (self.width, self.above, self.below) =
            (at + more.width, self.above.max(more.above), self.below.max(more.below));
    }
}
