//! Reads bets from a table, a row at a time.

use super::beside::Beside;
use super::context::Context;
use super::draw_cells::DrawCells;
use super::facts::Facts;
use super::finder::locate;
use super::header;
use super::located::{Located, parse};
use super::places::{Places, cell};
use super::section::Words;
use super::terms::{self, Terms};
use crate::check::{Aside, Clue, Item, Numbers, Ticket};
use crate::import::cell::sound;
use crate::import::headings::{is_total_label, starts_as_total};
use crate::import::reading::RowRole;
use crate::import::roles::{Role, roles_in};
use crate::import::sheet::Row;
use crate::import::table::{Spare, Table, tick_in};
use crate::import::{amount, codes, currency, scan};
use crate::text::{digit_runs, has_digit, whole_number};
use crate::{Fault, Message};

pub(super) struct BetRows<'a> {
    table: Table<'a>,
    places: Places,
    draws: Option<DrawCells>,
    spares: Vec<Spare>,
    /// The columns whose words are scanned in each row, with the last cell that needed nothing done.
    scanned: Vec<(usize, String)>,
    /// What the titles above say.
    terms: Terms,
    is_left_out: bool,
    last_owner: Beside,
    /// Room for a row's bet.
    text: String,
}

impl<'a> BetRows<'a> {
    /// `rows` are the first ones, of which those below the header come back to be read.
    pub(super) fn new(rows: Vec<Row>, context: &mut Context<'a>) -> Result<(Self, Vec<Row>), Fault> {
        let (lottery, header) = (context.lottery, header::find(&rows, context.lottery));
        // Above columns that the user has named, a row without figures is their header.
        let header = header.or(rows.first().filter(|row| !row.filled().any(has_digit)).map(|_| 0));
        let (mut table, rows) =
            header::open(lottery, context.origin.clone(), rows, header, &context.reading)?;
        header::ask_of_the_rest(&mut table, lottery);
        let is_scanned = |column: usize| {
            matches!(table.roles[column], Role::Game | Role::Count | Role::Options | Role::Stamp)
        };
        let is_used = |column: usize| {
            let has_codes = || {
                table.cells(column).any(|cell| codes::take(lottery, cell).is_ok_and(|own| !own.1.is_empty()))
            };
            let role = &table.roles[column];
            role.is_balls()
                || matches!(role, Role::Option(_) | Role::Codes)
                || table.form.vocabulary.used.contains(role)
                || is_scanned(column)
                || has_codes()
        };
        context.dates.learn(rows.iter().map(|row| table.cell(row, Role::Date)));
        let titles = table.titles.clone();
        let mut reader = Self {
            places: Places::of(&table.roles, lottery.current_rules()),
            draws: DrawCells::of(&table),
            spares: table.spares(is_used),
            scanned: (0..table.roles.len())
                .filter(|&column| is_scanned(column))
                .map(|column| (column, String::new()))
                .collect(),
            terms: Terms::default(),
            is_left_out: false,
            last_owner: Beside::default(),
            text: String::new(),
            table,
        };
        if let Some(name) = context.origin.sheet.clone() {
            reader.meet_title(1, &header::title(&name), context);
        }
        titles.iter().filter(|row| !row.is_blank()).for_each(|row| reader.read_title(row, context));
        let other_game = reader.table.headings.iter().find_map(|name| Facts::of(name, context).other_game);
        reader.is_left_out |=
            other_game.is_some_and(|game| context.leaves_out_game(reader.table.line, &game));
        Ok((reader, rows))
    }

    /// Words above the header or between the rows, which may name the draws of the rows below.
    fn read_title(&mut self, row: &Row, context: &mut Context<'_>) {
        let text = row.text(" ");
        let is_result =
            !roles_in(&text, &[Role::DrawnBalls]).is_empty() && locate(context.lottery, &text).is_some();
        if row.is_marked_as_comment() || is_result {
            context.at(row.line).pass_title(&text);
        } else if !self.meet_title(row.line, &text, context).is_all_known() {
            context.at(row.line).pass(&text);
        }
    }

