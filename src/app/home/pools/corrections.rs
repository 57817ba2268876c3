//! What the form that corrects an entry opens with.

use serde::Serialize;

use crate::pool::{Calendar, DrawName, Fact, Lot, Outcome, PoolDraw, Results, Tickets};
use crate::report::pool::Telling;

/// An entry of results offers those of the pool's own draws, and the newest of the rest up to this.
const MOST_RESULTS: usize = 400;

/// The parts that a correction can change, as their boxes hold them now, and in the order of those.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub(in crate::app::home) struct Parts {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shares: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    issue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bets: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draws: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    results: Option<Vec<TypedResult>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_one_of_several: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TypedResult {
    name: String,
    numbers: String,
    issue: String,
    date: String,
}

/// The entry that holds a draw's result, with that result alone to correct.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ResultEntry {
    number: u32,
    parts: Parts,
}

fn boxed(value: impl ToString) -> Option<String> {
    Some(value.to_string())
}

pub(super) fn parts(telling: Telling<'_, '_>, fact: &Fact) -> Option<Parts> {
    let named =
        Parts { name: fact.member().and_then(|id| boxed(telling.member_name(id))), ..Parts::default() };
    Some(match fact {
        Fact::Join { date, shares, .. } => Parts { date: boxed(date), shares: boxed(shares), ..named },
        Fact::Leave { date, .. } => Parts { date: boxed(date), ..named },
        Fact::SitOut(_) => Parts { date: boxed(""), issue: boxed(""), ..named },
        Fact::Pay(own) | Fact::Payout(own) => {
            Parts { amount: boxed(own.amount), date: boxed(own.date), note: boxed(&own.note), ..named }
        }
        Fact::Prize { amount, .. } | Fact::Tax { amount, .. } => Parts { amount: boxed(amount), ..named },
        Fact::Tickets(tickets) => of_tickets(telling, tickets),
        Fact::Results(results) => {
            let mut draws = Vec::from_iter(results.draws.iter().rev());
            draws.sort_by_key(|own| telling.now.find(&results.game, own.draw).is_none());
            of_results(results, draws.into_iter().take(MOST_RESULTS))
        }
        Fact::DrawDay(own) => Parts { date: boxed(own.date), ..named },
        Fact::YearEnd { .. } | Fact::NoDraws { .. } => return None,
    })
}

/// Its issue and its date as boxes hold them. An estimate is left out, or it would come back as a fact.
fn boxes(name: DrawName) -> [String; 2] {
    let date = if name.is_estimated { String::new() } else { name.date.to_string() };
    [name.issue.map(|issue| issue.to_string()).unwrap_or_default(), date]
}

pub(super) fn of_draw(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> Option<ResultEntry> {
    let ((number, _), outcome) = draw.result?;
    let Some(Fact::Results(results)) = &telling.now.book.entry(number)?.fact else { return None };
    Some(ResultEntry { number, parts: of_results(results, [outcome]) })
}

fn of_results<'o>(entry: &Results, offered: impl IntoIterator<Item = &'o Outcome>) -> Parts {
    let results = Some(offered.into_iter().map(of_result).collect());
    Parts { results, is_one_of_several: Some(entry.draws.len() > 1), ..Parts::default() }
}

fn of_result(outcome: &Outcome) -> TypedResult {
    let [issue, date] = boxes(outcome.draw);
    TypedResult { name: outcome.draw.label(), numbers: outcome.typed(), issue, date }
}

pub(in crate::app::home) fn of_tickets(telling: Telling<'_, '_>, tickets: &Tickets) -> Parts {
    let filled = |bets: String, [issue, date]: [String; 2], draws: String| Parts {
        game: boxed(&tickets.game),
        bets: Some(bets),
        date: Some(date),
        issue: Some(issue),
        draws: Some(draws),
        ..Parts::default()
    };
    let calendar = Calendar::of(telling.now.book, &tickets.game);
    let names =
        |lot: &Lot| Vec::from_iter(calendar.draws(&lot.run).into_iter().flatten().map(|slot| slot.name));
    let bets = |lot: &Lot| String::from_iter(lot.bets.iter().map(|bet| bet.text() + "\n"));
    if let [only] = &tickets.lots[..]
        && let names @ [first, ..] = &names(only)[..]
    {
        return filled(bets(only), boxes(*first), names.len().to_string());
    }
    let headed = tickets.lots.iter().map(|lot| {
        let names = names(lot);
        let heading =
            names.first().zip(names.last()).map(|(first, last)| match first.issue.zip(last.issue) {
                Some((first, last)) => format!("issue: {first}..{last}\n"),
                None => format!("date: {}..{}\n", first.date, last.date),
            });
        heading.unwrap_or_default() + &bets(lot)
    });
    filled(headed.collect(), Default::default(), String::new())
}
