//! Pages as a PDF.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};
use kurbo::{BezPath, PathEl};

use super::colour::Colour;
use super::pen::{Area, Mark, Page, Position, Stamp};
use crate::Message;

/// For so few, a copy of a font takes longer to make than it saves.
const FEW_CARDS: u64 = 100;

/// A grey is printed with black ink alone.
fn paint(Colour([red, green, blue]): Colour) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

fn path_of(shape: &BezPath) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in shape.iter() {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(by, to) => path.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn use_fill(surface: &mut Surface<'_>, colour: Colour) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
}

fn moved(surface: &mut Surface<'_>, (x, y): Position, draw: impl FnOnce(&mut Surface<'_>)) {
    surface.push_transform(&Transform::from_translate(x, y));
    draw(surface);
    surface.pop();
}

fn draw_picture(surface: &mut Surface<'_>, jpeg: &Arc<Vec<u8>>, area: Area) -> Option<()> {
    let picture = Image::from_jpeg(Arc::clone(jpeg).into(), true).ok()?;
    let (width, height) = (picture.size().0 as f32, picture.size().1 as f32);
    let scale = (area.width / width).min(area.height / height);
    let room = Area::around(area.centre(), width * scale, height * scale);
    let size = Size::from_wh(room.width, room.height)?;
    moved(surface, (room.x, room.y), |surface| surface.draw_image(picture, size));
    Some(())
}

struct Painter {
    /// Each stamp is kept beside its graphic, so that no other can come to have its address.
    graphics: HashMap<*const Vec<Mark>, (Stamp, Graphic)>,
    copies_fonts: bool,
}

impl Painter {
    fn graphic(&mut self, surface: &mut Surface<'_>, stamp: &Stamp) -> Graphic {
        if !self.graphics.contains_key(&Rc::as_ptr(stamp)) {
            let mut builder = surface.stream_builder();
            self.paint(&mut builder.surface(), stamp);
            self.graphics
                .insert(Rc::as_ptr(stamp), (Rc::clone(stamp), Graphic::new(builder.finish(), false)));
        }
        self.graphics[&Rc::as_ptr(stamp)].1.clone()
    }

    fn paint(&mut self, surface: &mut Surface<'_>, marks: &[Mark]) {
        for mark in marks {
            match mark {
                Mark::Fill(shape, colour) => {
                    use_fill(surface, *colour);
                    path_of(shape).iter().for_each(|path| surface.draw_path(path));
                }
                &Mark::Stroke { ref path, colour, width, is_dashed } => {
                    let dash = is_dashed.then(|| StrokeDash { array: vec![5.0, 4.0], offset: 0.0 });
                    surface.set_fill(None);
                    surface.set_stroke(Some(Stroke {
                        width,
                        dash,
                        paint: paint(colour),
                        ..Stroke::default()
                    }));
                    path_of(path).iter().for_each(|path| surface.draw_path(path));
                }
                &Mark::Text { ref run, start: (x, y), size, colour } => {
                    use_fill(surface, colour);
                    let copied = self.copies_fonts.then(|| run.face.in_copy(run)).flatten();
                    let (font, glyphs) = copied.unwrap_or_else(|| (run.face.font(), run.glyphs.clone()));
                    surface.draw_glyphs(Point::from_xy(x, y), &glyphs, font, &run.string, size, false);
                }
                Mark::Picture(jpeg, area) => _ = draw_picture(surface, jpeg, *area),
                Mark::Stamp(stamp, at) => {
                    let graphic = self.graphic(surface, stamp);
                    moved(surface, *at, |surface| surface.draw_graphic(graphic));
                }
                Mark::Moved(marks, at) => moved(surface, *at, |surface| self.paint(surface, marks)),
            }
        }
    }
}

pub(super) fn write(
    pages: impl Iterator<Item = Page>,
    title: String,
    is_compressed: bool,
    cards: u64,
) -> Result<Vec<u8>, Message> {
    let settings = SerializeSettings { compress_content_streams: is_compressed, ..Default::default() };
    let (mut document, mut painter) =
        (Document::new_with(settings), Painter { graphics: HashMap::new(), copies_fonts: cards > FEW_CARDS });
    document.set_metadata(Metadata::new().title(title).creator("drawhall".into()));
    for Page { size: (width, height), marks, .. } in pages {
        let mut page =
            document.start_page_with(PageSettings::from_wh(width, height).expect("paper has a size"));
        painter.paint(&mut page.surface(), &marks);
    }
    document.finish().map_err(|error| message!("pdf-failed", error = format!("{error:?}")))
}
