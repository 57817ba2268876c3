//! Reads bets from a table with a header, a row at a time.

use rustc_hash::FxHashMap;

use super::context::{Context, Name};
use super::places::{Places, cell};
use super::unused::{UnusedColumn, check_heading};
use super::{header, slip_lines};
use crate::Message;
use crate::check::{Aside, Item, Numbers, Ticket, Wanted};
use crate::import::cell::sound;
use crate::import::headings::{self, Role};
use crate::import::sheet::Row;
use crate::import::{amount, codes, currency};
use crate::message::Arg;
use crate::text::{digit_runs, excerpt, has_digit};

pub(super) struct Columns {
    header: Row,
    width: usize,
    at: Places,
    /// The columns of a date's year, month and day.
    date_parts: Option<[usize; 3]>,
    unused: Vec<UnusedColumn>,
    /// The draws that the last title names, or why its rows can't be read.
    titled: Result<Wanted, Message>,
    /// CSV can't say that a cell was merged, so there a blank name continues the one above.
    is_text: bool,
    last_owner: Name,
    /// The draws that each set of cells has named.
    draws: FxHashMap<Box<str>, Wanted>,
    /// Room for a row's bet, and for the key of its draws.
    text: String,
}

impl Columns {
    /// Reads the header at `index` of the first `rows`, and returns the index of the first row of bets.
    pub(super) fn new(rows: &[Row], index: usize, context: &mut Context<'_>) -> (Self, usize) {
        let (names, has_second_row) = headings::names(context.lottery, &rows[index], rows.get(index + 1));
        let (roles, header) = (header::column_roles(context.lottery, &names), rows[index].clone());
        let date_parts = header::date_parts(&names, &roles);
        let is_unread = |&column: &usize| {
            date_parts.is_none_or(|parts| !parts.contains(&column))
                && matches!(
                    roles[column],
                    Role::Other
                        | Role::DrawnBalls
                        | Role::Prize(_)
                        | Role::SpecialFlag
                        | Role::Promotion
                        | Role::Drawing
                        | Role::OpeningPool
                        | Role::ClosingPool
                )
                || (roles[column] == Role::Issue && roles.contains(&Role::FirstDraw))
        };
        let unread: Vec<usize> = (0..names.len()).filter(is_unread).collect();
        let listed: Vec<String> =
            unread.iter().map(|&column| excerpt(&names[column])).filter(|name| !name.is_empty()).collect();
        if !listed.is_empty() {
            context.aside(0, Aside::Note(message!("note-columns", names = Arg::list(listed))));
        }
        let mut columns = Self {
            width: roles.len(),
            date_parts,
            at: Places::of(&roles, context.lottery.current_rules().pools().len()),
            unused: unread
                .into_iter()
                .filter_map(|column| UnusedColumn::new(column, &names[column], &roles[column], context))
                .collect(),
            titled: Ok(Wanted::default()),
            is_text: context.origin.sheet.is_none(),
            last_owner: Name::default(),
            draws: FxHashMap::default(),
            text: String::new(),
            header,
        };
        context.dates.learn(rows[index + 1..].iter().filter_map(|row| Some(row.cell(columns.at.draws[2]?))));
        context
            .origin
            .sheet
            .clone()
            .into_iter()
            .for_each(|name| columns.read_title(1, &header::sheet_title(&name), context));
        for row in rows[..index].iter().filter(|row| !row.is_blank() && !row.is_marked_as_comment()) {
            columns.read_title(row.line, &row.text(" "), context);
        }
        if let Err(cause) = names
            .iter()
            .filter(|name| !name.starts_with('#'))
            .try_for_each(|name| check_heading(name, context))
        {
            columns.refuse_title(rows[index].line, cause, context);
        }
        (columns, index + 1 + usize::from(has_second_row))
    }

