//! A list's words and pictures on squares. Each is drawn once, and the cards only point to it.

use std::collections::HashMap;
use std::sync::Arc;

use krilla::geom::Transform;
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::surface::Surface;

use super::fit::fit;
use super::fonts::Fonts;
use super::pen::{Area, Pen};
use crate::bingo::{Item, ItemList};

pub(super) fn picture_of(item: &Item) -> Option<Image> {
    Image::from_jpeg(Arc::clone(item.jpeg.as_ref()?).into(), true).ok()
}

pub(super) struct Squares<'a> {
    list: &'a ItemList,
    fonts: &'a Fonts,
    drawn: HashMap<u8, Graphic>,
}

impl<'a> Squares<'a> {
    pub(super) fn new(list: &'a ItemList, fonts: &'a Fonts) -> Self {
        Self { list, fonts, drawn: HashMap::new() }
    }

    /// Every cell must be the same size.
    pub(super) fn draw(&mut self, surface: &mut Surface<'_>, ball: u8, cell: Area) {
        if !self.drawn.contains_key(&ball) {
            let mut builder = surface.stream_builder();
            self.draw_item(
                &mut Pen(&mut builder.surface()),
                self.list.item(ball),
                Area { x: 0.0, y: 0.0, ..cell },
            );
            self.drawn.insert(ball, Graphic::new(builder.finish(), false));
        }
        surface.push_transform(&Transform::from_translate(cell.x, cell.y));
        surface.draw_graphic(self.drawn[&ball].clone());
        surface.pop();
    }

    fn draw_item(&self, pen: &mut Pen<'_, '_>, item: &Item, cell: Area) {
        let side = cell.width.min(cell.height);
        let room = cell.inset(side * 0.07);
        let Some(picture) = picture_of(item) else {
            // A number, a letter or one sign is as large as on an ordinary card.
            let is_short = self.fonts.line(&item.text).width < 2.2;
            let block = fit(
                self.fonts,
                &item.text,
                (room.width, room.height),
                side * if is_short { 0.46 } else { 0.23 },
            );
            return pen.write_block(&block, room, 0.5);
        };
        let caption = self
            .list
            .has_captions()
            .then(|| fit(self.fonts, &item.text, (room.width, room.height * 0.36), side * 0.13));
        let height = caption.as_ref().map_or(0.0, |caption| caption.height() + side * 0.02);
        pen.draw_picture(&picture, Area { height: room.height - height, ..room });
        caption.iter().for_each(|caption| {
            pen.write_block(caption, Area { y: room.y + room.height - height, height, ..room }, 0.5)
        });
    }
}
