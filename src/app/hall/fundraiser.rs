//! The hall's routes for sales and the closing sheet, where typed text must be read first.

use serde::Deserialize;

use super::actions::Taken;
use super::state::Hall;
use crate::Money;
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::{Asked, Nothing, TableFor};
use crate::app::route::Route;
use crate::import::amount;
use crate::night::{Action, Figure};
use crate::report::closing::{Closing, ClosingView};
use crate::report::sheet;
use crate::text::excerpt;

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![
        Route::post("/api/sales", sell),
        Route::post("/api/sales/amount", set_amount),
        Route::post("/api/sales/currency", set_currency),
        Route::get("/api/closing", closing),
        Route::get("/api/closing.csv", closing_csv),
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
    Ok(File::csv(&say!(asked.language, "saved-closing"), csv, asked.reader()))
}