    fn meet_title(&mut self, line: usize, text: &str, context: &mut Context<'_>) -> Facts {
        let block = [Words { line, text: text.into(), facts: Facts::of(text, context), codes: Vec::new() }];
        let draws = terms::draws_in(&block, context).map_or(self.terms.draws, |(_, draws)| draws);
        let [Words { facts, .. }] = block;
        self.terms.draws =
            if self.draws.is_none() { terms::with_run(line, text, draws, &facts, context) } else { draws };
        let extras = facts.all_extras();
        if facts.has_extras
            && (extras.are_none() || terms::applies((line, text), extras, (false, true), context))
        {
            self.terms.extras = extras;
        }
        self.is_left_out = match &facts.other_game {
            Some(game) => context.leaves_out_game(line, game),
            None => self.is_left_out && !facts.names_own_game,
        };
        facts
    }

    /// What its rows are about.
    pub(super) fn draws_of(&self, rows: &[Row]) -> Vec<String> {
        match &self.draws {
            Some(own) => rows
                .iter()
                .map(|row| own.main_cell(row))
                .filter(|cell| has_digit(cell))
                .map(String::from)
                .collect(),
            None => Vec::from_iter((!self.terms.draws.is_none()).then(|| format!("{:?}", self.terms.draws))),
        }
    }

    #[inline]
    pub(super) fn read(&mut self, row: &Row, context: &mut Context<'_>) {
        let bet = self
            .places
            .ordinary_bet(row, context.lottery.current_rules())
            .filter(|_| !row.cell(0).starts_with("# "));
        if bet.is_none() && self.read_other_row(row, context) {
            return;
        }
        let read = match context.lottery.raffle() {
            Some(_) => self.with_codes(row, context),
            None => self.ticket(row, bet.map(Numbers::Read), context),
        };
        match read {
            Ok(Some(ticket)) if !self.is_left_out => {
                context.queue.push_back((row.line, Item::Ticket(ticket)))
            }
            Ok(_) => context.at(row.line).mark(RowRole::Unused),
            Err(cause) => context.complain(row.line, cause),
        }
    }

    /// Reads a row that is no bet, and says whether it was one of those.
    fn read_other_row(&mut self, row: &Row, context: &mut Context<'_>) -> bool {
        let first = row.filled().next().unwrap_or_default();
        let balls: usize =
            self.places.ball_columns().map(|column| digit_runs(row.cell(column)).count()).sum();
        let is_title = row.filled().count() == 1
            && sound(first).is_ok()
            && (balls == 0 || first.contains(char::is_alphabetic));
        if balls > 3 && !row.is_marked_as_comment() {
            return false;
        } else if row.is_blank() || row.filled().eq(self.table.headings.iter().filter(|own| !own.is_empty()))
        {
            self.last_owner = Beside::default();
        } else if is_total_label(first) || (starts_as_total(first) && balls < 2) {
            context.at(row.line).mark(RowRole::Total);
            let amount = amount::read(self.table.cell(row, Role::Cost));
            context.queue.extend(amount.map(|amount| (row.line, Item::Total { amount, is_binding: false })));
        } else if row.is_marked_as_comment() || (is_title && digit_runs(first).count() <= 3) {
            self.read_title(row, context);
        } else {
            return false;
        }
        true
    }

    /// A code may stand in any cell, but a column of winning codes is no ticket's.
    fn with_codes(&mut self, row: &Row, context: &mut Context<'_>) -> Result<Option<Ticket>, Message> {
        codes::in_cell(context.lottery, sound(self.table.cell(row, Role::Codes))?)?;
        let (mut row, mut codes) = (row.clone(), Vec::new());
        for (column, cell) in row.cells.iter_mut().enumerate().filter(|own| Some(own.0) != self.places.owner)
        {
            let found;
            (*cell, found) = codes::take(context.lottery, cell)?;
            codes.extend(
                found
                    .into_iter()
                    .filter(|_| roles_in(self.table.heading(column), &[Role::DrawnBalls]).is_empty()),
            );
        }
        Ok(self.ticket(&row, None, context)?.map(|ticket| Ticket { codes, ..ticket }))
    }

