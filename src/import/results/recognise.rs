//! Works out the layout of a results table.

use super::layout::{Layout, group_sizes};
use super::{complete, content, split_date, unheaded_prizes};
use crate::Fault;
use crate::import::sheet::Sheet;
use crate::lottery::{Lottery, notation};
use crate::message::Arg;
use crate::text::digit_runs;

/// Goes by the headings where the rows bear them out, and by the content where they don't.
/// `has_header` is false if the only `names` are those that the user gave.
pub(super) fn layout(
    lottery: &Lottery,
    names: &mut [String],
    has_header: bool,
    sheet: &mut Sheet,
) -> Result<Layout, Fault> {
    if let Some(date) = split_date::by_headings(names, &sheet.rows) {
        date.join(names, &mut sheet.rows);
    }
    let mut whole = sheet.clone();
    let unjoined = as_it_stands(lottery, names, has_header, &mut whole);
    let is_named = unjoined.as_ref().is_ok_and(|layout| layout.date.is_some() || layout.issue.is_some());
    let splits = if is_named { Vec::new() } else { split_date::by_content(&sheet.rows) };
    let mut joined = splits.into_iter().filter_map(|date| {
        let (mut names, mut sheet) = (names.to_vec(), sheet.clone());
        date.join(&mut names, &mut sheet.rows);
        let layout = as_it_stands(lottery, &names, has_header, &mut sheet).ok();
        Some((layout.filter(|layout| layout.date == Some(date.0[0]))?, sheet, date))
    });
    match (joined.next(), joined.next()) {
        (Some((layout, rows, _)), None) => {
            *sheet = rows;
            Ok(layout)
        }
        (Some((.., first)), Some((.., second))) => {
            let [first, second] = [first, second].map(|date| format!("date={}", span(&date.0)));
            Err(sheet.origin.whole_fault(message!("results-two-readings", first, second)))
        }
        (None, _) => {
            *sheet = whole;
            unjoined
        }
    }
}

fn as_it_stands(
    lottery: &Lottery,
    names: &[String],
    has_header: bool,
    sheet: &mut Sheet,
) -> Result<Layout, Fault> {
    let mut headed = Layout::from_headings(lottery, names);
    headed.widest = headed.widest.filter(|_| has_header);
    if !names.is_empty() {
        content::find_draw_names(lottery, &sheet.rows, &mut headed);
        if content::fits(lottery, &sheet.rows, &headed) {
            return Ok(headed);
        }
        let fitting = sheet.rows.iter().filter(|row| row.width() <= names.len()).count();
        let rows_fit_header = !has_header || fitting * 2 > sheet.rows.len();
        if rows_fit_header && headed.balls.iter().any(|columns| !columns.is_empty()) {
            return match &complete::readings(lottery, names, &sheet.rows, &headed)[..] {
                [] => Err(unclear(lottery, sheet, &headed)),
                [only] => Ok(only.clone()),
                [first, second, ..] => {
                    let [first, second] = [first, second]
                        .map(|layout| spelled(lottery, layout.balls.iter().map(|columns| span(columns))));
                    Err(sheet.origin.whole_fault(message!("results-two-readings", first, second)))
                }
            };
        }
        if rows_fit_header && let Some(mut layout) = content::find_balls(lottery, &sheet.rows, &headed) {
            if !has_header && layout.prizes.is_empty() {
                unheaded_prizes::find(lottery, &sheet.rows, &mut layout);
            }
            return Ok(layout);
        }
        if !has_header {
            return Err(unclear(lottery, sheet, &headed));
        }
    }
    sheet.rows.iter_mut().for_each(content::split_at_spaces);
    let mut bare = Layout::default();
    content::find_draw_names(lottery, &sheet.rows, &mut bare);
    let named = bare.clone();
    content::as_typed(lottery, &sheet.rows, &mut bare);
    if content::fits(lottery, &sheet.rows, &bare) {
        return Ok(bare);
    }
    let mut layout =
        content::find_balls(lottery, &sheet.rows, &named).ok_or_else(|| unclear(lottery, sheet, &bare))?;
    unheaded_prizes::find(lottery, &sheet.rows, &mut layout);
    Ok(layout)
}

/// Columns as `--columns` numbers them.
fn span(columns: &[usize]) -> String {
    match columns {
        [first, .., last] => format!("{}..{}", first + 1, last + 1),
        _ => columns.iter().map(|only| (only + 1).to_string()).collect(),
    }
}

/// Each group's columns behind its name.
fn spelled(lottery: &Lottery, spans: impl Iterator<Item = String>) -> String {
    let pools =
        lottery.current_rules().pools().iter().map(|pool| pool.name().to_lowercase().replace(' ', ""));
    pools
        .chain(["bonus".to_owned()])
        .zip(spans)
        .map(|(name, span)| format!("{name}={span}"))
        .collect::<Vec<_>>()
        .join(",")
}

fn unclear(lottery: &Lottery, sheet: &Sheet, tried: &Layout) -> Fault {
    let rules = lottery.current_rules();
    let attempts = sheet
        .rows
        .iter()
        .map(|row| (row.line, tried.draw_text(row, rules)))
        .filter(|(_, text)| !text.is_empty());
    let mut faults = attempts
        .filter_map(|(line, text)| Some((line, crate::lottery::Draw::parse(rules, &text).err()?, text)));
    let (line, detail) = match faults.next() {
        Some((line, error, text))
            if digit_runs(&text).count() <= digit_runs(&notation::example(rules)).count() + 1 =>
        {
            (line, Some(error))
        }
        _ => (sheet.rows[0].line, None),
    };
    let mut next = 1;
    let example = spelled(
        lottery,
        group_sizes(rules).into_iter().map(|size| {
            next += size;
            span(&Vec::from_iter(next - size..next))
        }),
    );
    let first = if lottery.numbering == crate::lottery::Numbering::Yearly { "issue" } else { "date" };
    let (game, example) = (Arg::name(lottery.name()), format!("{first}=1,{example}"));
    let cause = match detail {
        Some(error) => message!("results-unclear-because", game, error, example),
        None => message!("results-unclear", game, example),
    };
    sheet.origin.fault(line, cause)
}
