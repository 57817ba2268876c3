//! Cards become PDF.

mod face;
mod font;
mod labels;
mod pen;

use face::Face;
pub(crate) use font::TitleFont;
use krilla::Document;
use krilla::geom::Transform;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use labels::Labels;
use pen::Pen;

use crate::bingo::{Card, Fill, Variant};
use crate::night::PrintRun;
use crate::{Language, Message};

pub(crate) const MOST_CARDS: u64 = 100_000;

pub(crate) const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

/// What no home printer reaches, in points.
const MARGIN: f32 = 16.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

pub(crate) struct PdfOptions {
    pub(crate) paper: Paper,
    /// By default 4 cards, or a strip of 6 tickets.
    pub(crate) per_page: Option<usize>,
    pub(crate) font: TitleFont,
    /// Of the labels.
    pub(crate) language: Language,
}

pub(crate) struct Pdf {
    pub(crate) bytes: Vec<u8>,
    /// That the labels are in English, for want of a font.
    pub(crate) remark: Option<Message>,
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
        let (is_landscape, across, down) = match (variant.layout().fill, options.per_page) {
            (Fill::Strips { .. }, Some(1)) => (true, 1, 1),
            (Fill::Strips { tickets, .. }, count) => (false, 1, count.unwrap_or(tickets as usize)),
            (Fill::EverySquare, Some(1)) => (false, 1, 1),
            (Fill::EverySquare, Some(2)) => (true, 2, 1),
            (Fill::EverySquare, count) => (false, 2, count.unwrap_or(4) / 2),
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

/// `progress` is told how many cards each page had.
pub(crate) fn write(run: &PrintRun, options: &PdfOptions, progress: &dyn Fn(u64)) -> Result<Pdf, Message> {
    let variant = run.deck.variant();
    let sheet = Sheet::new(variant, options);
    let labels = Labels::new(options.language, &options.font);
    let remark = (labels.language != options.language).then(|| message!("pdf-labels-in-english"));
    let mut face = Face::new(run, sheet.slot(), &options.font, labels)?;
    let per_page = sheet.across * sheet.down;
    let strip = variant.layout().cards_in_deal();
    let holds_strips = per_page == strip as usize;
    let settings = PageSettings::from_wh(sheet.width, sheet.height).expect("paper has a size");

    let mut document = Document::new();
    let title = run.title.clone().unwrap_or_else(|| say!(options.language, "pdf-title", deck = run.deck));
    document.set_metadata(Metadata::new().title(title).creator("drawhall".into()));
    for (game, serials) in run.games() {
        let mut cards = run.deck.cards(serials.range()).peekable();
        while let Some(first) = cards.next() {
            // A page that holds a strip never runs on into the next strip.
            let rest = std::iter::from_fn(|| {
                cards.next_if(|(serial, _)| !holds_strips || (serial - 1) % strip != 0)
            });
            let on_page: Vec<(u32, Card)> = std::iter::once(first).chain(rest.take(per_page - 1)).collect();
            let mut page = document.start_page_with(settings.clone());
            let mut surface = page.surface();
            sheet.draw_cut_lines(&mut Pen(&mut surface));
            for (place, (serial, card)) in on_page.iter().enumerate() {
                surface.push_transform(&sheet.corner(place));
                face.draw(&mut surface, card, *serial, game);
                surface.pop();
            }
            progress(on_page.len() as u64);
        }
    }
    let bytes = document.finish().map_err(|error| message!("pdf-failed", error = format!("{error:?}")))?;
    Ok(Pdf { bytes, remark })
}
