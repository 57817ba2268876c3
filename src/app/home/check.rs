//! The page that checks tickets. It sends all that it has at each change, and is told how that was read.

use std::collections::BTreeMap;
use std::io::Cursor;

use serde::{Deserialize, Serialize};

use super::lines::{Lines, ReadLines};
use super::state::Home;
use super::verdicts::{self, CheckAnswer, DrawView, Verdicts};
use crate::app::given::Given;
use crate::app::problem::Problem;
use crate::app::questions::{Question, question};
use crate::app::readings::{self, ReadingView};
use crate::app::reply::File;
use crate::app::request::Asked;
use crate::check::{Answers, PlayedDraw};
use crate::import::amount;
use crate::jobs::reading;
use crate::lottery::{DateOrder, Lottery};
use crate::message::Arg;
use crate::report::check::{Report, Spool};
use crate::report::{Format, Paint, Style, sheet};
use crate::text::excerpt;
use crate::{Date, Fault, Language, TicketCheck};

const MOST_DRAWS_OFFERED: usize = 400;
/// About all that a spreadsheet can hold.
const MOST_ROWS_SAVED: usize = 1_000_000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Request {
    game: String,
    tickets: Vec<Given>,
    results: Vec<Given>,
    /// What the bets that name no draw play: `all`, one draw's issue or date, or else the newest.
    draws: String,
    /// Amounts as they were typed, by draw and tier.
    prizes: BTreeMap<String, BTreeMap<String, String>>,
    /// Whether a draw was in a special period.
    special: BTreeMap<String, bool>,
    /// The bets of several lines that are meant, in a game that sells none.
    compounds: Vec<String>,
    skip_bad: bool,
    date_order: Option<DateOrder>,
}

