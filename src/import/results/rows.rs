//! Reads the rows of a results table, once its layout is known.

use super::layout::{Layout, balls_text, tier_of_drawing};
use super::prizes;
use super::sieve::Sieve;
use crate::check::{Doubt, Drawn, Listing, State};
use crate::import::amount::{self, Published};
use crate::import::cell::{sound, yes_or_no};
use crate::import::dates::Dates;
use crate::import::headings::is_total_label;
use crate::import::sheet::{Row, Sheet};
use crate::import::{codes, wanted};
use crate::lottery::{BetError, Draw, Issue, Lottery, Rules};
use crate::text::{digit_runs, excerpt, has_digit, whole_number};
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
        let mut drawing = layout.drawing.map_or("", |column| row.cell(column));
        for (_, cell) in row.cells.iter().enumerate().filter(|(column, _)| !used.contains(column)) {
            let names_drawing = drawing.is_empty() && cell.len() <= 40 && layout.later.is_empty();
            match lottery.rules_with_drawings().find_drawing(cell).filter(|_| names_drawing) {
                Some((_, rest)) => {
                    drawing = cell;
                    screen.cell(&rest)
                }
                None => screen.cell(cell),
            }
            .map_err(fault)?;
        }
        let (issue, date) = names(lottery, dates, row, layout).map_err(fault)?;
        let rules = lottery.rules_at(issue, date);
        if rules.is_none() && !lottery.can_place(issue, date) {
            return Err(sheet.origin.fault(row.line, message!("results-unplaced")));
        }
        let state = rules.map_or(State::TooOld, |rules| {
            state(lottery, rules, (row, drawing), layout).unwrap_or_else(State::Faulty)
        });
        listings.push(Listing {
            issue,
            date,
            clue: None,
            origin: sheet.origin.clone(),
            line: row.line,
            state,
        });
    }
    if listings.iter().filter(|listing| !matches!(listing.state, State::Later(..))).count() > 1
        && layout.issue.is_none()
        && layout.date.is_none()
    {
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
        Some((issue, date)) if lottery.numbering.is_yearly() && issue.year() != u32::from(date.year()) => {
            Err(message!("results-issue-and-date", issue, date))
        }
        _ => Ok((issue, date)),
    }
}

/// `drawing` is what the row says of which drawing it is.
fn state<'a>(
    lottery: &Lottery,
    rules: &'a Rules,
    (row, drawing): (&Row, &str),
    layout: &Layout,
) -> Result<State<'a>, Message> {
    let balls = layout.balls.iter().chain(layout.later.iter().flat_map(|(_, balls)| balls)).flatten();
    let mut values = balls
        .chain(&layout.multiplier)
        .chain(&layout.codes)
        .chain(layout.prizes.iter().map(|prize| &prize.1));
    values.try_for_each(|&column| row.own_value(column).map(drop))?;
    let text = layout.draw_text(row, rules);
    if text.is_empty() {
        return Ok(State::Empty);
    }
    if let Some(widest) =
        layout.widest.filter(|&widest| row.width() > widest || row.cells.len() < layout.narrowest)
    {
        refuse!("row-width", found = row.width(), needed = widest);
    }
    let index = drawing_number(rules, drawing)
        .ok_or_else(|| message!("results-no-such-drawing", text = excerpt(drawing)))?;
    let mut drawn = Drawn::new(rules, whole_draw(rules, &text, row, layout)?);
    let apply = |drawn: &mut Drawn<'_>, index: usize, prizes: &[(String, usize)]| {
        let ids = Vec::from_iter(prizes.iter().map(|(tier, _)| tier_of_drawing(rules, index, tier)));
        prizes::apply(
            lottery,
            drawn,
            ids.iter().zip(prizes).map(|(id, (_, column))| (&**id, row.cell(*column))),
        )
    };
    apply(&mut drawn, index, &layout.prizes)?;
    for (index, prizes) in &layout.later_prizes {
        let mut later = Drawn::new(rules, drawn.draw.clone());
        apply(&mut later, *index, prizes)?;
        drawn.add_payouts(*index, &later);
    }
    let codes = layout.codes.map(|column| codes::in_cell(lottery, row.cell(column))).transpose()?;
    drawn.codes = codes.filter(|codes| !codes.is_empty());
    let drawn = with_flags(drawn, row, layout);
    Ok(if index == 0 { State::Drawn(drawn) } else { State::Later(index, drawn) })
}

/// From 0, by its name or by its number from 1.
fn drawing_number(rules: &Rules, written: &str) -> Option<usize> {
    let numbered = || whole_number(written.trim_start_matches(|c: char| !c.is_ascii_digit()))?.checked_sub(1);
    let index =
        rules.find_drawing(written).map(|(index, _)| index).or(numbered().map(|index| index as usize));
    index.or(written.is_empty().then_some(0)).filter(|&index| index == 0 || index < rules.drawings.len())
}

fn whole_draw(rules: &Rules, first: &str, row: &Row, layout: &Layout) -> Result<Draw, BetError> {
    let mut draw = Draw::parse(rules, first)?;
    for (index, columns) in layout.later.iter().filter(|(index, _)| *index < rules.drawings.len()) {
        let text = balls_text(columns, row, rules);
        // Such a column may as well say yes or no.
        if digit_runs(&text).count() > 1 {
            draw = draw.with_drawing(*index, Draw::parse_drawing(rules, &text)?);
        }
    }
    let written = layout.multiplier.filter(|_| rules.multiplying_option().is_some());
    match written.and_then(|column| digit_runs(row.cell(column)).next()).and_then(whole_number) {
        None | Some(0) => Ok(draw),
        Some(multiplier) => draw.with_multiplier(rules, multiplier),
    }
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
    let pool = |column: Option<usize>| amount::read(row.cell(column?)).filter(|&pool| pool > Money::ZERO);
    pool(layout.opening_pool).into_iter().for_each(|pool| drawn.meet_opening_pool(pool));
    drawn.closing_pool = pool(layout.closing_pool);
    drawn
}

fn special_flag(cell: &str) -> Option<bool> {
    yes_or_no(cell).or(amount::read(cell).map(|amount| amount > Money::ZERO))
}
