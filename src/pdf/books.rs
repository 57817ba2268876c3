//! Cards made up in books: each book's pages together, under its number and each game's colour.

use krilla::Document;

use super::face::Face;
use super::labels::Labels;
use super::pen::{Area, Pen};
use super::sheet::{Paper, Sheet};
use crate::night::{Books, PrintRun, Serials, page_colour};

pub(super) fn write(
    document: &mut Document,
    runs: &[PrintRun],
    (paper, size): (Paper, u32),
    labels: &Labels<'_>,
    progress: &dyn Fn(u64),
) {
    let sheets = Vec::from_iter(
        runs.iter().map(|run| Sheet::new(run.pack.variant(), paper, Some(size as usize), true)),
    );
    let mut faces =
        Vec::from_iter(runs.iter().zip(&sheets).map(|(run, sheet)| Face::new(run, sheet.slot(), labels)));
    let count = runs.iter().map(PrintRun::book_count).max().unwrap_or(0);
    for book in 1..=count {
        for ((run, sheet), face) in runs.iter().zip(&sheets).zip(&mut faces) {
            for (game, serials) in run.games() {
                let Some(cards) = (Books { first: serials.0, size }).cards(Serials(book, book), serials)
                else {
                    continue;
                };
                let mut page = document.start_page_with(sheet.settings());
                let mut surface = page.surface();
                draw_band(&mut Pen(&mut surface), sheet.band(), (book, count), game.unwrap_or(1), labels);
                for (place, (serial, card)) in run.pack.deck().cards(cards.range()).enumerate() {
                    surface.push_transform(&sheet.corner(place));
                    face.draw(&mut surface, &card, serial, game);
                    surface.pop();
                }
                progress(cards.count());
            }
        }
    }
}

/// The colour's name is written out, for a printer that has only black.
fn draw_band(pen: &mut Pen<'_, '_>, band: Area, (book, count): (u32, u32), game: u32, labels: &Labels<'_>) {
    let ((colour, tint), middle) = (page_colour(game), band.centre().1);
    pen.tint(band.rounded(6.0, 6.0), tint);
    pen.stroke(band.rounded(6.0, 6.0), 1.0);
    let book = labels.label(&message!("pdf-book", book, count), &labels.bold);
    let page = labels.label(&message!("pdf-page", game, colour), &labels.bold);
    let size = ((band.width - 48.0) / (book.width + page.width)).min(19.0);
    pen.write_label(&page, (band.x + 12.0, middle), size);
    pen.write_label(&book, (band.x + band.width - 12.0 - book.width * size, middle), size);
}
