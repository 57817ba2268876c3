//! The fonts that together can draw a document's text, and lines that fall back from one to another.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::line::Line;
use super::typeface::{Coverage, Run, Setting, Typeface};
use super::units::{is_emoji, units};

/// Whose forms of the Chinese characters are wanted.
#[derive(Clone, Copy)]
pub(crate) enum Region {
    China,
    Japan,
    Korea,
}

/// Offers one font file after another, each with the index of a face in it, until it is told "enough".
pub(crate) type FontSearch = Box<dyn Fn(Region, &mut dyn FnMut(&[u8], u32) -> bool)>;

/// The fonts that a carrier hands in.
pub(crate) struct FontSupply {
    /// Inter, in every weight, which is the built-in font.
    pub(crate) main: &'static [u8],
    /// DejaVu Sans Bold, for the scripts and signs that it lacks.
    pub(crate) spare: &'static [u8],
    pub(crate) installed: FontSearch,
}

pub(super) struct Fonts {
    pub(super) main: &'static [u8],
    pub(super) weight: f32,
    /// The most wanted first.
    faces: Vec<(Coverage, Rc<Typeface>)>,
    shaped: RefCell<HashMap<(String, bool), Vec<Run>>>,
}

impl Fonts {
    /// A `given` font comes before the built-in one, and the installed ones after it.
    pub(super) fn for_texts(
        texts: &[&str],
        given: Option<&FontSearch>,
        supply: &FontSupply,
        setting: Setting,
    ) -> Self {
        let &FontSupply { main, spare, ref installed } = supply;
        let characters = BTreeSet::from_iter(texts.iter().flat_map(|text| text.chars()).chain([' ']));
        let has_script = |script| characters.iter().any(|c| c.script() == script);
        let region = match () {
            () if has_script(Script::Hiragana) || has_script(Script::Katakana) => Region::Japan,
            () if has_script(Script::Hangul) => Region::Korea,
            () => Region::China,
        };
        let mut fonts = Self { main, weight: setting.weight, faces: Vec::new(), shaped: RefCell::default() };
        let mut take = |search: &FontSearch, wanted: &mut BTreeSet<&str>, needs_colour: bool| {
            wanted.retain(|unit| {
                !fonts.faces.iter().any(|(face, _)| face.has(unit) && suits(face, unit, needs_colour))
            });
            if wanted.is_empty() {
                return;
            }
            search(region, &mut |data, index| {
                let helps = |face: &Coverage| {
                    wanted.iter().any(|unit| face.has(unit) && suits(face, unit, needs_colour))
                };
                let coverage = Coverage::of(data, index, &characters).filter(helps);
                if let Some(face) = coverage
                    .and_then(|coverage| Some((coverage, Typeface::new(data.to_vec(), index, setting)?)))
                {
                    wanted.retain(|unit| !(face.0.has(unit) && suits(&face.0, unit, needs_colour)));
                    fonts.faces.push(face);
                }
                wanted.is_empty()
            });
        };
        let built_in: FontSearch = Box::new(move |_, takes| _ = takes(main, 0) || takes(spare, 0));
        let mut wanted = BTreeSet::from_iter(texts.iter().flat_map(|text| units(text)).chain([" "]));
        let mut emoji = BTreeSet::from_iter(wanted.iter().copied().filter(|unit| is_emoji(unit)));
        let searches = || given.into_iter().chain([&built_in, installed]);
        searches().for_each(|search| take(search, &mut emoji, true));
        searches().for_each(|search| take(search, &mut wanted, false));
        // A word that no one font has is put together from several.
        let mut letters = BTreeSet::from_iter(wanted.into_iter().flat_map(|unit| unit.graphemes(true)));
        searches().for_each(|search| take(search, &mut letters, false));

        fonts
    }

    fn face_for(&self, unit: &str) -> Option<&Rc<Typeface>> {
        let able = self.faces.iter().filter(|(face, _)| face.has(unit));
        able.min_by_key(|(face, _)| face.is_coloured != is_emoji(unit)).map(|(_, face)| face)
    }

    /// The letters of one of the texts that no font has.
    pub(super) fn lacking(&self, text: &str) -> String {
        text.graphemes(true).filter(|letter| self.face_for(letter).is_none()).collect()
    }

    fn runs(&self, unit: &str, is_right_to_left: bool) -> Vec<Run> {
        let shape = |text: &str| self.face_for(text).map(|face| face.shape(text, is_right_to_left));
        let by_letters = || in_order(unit.graphemes(true).filter_map(shape).collect(), is_right_to_left);
        let mut shaped = self.shaped.borrow_mut();
        let known = shaped.entry((unit.to_owned(), is_right_to_left));
        known.or_insert_with(|| shape(unit).map_or_else(by_letters, |run| vec![run])).clone()
    }

    pub(super) fn line(&self, text: &str) -> Line {
        self.line_of(text, text)
    }

    /// One line of a `whole` text, which sets its direction.
    pub(super) fn line_of(&self, text: &str, whole: &str) -> Line {
        let mut line = Line::default();
        if text.is_empty() {
            return line;
        }
        let is_right_to_left = unicode_bidi::get_base_direction(whole) == unicode_bidi::Direction::Rtl;
        let paragraph =
            ParagraphBidiInfo::new(text, Some(if is_right_to_left { Level::rtl() } else { Level::ltr() }));
        let (levels, stretches) = paragraph.visual_runs(0..text.len());
        for stretch in stretches {
            let is_right_to_left = levels[stretch.start].is_rtl();
            for unit in in_order(units(&text[stretch]), is_right_to_left) {
                self.runs(unit, is_right_to_left).into_iter().for_each(|run| line.push(run));
            }
        }
        line
    }
}

/// An emoji font has digits and a space too, which are no use as text.
fn suits(face: &Coverage, unit: &str, needs_colour: bool) -> bool {
    if face.is_coloured { !unit.is_ascii() } else { !needs_colour }
}

fn in_order<T>(mut pieces: Vec<T>, is_right_to_left: bool) -> Vec<T> {
    if is_right_to_left {
        pieces.reverse();
    }
    pieces
}

#[cfg(test)]
pub(super) fn built_in_only(texts: &[&str]) -> Fonts {
    let (main, spare) = (damascene_fonts_inter::INTER_VARIABLE, dejavu::sans::bold());
    let supply = FontSupply { main, spare, installed: Box::new(|_, _| {}) };
    Fonts::for_texts(texts, None, &supply, Setting { weight: 700.0, is_for_children: false })
}

#[test]
fn digits_read_forwards_among_words_that_read_backwards() {
    let fonts = built_in_only(&["אב 12 גד 字"]);
    let line = fonts.line("אב 12 גד");
    let shown =
        line.runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| &run.string[glyph.text_range.clone()]));
    assert_eq!(String::from_iter(shown), "דג 12 בא");
    assert_eq!(fonts.lacking("אב 12 גד 字"), "字");
}
