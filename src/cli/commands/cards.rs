//! `drawhall cards`

use std::io::Write;
use std::path::PathBuf;

use super::list_flags::{ListFlags, of_numbers};
use super::{count, refuse_unused};
use crate::bingo::{Deck, Variant};
use crate::cli::design::DesignFlags;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::output::OutputFlags;
use crate::cli::seed::SeedFlag;
use crate::cli::terminal::{Progress, remark};
use crate::cli::{choices, draft, input, names};
use crate::night::{Hex, PrintRun, Serials};
use crate::pdf::{self, Paper, PdfOptions};
use crate::report::card_link::{Site, check_linkable};
use crate::report::cards;
use crate::store::fonts;
use crate::{Language, Message};

const MOST_CARDS: u64 = 1_000_000;

/// Make bingo cards with numbers, words or pictures, to print or as data
#[derive(Default, clap::Args)]
#[command(
    after_help = concat!(
        "Examples:\n",
        "  drawhall cards --count 200 --games 3 --title \"Spring Fair\" -o cards.pdf\n",
        "  drawhall cards bingo90 --count 60 -o strips.pdf\n",
        "  drawhall cards bingo90 --books 100 --games 6 -o books.pdf\n",
        "  drawhall cards --words spelling.txt --size 4 --count 30 --theme children -o cards.pdf\n",
        "  drawhall cards --deck F7QM-3XWF --first 17 --count 1",
    )
)]
pub(super) struct Cards {
    /// bingo, bingo30, bingo75, bingo80 or bingo90 [default: the deck's game, or bingo75]
    pub(super) game: Option<String>,

    /// How many cards, for each game
    #[arg(long, short = 'n', alias = "cards", value_name = "N", value_parser = count::<MOST_CARDS>)]
    #[arg(required_unless_present = "books")]
    pub(super) count: Option<u64>,
    /// Make them up in books, each with a page for every game; N books, or as many as --count fills
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "")]
    pub(super) books: Option<String>,

    /// The code of a deck to add to or reprint [default: a new deck]
    #[arg(long, value_name = "CODE", conflicts_with = "seed")]
    pub(super) deck: Option<Deck>,

    /// The first serial [default: 1]
    #[arg(long, value_name = "K", value_parser = count::<{ Deck::LAST_SERIAL as u64 }>)]
    pub(super) first: Option<u64>,

    /// Make the cards for this many games, each labelled with its game
    #[arg(long, value_name = "G", value_parser = count::<1000>)]
    pub(super) games: Option<u64>,

    /// The number of the first of those games, when adding to cards already printed [default: 1]
    #[arg(long, value_name = "G", value_parser = count::<1000>)]
    pub(super) first_game: Option<u64>,

    /// A title for every card
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,

    /// The PDF's paper [default: a4]
    #[arg(long, value_parser = choices::paper(), ignore_case = true)]
    pub(super) paper: Option<Paper>,

    /// Cards on each page of the PDF: 1, 2, 4 or 6 [default: 4, or a 90-ball strip of 6]
    #[arg(long, value_name = "N", value_parser = per_page)]
    pub(super) per_page: Option<usize>,

    /// A font file for the PDF's title and words [default: built in, or else from the system]
    #[arg(long, value_name = "FILE")]
    pub(super) font: Option<PathBuf>,

    /// Give each card a link that opens it on the drawhall site at this address
    #[arg(long, value_name = "ADDRESS")]
    pub(super) site: Option<Site>,

    #[command(flatten)]
    pub(super) design: DesignFlags,
    #[command(flatten)]
    pub(super) list: ListFlags,
    #[command(flatten)]
    pub(super) input: InputFlags,
    #[command(flatten)]
    pub(super) seed: SeedFlag,
    #[command(flatten)]
    pub(super) output: OutputFlags,
}

pub(super) fn per_page(text: &str) -> Result<usize, Message> {
    text.parse().ok().filter(|count| pdf::PER_PAGE.contains(count)).ok_or_else(|| message!("bad-per-page"))
}

