//! The page that prints bingo cards, or hands them out by link.

use serde::Serialize;

use super::decks::ListedDeck;
use super::order::{Order, Ordered};
use super::state::Home;
use crate::app::links::{self, CardLinks, MOST_LINKS};
use crate::app::lists::{CardsPreview, ListOrder};
use crate::app::printing::{check_per_page, pdf_file, unprintable};
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::Asked;
use crate::night::{Hex, PrintRun, PrintedDeck};
use crate::pdf::{self, PdfOptions};
use crate::report::cards::summary;
use crate::store::KeptDeck;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PrintPreview {
    #[serde(flatten)]
    first: CardsPreview,
    count: u64,
    /// Which serials each game gets.
    ranges: Vec<String>,
    /// What has been printed of the deck already.
    on_record: Option<ListedDeck>,
    list: Option<ListOrder>,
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
    let kept = ordered.is_on_record.then_some(KeptDeck { printed: ordered.deck, is_hosted: false });
    Ok(PrintPreview {
        first: CardsPreview::of(&run.pack, order.list.as_ref(), all.count_in_game(), language)
            .with_first_of(&run),
        count: run.count(),
        ranges: summary.lines().skip(1).take(lines).map(String::from).collect(),
        list: kept.as_ref().and_then(|_| ListOrder::of(&run.pack)),
        on_record: kept.map(|kept| ListedDeck::of(&kept, language)),
    })
}

fn put_on_record(home: &Home, deck: PrintedDeck, run: &PrintRun) -> Result<(), Problem> {
    let deck = PrintedDeck { title: run.title.clone().or(deck.title), ..deck };
    home.decks().add(&deck, &Vec::from_iter(run.games()), false)?;
    Ok(())
}

pub(super) fn print(home: &Home, Asked { body: order, language, .. }: Asked<Order>) -> Result<File, Problem> {
    check_per_page(order.per_page)?;
    let ordered = order.read(home, language)?;
    let run = order.run(&ordered, pdf::MOST_CARDS).map_err(unprintable)?;
    let (fonts, shuffle) = (home.carrier.fonts()?, Hex::random(&mut home.chance()));
    let options =
        PdfOptions { paper: order.paper, per_page: order.per_page, font: None, fonts, language, shuffle };
    let pdf = pdf::write(std::slice::from_ref(&run), &options, &|_| {}).map_err(unprintable)?;
    put_on_record(home, ordered.deck, &run)?;
    Ok(pdf_file(run.pack.deck(), run.first_serial(), pdf))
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
