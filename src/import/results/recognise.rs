//! Works out the layout of a results table.

use super::content;
use super::layout::{Layout, group_sizes};
use crate::Fault;
use crate::import::cell::digit_runs;
use crate::import::sheet::Sheet;
use crate::lottery::{Lottery, notation};
use crate::message::Arg;

/// Goes by the headings where the rows bear them out, and by the content where they don't.
pub(super) fn layout(lottery: &Lottery, names: &[String], sheet: &mut Sheet) -> Result<Layout, Fault> {
    let mut headed = Layout::from_headings(lottery, names);
    if !names.is_empty() {
        content::find_draw_names(lottery, &sheet.rows, &mut headed);
        if content::fits(lottery, &sheet.rows, &headed) {
            return Ok(headed);
        }
        let rows_fit_header =
            sheet.rows.iter().filter(|row| row.width() <= names.len()).count() * 2 > sheet.rows.len();
        if rows_fit_header && !headed.balls.is_empty() {
            return Err(unclear(lottery, sheet, &headed));
        }
        if rows_fit_header && let Some(layout) = content::find_balls(lottery, &sheet.rows, &headed) {
            return Ok(layout);
        }
    }
    sheet.rows.iter_mut().for_each(content::split_at_spaces);
    let mut bare = Layout::default();
    content::find_draw_names(lottery, &sheet.rows, &mut bare);
    content::as_typed(lottery, &sheet.rows, &mut bare);
    if content::fits(lottery, &sheet.rows, &bare) {
        return Ok(bare);
    }
    let mut layout =
        content::find_balls(lottery, &sheet.rows, &bare).ok_or_else(|| unclear(lottery, sheet, &bare))?;
    content::find_prizes(lottery, &sheet.rows, &mut layout);
    Ok(layout)
}

pub(super) fn unclear(lottery: &Lottery, sheet: &Sheet, tried: &Layout) -> Fault {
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
    let mut next = 2;
    let pools = rules
        .pools()
        .iter()
        .map(|pool| pool.name().to_lowercase().replace(' ', ""))
        .chain(["bonus".to_owned()]);
    let example = pools.zip(group_sizes(rules)).map(|(name, size)| {
        next += size;
        if size == 1 {
            format!(",{name}={}", next - 1)
        } else {
            format!(",{name}={}..{}", next - size, next - 1)
        }
    });
    let first = if lottery.numbering == crate::lottery::Numbering::Yearly { "issue" } else { "date" };
    let (game, example) = (Arg::name(lottery.name()), format!("{first}=1{}", example.collect::<String>()));
    let cause = match detail {
        Some(error) => message!("results-unclear-because", game, error, example),
        None => message!("results-unclear", game, example),
    };
    sheet.origin.fault(line, cause)
}