/// Whatever can be said so far.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Checked {
    tickets: Option<ReadLines>,
    tickets_fault: Option<Question>,
    results: Option<ReadResults>,
    results_fault: Option<Question>,
    result_readings: Vec<ReadingView>,
    answer: Option<CheckAnswer>,
    fault: Option<Question>,
    /// A reading has a question that must be answered first.
    is_unsure: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReadResults {
    count: usize,
    newest: Option<DrawView>,
    draws: Vec<OfferedDraw>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OfferedDraw {
    key: String,
    /// Unless that is its key.
    date: Option<Date>,
}

impl Request {
    fn check<'a>(&self, lottery: &'a Lottery, today: Date) -> Result<TicketCheck<'a>, Fault> {
        let mut check = TicketCheck {
            results: Given::sources(&self.results)?,
            spares_named_bets: true,
            today: Some(today),
            answers: Answers { is_all_agreed: false, compounds: self.compounds.clone() },
            skips_bad: self.skip_bad,
            date_order: self.date_order,
            ..TicketCheck::new(lottery)
        };
        for (draw, &is_special) in &self.special {
            check.prizes_by_draw.entry(draw.clone()).or_default().special = is_special;
        }
        for (draw, amounts) in &self.prizes {
            for (tier, typed) in amounts.iter().filter(|(_, typed)| !typed.trim().is_empty()) {
                let amount = amount::read(typed).filter(|amount| {
                    amount.cents() > 0 && !crate::import::currency::is_foreign(typed, lottery.currency())
                });
                let bad = || {
                    message!(
                        "home-bad-prize",
                        text = excerpt(typed),
                        currency = Arg::name(lottery.currency())
                    )
                };
                check = check.prize_in(draw, tier, amount.ok_or_else(bad)?);
            }
        }
        Ok(match &*self.draws {
            "" => check,
            "all" => check.all_draws(),
            date if date.contains('-') => check.dates(date),
            issue => check.issues(issue),
        })
    }

    fn read_results(
        &self,
        sources: Vec<crate::Source>,
        lottery: &Lottery,
        language: Language,
    ) -> Result<ReadResults, Fault> {
        let history = reading::results(lottery, sources, self.date_order, &mut Vec::new())?;
        let drawn = || history.listings.iter().rev().filter(|listing| listing.drawn().is_some());
        let offered = drawn().filter(|listing| !listing.name().is_empty()).take(MOST_DRAWS_OFFERED);
        let offered =
            offered.map(|listing| OfferedDraw { key: listing.name(), date: listing.issue.and(listing.date) });
        Ok(ReadResults {
            count: drawn().count(),
            newest: drawn().find_map(PlayedDraw::of).map(|draw| verdicts::played(lottery, &draw, language)),
            draws: offered.collect(),
        })
    }

    fn answer(&self, lottery: &Lottery, language: Language, today: Date) -> Checked {
        let read = || {
            Lines::read(lottery, &self.tickets, (self.date_order, &self.compounds), self.skip_bad, language)
        };
        let mut lines = (!self.tickets.is_empty()).then(read).transpose();
        let sources = Given::sources(&self.results);
        let readings = sources.as_deref().map(readings::of_all).unwrap_or_default();
        let results =
            (!self.results.is_empty()).then(|| self.read_results(sources?, lottery, language)).transpose();
        let mut reply =
            Checked { result_readings: readings::all_shown(&readings, language), ..Checked::default() };
        if let (Ok(Some(lines)), Ok(Some(_))) = (&mut lines, &results)
            && !lines.has_given_up
        {
            let mut verdicts = Verdicts::new(lottery, language);
            let summary = self.check(lottery, today).and_then(|check| {
                check.each_bet_of(Given::sources(&self.tickets)?, |bet| {
                    verdicts.add(bet);
                    Ok(())
                })
            });
            match summary {
                Ok(summary) => reply.answer = Some(verdicts.into_answer(&summary)),
                Err(fault) if fault.cause().code() == "bad-bets" => lines.add_faults(fault.details()),
                Err(fault) if fault.cause().code() == "clue-not-newest" => lines.add_faults(&[fault]),
                Err(fault) if fault.cause().code() == "reading-unsure" => reply.is_unsure = true,
                Err(fault) => reply.fault = Some(question(&fault, language)),
            }
        }
        match lines {
            Ok(lines) => reply.tickets = lines.map(|lines| lines.into_view(lottery)),
            Err(fault) => reply.tickets_fault = Some(question(&fault, language)),
        }
        match results {
            Ok(results) => reply.results = results,
            Err(fault) => reply.results_fault = Some(question(&fault, language)),
        }
        reply
    }
}

pub(super) fn answer(home: &Home, Asked { body, language, .. }: Asked<Request>) -> Result<Checked, Problem> {
    Ok(body.answer(&home.lottery(&body.game)?, language, home.carrier.today()))
}

/// The whole report, for a spreadsheet.
pub(super) fn report(home: &Home, Asked { body, language, .. }: Asked<Request>) -> Result<File, Problem> {
    let lottery = &home.lottery(&body.game)?;
    let style = Style {
        format: Format::Csv,
        language,
        paint: Paint::NONE,
        unread: Vec::new,
        with_advice: |note| note,
    };
    let (mut spool, mut rows) = (Spool::new(style, lottery, Cursor::new(Vec::new())), 0);
    let check = body.check(lottery, home.carrier.today())?;
    let summary = &check.each_bet_of(Given::sources(&body.tickets)?, |bet| {
        rows += bet.plays().count();
        if rows > MOST_ROWS_SAVED {
            refuse!("home-report-too-long", most = crate::message::Arg::count(MOST_ROWS_SAVED));
        }
        Ok::<_, Problem>(spool.add(bet)?)
    })?;
    let mut csv = sheet::BYTE_ORDER_MARK.to_vec();
    Report { lottery, summary, style }.write(&mut csv, Some(&mut spool))?;
    Ok(File::csv(&say!(language, "saved-checked"), csv, Some(language)))
}
