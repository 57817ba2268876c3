//! Fonts, and text laid out in them. The PDF writer draws a missing glyph as an empty box
//! without complaint, so every glyph is checked here.

use std::collections::BTreeMap;
use std::sync::Arc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, UnicodeBuffer, ttf_parser};

use crate::Message;

/// Offers one font file after another, each with the index of a face in it, until one is taken.
pub(crate) type FontSearch = fn(&mut dyn FnMut(&[u8], u32) -> bool);

/// Where the font comes from for a title, and for labels that the built-in one can't draw.
pub(crate) enum TitleFont {
    /// The built-in one, or else the first that can draw the title.
    BuiltInOr(FontSearch),
    Given {
        name: String,
        data: Vec<u8>,
        /// For labels that it can't draw either.
        search: FontSearch,
    },
}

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

/// A font for the numbers and labels.
/// It keeps each character's glyph, since they recur on every card.
pub(super) struct Letters(BTreeMap<char, Text>);

impl Letters {
    /// ASCII, in a built-in font.
    pub(super) fn new(data: &'static [u8]) -> Self {
        let (font, face) = Font::new(data.into(), 0)
            .zip(rustybuzz::Face::from_slice(data, 0))
            .expect("the font is built in");
        Self::of(&font, &face, ' '..='~')
    }

    /// These characters, in the first font that can draw them all.
    pub(super) fn found(characters: &str, font: &TitleFont) -> Option<Self> {
        let in_whole = |data: &[u8], index| {
            let data = lacking(data, index, characters)?.is_empty().then(|| Arc::new(data.to_vec()))?;
            let font = Font::new(Arc::clone(&data).into(), index)?;
            Some(Self::of(&font, &rustybuzz::Face::from_slice(&data, index)?, characters.chars()))
        };
        match font {
            TitleFont::BuiltInOr(search) => first_taken(*search, in_whole),
            TitleFont::Given { data, search, .. } => {
                in_whole(data, 0).or_else(|| first_taken(*search, in_whole))
            }
        }
    }

    fn of(font: &Font, face: &rustybuzz::Face<'_>, characters: impl Iterator<Item = char>) -> Self {
        Self(characters.map(|each| (each, shape(font, face, &each.to_string()))).collect())
    }

    pub(super) fn text(&self, string: &str) -> Text {
        let font = self.0.values().next().expect("there are letters").font.clone();
        let mut text = Text { font, glyphs: Vec::new(), string: String::new(), width: 0.0 };
        string.chars().for_each(|each| text.append(&self.0[&each], text.width));
        text
    }
}

fn first_taken<T>(search: FontSearch, take: impl Fn(&[u8], u32) -> Option<T>) -> Option<T> {
    let mut taken = None;
    search(&mut |data, index| {
        taken = take(data, index);
        taken.is_some()
    });
    taken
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

pub(super) fn title(title: &str, font: &TitleFont) -> Result<Text, Message> {
    let directions: Vec<Direction> =
        title.matches(char::is_alphanumeric).map(|letter| buffer_of(letter).direction()).collect();
    if directions.contains(&Direction::RightToLeft) && directions.contains(&Direction::LeftToRight) {
        refuse!("font-mixed-directions", title);
    }
    let search = match font {
        TitleFont::BuiltInOr(search) => search,
        TitleFont::Given { name, data, .. } => {
            let unusable = || message!("font-unusable", file = name);
            let missing = String::from_iter(lacking(data, 0, title).ok_or_else(unusable)?);
            if !missing.is_empty() {
                refuse!("font-lacks-title", title, missing, file = name);
            }
            return in_font(data.clone(), 0, title).ok_or_else(unusable);
        }
    };
    let in_whole = |data: &[u8], index| {
        lacking(data, index, title)?.is_empty().then(|| in_font(data.to_vec(), index, title))?
    };
    in_whole(dejavu::sans::bold(), 0).or_else(|| first_taken(*search, in_whole)).ok_or_else(|| {
        let missing = String::from_iter(lacking(dejavu::sans::bold(), 0, title).unwrap_or_default());
        message!("font-none-has-title", title, missing)
    })
}
