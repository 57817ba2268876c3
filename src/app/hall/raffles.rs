//! The hall's routes for a raffle's list of names, and for its files.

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
use crate::import::names;
use crate::night::raffle::Raffle;
use crate::night::raffle::receipt::{Entrant, RaffleReceipt};
use crate::night::{Action, Night, RaffleChanges, RafflePlan};
use crate::report::closing::raffle_name;
use crate::report::raffle::{write_codes, write_winners};
use crate::report::write_json;
use crate::{Fault, Source};

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![
        Route::post("/api/raffles", plan_raffle).taking_files(),
        Route::get("/api/raffles/{id}/receipt", receipt).open_to(Access::Anyone),
        Route::get("/api/raffles/{id}/codes.csv", codes),
        Route::get("/api/raffles/{id}/winners.csv", winners),
        Route::post_files("/ui/raffles/names", names_in),
        Route::get("/ui/raffles/{id}/list", long_list),
    ]
}

fn refused(fault: Fault) -> Problem {
    message!("night-bad-raffle", cause = fault.headline()).into()
}

fn plan_raffle(hall: &Hall, asked: Asked<RaffleChanges>) -> Taken {
    let (mut changes, name) = (asked.body, say!(asked.language, "list-typed"));
    let read = |text: &String| settled(Source::typed(&name, text), names::read);
    changes.roster = changes.names.as_ref().map(read).transpose().map_err(refused)?;
    hall.take(asked.terms, Action::PlanRaffle(changes))
}

/// Names as lines for the page's box, each with its count.
fn names_in(_: &Hall, asked: Asked<Given>) -> Result<ListLines, Problem> {
    as_lines(&asked.body, |source| Ok(names::read(source)?.lines()), asked.language)
}

/// The text of a list that is too long to go with every state.
fn long_list(hall: &Hall, asked: Asked<Nothing>) -> Result<String, Problem> {
    Ok(planned(&hall.snapshot().night, &asked.place)?.names.to_string())
}

fn planned<'n>(night: &'n Night, id: &str) -> Result<&'n RafflePlan, Problem> {
    let plan = night.raffles.iter().find(|plan| plan.id.to_string() == id).map(|plan| &**plan);
    plan.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, message!("hall-unknown-game")))
}

fn started<'n>(night: &'n Night, id: &str) -> Result<(&'n RafflePlan, &'n Raffle), Problem> {
    let plan = planned(night, id)?;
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
    let own =
        raffle.entries().enumerate().find(|(_, entry)| entry.player.map(Sender::Player) == Some(sender));
    let entrant = own.and_then(|(place, entry)| {
        Some(Entrant { name: entry.name.clone(), code: raffle.terms.code_of(place)? })
    });
    let (name, mut json) = (language.say(&raffle_name(night, plan)), Vec::new());
    write_json(&mut json, &RaffleReceipt::of(raffle, &name).for_entrant(entrant))?;
    Ok(File::to_save("application/json", &say!(language, "saved-raffle-receipt", raffle = name), json))
}

fn codes(hall: &Hall, asked: Asked<TableFor>) -> Result<File, Problem> {
    let (night, mut csv) = (&hall.snapshot().night, Vec::new());
    let (plan, raffle) = started(night, &asked.place)?;
    write_codes(&mut csv, raffle)?;
    let name = say!(asked.language, "saved-raffle-codes", raffle = raffle_name(night, plan));
    Ok(File::csv(&name, csv, asked.reader()))
}

#[derive(Deserialize)]
struct Export {
    /// As for any table.
    person: Option<String>,
    /// With the details that are kept from the room.
    all_details: Option<String>,
}

fn winners(hall: &Hall, Asked { body, place, language, .. }: Asked<Export>) -> Result<File, Problem> {
    let (night, mut csv) = (&hall.snapshot().night, Vec::new());
    let (plan, _) = started(night, &place)?;
    write_winners(&mut csv, night, &[plan], body.person.map(|_| language), body.all_details.is_some())?;
    let kind = if body.all_details.is_some() { "private" } else { "public" };
    Ok(File::csv(&say!(language, "saved-raffle-winners", raffle = raffle_name(night, plan), kind), csv, None))
}
