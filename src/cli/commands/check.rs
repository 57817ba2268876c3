//! `drawhall check`

use std::io::Cursor;
use std::path::PathBuf;

use super::prize_flags::PrizeFlags;
use crate::Money;
use crate::cli::check::history::History;
use crate::cli::check::{Checker, Choice};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::import::dates::Dates;
use crate::cli::import::results::{self, Drawn, Listing, State};
use crate::cli::import::tickets::Tickets;
use crate::cli::import::wanted::{self, Wanted};
use crate::cli::import::{EncodingFlag, Input, Origin, game, shares};
use crate::cli::language::{LanguageFlag, Words};
use crate::cli::output::{Format, OutputFlags};
use crate::cli::report::check::{Report, Share, Spool};
use crate::cli::report::figures::grouped;
use crate::cli::terminal::{Progress, remark};
use crate::lottery::{DateOrder, Draw, Lottery, Payouts};

/// Check lottery tickets against results: who won what
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drawhall check ssq --bet \"01 02 03 04 05 06+07\" --draw \"01 02 03 04 05 33+07\"\n  drawhall check ssq pool.xlsx --results results.csv --shares members.csv -o report.csv"
)]
pub(super) struct Check {
    /// A lottery from `drawhall games`, or a rule file
    game: String,

    /// The bets, as text, CSV or a workbook; - reads standard input
    #[arg(required_unless_present = "bet", conflicts_with = "bet")]
    tickets: Option<PathBuf>,

    /// A bet, in place of a tickets file; may be repeated
    #[arg(long, value_name = "NUMBERS")]
    bet: Vec<String>,

    /// The winning numbers, like "01 02 03 04 05 06+07"
    #[arg(long, value_name = "NUMBERS", required_unless_present = "results", conflicts_with = "results")]
    draw: Option<String>,

    /// A file of results, as text, CSV, JSON or a workbook
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,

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

    /// Name the columns of the results, like issue=1,red=3..8,blue=9,prize1=12
    #[arg(long, value_name = "LIST", requires = "results")]
    columns: Option<String>,

    /// How to read a date like 01/02/2026 [default: as the file shows]
    #[arg(long, value_enum, value_name = "ORDER")]
    date_order: Option<DateOrder>,

    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    output: OutputFlags,
}

impl Check {
    pub(super) fn run(self) -> Outcome {
        let lottery = game::lottery(&self.game, self.encoding, "`drawhall claim` checks bingo cards")?;
        let (words, format) = (self.language.words(), self.output.format()?);
        let inputs = [&self.tickets, &self.results, &self.shares];
        super::refuse_shared_stdin(inputs.map(Option::as_deref))?;
        self.output.refuse_overwriting(inputs.into_iter().flatten())?;
        let members =
            self.shares.as_ref().map(|path| shares::read(Input::open(path, self.encoding)?)).transpose()?;

        let mut notes = Vec::new();
        let filter = self.filter(&lottery, &words, &mut notes)?;
        let history = self.history(&lottery, filter, &words, &mut notes)?;
        let mut checker = Checker::new(&lottery, &words, history, Choice { filter, all: self.all });
        let mut tickets =
            Tickets::new(self.open_tickets()?, &lottery, &words, Dates::new(&lottery, self.date_order))?;
        let mut spool = (!self.summary).then(|| Spool::new(format, &lottery, &words));
        let size = self
            .tickets
            .as_ref()
            .and_then(|path| path.metadata().ok())
            .map(|about| about.len())
            .filter(|&size| size > 0);
        match &mut spool {
            Some(spool) => checker.run(
                &mut tickets,
                &Progress::new(size),
                Some(&mut |history, bet| spool.add(history, bet)),
            ),
            None => checker.run(&mut tickets, &Progress::new(size), None),
        }?;
        self.refuse_faults(&checker, &tickets.origin)?;

        notes.extend(assumed_date(&tickets.context.dates, &words));
        notes.splice(..0, checker.notes());
        let shares = split(checker.totals.all.won, members.unwrap_or_default());
        let report = Report { checker: &checker, shares: &shares, notes: &notes, paint: self.output.paint() };
        self.output.write(|format, out| report.write(out, format, spool.as_mut()))?;
        if format != Format::Text || self.output.file().is_some() {
            notes.iter().for_each(|note| remark(note));
        }
        Ok(())
    }

