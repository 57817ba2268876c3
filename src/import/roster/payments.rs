//! The amounts and ticks in an organiser's sheet.

use super::person::{Paid, RosterOptions};
use crate::import::people::People;
use crate::import::reading::At;
use crate::import::roles::Role;
use crate::import::sheet::Row;
use crate::import::table::{Table, tick_in};
use crate::import::{amount, currency};
use crate::message::Arg;
use crate::text::{excerpt, has_digit};
use crate::{Date, Fault, Message, Money};

pub(super) struct Cells<'a> {
    /// Each column of payments, with its week's day.
    paying: Vec<(usize, Option<Date>)>,
    currency: &'a str,
    options: &'a RosterOptions,
    /// Beside other marks or amounts, a cross more likely says no.
    is_cross_only_mark: bool,
}

fn is_cross(cell: &str) -> bool {
    ["x", "X", "×"].contains(&cell)
}

impl<'a> Cells<'a> {
    pub(super) fn new(
        table: &Table<'_>,
        weeks: &[(usize, Date)],
        currency: &'a str,
        options: &'a RosterOptions,
    ) -> Result<Self, Fault> {
        let (at, mut amounts) = (table.at(table.line), table.first(Role::Amount));
        // Beside weeks, an amount may be their sum or what is due.
        if let Some(column) = amounts.take_if(|_| !weeks.is_empty()) {
            at.confirm(message!("ask-amount-beside-weeks", column = table.title(column)));
        }
        let own = amounts.into_iter().chain(table.first(Role::Payout)).map(|column| (column, None));
        let paying = Vec::from_iter(own.chain(weeks.iter().map(|&(column, date)| (column, Some(date)))));
        let mut headings = paying.iter().map(|own| table.heading(own.0));
        if let Some(text) = headings.find(|text| currency::is_foreign(text, currency)) {
            return Err(at.fault(message!(
                "pool-other-currency",
                text = excerpt(text),
                currency = Arg::name(currency)
            )));
        }
        let mut cells = paying.iter().flat_map(|own| table.cells(own.0));
        let is_cross_only_mark = cells.all(|cell| is_cross(cell) || tick_in(cell) == Some(false));
        Ok(Self { paying, currency, options, is_cross_only_mark })
    }

    pub(super) fn compare_totals(&self, people: &People) {
        let figure = |cell: &str| {
            let is_tick = tick_in(cell) == Some(true) && (self.is_cross_only_mark || !is_cross(cell));
            self.options.amount.filter(|_| is_tick).or_else(|| amount::read(cell))
        };
        for column in self.paying.iter().map(|own| own.0).chain(people.table.first(Role::Total)) {
            people.compare_totals(column, figure, |sum| Arg::money(sum, self.currency));
        }
    }

    /// `day` is the row's own date, and `joined` its member's.
    pub(super) fn payments(
        &self,
        table: &Table<'_>,
        row: &Row,
        day: Option<Date>,
        joined: Option<Date>,
    ) -> Result<Vec<Paid>, Message> {
        let (at, mut payments) = (table.at(row.line), Vec::new());
        // With what was spent or won beside it, an amount is a member's sum so far.
        let is_sum = table.has(Role::Outcome) && !table.has(Role::Date) && joined.is_some();
        for &(column, week) in &self.paying {
            let amount = self.paid(row.own_value(column)?, at)?;
            if amount > Money::ZERO {
                let date = week.or(day).or(self.options.date).or(joined.filter(|_| is_sum));
                payments.push(Paid {
                    date: date.ok_or_else(|| message!("pool-import-no-date"))?,
                    amount,
                    is_payout: table.roles[column] == Role::Payout,
                    is_sum: is_sum && week.is_none(),
                    note: table.cell(row, Role::Note).into(),
                });
            }
        }
        let sum = payments.iter().filter(|own| !own.is_payout).map(|own| own.amount).sum();
        if amount::read(table.cell(row, Role::Total)).is_some_and(|stated| stated != sum) {
            let doubt = message!("ask-wrong-total", total = Arg::money(sum, self.currency));
            at.once_for(&excerpt(&row.text(" "))).confirm(doubt);
        }
        Ok(payments)
    }

    /// An amount, a tick or a no.
    fn paid(&self, cell: &str, at: At<'_>) -> Result<Money, Message> {
        let says_paid = |doubt, proposed| {
            at.decides(doubt, [message!("choice-paid"), message!("choice-unpaid")], proposed)
        };
        let tick = match tick_in(cell) {
            _ if is_cross(cell) => Some(says_paid(message!("ask-cross"), self.is_cross_only_mark)),
            None if !has_digit(cell) => Some(says_paid(message!("ask-mark", text = excerpt(cell)), false)),
            tick => tick,
        };
        match (tick, self.options.amount) {
            (Some(false), _) => Ok(Money::ZERO),
            (Some(true), Some(amount)) => Ok(amount),
            (Some(true), None) if cell != "1" => refuse!("pool-import-tick", text = excerpt(cell)),
            _ if currency::is_foreign(cell, self.currency) => {
                refuse!("pool-other-currency", text = excerpt(cell), currency = Arg::name(self.currency))
            }
            _ => amount::read(cell).ok_or_else(|| message!("pool-bad-amount", text = excerpt(cell))),
        }
    }
}
