//! A page as a picture for a screen. Letters go in as outlines, so that it needs no font.

use std::collections::HashMap;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{BezPath, PathEl, Point};

use super::pen::{Area, Mark, Page};
use super::typeface::Run;

/// With no more decimals than a screen can show.
fn data(path: &BezPath) -> String {
    let near =
        |point: Point| Point::new((point.x * 100.0).round() / 100.0, (point.y * 100.0).round() / 100.0);
    let rounded = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(near(to)),
        PathEl::LineTo(to) => PathEl::LineTo(near(to)),
        PathEl::QuadTo(by, to) => PathEl::QuadTo(near(by), near(to)),
        PathEl::CurveTo(first, second, to) => PathEl::CurveTo(near(first), near(second), near(to)),
        PathEl::ClosePath => element,
    });
    BezPath::from_iter(rounded).to_svg()
}

#[derive(Default)]
struct Painter {
    definitions: String,
    /// The number of each stamp and glyph that is defined, by its owner's address and any glyph's id.
    defined: HashMap<(usize, u32), Option<usize>>,
}

impl Painter {
    /// `None` if there is nothing to define.
    fn define(
        &mut self,
        key: (usize, u32),
        content: impl FnOnce(&mut Self) -> Option<String>,
    ) -> Option<usize> {
        if !self.defined.contains_key(&key) {
            let (content, id) = (content(self), self.defined.len());
            self.definitions.extend(content.as_ref().map(|own| format!(r#"<g id="d{id}">{own}</g>"#)));
            self.defined.insert(key, content.map(|_| id));
        }
        self.defined[&key]
    }

    /// In thousandths of an em. An emoji has no outline, and is left to the browser's own font.
    fn text(&mut self, run: &Run) -> String {
        let (mut left, mut drawn) = (0.0, String::new());
        for glyph in &run.glyphs {
            let (id, x, y) =
                (glyph.glyph_id.to_u32(), (left + glyph.x_offset) * 1000.0, -glyph.y_offset * 1000.0);
            let outline = |_: &mut Self| Some(format!(r#"<path d="{}"/>"#, data(&run.face.outline(id)?)));
            drawn += &match self.define((Rc::as_ptr(&run.face).addr(), id), outline) {
                Some(id) => format!(r##"<use href="#d{id}" x="{x:.0}" y="{y:.0}"/>"##),
                None => {
                    let signs = run.string[glyph.text_range.clone()].chars().filter(|sign| !sign.is_ascii());
                    let signs = String::from_iter(signs.map(|sign| format!("&#{};", u32::from(sign))));
                    format!(r#"<text x="{x:.0}" font-size="1000">{signs}</text>"#)
                }
            };
            left += glyph.x_advance;
        }
        drawn
    }

    fn mark(&mut self, mark: &Mark) -> String {
        match mark {
            Mark::Fill(path, colour) => format!(r#"<path fill="{colour}" d="{}"/>"#, data(path)),
            Mark::Stroke { path, colour, width, is_dashed } => {
                let (dashes, path) = (if *is_dashed { "5 4" } else { "none" }, data(path));
                let pen = format!(r#"stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}""#);
                format!(r#"<path fill="none" {pen} d="{path}"/>"#)
            }
            Mark::Text { run, start: (x, y), size, colour } => {
                let placing = format!("translate({x} {y}) scale({})", size / 1000.0);
                format!(r#"<g fill="{colour}" transform="{placing}">{}</g>"#, self.text(run))
            }
            Mark::Picture(jpeg, Area { x, y, width, height }) => {
                let source = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(&**jpeg));
                format!(r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="{source}"/>"#)
            }
            Mark::Stamp(stamp, (x, y)) => {
                let id = self.define((Rc::as_ptr(stamp).addr(), 0), |own| Some(own.marks(stamp)));
                format!(r##"<use href="#d{}" x="{x}" y="{y}"/>"##, id.unwrap_or_default())
            }
            Mark::Moved(marks, (x, y)) => {
                format!(r#"<g transform="translate({x} {y})">{}</g>"#, self.marks(marks))
            }
        }
    }

    fn marks(&mut self, marks: &[Mark]) -> String {
        marks.iter().map(|mark| self.mark(mark)).collect()
    }
}

pub(super) fn write(Page { size: (width, height), marks, .. }: &Page) -> String {
    let mut painter = Painter::default();
    let (drawn, definitions) = (painter.marks(marks), painter.definitions);
    let size = format!(r#"width="{width}" height="{height}""#);
    let head = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">"#);
    format!(r##"{head}<defs>{definitions}</defs><rect {size} fill="#fff"/>{drawn}</svg>"##)
}
