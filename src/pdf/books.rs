//! Cards made up in books: each book's pages together, under its number and each game's colour.

use super::colour::{BLACK, Colour};
use super::face::Face;
use super::labels::Labels;
use super::options::PdfOptions;
use super::pen::{Area, Page, Pen};
use super::sheet::Sheet;
use crate::night::{Books, PrintRun, Serials, page_colour};

pub(super) fn pages<'j>(
    runs: &'j [PrintRun],
    options: &'j PdfOptions,
    labels: &'j Labels<'j>,
    size: u32,
) -> impl Iterator<Item = Page> + 'j {
    let part = |run: &'j PrintRun| {
        let sheet = Sheet::new(run.pack.variant(), options.paper, Some(size as usize), true);
        (run, Face::new(run, sheet.slot(), &options.design, labels), sheet, run.by_game())
    };
    let (parts, before) = (Vec::from_iter(runs.iter().map(part)), runs[0].books_before);
    let count = runs.iter().map(PrintRun::last_book).max().unwrap_or(0);
    (before + 1..=count).flat_map(move |book| {
        let mut pages = Vec::new();
        for (run, face, sheet, games) in &parts {
            for &(game, ref paper) in games {
                let serials =
                    Books { first: paper[0].0, size }.cards(Serials(book - before, book - before), paper);
                let mut pen = Pen::default();
                draw_band(&mut pen, sheet.band(), (book, count), game.unwrap_or(1), labels);
                let cards = serials.iter().flat_map(|serials| run.pack.deck().cards(serials.range()));
                pen.0.extend(
                    cards.enumerate().map(|(place, card)| face.draw(&card, game, sheet.corner(place))),
                );
                pages.extend(
                    (!serials.is_empty()).then(|| sheet.page(pen.0, Serials::total(&serials) as usize)),
                );
            }
        }
        pages
    })
}

/// The colour's name is written out, for a printer that has only black.
fn draw_band(pen: &mut Pen, band: Area, (book, count): (u32, u32), game: u32, labels: &Labels<'_>) {
    let ((colour, tint), middle) = (page_colour(game), band.centre().1);
    pen.fill(band.rounded(6.0, 6.0), Colour(tint));
    pen.stroke(band.rounded(6.0, 6.0), BLACK, 1.0);
    let book = labels.label(&message!("pdf-book", book, count), &labels.bold);
    let page = labels.label(&message!("pdf-page", game, colour), &labels.bold);
    let size = ((band.width - 48.0) / (book.width + page.width)).min(19.0);
    pen.write_line(&page, (band.x + 12.0, middle), size, BLACK);
    pen.write_line(&book, (band.x + band.width - 12.0 - book.width * size, middle), size, BLACK);
}
