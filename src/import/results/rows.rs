//! Reads the rows of a results table, once its layout is known.

use super::layout::Layout;
use crate::check::{Doubt, Drawn, Listing, State};
use crate::import::amount::{self, Published};
use crate::import::cell::{digit_runs, yes_or_no};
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

    for row in sheet.rows.iter().filter(|row| !is_remark(lottery, row)) {
        let (issue, date) =
            names(lottery, dates, row, layout).map_err(|cause| sheet.origin.fault(row.line, cause))?;
        let rules = lottery.rules_at(issue, date);
        if rules.is_none() && !lottery.can_place(issue, date) {
            return Err(sheet.origin.fault(row.line, message!("results-unplaced")));
        }
        let state = rules.map_or(State::TooOld, |rules| state(lottery, rules, row, layout));
        listings.push(Listing { issue, date, origin: sheet.origin.clone(), line: row.line, state });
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
    match Draw::parse(rules, &text).and_then(with_multiplier) {
        Ok(draw) => State::Drawn(with_prizes(
            lottery,
            Drawn { rules, draw, payouts: Payouts::default(), doubts: Vec::new() },
            row,
            layout,
        )),
        Err(error) => State::Faulty(error.into()),
    }
}

fn with_prizes<'a>(lottery: &Lottery, mut drawn: Drawn<'a>, row: &Row, layout: &Layout) -> Drawn<'a> {
    let ceiling_today =
        |id: &str| lottery.current_rules().tiers().iter().find(|tier| tier.id() == id)?.ceiling;
    for (id, column) in &layout.prizes {
        let Some(tier) = drawn.rules.tiers().iter().find(|tier| tier.id() == id) else { continue };
        let floats = tier.fixed_prize().is_none();
        let amount = match amount::published(row.cell(*column)) {
            Published::Base(amount) => amount,
            Published::Promoted(amount) => {
                drawn.doubts.push(Doubt::Promotion);
                amount
            }
            Published::Unreadable if floats => {
                drawn.doubts.push(Doubt::Unreadable { tier: id.clone(), text: excerpt(row.cell(*column)) });
                continue;
            }
            Published::Unreadable | Published::Unknown => continue,
        };
        match tier.ceiling {
            _ if tier.is_special() => drawn.payouts.set_special_period(true),
            _ if !floats => {}
            Some(ceiling) if amount > ceiling => {
                drawn.doubts.push(Doubt::AboveCeiling { tier: id.clone(), amount, ceiling })
            }
            _ => {
                drawn.doubts.extend(
                    ceiling_today(id).filter(|&ceiling| amount > ceiling).map(|_| Doubt::MaybePromoted),
                );
                drawn.payouts.set_amount(id, amount);
            }
        }
    }
    if layout.promotions.iter().any(|&column| {
        matches!(amount::published(row.cell(column)), Published::Base(_) | Published::Promoted(_))
    }) {
        drawn.doubts.push(Doubt::Promotion);
    }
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