    /// Words above the header or between the rows, which may name the draws of the rows below.
    fn read_title(&mut self, line: usize, words: &str, context: &mut Context<'_>) {
        if slip_lines::names_results(words)
            && slip_lines::could_hold_bet(context.lottery.current_rules(), words)
        {
            return context.aside(line, Aside::Passed);
        }
        let said = match context.said(line, words) {
            Ok(said) => said,
            Err(cause) => return self.refuse_title(line, cause, context),
        };
        let is_range = !said.draws.is_none() && !said.draws.is_one_draw();
        let run = said.run.clone().filter(|_| !is_range && self.at.draws == [None; 3]);
        match run.or(said.stray_extra()) {
            Some(cause) => self.refuse_title(line, cause, context),
            None if !said.draws.is_none() && self.titled.is_ok() => self.titled = Ok(said.draws),
            None => {}
        }
    }

    fn refuse_title(&mut self, line: usize, cause: Message, context: &mut Context<'_>) {
        self.titled = Err(message!("under-bad-heading", line));
        context.complain(line, cause);
    }

    /// What its rows are about, so that sheets for different draws can be read together.
    pub(super) fn draws_of(&self, rows: &[Row]) -> Vec<String> {
        match (self.at.draws[0].or(self.at.draws[2]), &self.titled) {
            (Some(column), _) => {
                rows.iter().map(|row| row.cell(column).to_owned()).filter(|cell| has_digit(cell)).collect()
            }
            (None, Ok(titled)) if !titled.is_none() => vec![format!("{titled:?}")],
            _ => Vec::new(),
        }
    }

    #[inline]
    pub(super) fn read(&mut self, row: &Row, context: &mut Context<'_>) {
        let read = if context.lottery.raffle().is_some() {
            self.ticket_with_codes(row, context)
        } else {
            self.ticket(row, context)
        };
        let item = match read {
            Ok(ticket) if matches!(ticket.numbers, Numbers::Read(_)) && !row.cell(0).starts_with("# ") => {
                Item::Ticket(ticket)
            }
            _ if self.read_other_row(row, context) => return,
            other => other.map_or_else(Item::Bad, Item::Ticket),
        };
        if let Item::Ticket(Ticket { owner: Some(_), .. }) = item
            && self.at.owner.is_some_and(|column| row.cell(column).is_empty())
        {
            context.aside(row.line, Aside::OwnerFromAbove);
        }
        context.queue.push_back((row.line, item));
    }

    /// Reads a row that is no bet, and says whether it was one of those.
    fn read_other_row(&mut self, row: &Row, context: &mut Context<'_>) -> bool {
        let rules = context.lottery.current_rules();
        let (first, text) = (row.filled().next().unwrap_or_default(), row.text(" "));
        let balls: Vec<&str> =
            self.at.pools.iter().flat_map(|(_, others)| others).map(|&column| row.cell(column)).collect();
        let label =
            self.at.owner.map(|column| row.cell(column)).filter(|name| !name.is_empty()).unwrap_or(first);
        if row.is_blank() || row.filled().eq(self.header.filled()) {
            self.last_owner = Name::default();
        } else if row.is_marked_as_comment()
            || (slip_lines::names_results(label) && slip_lines::announces_draw(rules, &label.to_lowercase()))
        {
            context.aside(row.line, Aside::Passed);
        } else if headings::is_total_label(first) && !slip_lines::is_bet(context.lottery, &balls.join(" ")) {
            let amount = self.at.cost.and_then(|column| amount::read(row.cell(column)));
            context.queue.extend(amount.map(|amount| (row.line, Item::Total { amount, is_binding: false })));
        } else if row.filled().count() == 1
            && sound(first).is_ok()
            && digit_runs(&text).count() <= 3
            && (text.contains(char::is_alphabetic) || !balls.iter().any(|cell| has_digit(cell)))
        {
            self.read_title(row.line, &text, context);
            context.aside(row.line, Aside::Passed);
        } else {
            return false;
        }
        true
    }

