//! Cards become PDF.

mod books;
mod caller_sheet;
mod face;
mod fit;
mod fonts;
mod labels;
mod letters;
mod pen;
mod sheet;
mod squares;
mod text;
mod typeface;
mod units;

use face::Face;
use fonts::Fonts;
pub(crate) use fonts::{FontSearch, FontSupply, Region};
use krilla::metadata::Metadata;
use krilla::{Document, SerializeSettings};
use labels::Labels;
use pen::Pen;
pub(crate) use sheet::Paper;
use sheet::Sheet;

use crate::bingo::Card;
use crate::night::{Hex, PrintRun};
use crate::text::excerpt;
use crate::{Language, Message};

pub(crate) const MOST_CARDS: u64 = 100_000;
pub(crate) const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// The writer makes a new compressor for each page and square, and the GNU allocator may never reuse
/// its third of a megabyte. So beyond this many, they aren't compressed.
const MOST_COMPRESSED: u64 = 400;

pub(crate) struct PdfOptions {
    pub(crate) paper: Paper,
    /// By default 4 cards, or a strip of 6 tickets.
    pub(crate) per_page: Option<usize>,
    /// The user's own, which comes before the built-in one.
    pub(crate) font: Option<FontSearch>,
    pub(crate) fonts: FontSupply,
    /// Of the labels.
    pub(crate) language: Language,
    /// Decides the order of the caller's sheet.
    pub(crate) shuffle: Hex<32>,
}

pub(crate) struct Pdf {
    pub(crate) bytes: Vec<u8>,
    /// That the labels are in English, for want of a font.
    pub(crate) remark: Option<Message>,
}

/// Fonts for everything that will be written, or what none of them has.
fn fonts_for(runs: &[PrintRun], options: &PdfOptions) -> Result<Fonts, Message> {
    let titles = Vec::from_iter(runs.iter().filter_map(|run| run.title.as_deref()));
    let items = runs.iter().filter_map(|run| run.pack.list()).flat_map(|list| list.items());
    let items =
        Vec::from_iter(items.flat_map(|item| item.clue.iter().chain([&item.text])).map(String::as_str));
    let labels = labels::all_words(options.language);
    let texts = [&titles[..], &items, &[&labels]].concat();
    let fonts = Fonts::for_texts(&texts, options.font.as_ref(), &options.fonts);
    let lacking =
        |text: &&str| Some((excerpt(text), fonts.lacking(text))).filter(|(_, missing)| !missing.is_empty());
    match (titles.iter().find_map(lacking), items.iter().find_map(lacking)) {
        (Some((title, missing)), _) => refuse!("font-none-has-title", title, missing),
        (_, Some((text, missing))) => refuse!("font-none-has-item", text, missing),
        _ => Ok(fonts),
    }
}

/// The cards of one run or more, and then a caller's sheet for each list. `progress` is told how many
/// cards each page had.
pub(crate) fn write(runs: &[PrintRun], options: &PdfOptions, progress: &dyn Fn(u64)) -> Result<Pdf, Message> {
    let fonts = fonts_for(runs, options)?;
    let labels = Labels::new(options.language, &fonts);
    let sheet_of = |run: &PrintRun| {
        Sheet::new(
            run.pack.variant(),
            options.paper,
            run.book_size.map(|size| size as usize).or(options.per_page),
            false,
        )
    };
    let streams = |run: &PrintRun| {
        run.count() / sheet_of(run).per_page() as u64 + run.pack.list().map_or(0, |list| list.len().into())
    };
    let compress_content_streams = runs.iter().map(streams).sum::<u64>() <= MOST_COMPRESSED;
    let mut document =
        Document::new_with(SerializeSettings { compress_content_streams, ..Default::default() });
    let title = runs[0]
        .title
        .clone()
        .unwrap_or_else(|| say!(options.language, "pdf-title", deck = runs[0].pack.deck()));
    document.set_metadata(Metadata::new().title(title).creator("drawhall".into()));
    match runs[0].book_size {
        Some(size) => books::write(&mut document, runs, (options.paper, size), &labels, progress),
        None => {
            runs.iter().for_each(|run| write_cards(&mut document, run, &sheet_of(run), &labels, progress))
        }
    }
    let mut decks = std::collections::HashSet::new();
    for (deck, list) in runs
        .iter()
        .filter(|run| decks.insert(run.pack.deck()))
        .filter_map(|run| Some((run.pack.deck(), run.pack.list()?)))
    {
        caller_sheet::write(&mut document, (options.paper.size(), &options.shuffle), deck, list, &labels);
    }
    let bytes = document.finish().map_err(|error| message!("pdf-failed", error = format!("{error:?}")))?;
    Ok(Pdf {
        bytes,
        remark: (labels.language != options.language).then(|| message!("pdf-labels-in-english")),
    })
}

fn write_cards(
    document: &mut Document,
    run: &PrintRun,
    sheet: &Sheet,
    labels: &Labels<'_>,
    progress: &dyn Fn(u64),
) {
    let mut face = Face::new(run, sheet.slot(), labels);
    let (per_page, strip) = (sheet.per_page(), run.pack.variant().layout().cards_in_deal());
    let holds_strips = per_page == strip as usize;

    for (game, serials) in run.games() {
        let mut cards = run.pack.deck().cards(serials.range()).peekable();
        while let Some(first) = cards.next() {
            // A page that holds a strip never runs on into the next strip.
            let rest = std::iter::from_fn(|| {
                cards.next_if(|(serial, _)| !holds_strips || (serial - 1) % strip != 0)
            });
            let on_page: Vec<(u32, Card)> = std::iter::once(first).chain(rest.take(per_page - 1)).collect();
            let mut page = document.start_page_with(sheet.settings());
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
}
