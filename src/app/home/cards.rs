//! The page that prints bingo cards.

use serde::{Deserialize, Serialize};

use super::state::Home;
use crate::app::lists::{CardsPreview, ListOrder, TakesUploads};
use crate::app::printing::{check_per_page, pdf_file, unprintable};
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::Asked;
use crate::bingo::{Deck, Pack, Variant};
use crate::night::{PrintRun, Serials};
use crate::pdf::{self, Paper, PdfOptions};
use crate::report::cards::summary;
use crate::text::typed_number;
use crate::{Language, Message};

/// A night has no more.
const MOST_GAMES: u32 = 50;

/// The form, as it was typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Order {
    kind: String,
    /// In place of a kind.
    list: Option<ListOrder>,
    deck: String,
    /// The decks that lists were lately printed with.
    printed: Vec<Deck>,
    count: String,
    games: String,
    title: String,
    paper: Paper,
    per_page: Option<usize>,
    /// The count is then of books.
    books: bool,
}

impl Order {
    /// Without a deck's code, it is of a new deck.
    pub(super) fn run(&self, home: &Home, language: Language) -> Result<PrintRun, Problem> {
        let number =
            |text: &str, most: u64| typed_number(text).filter(|&number| (1..=most).contains(&number.into()));
        let count = number(&self.count, pdf::MOST_CARDS).ok_or_else(|| {
            message!("home-bad-card-count", most = crate::message::Arg::count(pdf::MOST_CARDS))
        })?;
        let games = number(&self.games, MOST_GAMES.into())
            .ok_or_else(|| message!("home-bad-game-count", most = MOST_GAMES))?;
        let deck = Some(self.deck.trim()).filter(|code| !code.is_empty()).map(str::parse::<Deck>).transpose();
        let (deck, chance) = (deck.map_err(Message::from)?, &mut home.chance());
        let pack = match (&self.list, deck) {
            (Some(list), _) => {
                let pack = list.pack(deck, |id| home.picture(id), chance, language)?;
                self.printed.iter().copied().filter(|_| deck.is_none()).fold(pack, Pack::keeping)
            }
            (None, Some(deck)) => Pack::new(deck, None)?,
            (None, None) => Pack::of_numbers(Variant::for_numbers(&self.kind)?, chance)?,
        };
        let on_page = self.per_page.filter(|count| pdf::PER_PAGE.contains(count));
        let book_size =
            self.books.then(|| on_page.map_or(pack.variant().layout().usual_on_page(), |count| count as u32));
        let ranges = (1..=games).zip(Serials::allot(pack.variant(), 1, count * book_size.unwrap_or(1)));
        let labelled =
            ranges.map(|(game, serials)| ((games > 1 || self.books).then_some(game), serials)).collect();
        PrintRun::new(pack, Some(&self.title), labelled, pdf::MOST_CARDS)
            .map(|run| run.in_books(book_size))
            .map_err(unprintable)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PrintPreview {
    #[serde(flatten)]
    first: CardsPreview,
    count: u64,
    /// Which serials each game gets.
    ranges: Vec<String>,
}

pub(super) fn preview(
    home: &Home,
    Asked { body: order, language, .. }: Asked<Order>,
) -> Result<PrintPreview, Problem> {
    let run = order.run(home, language)?;
    let in_game = run.games().next().map_or(1, |(_, serials)| serials.count() as u32);
    let (summary, lines) = (summary(&run, language), run.games().count() + usize::from(order.books));
    Ok(PrintPreview {
        first: CardsPreview::of(&run.pack, order.list.as_ref(), in_game, language),
        count: run.count(),
        ranges: summary.lines().skip(1).take(lines).map(String::from).collect(),
    })
}

pub(super) fn print(home: &Home, Asked { body: order, language, .. }: Asked<Order>) -> Result<File, Problem> {
    check_per_page(order.per_page)?;
    let (run, Order { paper, per_page, .. }) = (order.run(home, language)?, order);
    let options = PdfOptions { paper, per_page, font: None, fonts: home.carrier.fonts()?, language };
    let pdf = pdf::write(std::slice::from_ref(&run), &options, &|_| {}).map_err(unprintable)?;
    Ok(pdf_file(run.pack.deck(), pdf))
}
