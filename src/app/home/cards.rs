//! The page that prints bingo cards, or hands them out by link.

use serde::Serialize;

use super::decks::ListedDeck;
use super::order::{Order, Ordered};
use super::state::Home;
use crate::app::links::{self, CardLinks, MOST_LINKS};
use crate::app::lists::{CardsPreview, ListOrder, TakesUploads};
use crate::app::printing::{check_per_page, pdf_file, unprintable};
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::{Asked, Nothing};
use crate::bingo::{Pack, Variant};
use crate::night::{Hex, PrintRun, PrintedDeck, Serials};
use crate::pdf::{self, Design, PdfOptions, Theme};
use crate::report::cards::summary;
use crate::store::KeptDeck;
use crate::{Chance, Language};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PrintPreview {
    #[serde(flatten)]
    first: CardsPreview,
    count: u64,
    first_card: u32,
    /// Which serials each game gets.
    ranges: Vec<String>,
    /// What has been printed of the deck already.
    on_record: Option<ListedDeck>,
    list: Option<ListOrder>,
    /// How that looked.
    design: Option<Design>,
}

pub(super) fn preview(
    home: &Home,
    Asked { body: order, language, .. }: Asked<Order>,
) -> Result<PrintPreview, Problem> {
    let ordered = order.read(home, language)?;
    let run = order.run(&ordered, pdf::MOST_CARDS).map_err(unprintable)?;
    let mut all = ordered.deck.clone();
    all.add(run.games());
    let (summary, lines) =
        (summary(&run, language), run.games().count() + usize::from(run.book_size.is_some()));
    let kept = ordered.is_on_record.then_some(KeptDeck {
        printed: ordered.deck,
        is_hosted: false,
        design: Design::default(),
    });
    Ok(PrintPreview {
        first: CardsPreview::of(&run.pack, order.list.as_ref(), all.count_in_game(), language)
            .with_first_of(&run),
        count: run.count(),
        first_card: run.first_serial(),
        ranges: summary.lines().skip(1).take(lines).map(String::from).collect(),
        list: kept.as_ref().and_then(|_| ListOrder::of(&run.pack)),
        design: home.decks().design_of(run.pack.deck())?,
        on_record: kept.map(|kept| ListedDeck::of(&kept, language)),
    })
}

fn put_on_record(home: &Home, deck: PrintedDeck, run: &PrintRun) -> Result<(), Problem> {
    let deck = PrintedDeck { title: run.title.clone().or(deck.title), ..deck };
    home.decks().add(&deck, &Vec::from_iter(run.games()), false)?;
    Ok(())
}

fn options_for(home: &Home, order: &Order, language: Language) -> Result<PdfOptions, Problem> {
    check_per_page(order.per_page)?;
    let logo =
        order.design.logo.as_ref().map(|id| home.picture(id).ok_or_else(|| message!("design-logo-gone")));
    let design = Design { logo_jpeg: logo.transpose()?.and_then(|logo| logo.jpeg), ..order.design.clone() };
    design.check()?;
    let (fonts, shuffle) = (home.carrier.fonts()?, Hex::random(&mut home.chance()));
    Ok(PdfOptions {
        paper: order.paper,
        per_page: order.per_page,
        design,
        font: None,
        fonts,
        language,
        shuffle,
    })
}

pub(super) fn print(home: &Home, Asked { body: order, language, .. }: Asked<Order>) -> Result<File, Problem> {
    let ordered = order.read(home, language)?;
    let run = order.run(&ordered, pdf::MOST_CARDS).map_err(unprintable)?;
    let options = options_for(home, &order, language)?;
    let pdf = pdf::write(std::slice::from_ref(&run), &options, &|_| {}).map_err(unprintable)?;
    put_on_record(home, ordered.deck, &run)?;
    home.decks().keep_design(run.pack.deck(), options.design)?;
    Ok(pdf_file(run.pack.deck(), run.first_serial(), pdf, language))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FirstPage {
    /// In SVG.
    picture: String,
    advice: Vec<String>,
}

pub(super) fn first_page(
    home: &Home,
    Asked { body: order, language, .. }: Asked<Order>,
) -> Result<FirstPage, Problem> {
    let run = order.run(&order.read(home, language)?, pdf::MOST_CARDS).map_err(unprintable)?;
    let (picture, advice) = pdf::preview(&run, &options_for(home, &order, language)?).map_err(unprintable)?;
    Ok(FirstPage {
        picture,
        advice: advice.into_iter().map(|own| Problem::from(own).sentence(language)).collect(),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ThemeSample {
    theme: Theme,
    name: String,
    /// One card, as an SVG picture.
    picture: String,
}

pub(super) fn themes(
    home: &Home,
    Asked { language, .. }: Asked<Nothing>,
) -> Result<Vec<ThemeSample>, Problem> {
    let pack = Pack::of_numbers(Variant::Bingo75, &mut Chance::new("sample", b""))?;
    let run = PrintRun::new(pack, None, vec![(None, Serials(1, 1))], 1)?;
    // In English, which needs no font to be looked for.
    let mut options =
        PdfOptions { per_page: Some(1), ..options_for(home, &Order::default(), Language::English)? };
    let sample = |(_, theme): (&str, Theme)| {
        options.design.theme = theme;
        Ok(ThemeSample {
            theme,
            name: language.say(&theme.title()),
            picture: pdf::preview(&run, &options)?.0,
        })
    };
    Theme::ALL.into_iter().map(sample).collect()
}

pub(super) fn hand_out(
    home: &Home,
    Asked { body: order, language, .. }: Asked<Order>,
) -> Result<CardLinks, Problem> {
    let (site, ordered) = (links::site(&order.site, Some(&home.decks()))?, order.read(home, language)?);
    let run = order.run(&ordered, MOST_LINKS).map_err(links::too_many)?;
    let links = CardLinks::of(std::slice::from_ref(&run), &site, Some(&home.decks()), language)?;
    // A screen can be wiped, so cards that name no game serve for them all.
    let Ordered { deck, .. } = ordered;
    let with_counters =
        deck.with_counters || (deck.cards.is_empty() && run.games().all(|own| own.0.is_none()));
    put_on_record(home, PrintedDeck { with_counters, ..deck }, &run).map(|()| links)
}
