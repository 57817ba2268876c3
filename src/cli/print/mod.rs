//! Cards become PDF.

mod face;
mod font;
mod pen;
mod run;

use krilla::Document;
use krilla::geom::Transform;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use super::failure::Outcome;
use super::terminal::Progress;
use crate::bingo::{Card, Variant};
use face::Face;
use pen::Pen;
pub(crate) use run::{MOST_PDF_CARDS, PrintRun};

pub(crate) const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

/// What no home printer reaches, in points.
const MARGIN: f32 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PdfOptions {
    pub(crate) paper: Paper,
    /// By default 4 cards, or a strip of 6 tickets.
    pub(crate) per_page: Option<usize>,
    /// A font file for the title.
    pub(crate) font: Option<std::path::PathBuf>,
}

/// A page cut into equal slots.
struct Sheet {
    width: f32,
    height: f32,
    across: usize,
    down: usize,
}

impl Sheet {
    fn new(variant: Variant, options: &PdfOptions) -> Self {
        let (short, long) = if options.paper == Paper::A4 { (595.28, 841.89) } else { (612.0, 792.0) };
        let (is_landscape, across, down) = match (variant, options.per_page) {
            (Variant::Bingo90, Some(1)) => (true, 1, 1),
            (Variant::Bingo90, count) => (false, 1, count.unwrap_or(6)),
            (_, Some(1)) => (false, 1, 1),
            (_, Some(2)) => (true, 2, 1),
            (_, count) => (false, 2, count.unwrap_or(4) / 2),
        };
        let (width, height) = if is_landscape { (long, short) } else { (short, long) };
        Self { width, height, across, down }
    }

    fn slot(&self) -> (f32, f32) {
        ((self.width - 2.0 * MARGIN) / self.across as f32, (self.height - 2.0 * MARGIN) / self.down as f32)
    }

    fn corner(&self, place: usize) -> Transform {
        let (width, height) = self.slot();
        Transform::from_translate(
            MARGIN + width * (place % self.across) as f32,
            MARGIN + height * (place / self.across) as f32,
        )
    }

    fn draw_cut_lines(&self, pen: &mut Pen<'_, '_>) {
        let (width, height) = self.slot();
        let upright =
            (1..self.across).map(|cut| MARGIN + width * cut as f32).map(|x| [(x, 0.0), (x, self.height)]);
        let level =
            (1..self.down).map(|cut| MARGIN + height * cut as f32).map(|y| [(0.0, y), (self.width, y)]);
        pen.dashes(upright.chain(level));
    }
}

pub(crate) fn pdf(run: &PrintRun, options: &PdfOptions, progress: &Progress) -> Outcome<Vec<u8>> {
    let variant = run.deck.variant();
    let sheet = Sheet::new(variant, options);
    let mut face = Face::new(run, sheet.slot(), options.font.as_deref())?;
    let per_page = sheet.across * sheet.down;
    let holds_strips = variant == Variant::Bingo90 && per_page == 6;
    let settings = PageSettings::from_wh(sheet.width, sheet.height).expect("paper has a size");

    let mut document = Document::new();
    let title = run.title.clone().unwrap_or_else(|| format!("Bingo cards, deck {}", run.deck));
    document.set_metadata(Metadata::new().title(title).creator("drawhall".into()));
    for (game, serials) in run.games() {
        let mut cards = run.deck.cards(serials).peekable();
        while let Some(first) = cards.next() {
            // A page that holds a strip never runs on into the next strip.
            let rest = std::iter::from_fn(|| cards.next_if(|(serial, _)| !holds_strips || serial % 6 != 1));
            let on_page: Vec<(u32, Card)> = std::iter::once(first).chain(rest.take(per_page - 1)).collect();
            let mut page = document.start_page_with(settings.clone());
            let mut surface = page.surface();
            sheet.draw_cut_lines(&mut Pen(&mut surface));
            for (place, (serial, card)) in on_page.iter().enumerate() {
                surface.push_transform(&sheet.corner(place));
                face.draw(&mut surface, card, *serial, game);
                surface.pop();
            }
            progress.advance(on_page.len() as u64);
        }
    }
    document
        .finish()
        .map_err(|error| refusal!("can't make the PDF ({error:?}); if you gave --font, try another"))
}
