//! Reads the rows of a results table, once its layout is known.

use super::layout::Layout;
use super::prizes;
use super::sieve::Sieve;
use crate::check::{Doubt, Drawn, Listing, State};
use crate::import::amount::{self, Published};
use crate::import::cell::{digit_runs, sound, yes_or_no};
use crate::import::dates::Dates;
use crate::import::headings::is_total_label;
use crate::import::sheet::{Row, Sheet};
use crate::import::wanted;
use crate::lottery::{Draw, Issue, Lottery, Numbering, Payouts, Rules};
use crate::text::{excerpt, has_digit, whole_number};
use crate::{Date, Fault, Message, Money};

pub(super) fn read<'a>(
    lottery: &'a Lottery,
    dates: &mut Dates<'_>,
    sheet: &Sheet,
    layout: &Layout,
) -> Result<Vec<Listing<'a>>, Fault> {
    dates
        .learn(layout.date.into_iter().flat_map(|column| sheet.rows.iter().map(move |row| row.cell(column))));
    let mut listings = Vec::new();

    let (used, mut screen) = (layout.used(), Sieve::new(lottery));
    screen.has_prizes = !layout.prizes.is_empty();
    for row in &sheet.rows {
        let fault = |cause| sheet.origin.fault(row.line, cause);
        if is_remark(lottery, row) {
            screen.remark(&row.text(" ")).map_err(fault)?;
            continue;
        }
        let mut unused = row.cells.iter().enumerate().filter(|(column, _)| !used.contains(column));
        unused.try_for_each(|(_, cell)| screen.cell(cell)).map_err(fault)?;
        let (issue, date) = names(lottery, dates, row, layout).map_err(fault)?;
        let rules = lottery.rules_at(issue, date);
        if rules.is_none() && !lottery.can_place(issue, date) {
            return Err(sheet.origin.fault(row.line, message!("results-unplaced")));
        }
        let state = rules.map_or(State::TooOld, |rules| state(lottery, rules, row, layout));
        listings.push(Listing {
            issue,
            date,
            clue: None,
            origin: sheet.origin.clone(),
            line: row.line,
            state,
        });
    }
    if listings.len() > 1 && layout.issue.is_none() && layout.date.is_none() {
        return Err(sheet.origin.whole_fault(message!("results-unnamed")));
    }
    Ok(listings)
}

/// A title or a footer: words, with too few numbers for a draw and no draw's name in front.
fn is_remark(lottery: &Lottery, row: &Row) -> bool {
    let starts_with_words =
        row.filled().next().is_some_and(|cell| cell.starts_with(|c: char| c.is_alphabetic() || c == '#'));
    let is_total = row.filled().next().is_some_and(is_total_label);
    let is_draw =
        super::content::could_be_draw(lottery, row) || super::content::starts_with_draw_name(lottery, row);
    is_total || ((starts_with_words || !row.filled().any(has_digit)) && !is_draw)
}

fn names(
    lottery: &Lottery,
    dates: &mut Dates<'_>,
    row: &Row,
    layout: &Layout,
) -> Result<(Option<Issue>, Option<Date>), Message> {
    let read_issue =
        |cell: &str| wanted::issue(lottery, cell).ok_or_else(|| message!("bad-issue", text = excerpt(cell)));
    layout.issue.iter().chain(&layout.date).try_for_each(|&column| sound(row.cell(column)).map(drop))?;
    let issue = layout.issue.map(|column| read_issue(row.cell(column))).transpose()?;
    let date_cell = layout
        .date
        .map(|column| row.cell(column))
        .filter(|cell| issue.is_none() || !amount::is_unknown(cell));
    let date = date_cell
        .map(|cell| dates.read_cell(cell).map_err(|fault| wanted::date_complaint(fault, cell)))
        .transpose()?;
    match issue.zip(date) {
        Some((issue, date))
            if lottery.numbering == Numbering::Yearly && issue.number() / 1000 != u32::from(date.year()) =>
        {
            Err(message!("results-issue-and-date", issue, date))
        }
        _ => Ok((issue, date)),
    }
}

fn state<'a>(lottery: &Lottery, rules: &'a Rules, row: &Row, layout: &Layout) -> State<'a> {
    let mut values = layout
        .balls
        .iter()
        .flatten()
        .chain(&layout.multiplier)
        .chain(layout.prizes.iter().map(|prize| &prize.1));
    if let Err(cause) = values.try_for_each(|&column| row.own_value(column).map(drop)) {
        return State::Faulty(cause);
    }
    let text = layout.draw_text(row, rules);
    if text.is_empty() {
        return State::Empty;
    }
    if let Some(widest) =
        layout.widest.filter(|&widest| row.width() > widest || row.cells.len() < layout.narrowest)
    {
        return State::Faulty(message!("row-width", found = row.width(), needed = widest));
    }
    let with_multiplier = |draw: Draw| {
        let written = layout
            .multiplier
            .filter(|_| rules.add_on.is_some())
            .and_then(|column| digit_runs(row.cell(column)).next());
        match written.and_then(whole_number) {
            None | Some(0) => Ok(draw),
            Some(multiplier) => draw.with_multiplier(rules, multiplier),
        }
    };
    let drawn = Draw::parse(rules, &text).and_then(with_multiplier).map_err(Message::from).and_then(|draw| {
        let mut drawn = Drawn { rules, draw, payouts: Payouts::default(), doubts: Vec::new() };
        prizes::apply(
            lottery,
            &mut drawn,
            layout.prizes.iter().map(|(tier, column)| (&**tier, row.cell(*column))),
        )?;
        Ok(with_flags(drawn, row, layout))
    });
    drawn.map_or_else(State::Faulty, State::Drawn)
}

fn with_flags<'a>(mut drawn: Drawn<'a>, row: &Row, layout: &Layout) -> Drawn<'a> {
    let is_amount = |&column: &usize| {
        matches!(
            amount::published(row.cell(column)),
            Published::Base(_) | Published::Promoted(_) | Published::Rounded
        )
    };
    drawn.doubts.extend(layout.promotions.iter().any(is_amount).then_some(Doubt::Promotion));
    if let Some(applies) =
        layout.special_flag.and_then(|column| row.cells.get(column)).and_then(|cell| special_flag(cell))
    {
        drawn.payouts.set_special_period(applies);
    }
    drawn
}

fn special_flag(cell: &str) -> Option<bool> {
    yes_or_no(cell).or(amount::read(cell).map(|amount| amount > Money::ZERO))
}