impl Cards {
    /// The cards for each game, and the cards on a book's page.
    fn counts(&self, variant: Variant) -> Outcome<(u32, Option<u32>)> {
        let size = self.per_page.map_or(variant.layout().usual_on_page().into(), |size| size as u64);
        let books =
            self.books.as_deref().filter(|text| !text.is_empty()).map(count::<MOST_CARDS>).transpose()?;
        let cards = match (self.count, books) {
            (Some(count), None) if self.books.is_none() || count.is_multiple_of(size) => count,
            (count, Some(books)) if count.is_none_or(|count| count == books * size) => books * size,
            (Some(count), _) => {
                refuse!("books-not-whole", count, size, books = books.unwrap_or(count.div_ceil(size)))
            }
            (None, _) => refuse!("books-how-many"),
        };
        Ok((cards as u32, self.books.as_ref().map(|_| size as u32)))
    }

    pub(super) fn run(mut self, language: Language) -> Outcome<PrintRun> {
        // In `--books bingo90`, that is the game and no count.
        if let Some(game) =
            self.books.as_mut().filter(|text| self.game.is_none() && Variant::from_name(text).is_some())
        {
            self.game = Some(std::mem::take(game));
        }
        let chance = &mut self.seed.resolve()?.chance("deck");
        let pack = match self.list.pack(self.game.as_deref(), self.deck, (&self.input, language), chance)? {
            Some(pack) => pack,
            None => {
                let variant = names::variant(self.game.as_deref(), self.deck)?.unwrap_or(Variant::Bingo75);
                of_numbers(self.deck.unwrap_or_else(|| Deck::random(variant, chance)))?
            }
        };
        let (variant, (count, book_size)) = (pack.variant(), self.counts(pack.variant())?);
        let pdf_file = self.output.file().filter(|_| self.output.extension().as_deref() == Some("pdf"));
        let ranges = Serials::allot(variant, self.first.unwrap_or(1) as u32, count)
            .take(self.games.unwrap_or(1) as usize);
        let labelled = (self.first_game.unwrap_or(1) as u32..)
            .zip(ranges)
            .map(|(game, serials)| {
                ((self.games.or(self.first_game).is_some() || book_size.is_some()).then_some(game), serials)
            })
            .collect();
        let run = PrintRun::new(
            pack,
            self.title.as_deref(),
            labelled,
            if pdf_file.is_some() { pdf::MOST_CARDS } else { MOST_CARDS },
        )?
        .in_books(book_size);

        let mut pdf_remarks = Vec::new();
        let progress = Progress::for_listing(run.count(), self.output.file().is_some());
        if let Some(path) = pdf_file {
            refuse_unused(
                message!("a-pdf"),
                &[("--format", self.output.format.is_some()), ("--site", self.site.is_some())],
            )?;
            self.font.iter().for_each(|font| input::note_read(font));
            let options = PdfOptions {
                paper: self.paper.unwrap_or_default(),
                per_page: self.per_page,
                design: self.design.design(variant)?,
                font: self.font.as_deref().map(fonts::read).transpose()?,
                fonts: fonts::supply(),
                language,
                shuffle: Hex::random(chance),
            };
            draft::write_file(path, self.output.force, |out| {
                let pdf = pdf::write(std::slice::from_ref(&run), &options, &|done| progress.advance(done))?;
                pdf_remarks.extend(pdf.remark.into_iter().chain(pdf.advice));
                Ok(out.write_all(&pdf.bytes)?)
            })?;
        } else {
            let pdf_flags = [
                ("--paper", self.paper.is_some()),
                ("--per-page", self.per_page.is_some() && book_size.is_none()),
                ("--font", self.font.is_some()),
            ];
            refuse_unused(message!("not-a-pdf"), &[&pdf_flags[..], &self.design.given()].concat())?;
            self.site.iter().try_for_each(|_| check_linkable(&run))?;
            self.output.write(language, |style, out| {
                cards::write(out, style, (&run, self.site.as_ref()), &|done| progress.advance(done))
            })?;
        }
        drop(progress);
        pdf_remarks.iter().for_each(|words| remark(&language.say(words)));
        match self.output.file() {
            Some(path) => {
                let saved = say!(language, "saved-as", file = path.display());
                writeln!(std::io::stdout(), "{}\n{saved}", cards::summary(&run, language))?
            }
            None if self.games.is_some() || self.list.is_given() => remark(&cards::summary(&run, language)),
            None => {}
        }
        Ok(run)
    }
}
