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
    let count = runs.iter().map(PrintRun::last_book).max().unwrap_or(0);
    let (before, games) = (runs[0].books_before, Vec::from_iter(runs.iter().map(PrintRun::by_game)));
    for book in before + 1..=count {
        for (((run, sheet), face), games) in runs.iter().zip(&sheets).zip(&mut faces).zip(&games) {
            for &(game, ref paper) in games {
                let cards =
                    Books { first: paper[0].0, size }.cards(Serials(book - before, book - before), paper);
                if cards.is_empty() {
                    continue;
                }
                let mut page = document.start_page_with(sheet.settings());
                let mut surface = page.surface();
                draw_band(&mut Pen(&mut surface), sheet.band(), (book, count), game.unwrap_or(1), labels);
                let on_page = cards.iter().flat_map(|serials| run.pack.deck().cards(serials.range()));
                for (place, (serial, card)) in on_page.enumerate() {
                    surface.push_transform(&sheet.corner(place));
                    face.draw(&mut surface, &card, serial, game);
                    surface.pop();
                }
                progress(Serials::total(&cards));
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
