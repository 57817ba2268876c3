//! The caller's sheet: a list's every item in a shuffled order, to tick off or to cut into slips.

use super::colour::{BLACK, rgb};
use super::fit::fit;
use super::labels::Labels;
use super::pen::{Area, Page, Pen};
use crate::Chance;
use crate::bingo::{Deck, Item, ItemList};
use crate::night::Hex;

const MARGIN: f32 = 36.0;
const HEADING: f32 = 62.0;
const COLUMNS: usize = 2;

pub(super) fn pages(
    ((width, height), shuffle): ((f32, f32), &Hex<32>),
    deck: Deck,
    list: &ItemList,
    labels: &Labels<'_>,
) -> Vec<Page> {
    let mut chance = Chance::from_parts("caller's sheet", &[&shuffle.0, deck.to_string().as_bytes()]);
    let order = chance.draw(1..=list.len(), list.len().into());
    let most_rows = if list.items()[0].picture.is_some() { 13 } else { 20 };
    let (slot_width, slot_height) =
        ((width - 2.0 * MARGIN) / COLUMNS as f32, (height - 2.0 * MARGIN - HEADING) / most_rows as f32);
    let numbered = Vec::from_iter((1_u32..).zip(order));
    let page = |on_page: &[(u32, u8)]| {
        let (mut pen, rows) = (Pen::default(), on_page.len().div_ceil(COLUMNS));
        pen.write_line(
            &labels.label(&message!("pdf-caller"), &labels.bold),
            (MARGIN, MARGIN + 10.0),
            20.0,
            BLACK,
        );
        let code = labels.label(&message!("pdf-deck", deck), &labels.regular);
        pen.write_line(&code, (width - MARGIN - code.width * 12.0, MARGIN + 12.0), 12.0, BLACK);
        let hint = labels.label(&message!("pdf-caller-hint"), &labels.regular);
        pen.write_line(
            &hint,
            (MARGIN, MARGIN + 40.0),
            ((width - 2.0 * MARGIN) / hint.width).min(10.0),
            BLACK,
        );
        for (place, &(number, ball)) in on_page.iter().enumerate() {
            let (x, y) = (
                MARGIN + slot_width * (place / rows) as f32,
                MARGIN + HEADING + slot_height * (place % rows) as f32,
            );
            draw_call(
                &mut pen,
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
        Page { size: (width, height), marks: pen.0, cards: 0 }
    };
    numbered.chunks(most_rows * COLUMNS).map(page).collect()
}

fn draw_call(pen: &mut Pen, slot: Area, number: u32, item: &Item, labels: &Labels<'_>) {
    let middle = slot.centre().1;
    pen.stroke(
        Area { x: slot.x + 8.0, y: middle - 6.0, width: 12.0, height: 12.0 }.rounded(2.0, 2.0),
        BLACK,
        0.8,
    );
    pen.write_centred(
        &labels.regular.run(&number.to_string()).into(),
        (slot.x + 34.0, middle),
        9.0,
        rgb(0x5a5a5a),
    );
    let mut room = Area { x: slot.x + 45.0, width: slot.width - 48.0, ..slot }.inset(3.0);
    let mut take = |width: f32| {
        (room.x, room.width) = (room.x + width + 8.0, room.width - width - 8.0);
        Area { x: room.x - width - 8.0, width, ..room }
    };
    if let Some(picture) = &item.jpeg {
        pen.draw_picture(picture, take(slot.height));
    }
    let clue = item.clue.as_ref().map(|clue| (clue, take(slot.width * 0.5)));
    for (text, area) in clue.into_iter().chain([(&item.text, room)]) {
        pen.write_block(&fit(labels.fonts, text, (area.width, area.height), 13.0), area, 0.0, BLACK);
    }
}