    /// `None` for a row that doesn't count.
    #[inline]
    fn ticket(
        &mut self,
        row: &Row,
        read: Option<Numbers>,
        context: &mut Context<'_>,
    ) -> Result<Option<Ticket>, Message> {
        let (lottery, width) = (context.lottery, self.table.roles.len());
        if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            refuse!("row-width", found = row.width(), needed = width);
        }
        let mut numbers = read.map_or_else(|| self.written_numbers(row, context), Ok)?;
        match (cell(row, self.places.owner)?, cell(row, self.places.surname)?) {
            ("", _) if context.origin.sheet.is_some() || self.last_owner.owner.is_none() => {
                self.last_owner = Beside::default()
            }
            // CSV can't say that a cell was merged, so there a blank name continues the one above.
            ("", _) => context.aside(row.line, Aside::OwnerFromAbove),
            (name, "") => self.last_owner = Beside::before(row.line, name, context)?,
            (name, surname) => {
                self.last_owner = Beside::before(row.line, &format!("{name} {surname}"), context)?
            }
        }
        let mut counts = !self.last_owner.is_left_out;
        for spare in &mut self.spares {
            counts &= spare.keeps(sound(row.cell(spare.column))?, context.at(row.line));
        }
        if !counts || !self.read_scanned(row, &mut numbers, context) {
            return Ok(None);
        }
        let wanted = match &mut self.draws {
            Some(cells) => cells.read(row, context)?,
            None if self.last_owner.draws.is_none() => self.terms.draws,
            None => self.last_owner.draws,
        };
        let mut cost =
            self.places.cost.filter(|column| !row.merged.contains(column)).map(|column| row.cell(column));
        if let Some(foreign) = cost.take_if(|cost| currency::is_foreign(cost, lottery.currency())) {
            context.ask_of_currency(row.line, foreign);
        }
        Ok(Some(Ticket {
            numbers: self.terms.extras.and(self.last_owner.extras).added_to(numbers, lottery.current_rules()),
            codes: Vec::new(),
            owner: self.last_owner.owner.clone(),
            wanted,
            stated_cost: cost.and_then(amount::read),
        }))
    }

    /// A cell may have signs of its own between its numbers, as a line may.
    fn written_numbers(&mut self, row: &Row, context: &Context<'_>) -> Result<Numbers, Message> {
        self.places.write_bet(row, context.lottery.current_rules(), &mut self.text)?;
        let numbers = context.numbers(&self.text);
        let is_unread = matches!(numbers, Numbers::Written(_)) && parse(context.lottery, &self.text).is_err();
        let is_whole = |own: &Located| own.span == (0..self.text.len()) && own.doubt.is_none();
        let loose = is_unread.then(|| locate(context.lottery, &self.text)).flatten().filter(is_whole);
        Ok(loose.map_or(numbers, |own| context.numbers(&own.written)))
    }

    /// Reads the row's game, options, count of lines and time of purchase, and says whether it counts.
    #[inline]
    fn read_scanned(&mut self, row: &Row, numbers: &mut Numbers, context: &mut Context<'_>) -> bool {
        let rules = context.lottery.current_rules();
        self.scanned.iter_mut().all(|(column, usual)| {
            let words = row.cell(*column);
            let is_harmless = match self.table.roles[*column] {
                _ if words.is_empty() || words == usual => true,
                Role::Stamp => {
                    let bought = scan::day_of(words).and_then(|when| context.dates.stamp(when));
                    if let Some(date) = bought.filter(|_| self.draws.is_none()) {
                        context.aside(row.line, Aside::Hint(Clue::BoughtOn(date)));
                    }
                    tick_in(words) != Some(false)
                }
                Role::Count => parse(context.lottery, &numbers.text(rules)).ok().is_none_or(|bet| {
                    let lines = [bet.lines(), bet.lines() / u128::from(bet.stake())];
                    whole_number(words).is_some_and(|count| lines.contains(&count.into()))
                }),
                _ => {
                    let facts = Facts::of(words, context);
                    if facts.other_game.as_ref().is_some_and(|game| context.leaves_out_game(row.line, game)) {
                        return false;
                    }
                    *numbers = facts.all_extras().added_to(std::mem::replace(numbers, Numbers::None), rules);
                    if facts.is_all_known() && !facts.has_extras && facts.other_game.is_none() {
                        words.clone_into(usual);
                    }
                    facts.is_all_known() || tick_in(words) == Some(false)
                }
            };
            is_harmless
                || context.keeps_beside(row.line, &format!("{}: {words}", self.table.heading(*column)))
        })
    }
}
