//! The flags that name a page of a book, in place of its cards' serials.

use super::cards::per_page;
use super::count;
use crate::bingo::Deck;
use crate::cli::failure::Outcome;
use crate::night::{Books, Serials};

#[derive(clap::Args)]
#[command(next_help_heading = "A page of a book")]
pub(super) struct BookFlags {
    /// The book's number, in place of --card: the 17 of "Book 17 of 100"
    #[arg(long, value_name = "N", value_parser = count::<1_000_000>)]
    #[arg(requires_all = ["books", "page", "deck"], conflicts_with = "card")]
    book: Option<u64>,
    /// How many books were printed: the 100
    #[arg(long, value_name = "N", value_parser = count::<1_000_000>, requires = "book")]
    books: Option<u64>,
    /// The page that is being played, which is its game's number
    #[arg(long, value_name = "G", value_parser = count::<1000>, requires = "book")]
    page: Option<u64>,
    /// The cards on each page [default: 4, or a 90-ball strip of 6]
    #[arg(long, value_name = "N", value_parser = per_page, requires = "book")]
    per_page: Option<usize>,
}

impl BookFlags {
    pub(super) fn serials(&self, deck: Option<Deck>) -> Outcome<Option<Serials>> {
        let (Some(deck), Some(book), Some(count), Some(page)) = (deck, self.book, self.books, self.page)
        else {
            return Ok(None);
        };
        let size = self.per_page.map_or(deck.variant().layout().usual_on_page(), |size| size as u32);
        let paper = Serials::allot(deck.variant(), 1, count as u32 * size).nth(page as usize - 1);
        let paper = paper.filter(|paper| paper.1 <= Deck::LAST_SERIAL);
        let page = |paper: Serials| {
            Books { first: paper.0, size }.cards(Serials(book as u32, book as u32), &[paper])
        };
        let cards = paper.and_then(|paper| page(paper).pop());
        Ok(Some(cards.ok_or_else(|| message!("sale-no-such-book", book, count))?))
    }
}