    /// A code may stand in any cell.
    fn ticket_with_codes(&mut self, row: &Row, context: &mut Context<'_>) -> Result<Ticket, Message> {
        codes::in_cell(context.lottery, cell(row, self.at.codes)?)?;
        let (mut row, mut codes) = (row.clone(), Vec::new());
        for (column, cell) in
            row.cells.iter_mut().enumerate().filter(|(column, _)| Some(*column) != self.at.owner)
        {
            let (rest, found) = codes::take(context.lottery, cell)?;
            *cell = rest;
            // A column of winning codes is no ticket's.
            codes.extend(found.into_iter().filter(|_| !slip_lines::names_results(self.header.cell(column))));
        }
        Ok(Ticket { codes, ..self.ticket(&row, context)? })
    }

    #[inline]
    fn ticket(&mut self, row: &Row, context: &mut Context<'_>) -> Result<Ticket, Message> {
        let is_spilt = |cell: &String| !cell.is_empty() && (self.is_text || has_digit(cell));
        if row.cells.iter().skip(self.width).any(is_spilt) {
            refuse!("row-width", found = row.width(), needed = self.width);
        }
        let rules = context.lottery.current_rules();
        let mut numbers = match self.at.ordinary_bet(row, rules) {
            Some(bet) => Numbers::Read(bet),
            None => self.at.write_bet(row, rules, &mut self.text).map(|()| context.numbers(&self.text))?,
        };
        let named = self.named_draws(row, context)?;
        match (cell(row, self.at.owner)?, cell(row, self.at.surname)?) {
            ("", _) if self.is_text => {}
            ("", _) => self.last_owner = Name::default(),
            (name, "") => self.last_owner = context.name(row.line, name)?,
            (name, surname) => self.last_owner = context.name(row.line, &format!("{name} {surname}"))?,
        }
        let titled = self.titled.clone()?;
        let wanted = named.or(Some(self.last_owner.draws).filter(|draws| !draws.is_none())).unwrap_or(titled);
        // A workbook's cells beside the table are words like any others.
        for cell in row.cells.iter().skip(self.width).filter(|cell| !cell.is_empty()) {
            UnusedColumn::without_heading().check(row.line, cell, (wanted, &numbers), context)?;
        }
        for unused in &mut self.unused {
            match unused.options(row.cell(unused.column), rules) {
                Some(options) => numbers = Numbers::Written(format!("{} {options}", numbers.text(rules))),
                None => unused.check(row.line, row.cell(unused.column), (wanted, &numbers), context)?,
            }
        }
        let cost = self.at.cost.filter(|column| !row.merged.contains(column)).map(|column| row.cell(column));
        if let Some(text) = cost.filter(|cost| currency::is_foreign(cost, context.lottery.currency())) {
            refuse!("screen-other-currency", text = excerpt(text), currency = context.lottery.currency());
        }
        Ok(Ticket {
            numbers,
            codes: Vec::new(),
            owner: self.last_owner.owner.clone(),
            wanted,
            stated_cost: cost.and_then(amount::read),
        })
    }

    /// The draws that the row's own cells name, if the table has columns for them.
    #[inline]
    fn named_draws(&mut self, row: &Row, context: &mut Context<'_>) -> Result<Option<Wanted>, Message> {
        let [first, last, date] = self.at.draws;
        if let Some(parts) = self.date_parts {
            let date = parts.map(|column| row.cell(column)).join("/");
            return context
                .draws_in_cells(row.line, first.map(|column| row.cell(column)), Some(&date))
                .map(Some);
        }
        let key = match (first, last, date) {
            (None, _, None) => return Ok(None),
            (Some(only), None, None) | (None, _, Some(only)) => row.cell(only),
            _ => {
                self.text.clear();
                self.at.draws.iter().flatten().for_each(|&column| self.text.extend([row.cell(column), "\n"]));
                &self.text
            }
        };
        if let Some(&known) = self.draws.get(key) {
            return Ok(Some(known));
        }
        let range = match (cell(row, first)?, cell(row, last)?) {
            (first, "") => first.to_owned(),
            (first, last) => format!("{first}..{last}"),
        };
        let wanted = context.draws_in_cells(
            row.line,
            first.map(|_| &*range),
            date.map(|_| cell(row, date)).transpose()?,
        )?;
        if self.draws.len() == 100_000 {
            self.draws.clear();
        }
        self.draws.insert(key.into(), wanted);
        Ok(Some(wanted))
    }
}
