//! One row of an organiser's sheet.

use super::columns::Column;
use super::people::{Paid, Person, RosterOptions};
use super::words;
use crate::import::cell::{sound, yes_or_no};
use crate::import::dates::Dates;
use crate::import::headings::is_total_label;
use crate::import::sheet::Row;
use crate::import::wanted::date_complaint;
use crate::import::{amount, currency};
use crate::message::Arg;
use crate::pool::MOST_SHARES;
use crate::text::{excerpt, is_among, whole_number};
use crate::{Date, Message, Money};

pub(super) struct Reader<'a> {
    pub(super) columns: &'a [Column],
    pub(super) dates: Dates<'a>,
    pub(super) currency: &'a str,
    pub(super) options: &'a RosterOptions,
    /// Each column's amounts so far, for a row of totals to be checked against.
    pub(super) sums: Vec<Money>,
}

impl Reader<'_> {
    /// `None` for a row of totals, which must be right.
    pub(super) fn read(&mut self, row: &Row) -> Result<Option<Person>, Message> {
        let place = |column| self.columns.iter().position(|own| *own == column);
        let name = sound(row.cell(place(Column::Name).unwrap_or(0)))?;
        if is_total_label(name) || (name.is_empty() && row.filled().next().is_some_and(is_total_label)) {
            return self.check_totals(row).map(|()| None);
        }
        let day = match place(Column::Date) {
            Some(index) => self.date(sound(row.cell(index))?)?,
            None => self.options.date,
        };
        let mut person = Person { name: words::name(name)?, ..Person::default() };
        let (mut notes, mut total) = (Vec::new(), None);
        for (index, &column) in self.columns.iter().enumerate() {
            let cell = sound(row.cell(index))?;
            match column {
                _ if cell.is_empty() => {}
                Column::Name | Column::Date | Column::Empty => {}
                Column::Shares => {
                    let shares = whole_number(cell.trim_end_matches(['份', '股']))
                        .filter(|own| (1..=MOST_SHARES).contains(own));
                    let fault =
                        || message!("pool-bad-shares", text = excerpt(cell), most = Arg::count(MOST_SHARES));
                    person.shares = Some(shares.ok_or_else(fault)?);
                }
                Column::Joined => person.joined = self.date(cell)?,
                Column::Left => person.left = self.date(cell)?,
                Column::Note => notes.push(words::check_remark(cell, self.currency).map(|()| cell)?),
                Column::Personal => words::check_personal(cell)?,
                Column::Total => total = Some((self.amount(cell)?, index)),
                Column::Amount | Column::Payout | Column::Week(_) => {
                    let amount = self.paid(row.own_value(index)?)?;
                    let date = if let Column::Week(date) = column { Some(date) } else { day };
                    if amount > Money::ZERO {
                        let date = date.ok_or_else(|| message!("pool-import-no-date"))?;
                        let is_payout = column == Column::Payout;
                        person.payments.push(Paid { date, amount, is_payout, note: String::new() });
                        self.sums[index] += amount;
                    }
                }
            }
        }
        if let Some((total, index)) = total {
            let paid = person.payments.iter().filter(|own| !own.is_payout).map(|own| own.amount).sum();
            self.compare(total, paid)?;
            self.sums[index] += total;
        }
        person.payments.iter_mut().for_each(|payment| payment.note = notes.join("; "));
        Ok(Some(person))
    }

    fn check_totals(&self, row: &Row) -> Result<(), Message> {
        let is_money =
            |column| matches!(column, Column::Amount | Column::Payout | Column::Week(_) | Column::Total);
        let mut stated =
            (0..self.columns.len()).filter(|&at| is_money(self.columns[at]) && !row.cell(at).is_empty());
        stated.try_for_each(|index| self.compare(self.amount(sound(row.cell(index))?)?, self.sums[index]))
    }

    fn compare(&self, total: Money, sum: Money) -> Result<(), Message> {
        if total != sum {
            let [total, sum] = [total, sum].map(|amount| Arg::money(amount, self.currency));
            refuse!("pool-import-total", total, sum);
        }
        Ok(())
    }

    fn date(&mut self, cell: &str) -> Result<Option<Date>, Message> {
        if cell.trim_matches('-').is_empty() {
            return Ok(None);
        }
        self.dates.read_cell(cell).map(Some).map_err(|fault| date_complaint(fault, cell))
    }

    fn amount(&self, cell: &str) -> Result<Money, Message> {
        if currency::is_foreign(cell, self.currency) {
            refuse!("pool-other-currency", text = excerpt(cell), currency = self.currency);
        }
        amount::read(cell).ok_or_else(|| message!("pool-bad-amount", text = excerpt(cell)))
    }

    /// An amount, a tick or a no. A cross may be either of those, so it is refused.
    fn paid(&self, cell: &str) -> Result<Money, Message> {
        let word = cell.to_lowercase();
        let is_tick =
            is_among("paid 已付 已交 已缴", &word) || (yes_or_no(cell) == Some(true) && word != "1");
        match self.options.amount {
            _ if word == "x" || word == "×" => refuse!("pool-import-cross"),
            _ if yes_or_no(cell) == Some(false) || is_among("unpaid 未付 未交 未缴", &word) => {
                Ok(Money::ZERO)
            }
            Some(amount) if is_tick || word == "1" => Ok(amount),
            None if is_tick => refuse!("pool-import-tick", text = excerpt(cell)),
            _ => self.amount(cell),
        }
    }
}
