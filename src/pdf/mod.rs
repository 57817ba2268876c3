//! Cards become pages, and those a PDF or a preview.

mod books;
mod caller_sheet;
mod calling_cards;
mod colour;
mod cut;
mod design;
mod document;
mod face;
mod fit;
mod fonts;
mod frame;
mod labels;
mod letters;
mod line;
mod options;
mod pen;
mod sheet;
mod squares;
mod svg;
mod theme;
mod typeface;
mod units;

#[cfg(feature = "cli")]
pub(crate) use colour::Colour;
pub(crate) use design::Design;
use face::Face;
use fonts::Fonts;
pub(crate) use fonts::{FontSearch, FontSupply, Region};
use labels::Labels;
pub(crate) use options::PdfOptions;
use pen::{Page, Pen};
pub(crate) use sheet::Paper;
use sheet::Sheet;
pub(crate) use theme::Theme;
use typeface::Setting;

use crate::Message;
use crate::bingo::{Card, Fill};
use crate::night::PrintRun;
use crate::text::excerpt;

pub(crate) const MOST_CARDS: u64 = 100_000;
pub(crate) const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// The writer makes a new compressor for each page and square, and the GNU allocator may never reuse
/// its third of a megabyte. So beyond this many, they aren't compressed.
const MOST_COMPRESSED: u64 = 400;

pub(crate) struct Pdf {
    pub(crate) bytes: Vec<u8>,
    /// That the labels are in English, for want of a font.
    pub(crate) remark: Option<Message>,
    #[cfg(feature = "cli")]
    pub(crate) advice: Vec<Message>,
}

/// Fonts for everything that will be written, or what none of them has.
fn fonts_for(runs: &[PrintRun], options: &PdfOptions) -> Result<Fonts, Message> {
    let titles = Vec::from_iter(runs.iter().filter_map(|run| run.title.as_deref()));
    let items = runs.iter().filter_map(|run| run.pack.list()).flat_map(|list| list.items());
    let (design, words) = (&options.design, items.flat_map(|item| item.clue.iter().chain([&item.text])));
    let items = Vec::from_iter(words.chain([&design.letters, &design.free_text]).map(String::as_str));
    let labels = labels::all_words(options.language);
    let texts = [&titles[..], &items, &[&labels, "BINGO 0123456789"]].concat();
    let weight = if design.theme == Theme::InkSaver { 450.0 } else { 700.0 };
    let setting = Setting { weight, is_for_children: design.theme == Theme::Children };
    let fonts = Fonts::for_texts(&texts, options.font.as_ref(), &options.fonts, setting);
    let lacking =
        |text: &&str| Some((excerpt(text), fonts.lacking(text))).filter(|(_, missing)| !missing.is_empty());
    match (titles.iter().find_map(lacking), items.iter().find_map(lacking)) {
        (Some((title, missing)), _) => refuse!("font-none-has-title", title, missing),
        (_, Some((text, missing))) => refuse!("font-none-has-item", text, missing),
        _ => Ok(fonts),
    }
}

/// What every page is made from.
struct Job<'j> {
    runs: &'j [PrintRun],
    options: &'j PdfOptions,
    labels: Labels<'j>,
}

impl<'j> Job<'j> {
    /// Large print has fewer cards on a page, unless the user says how many.
    fn sheet_of(&self, run: &PrintRun) -> Sheet {
        let (variant, options) = (run.pack.variant(), self.options);
        let few = if variant.layout().fill == Fill::EverySquare { 2 } else { 3 };
        let chosen = run.book_size.map(|size| size as usize).or(options.per_page);
        Sheet::new(
            variant,
            options.paper,
            chosen.or((options.design.theme == Theme::LargePrint).then_some(few)),
            false,
        )
    }

    /// What is worth knowing before it is printed.
    fn advice(&self) -> Vec<Message> {
        let (run, design) = (&self.runs[0], &self.options.design);
        let face = Face::new(run, self.sheet_of(run).slot(), design, &self.labels);
        face.too_small.into_iter().chain(design.unfit_for(run.pack.variant())).collect()
    }

