//! The page that checks tickets. It sends all that it has at each change, and is told how that was read.

use std::collections::BTreeMap;
use std::io::Cursor;

use axum::Json;
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::inputs::Given;
use super::lines::Lines;
use super::questions::question;
use super::state::Asked;
use super::verdicts::{self, Verdicts};
use crate::check::PlayedDraw;
use crate::import::amount;
use crate::jobs::reading;
use crate::lottery::{DateOrder, Lottery};
use crate::report::check::{Report, Spool};
use crate::report::{Format, Paint, Style, sheet};
use crate::server::downloads::attachment;
use crate::server::problem::Problem;
use crate::text::excerpt;
use crate::{Fault, Language, Source, TicketCheck};

const MOST_DRAWS_OFFERED: usize = 400;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Request {
    game: String,
    tickets: Option<Given>,
    results: Vec<Given>,
    /// `all`, or one draw's issue or date. Without it, bets play the draws that they name.
    draws: String,
    /// Amounts as they were typed, by tier.
    prizes: BTreeMap<String, String>,
    special: bool,
    skip_bad: bool,
    columns: Option<String>,
    date_order: Option<DateOrder>,
}

impl Request {
    fn sources(&self) -> Result<Vec<Source>, Fault> {
        self.results.iter().map(Given::source).collect()
    }

    fn check<'a>(&self, lottery: &'a Lottery) -> Result<TicketCheck<'a>, Fault> {
        let mut check = TicketCheck {
            results: self.sources()?,
            skips_bad: self.skip_bad,
            columns: self.columns.clone(),
            date_order: self.date_order,
            ..TicketCheck::new(lottery)
        };
        check.prizes.special = self.special;
        for (tier, typed) in self.prizes.iter().filter(|(_, typed)| !typed.trim().is_empty()) {
            let amount = amount::read(typed).filter(|amount| {
                amount.cents() > 0 && !crate::import::currency::is_foreign(typed, lottery.currency())
            });
            check = check.prize(
                tier,
                amount.ok_or_else(|| {
                    message!("home-bad-prize", text = excerpt(typed), currency = lottery.currency())
                })?,
            );
        }
        Ok(match &*self.draws {
            "" => check,
            "all" => check.all_draws(),
            date if date.contains('-') => check.dates(date),
            issue => check.issues(issue),
        })
    }

    fn read_results(&self, lottery: &Lottery, language: Language) -> Result<Value, Fault> {
        let history = reading::results(
            lottery,
            self.sources()?,
            self.columns.as_deref(),
            self.date_order,
            &mut Vec::new(),
        )?;
        let drawn = || history.listings.iter().rev().filter(|listing| listing.drawn().is_some());
        let offered = drawn().filter(|listing| !listing.name().is_empty()).take(MOST_DRAWS_OFFERED);
        let offered =
            offered.map(|listing| json!({ "key": listing.name(), "date": listing.issue.and(listing.date) }));
        Ok(json!({
            "count": drawn().count(),
            "newest": drawn().find_map(PlayedDraw::of).map(|draw| verdicts::played(lottery, &draw, language)),
            "draws": Value::from_iter(offered),
        }))
    }

    fn answer(&self, lottery: &Lottery, language: Language) -> Value {
        let mut lines = self
            .tickets
            .as_ref()
            .map(|given| Lines::read(lottery, given, self.date_order, language))
            .transpose();
        let results = (!self.results.is_empty()).then(|| self.read_results(lottery, language)).transpose();
        let mut reply = json!({});
        if let (Ok(Some(lines)), Ok(Some(_)), Some(tickets)) = (&mut lines, &results, &self.tickets) {
            let mut verdicts = Verdicts::new(lottery, language);
            let summary = self.check(lottery).and_then(|check| {
                check.each_bet(tickets.source()?, |bet| {
                    verdicts.add(bet);
                    Ok(())
                })
            });
            match summary {
                Ok(summary) => reply["answer"] = verdicts.into_json(&summary),
                Err(fault) if fault.cause().code() == "bad-bets" => lines.add_faults(fault.details()),
                Err(fault) if fault.cause().code() == "clue-not-newest" => lines.add_faults(&[fault]),
                Err(fault) => reply["fault"] = question(&fault, language),
            }
        }
        match lines {
            Ok(lines) => reply["tickets"] = lines.map_or(Value::Null, |lines| lines.into_json(lottery)),
            Err(fault) => reply["tickets_fault"] = question(&fault, language),
        }
        match results {
            Ok(results) => reply["results"] = results.into(),
            Err(fault) => reply["results_fault"] = question(&fault, language),
        }
        reply
    }
}

pub(super) async fn answer(asked: Asked<Request>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, request, language| Ok(Json(request.answer(&home.lottery(&request.game)?, language))))
        .await
}

/// The whole report, for a spreadsheet.
pub(super) async fn report(asked: Asked<Request>) -> Result<Response, Problem> {
    asked
        .answer(|home, request, language| {
            let (lottery, style) =
                (&home.lottery(&request.game)?, Style { format: Format::Csv, language, paint: Paint::NONE });
            let (mut spool, mut csv) =
                (Spool::new(style, lottery, Cursor::new(Vec::new())), sheet::BYTE_ORDER_MARK.to_vec());
            let tickets = request.tickets.clone().unwrap_or_default().source()?;
            let mut rows = 0;
            let summary = &request.check(lottery)?.each_bet(tickets, |bet| {
                rows += bet.plays().count();
                if rows > MOST_ROWS_SAVED {
                    refuse!("home-report-too-long", most = crate::message::Arg::count(MOST_ROWS_SAVED));
                }
                Ok::<_, Problem>(spool.add(bet)?)
            })?;
            Report { lottery, summary, style }.write(&mut csv, Some(&mut spool))?;
            Ok(attachment("text/csv; charset=utf-8", "tickets-checked.csv", csv))
        })
        .await
}

/// About all that a spreadsheet can hold.
const MOST_ROWS_SAVED: usize = 1_000_000;

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        fault.headline().into()
    }
}