    fn filter(&self, lottery: &Lottery, words: &Words, notes: &mut Vec<String>) -> Outcome<Wanted> {
        let mut reader = Dates::new(lottery, self.date_order);
        let issues = self
            .issue
            .as_ref()
            .map(|text| wanted::issues(lottery, text, words).map_err(|cause| refusal!("--issue: {cause}")));
        let dates = self
            .date
            .as_ref()
            .map(|text| wanted::dates(&mut reader, text, words).map_err(|cause| refusal!("--date: {cause}")));
        notes.extend(assumed_date(&reader, words));
        Ok(Wanted { issues: issues.transpose()?, dates: dates.transpose()? })
    }

    fn history<'a>(
        &self,
        lottery: &'a Lottery,
        filter: Wanted,
        words: &Words,
        notes: &mut Vec<String>,
    ) -> Outcome<History<'a>> {
        let listings = match &self.results {
            None => vec![self.typed_draw(lottery, filter, words)?],
            Some(path) => {
                let mut reader = results::Reader {
                    lottery,
                    dates: Dates::new(lottery, self.date_order),
                    columns: self.columns.as_deref(),
                    words,
                };
                let listings = reader.read(Input::open(path, self.encoding)?)?;
                notes.extend(assumed_date(&reader.dates, words));
                listings
            }
        };
        let mut history = History::new(lottery, listings);
        if let Some(cause) = history.lacks(filter, words) {
            return Err(history.listings[0].origin.whole_fault(cause));
        }
        let given = self.prizes.amounts(lottery)?;
        notes.extend(given.iter().map(|(tier, amount)| {
            say!(
                words,
                "note-prize-given",
                tier = words.tier(tier),
                amount = crate::cli::report::figures::money(*amount, lottery.currency())
            )
        }));
        history.set_prizes(&given, self.prizes.special);
        Ok(history)
    }

    fn typed_draw<'a>(&self, lottery: &'a Lottery, name: Wanted, words: &Words) -> Outcome<Listing<'a>> {
        if !name.is_none() && !name.is_one_draw() {
            refuse!("--draw is one draw, so give it one issue or date, or use --results for a range");
        }
        let (issue, date) = (name.issues.map(|span| span.0), name.dates.map(|span| span.0));
        let state = match lottery.rules_at(issue, date) {
            None => State::TooOld,
            Some(rules) => {
                let draw = Draw::parse(rules, self.draw.as_deref().unwrap_or_default());
                let draw = draw.map_err(|error| refusal!("--draw: {}", words.complaint(&error)))?;
                State::Drawn(Drawn { rules, draw, payouts: Payouts::default(), doubts: Vec::new() })
            }
        };
        Ok(Listing { issue, date, origin: Origin::named("--draw"), line: 1, state })
    }

    fn open_tickets(&self) -> Outcome<Input> {
        match self.tickets.as_deref() {
            Some(path) => Input::open(path, self.encoding),
            None => Input::from_reader(
                Origin::named("--bet"),
                Cursor::new(self.bet.join("\n")),
                EncodingFlag::default(),
            ),
        }
    }

    fn refuse_faults(&self, checker: &Checker<'_>, origin: &Origin) -> Outcome {
        let (words, bad, faulty) = (checker.words, &checker.findings.bad, checker.faulty_results());
        let listed = |heading: String, items: Vec<String>| {
            Err(Failure::Refused(format!("{heading}\n  {}", items.join("\n  "))))
        };
        if bad.count > 0 && (!self.skip_bad || checker.findings.bets == 0) {
            return listed(say!(words, "bad-bets", count = grouped(bad.count)), bad.items(words));
        }
        if faulty.count > 0 && !self.skip_bad {
            return listed(say!(words, "bad-results", count = grouped(faulty.count)), faulty.items(words));
        }
        if checker.findings.bets == 0 {
            let example = crate::lottery::notation::example(checker.lottery.current_rules());
            return Err(origin.whole_fault(say!(words, "no-bets", example = example)));
        }
        Ok(())
    }
}

fn assumed_date(dates: &Dates<'_>, words: &Words) -> Option<String> {
    dates.assumed.as_ref().map(|(text, date)| say!(words, "note-date-order", text = text, date = date))
}

fn split(won: Money, members: Vec<(String, Money)>) -> Vec<Share> {
    let parts = won.split(&members.iter().map(|member| member.1).collect::<Vec<_>>()).unwrap_or_default();
    members
        .into_iter()
        .zip(parts)
        .map(|((name, contribution), won)| Share { name, contribution, won })
        .collect()
}