    fn pages_of(&'j self, run: &'j PrintRun) -> impl Iterator<Item = Page> + 'j {
        let sheet = self.sheet_of(run);
        let face = Face::new(run, sheet.slot(), &self.options.design, &self.labels);
        let (per_page, strip) = (sheet.per_page(), run.pack.variant().layout().cards_in_deal());
        let holds_strips = per_page == strip as usize;
        let pagefuls = run.games().flat_map(move |(game, serials)| {
            let mut cards = run.pack.deck().cards(serials.range()).peekable();
            std::iter::from_fn(move || {
                let first = cards.next()?;
                // A page that holds a strip never runs on into the next strip.
                let rest = std::iter::from_fn(|| {
                    cards.next_if(|(serial, _)| !holds_strips || (serial - 1) % strip != 0)
                });
                Some((
                    game,
                    Vec::<(u32, Card)>::from_iter(std::iter::once(first).chain(rest.take(per_page - 1))),
                ))
            })
        });
        pagefuls.map(move |(game, cards)| {
            let mut pen = Pen::default();
            sheet.draw_cut_lines(&mut pen);
            pen.0.extend(
                cards.iter().enumerate().map(|(place, card)| face.draw(card, game, sheet.corner(place))),
            );
            sheet.page(pen.0, cards.len())
        })
    }

    /// The cards, and then for each deck any caller's sheet and calling cards.
    fn pages(&'j self) -> impl Iterator<Item = Page> + 'j {
        let cards: Box<dyn Iterator<Item = Page>> = match self.runs[0].book_size {
            Some(size) => Box::new(books::pages(self.runs, self.options, &self.labels, size)),
            None => Box::new(self.runs.iter().flat_map(|run| self.pages_of(run))),
        };
        let (mut decks, options) = (std::collections::HashSet::new(), self.options);
        let packs = self.runs.iter().map(|run| &run.pack).filter(move |pack| decks.insert(pack.deck()));
        cards.chain(packs.flat_map(move |pack| {
            let paper = (options.paper.size(), &options.shuffle);
            let sheet = pack.list().map(|list| caller_sheet::pages(paper, pack.deck(), list, &self.labels));
            let calls =
                options.design.calling_cards.then(|| calling_cards::pages(pack, options, &self.labels));
            sheet.into_iter().chain(calls).flatten()
        }))
    }
}

/// `progress` is told how many cards each page had.
pub(crate) fn write(runs: &[PrintRun], options: &PdfOptions, progress: &dyn Fn(u64)) -> Result<Pdf, Message> {
    let fonts = fonts_for(runs, options)?;
    let job = Job { runs, options, labels: Labels::new(options.language, &fonts) };
    let streams = |run: &PrintRun| {
        run.count() / job.sheet_of(run).per_page() as u64
            + run.pack.list().map_or(0, |list| list.len().into())
    };
    let is_compressed = runs.iter().map(streams).sum::<u64>() <= MOST_COMPRESSED;
    let title = runs[0].title.clone();
    let title = title.unwrap_or_else(|| say!(options.language, "pdf-title", deck = runs[0].pack.deck()));
    let bytes = document::write(
        job.pages().inspect(|page| progress(page.cards)),
        title,
        is_compressed,
        runs.iter().map(PrintRun::count).sum(),
    )?;
    Ok(Pdf {
        bytes,
        #[cfg(feature = "cli")]
        advice: job.advice(),
        remark: (job.labels.language != options.language).then(|| message!("pdf-labels-in-english")),
    })
}

/// The first page as an SVG picture, and any advice.
pub(crate) fn preview(run: &PrintRun, options: &PdfOptions) -> Result<(String, Vec<Message>), Message> {
    let runs = std::slice::from_ref(run);
    let fonts = fonts_for(runs, options)?;
    let job = Job { runs, options, labels: Labels::new(options.language, &fonts) };
    let first = job.pages().next();
    Ok((first.as_ref().map(svg::write).unwrap_or_default(), job.advice()))
}
