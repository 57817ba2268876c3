//! `drawhall check`

use std::path::PathBuf;

use tempfile::SpooledTempFile;

use super::prize_flags::PrizeFlags;
use crate::check::Answers;
use crate::cli::advice;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::output::OutputFlags;
use crate::cli::photos::PhotoFlags;
use crate::cli::terminal::{Progress, remark};
use crate::cli::{choices, names};
use crate::lottery::{DateOrder, Lottery};
use crate::report::Format;
use crate::report::check::{Report, Spool};
use crate::store::today;
use crate::{Language, Source, TicketCheck};

/// Check lottery tickets against results: who won what
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Examples:\n",
        "  drawhall check ssq --bet \"01 02 03 04 05 06+07\" --draw \"01 02 03 04 05 33+07\"\n",
        "  drawhall check powerball slip.jpg --results results.csv\n",
        "  drawhall check ssq pool.xlsx --results results.csv --shares members.csv -o report.csv",
    )
)]
pub(super) struct Check {
    /// A lottery from `drawhall games`, or a rule file
    game: String,

    /// The bets, as text, CSV, a workbook or a photo of a slip; - reads standard input
    #[arg(required_unless_present = "bet", conflicts_with = "bet")]
    tickets: Vec<PathBuf>,

    /// A bet, in place of a tickets file; may be repeated
    #[arg(long, value_name = "NUMBERS")]
    bet: Vec<String>,

    /// The winning numbers, like "01 02 03 04 05 06+07"
    #[arg(long, value_name = "NUMBERS", required_unless_present = "results", conflicts_with = "results")]
    draw: Option<String>,

    /// A file of results, as text, CSV, JSON or a workbook, or its https:// address; may be repeated
    #[arg(long, value_name = "FILE")]
    results: Vec<PathBuf>,

    /// Only these issues
    #[arg(long, value_name = "A[..B]")]
    issue: Option<String>,

    /// Only these dates, like 2026-02-01..2026-02-28
    #[arg(long, value_name = "A[..B]")]
    date: Option<String>,

    /// Play every bet in every draw, whatever draws it names
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    prizes: PrizeFlags,

    /// Split the winnings by the contributions in this file: name, contribution
    #[arg(long, value_name = "FILE")]
    shares: Option<PathBuf>,

    /// Print totals only
    #[arg(long)]
    summary: bool,

    /// Leave out bad bets and bad rows of results, and go on
    #[arg(long)]
    skip_bad: bool,

    /// How to read a date like 01/02/2026 [default: as the file shows]
    #[arg(long, value_parser = choices::date_order(), value_name = "ORDER")]
    date_order: Option<DateOrder>,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    photos: PhotoFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Check {
    pub(super) fn run(self, language: Language) -> Outcome {
        let lottery = &names::lottery(&self.game, &self.input, message!("claim-checks-cards"))?;
        let style = self.output.style(language)?;
        let inputs = || self.tickets.iter().chain(&self.results).chain(&self.shares);
        super::refuse_shared_stdin(inputs())?;

        let tickets = self.open_tickets(lottery, language)?;
        let (prizes, prizes_by_draw) = self.prizes.read_by_draw(lottery)?;
        let results = self
            .results
            .iter()
            .map(|path| self.input.results(path, lottery).map(|source| InputFlags::asking(source, language)));
        let named = |source: Source, input| {
            InputFlags::asking(source.with_columns(&self.input.columns_of(Some(input))), language)
        };
        // Columns without a prefix are those of the results, if there are any.
        let has_own_columns = self.results.is_empty() && self.input.columns_of(Some("tickets")).is_empty();
        let tickets = Vec::from_iter(tickets.into_iter().map(|source| match has_own_columns {
            true => InputFlags::asking(source, language),
            false => named(source, "tickets"),
        }));
        let check = TicketCheck {
            lottery,
            shares: self
                .shares
                .as_ref()
                .map(|path| self.input.source(path))
                .transpose()?
                .map(|source| named(source, "shares")),
            results: results.collect::<Result<_, _>>()?,
            draw: self.draw,
            issues: self.issue,
            dates: self.date,
            all: self.all,
            spares_named_bets: false,
            prizes,
            prizes_by_draw,
            today: Some(today()),
            answers: Answers { is_all_agreed: self.input.yes, compounds: Vec::new() },
            skips_bad: self.skip_bad,
            columns: None,
            date_order: self.date_order,
        };
        let mut spool = (!self.summary).then(|| Spool::new(style, lottery, SpooledTempFile::new(4 << 20)));
        let mut summary = match &mut spool {
            Some(spool) => check.each_bet_of(tickets, |bet| Outcome::Ok(spool.add(bet)?))?,
            None => check.totals_of(tickets)?,
        };
        summary.notes = summary.notes.into_iter().map(advice::added_to).collect();
        let report = Report { lottery, summary: &summary, style };
        self.output.write(language, |_, out| report.write(out, spool.as_mut()))?;
        if style.format != Format::Text || self.output.file().is_some() {
            report.notes().iter().for_each(|note| remark(note));
        }
        Ok(())
    }

    /// The progress bar goes with the tickets, and so is gone once they have been read.
    fn open_tickets(&self, lottery: &Lottery, language: Language) -> Outcome<Vec<Source>> {
        if self.tickets.is_empty() {
            return Ok(vec![Source::typed("--bet", &self.bet.join("\n"))]);
        }
        Ok(self.photos.sources(&self.tickets, (lottery, &self.input, language), |path| {
            let progress =
                Progress::new(path.metadata().ok().map(|about| about.len()).filter(|&size| size > 0));
            self.input.watched_source(path, move |done| progress.advance(done))
        })?)
    }
}
