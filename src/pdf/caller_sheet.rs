//! The caller's sheet: a list's every item in a shuffled order, to tick off or to cut into slips.

use krilla::Document;
use krilla::page::PageSettings;

use super::fit::fit;
use super::labels::Labels;
use super::pen::{Area, Pen};
use super::squares::picture_of;
use crate::Chance;
use crate::bingo::{Deck, Item, ItemList};
use crate::night::Hex;

const MARGIN: f32 = 36.0;
const HEADING: f32 = 62.0;
const COLUMNS: usize = 2;

pub(super) fn write(
    document: &mut Document,
    ((width, height), shuffle): ((f32, f32), &Hex<32>),
    deck: Deck,
    list: &ItemList,
    labels: &Labels<'_>,
) {
    let mut chance = Chance::from_parts("caller's sheet", &[&shuffle.0, deck.to_string().as_bytes()]);
    let order = chance.draw(1..=list.len(), list.len().into());
    let most_rows = if list.items()[0].picture.is_some() { 13 } else { 20 };
    let (slot_width, slot_height) =
        ((width - 2.0 * MARGIN) / COLUMNS as f32, (height - 2.0 * MARGIN - HEADING) / most_rows as f32);
    let numbered = Vec::from_iter((1_u32..).zip(order));
    for on_page in numbered.chunks(most_rows * COLUMNS) {
        let mut page =
            document.start_page_with(PageSettings::from_wh(width, height).expect("paper has a size"));
        let mut surface = page.surface();
        let (pen, rows) = (&mut Pen(&mut surface), on_page.len().div_ceil(COLUMNS));
        pen.write_label(&labels.label(&message!("pdf-caller"), &labels.bold), (MARGIN, MARGIN + 10.0), 20.0);
        let code = labels.label(&message!("pdf-deck", deck), &labels.regular);
        pen.write_label(&code, (width - MARGIN - code.width * 12.0, MARGIN + 12.0), 12.0);
        let hint = labels.label(&message!("pdf-caller-hint"), &labels.regular);
        pen.write_label(&hint, (MARGIN, MARGIN + 40.0), ((width - 2.0 * MARGIN) / hint.width).min(10.0));
        for (place, &(number, ball)) in on_page.iter().enumerate() {
            let (x, y) = (
                MARGIN + slot_width * (place / rows) as f32,
                MARGIN + HEADING + slot_height * (place % rows) as f32,
            );
            draw_call(
                pen,
                Area { x, y, width: slot_width, height: slot_height },
                number,
                list.item(ball),
                labels,
            );
        }
        let level = (0..=rows).map(|row| MARGIN + HEADING + slot_height * row as f32);
        let upright =
            [(width / 2.0, MARGIN + HEADING), (width / 2.0, MARGIN + HEADING + slot_height * rows as f32)];
        pen.dashes(level.map(|y| [(MARGIN, y), (width - MARGIN, y)]).chain([upright]));
    }
}

fn draw_call(pen: &mut Pen<'_, '_>, slot: Area, number: u32, item: &Item, labels: &Labels<'_>) {
    let middle = slot.centre().1;
    pen.stroke(Area { x: slot.x + 8.0, y: middle - 6.0, width: 12.0, height: 12.0 }.rounded(2.0, 2.0), 0.8);
    pen.write_centred(&labels.regular.run(&number.to_string()), (slot.x + 34.0, middle), 9.0, 90);
    let mut room = Area { x: slot.x + 45.0, width: slot.width - 48.0, ..slot }.inset(3.0);
    let mut take = |width: f32| {
        (room.x, room.width) = (room.x + width + 8.0, room.width - width - 8.0);
        Area { x: room.x - width - 8.0, width, ..room }
    };
    if let Some(picture) = picture_of(item) {
        pen.draw_picture(&picture, take(slot.height));
    }
    let clue = item.clue.as_ref().map(|clue| (clue, take(slot.width * 0.5)));
    for (text, area) in clue.into_iter().chain([(&item.text, room)]) {
        pen.write_block(&fit(labels.fonts, text, (area.width, area.height), 13.0), area, 0.0);
    }
}
