//! A card for each call, to cut out, draw from a bag and hold up.

use super::colour::BLACK;
use super::fit::{fit, shared_size};
use super::fonts::Fonts;
use super::labels::Labels;
use super::options::PdfOptions;
use super::pen::{Area, Mark, Page, Pen};
use super::sheet::Sheet;
use crate::bingo::{Item, Pack};

/// What stands small on a card, and what large: a letter and its number, or an answer and its clue.
fn calls(pack: &Pack, letters: &[String]) -> Vec<(String, Item)> {
    let variant = pack.variant();
    let number = |ball: u8| {
        let letter = variant.column_of(ball).and_then(|column| letters.get(column));
        (letter.cloned().unwrap_or_default(), Item::new(&ball.to_string(), None))
    };
    let Some(list) = pack.list() else { return (1..=variant.balls()).map(number).collect() };
    let listed = |item: &Item| match &item.clue {
        Some(clue) => (item.text.clone(), Item { text: clue.clone(), ..item.clone() }),
        None if item.jpeg.is_some() && list.has_captions() => (item.text.clone(), item.clone()),
        None => (String::new(), item.clone()),
    };
    list.items().iter().map(listed).collect()
}

/// A letter goes above its number, and anything else that is small goes below.
fn parts(room: Area, has_small: bool, is_number: bool) -> (Area, Area) {
    match (has_small, is_number) {
        (false, _) => (room, room),
        (true, true) => (room.band(0.0, 0.3), room.band(0.3, 1.0)),
        (true, false) => (room.band(0.82, 1.0), room.band(0.0, 0.8)),
    }
}

fn write(pen: &mut Pen, fonts: &Fonts, text: &str, area: Area, largest: f32) {
    pen.write_block(&fit(fonts, text, (area.width, area.height), largest), area, 0.5, BLACK);
}

pub(super) fn pages(pack: &Pack, options: &PdfOptions, labels: &Labels<'_>) -> Vec<Page> {
    let (design, fonts, is_number) = (&options.design, labels.fonts, pack.list().is_none());
    let (style, calls) =
        (design.theme.style(design.colour), calls(pack, &design.letters_for(pack.variant())));
    let sheet =
        if is_number { Sheet::of_slips(options.paper, 5, 6) } else { Sheet::of_slips(options.paper, 3, 4) };
    let edge = Area { x: 0.0, y: 0.0, width: sheet.slot().0, height: sheet.slot().1 }.inset(7.0);
    let (small, large) = parts(edge.inset(9.0), calls.iter().any(|(small, _)| !small.is_empty()), is_number);
    let sizes = calls.iter().map(|(_, item)| fit(fonts, &item.text, (large.width, large.height), 64.0).size);
    let size = shared_size(sizes.collect());
    let page = |(number, on_page): (usize, &[(String, Item)])| {
        let mut page = Pen::default();
        sheet.draw_cut_lines(&mut page);
        for (place, (aside, item)) in on_page.iter().enumerate() {
            let (mut pen, call) = (Pen::default(), number * sheet.per_page() + place);
            let column = pack.variant().column_of(call as u8 + 1).filter(|_| is_number).unwrap_or(call);
            pen.stroke(
                edge.rounded(10.0, 10.0),
                style.column(column),
                if style.motifs.is_empty() { 1.2 } else { 3.0 },
            );
            match &item.jpeg {
                Some(jpeg) => pen.draw_picture(jpeg, large),
                None => write(&mut pen, fonts, &item.text, large, size),
            }
            if !aside.is_empty() {
                write(&mut pen, fonts, aside, small, small.height * 0.75);
            }
            page.0.push(Mark::Moved(pen.0, sheet.corner(place)));
        }
        sheet.page(page.0, 0)
    };
    calls.chunks(sheet.per_page()).enumerate().map(page).collect()
}
