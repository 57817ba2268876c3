//! A list's words and pictures on squares. Each is drawn once, and the cards only point to it.

use super::colour::BLACK;
use super::fit::{fit, shared_size};
use super::fonts::Fonts;
use super::pen::{Area, Pen, Stamp};
use crate::Message;
use crate::bingo::{Item, ItemList};
use crate::text::excerpt;

/// In points.
const SMALLEST_READ: f32 = 6.0;

fn room_in(square: Area) -> Area {
    square.inset(square.side() * 0.06)
}

/// Says which word is too small to read in such a square, if any is.
pub(super) fn too_small(list: &ItemList, fonts: &Fonts, square: Area) -> Option<Message> {
    let (room, words) = (room_in(square), list.items().iter().filter(|item| item.jpeg.is_none()));
    let sizes =
        words.map(|item| (fit(fonts, &item.text, (room.width, room.height), SMALLEST_READ).size, item));
    let (size, item) = sizes.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|own| own.0 < SMALLEST_READ * 0.95)?;
    Some(message!("pdf-too-small", text = excerpt(&item.text), points = size as u32))
}

/// A stamp for each of the list's balls in turn, which fills that square.
pub(super) fn stamps(list: &ItemList, fonts: &Fonts, square: Area) -> Vec<Stamp> {
    let room = room_in(square);
    let block = |item: &Item, largest: f32| match item.jpeg {
        None => Some(fit(fonts, &item.text, (room.width, room.height), largest)),
        Some(_) => list.has_captions().then(|| {
            fit(fonts, &item.text, (room.width, room.height * 0.36), largest.min(room.side() * 0.17))
        }),
    };
    let sizes = list.items().iter().filter_map(|item| block(item, room.side() * 0.6));
    let size = shared_size(sizes.map(|block| block.size).collect());
    let draw = |item: &Item, pen: &mut Pen| {
        let block = block(item, size);
        let share = if item.jpeg.is_none() {
            1.0
        } else {
            block.as_ref().map_or(0.0, |own| own.height() / room.height)
        };
        item.jpeg.iter().for_each(|jpeg| pen.draw_picture(jpeg, room.band(0.0, 1.0 - share)));
        block.iter().for_each(|block| pen.write_block(block, room.band(1.0 - share, 1.0), 0.5, BLACK));
    };
    (1..=list.len()).map(|ball| Pen::stamp_of(|pen| draw(list.item(ball), pen))).collect()
}
