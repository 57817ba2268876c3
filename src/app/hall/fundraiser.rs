//! The hall's routes for sales, the closing sheet and raffles, where typed text must be read first.

use http::StatusCode;
use serde::Deserialize;

use super::actions::Taken;
use super::state::Hall;
use crate::app::given::Given;
use crate::app::lists::{ListLines, as_lines, settled};
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::{Asked, Nothing, Sender, TableFor};
use crate::app::route::{Access, Route};
use crate::import::{amount, names};
use crate::night::raffle::Raffle;
use crate::night::raffle::receipt::{Entrant, RaffleReceipt};
use crate::night::{Action, Figure, Night, RaffleChanges, RafflePlan};
use crate::report::closing::{Closing, ClosingView, raffle_name};
use crate::report::raffle::{write_codes, write_winners};
use crate::report::{sheet, write_json};
use crate::text::excerpt;
use crate::{Fault, Money, Source};

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![
        Route::post("/api/sales", sell),
        Route::post("/api/sales/amount", set_amount),
        Route::post("/api/sales/currency", set_currency),
        Route::get("/api/closing", closing),
        Route::get("/api/closing.csv", closing_csv),
        Route::post("/api/raffles", plan_raffle),
        Route::get("/api/raffles/{id}/receipt", receipt).open_to(Access::Anyone),
        Route::get("/api/raffles/{id}/codes.csv", codes),
        Route::get("/api/raffles/{id}/winners.csv", winners),
        Route::post_files("/ui/raffles/names", names_in),
    ]
}

/// `None` for an empty box.
fn money(hall: &Hall, typed: &str) -> Result<Option<Money>, Problem> {
    let code = &hall.snapshot().night.sales.currency;
    let amount = amount::typed(typed, code);
    if amount.is_none() && !typed.trim().is_empty() {
        refuse!("hall-bad-amount", text = excerpt(typed));
    }
    Ok(amount)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sale {
    books: String,
    #[serde(default)]
    price: String,
}

fn sell(hall: &Hall, asked: Asked<Sale>) -> Taken {
    let price = money(hall, &asked.body.price)?;
    hall.take(asked.terms, Action::Sell { books: asked.body.books, price })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Amount {
    figure: Figure,
    amount: String,
}

fn set_amount(hall: &Hall, asked: Asked<Amount>) -> Taken {
    let amount = money(hall, &asked.body.amount)?;
    hall.take(asked.terms, Action::SetAmount { figure: asked.body.figure, amount })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Currency {
    code: String,
}

fn set_currency(hall: &Hall, asked: Asked<Currency>) -> Taken {
    let code = asked.body.code;
    if ![0, 3].contains(&code.len()) || !code.bytes().all(|letter| letter.is_ascii_uppercase()) {
        refuse!("hall-bad-currency");
    }
    hall.take(asked.terms, Action::SetCurrency(code))
}

fn closing(hall: &Hall, asked: Asked<Nothing>) -> Result<ClosingView, Problem> {
    Ok(Closing::of(&hall.snapshot().night).view(asked.language))
}

fn closing_csv(hall: &Hall, asked: Asked<TableFor>) -> Result<File, Problem> {
    let mut csv = sheet::BYTE_ORDER_MARK.to_vec();
    Closing::of(&hall.snapshot().night).write_csv(&mut csv, asked.language)?;
    Ok(File::csv("closing-sheet.csv", csv, asked.reader()))
}

fn refused(fault: Fault) -> Problem {
    message!("night-bad-raffle", cause = fault.headline()).into()
}

fn plan_raffle(hall: &Hall, asked: Asked<RaffleChanges>) -> Taken {
    let (mut changes, name) = (asked.body, say!(asked.language, "list-typed"));
    let read = |text: &String| settled(Source::typed(&name, text), names::read);
    changes.people = changes.names.as_ref().map(read).transpose().map_err(refused)?;
    hall.take(asked.terms, Action::PlanRaffle(changes))
}

/// Names as lines for the page's box, each with its count.
fn names_in(_: &Hall, asked: Asked<Given>) -> Result<ListLines, Problem> {
    let lines = |source| {
        Ok(names::read(source)?.iter().map(|own| format!("{}, {}\n", own.name, own.count)).collect())
    };
    as_lines(&asked.body, lines, asked.language)
}

fn started<'n>(night: &'n Night, id: &str) -> Result<(&'n RafflePlan, &'n Raffle), Problem> {
    let plan = night.raffles.iter().find(|plan| plan.id.to_string() == id);
    let plan = plan.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-game")))?;
    Ok((plan, plan.raffle.as_ref().ok_or_else(no_receipt_yet)?))
}

fn no_receipt_yet() -> Problem {
    Problem::new(StatusCode::CONFLICT, message!("hall-no-receipt-yet"))
}

/// Public, since it is for the ticket holders to check. A phone that was in the raffle gets its code with it.
fn receipt(hall: &Hall, Asked { sender, place: id, language, .. }: Asked<Nothing>) -> Result<File, Problem> {
    let night = &hall.snapshot().night;
    let (plan, raffle) = started(night, &id)?;
    plan.ended_at.ok_or_else(no_receipt_yet)?;
    if raffle.terms.has_open_names() && sender != Sender::Host {
        return Err(Problem::new(StatusCode::FORBIDDEN, message!("hall-receipt-has-names")));
    }
    let entries = &raffle.terms.entries;
    let place = entries.iter().position(|entry| entry.player.map(Sender::Player) == Some(sender));
    let entrant = place.and_then(|place| {
        Some(Entrant { name: entries[place].name.clone(), code: raffle.terms.code_of(place)? })
    });
    let (name, mut json) = (language.say(&raffle_name(night, plan)), Vec::new());
    write_json(&mut json, &RaffleReceipt::of(raffle, &name).for_entrant(entrant))?;
    Ok(File::to_save("application/json", &format!("raffle-{}.json", plan.id), json))
}

fn codes(hall: &Hall, asked: Asked<TableFor>) -> Result<File, Problem> {
    let (night, mut csv) = (&hall.snapshot().night, Vec::new());
    let (plan, raffle) = started(night, &asked.place)?;
    write_codes(&mut csv, &raffle.terms)?;
    Ok(File::csv(&format!("raffle-{}-codes.csv", plan.id), csv, asked.reader()))
}

fn winners(hall: &Hall, asked: Asked<TableFor>) -> Result<File, Problem> {
    let (night, mut csv) = (&hall.snapshot().night, Vec::new());
    let (plan, _) = started(night, &asked.place)?;
    write_winners(&mut csv, night, [plan].into_iter(), asked.reader().unwrap_or_default())?;
    Ok(File::csv(&format!("raffle-{}-winners.csv", plan.id), csv, asked.reader()))
}
