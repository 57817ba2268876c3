//! Which books were sold, and the evening's prices.

use serde::{Deserialize, Serialize};

use super::books::Books;
use super::{Night, Plan, Refusal, Serials, ranges};
use crate::{Message, Money};

const MOST_RUNS: usize = 2000;
const MOST_AMOUNTS: usize = 10_000;

/// An amount that the host may enter. Night files and the host's page hold this form.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Figure {
    /// By the id of a sale.
    BookPrice(u32),
    PhoneCardPrice,
    /// By the id of a raffle.
    TicketPrice(u32),
    /// All that a raffle took, where its tickets had no one price.
    Pot(u32),
    /// By the id of a game or a raffle, and the place of its stage or prize.
    PrizeCost(u32, usize),
    OtherTakings,
    OtherCosts,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sale {
    pub(crate) id: u32,
    /// Runs of books' numbers.
    pub(crate) books: Vec<Serials>,
}

/// Night files hold this form, so its fields can't be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sales {
    /// With none, every book is in play.
    pub(crate) sold: Vec<Sale>,
    amounts: Vec<(Figure, Money)>,
    /// A code such as GBP, or empty.
    pub(crate) currency: String,
}

impl Sales {
    pub(crate) fn amount(&self, figure: Figure) -> Option<Money> {
        self.amounts.iter().find(|own| own.0 == figure).map(|own| own.1)
    }

    pub(super) fn set_amount(&mut self, figure: Figure, amount: Option<Money>) {
        self.amounts.retain(|own| own.0 != figure);
        self.amounts.extend(amount.map(|amount| (figure, amount)));
        self.amounts.drain(..self.amounts.len().saturating_sub(MOST_AMOUNTS));
    }

    /// The costs of a game's prizes go with it to its new id.
    pub(super) fn move_costs(&mut self, old: u32, new: u32) {
        for (figure, _) in &mut self.amounts {
            match figure {
                Figure::PrizeCost(id, _) if *id == old => *id = new,
                _ => {}
            }
        }
    }

    /// In rising order, with neighbours joined.
    fn runs(&self) -> Vec<Serials> {
        Serials::joined(self.sold.iter().flat_map(|sale| &sale.books).copied())
    }
}

fn refused(cause: Message) -> Refusal {
    Refusal::Invalid(message!("night-bad-sale", cause))
}

impl Night {
    /// How a planned game's paper falls into books, if the night has any.
    pub(crate) fn books_of(&self, number: u32, plan: &Plan) -> Option<Books> {
        let paper = plan.paper.first_run().filter(|_| !plan.paper.is_borrowed())?;
        let size = self.settings.book_size?;
        let printed = self
            .printed_with(self.pack_of(plan).deck(), paper.0)
            .filter(|printed| printed.game == Some(number));
        Some(Books { first: printed.map_or(paper.0, |printed| printed.serials.0), size })
    }

    /// The highest book that has a page for any game.
    pub(crate) fn book_count(&self) -> u32 {
        let planned = self.numbered_plans().map(|(number, plan)| (self.books_of(number, plan), plan));
        let played = self.games.iter().map(|game| (game.books, &game.plan));
        planned
            .chain(played)
            .filter_map(|(books, plan)| books?.last_book(&plan.paper.runs))
            .max()
            .unwrap_or(0)
    }

    /// The first game to come that has too few pages for the books sold, and the last of those.
    pub(super) fn sold_book_without_page(&self) -> Option<(u32, u32)> {
        let book = self.sales.runs().last()?.1;
        let lacks_it = |&(number, plan): &(u32, &Plan)| {
            let page = |books: Books| books.cards(Serials(book, book), &plan.paper.runs);
            self.books_of(number, plan).is_some_and(|books| page(books).is_empty())
        };
        self.numbered_plans().find(lacks_it).map(|(game, _)| (game, book))
    }

    /// Those sold, or all of them if no sale is on record.
    pub(crate) fn books_in_play(&self) -> Vec<Serials> {
        let all = || Vec::from_iter(Some(Serials(1, self.book_count())).filter(|all| all.1 > 0));
        if self.sales.sold.is_empty() { all() } else { self.sales.runs() }
    }

    /// The serials of a planned game's sold cards. `None` if all its paper plays.
    pub(crate) fn sold_cards(&self, number: u32, plan: &Plan) -> Option<Vec<Serials>> {
        let books = self.books_of(number, plan).filter(|_| !self.sales.sold.is_empty())?;
        Some(self.sales.runs().into_iter().flat_map(|run| books.cards(run, &plan.paper.runs)).collect())
    }

    /// They play from the next game on. Without a price, they have that of the last sale.
    pub(super) fn sell(&mut self, typed: &str, price: Option<Money>) -> Result<(), Refusal> {
        let unreadable = || message!("sale-unreadable", text = crate::text::excerpt(typed));
        let of_books =
            |cause: Message| refused(if cause.code() == "ranges-unreadable" { unreadable() } else { cause });
        let (runs, count, sold) =
            (ranges::read(typed).map_err(of_books)?, self.book_count(), self.sales.runs());
        let is_books =
            |label: &str| label.is_empty() || crate::text::is_among("book books 第", &label.to_lowercase());
        if runs.is_empty() || runs.iter().any(|run| !is_books(&run.label)) {
            return Err(refused(unreadable()));
        }
        let books = Vec::from_iter(runs.iter().map(|run| Serials(run.first, run.last)));
        for &run in &books {
            if count == 0 || run.0 == 0 || run.1 > count {
                return Err(refused(message!(
                    "sale-no-such-book",
                    book = if run.0 == 0 { 0 } else { run.1 },
                    count
                )));
            }
            if let Some(earlier) = sold.iter().find(|earlier| earlier.overlaps(run)) {
                return Err(refused(message!("sale-sold-already", book = run.0.max(earlier.0))));
            }
        }
        if books.len() + self.sales.sold.iter().map(|sale| sale.books.len()).sum::<usize>() > MOST_RUNS {
            return Err(refused(message!("ranges-too-many", most = MOST_RUNS)));
        }
        let last_price =
            self.sales.sold.last().and_then(|last| self.sales.amount(Figure::BookPrice(last.id)));
        let id = self.new_id();
        self.sales.set_amount(Figure::BookPrice(id), price.or(last_price));
        self.sales.sold.push(Sale { id, books });
        Ok(())
    }
}
