//! The flags of the pool's commands that read a file, and those that several commands share.

use std::path::PathBuf;

use crate::cli::commands::prize_flags::PrizeFlags;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::photos::PhotoFlags;
use crate::cli::{choices, names};
use crate::import::roster;
use crate::jobs::pool::roster_options;
use crate::jobs::pool::{Request, ResultsFile, ResultsOptions, TicketFile, TicketOptions, WhichDraw};
use crate::lottery::{DateOrder, Lottery};
use crate::pool::Book;
use crate::store::{Place, PoolFile, today};
use crate::{Language, Source};

#[derive(clap::Args)]
pub(super) struct DrawFlags {
    /// The game, if the pool plays several
    #[arg(long)]
    game: Option<String>,
    /// The draw's issue
    #[arg(long, value_name = "A[..B]")]
    issue: Option<String>,
    /// The draw's date, like 2026-04-02
    #[arg(long, value_name = "A[..B]")]
    date: Option<String>,
}

impl From<DrawFlags> for WhichDraw {
    fn from(DrawFlags { game, issue, date }: DrawFlags) -> Self {
        Self { game, issue, date }
    }
}

#[derive(clap::Args)]
pub(super) struct PaymentFlags {
    /// The member
    pub(super) name: String,
    /// How much, like 20 or 12.50
    #[arg(allow_negative_numbers = true)]
    pub(super) amount: String,
    /// When, like 2026-04-02 [default: today]
    #[arg(long)]
    pub(super) date: Option<String>,
    /// A remark to keep with it
    #[arg(long, value_name = "TEXT")]
    pub(super) note: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct ReadingFlags {
    /// How to read a date like 01/02/2026 [default: as the file shows]
    #[arg(long, value_parser = choices::date_order(), value_name = "ORDER")]
    date_order: Option<DateOrder>,
    #[command(flatten)]
    input: InputFlags,
}

impl ReadingFlags {
    /// A game whose rule file the book has been given before is known by its id.
    fn lottery(&self, game: &str, book: &Book) -> Outcome<Lottery> {
        match book.lottery(game) {
            Ok(lottery) if !names::is_path(game) => Ok(lottery),
            _ => names::lottery(game, &self.input, message!("pool-no-bingo")),
        }
    }
}

#[derive(clap::Args)]
pub(super) struct TicketFlags {
    /// A lottery from `drawhall games`, or a rule file
    game: String,
    /// The bets, as text, CSV, a workbook or a photo; - reads standard input [default: the last draw's]
    #[arg(required_unless_present_any = ["bet", "draws"], conflicts_with = "bet")]
    tickets: Vec<PathBuf>,
    /// A bet, in place of a tickets file; may be repeated
    #[arg(long, value_name = "NUMBERS")]
    bet: Vec<String>,
    /// The issue that they are for, if they don't say
    #[arg(long, value_name = "A[..B]")]
    issue: Option<String>,
    /// The date of their draw, if they don't say
    #[arg(long, value_name = "A[..B]")]
    date: Option<String>,
    /// Play the same numbers in this many draws in a row
    #[arg(long, value_name = "N")]
    draws: Option<u32>,
    /// Put these in place of an entry's tickets (see `pool history`); its draws stay unless others are given
    #[arg(long, value_name = "ENTRY")]
    replace: Option<u32>,
    #[command(flatten)]
    reading: ReadingFlags,
    #[command(flatten)]
    photos: PhotoFlags,
}

impl TicketFlags {
    pub(super) fn request(self, pool: &Place, language: Language) -> Outcome<Request> {
        let Self { game, tickets, bet, issue, date, draws, replace, reading, photos } = self;
        let book = PoolFile::open(pool)?.load()?;
        let (lottery, date_order) = (reading.lottery(&game, &book)?, reading.date_order);
        let options =
            TicketOptions { issue, date, draws, date_order, replaces: replace, compounds: Vec::new() };
        let sources = match (tickets.is_empty(), &reading.input) {
            (false, input) => {
                photos.sources(&tickets, (&lottery, input, language), |path| input.source(path))?
            }
            _ if bet.is_empty() => return Ok(Request::Again { game: lottery.id().into(), options }),
            _ => vec![Source::typed("--bet", &bet.join("\n"))],
        };
        Ok(Request::Tickets(Box::new(TicketFile::read(&book, lottery, sources, &options, today())?)))
    }
}

#[derive(clap::Args)]
pub(super) struct ResultFlags {
    /// A lottery from `drawhall games`, or a rule file
    game: String,
    /// The results, as text, CSV, JSON, a workbook or an address; - reads standard input
    #[arg(required_unless_present = "draw", conflicts_with = "draw")]
    results: Vec<PathBuf>,
    /// The winning numbers, in place of a file; needs --issue or --date
    #[arg(long, value_name = "NUMBERS")]
    draw: Option<String>,
    /// The draw's issue, or the only issues to take from the file
    #[arg(long, value_name = "A[..B]")]
    issue: Option<String>,
    /// The draw's date, or the only dates to take from the file
    #[arg(long, value_name = "A[..B]")]
    date: Option<String>,
    #[command(flatten)]
    prizes: PrizeFlags,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl ResultFlags {
    pub(super) fn request(self, pool: &Place) -> Outcome<Request> {
        let Self { game, results, draw, issue, date, prizes, reading } = self;
        let book = PoolFile::open(pool)?.load()?;
        let lottery = reading.lottery(&game, &book)?;
        let (prizes, date_order) = (prizes.read(&lottery)?, reading.date_order);
        let sources = results.iter().map(|path| reading.input.results(path, &lottery));
        let sources = sources.collect::<Result<_, _>>()?;
        let options = ResultsOptions { draw, issue, date, date_order, prizes };
        Ok(Request::Results(Box::new(ResultsFile::read(lottery, sources, &options)?)))
    }
}

#[derive(clap::Args)]
pub(super) struct ImportFlags {
    /// Names, dated payments, or a column for each week; as text, CSV or a workbook
    #[arg(value_name = "SHEET")]
    path: PathBuf,
    /// The day on which the sheet starts: when its members joined, and the date of its first week
    #[arg(long)]
    date: Option<String>,
    /// What a tick stands for
    #[arg(long)]
    amount: Option<String>,
    #[command(flatten)]
    reading: ReadingFlags,
}

impl ImportFlags {
    pub(super) fn request(self, pool: &Place) -> Outcome<Request> {
        let book = PoolFile::open(pool)?.load()?;
        let options =
            roster_options(&book, self.date.as_deref(), self.amount.as_deref(), self.reading.date_order)?;
        Ok(Request::Import(roster::read(self.reading.input.source(&self.path)?, &book.currency, &options)?))
    }
}
