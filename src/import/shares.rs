//! What each member put into a pool.

use super::amount;
use super::headings::is_total_label;
use super::input::Input;
use crate::import::delimiter::Delimiter;
use crate::import::sheet::Row;
use crate::import::table::{HEADER_DEPTH, find_header};
use crate::text::{excerpt, folded, has_digit};
use crate::{Fault, Message, Money};

const NAMES: [&str; 8] = ["name", "owner", "member", "player", "姓名", "名字", "成员", "nom"];
const AMOUNTS: [&str; 12] = [
    "contribution",
    "amount",
    "paid",
    "share",
    "shares",
    "stake",
    "出资",
    "出资额",
    "出资金额",
    "金额",
    "份数",
    "mise",
];

/// Each member's name and contribution, in the file's order. A name listed twice adds up.
pub(crate) fn read(input: Input) -> Result<Vec<(String, Money)>, Fault> {
    let is_header = |_, delimiter, cells: &[String]| {
        (delimiter != Delimiter::SPACES && columns_of(cells).is_some()).then_some(1)
    };
    let sheet = input
        .into_sheets(|lines| find_header(lines, is_header).map(|(_, delimiter)| delimiter))?
        .swap_remove(0);
    let rows: Vec<&Row> =
        sheet.rows.iter().filter(|row| !row.is_blank() && !row.cell(0).starts_with('#')).collect();
    let header = rows
        .iter()
        .enumerate()
        .take(HEADER_DEPTH)
        .find_map(|(index, row)| Some((index, columns_of(&row.cells)?, row.width())));
    let columns = header.map(|(_, columns, width)| (columns, width));

    // Whatever stands above a header is a title.
    let mut members: Vec<(String, Money)> = Vec::new();
    for row in rows
        .into_iter()
        .skip(header.map_or(0, |(index, ..)| index + 1))
        .filter(|row| columns_of(&row.cells).is_none())
    {
        let (name, contribution) =
            member(row, columns).map_err(|cause| sheet.origin.fault(row.line, cause))?;
        let total: Money = members.iter().map(|member| member.1).sum();
        let sounds_like_total = folded(&name).contains("total") || name.contains(['总', '计']);
        let is_total =
            is_total_label(&name) || (sounds_like_total && contribution == total && members.len() > 1);
        match members.iter_mut().find(|member| member.0 == name) {
            _ if is_total && contribution == total => {}
            _ if is_total => {
                return Err(sheet.origin.fault(
                    row.line,
                    message!(
                        "shares-wrong-total",
                        contribution = contribution.to_string(),
                        total = total.to_string()
                    ),
                ));
            }
            Some(member) => member.1 += contribution,
            None => members.push((name, contribution)),
        }
        if members.len() > 10_000 {
            return Err(sheet.origin.fault(row.line, message!("shares-too-many")));
        }
    }
    if members.iter().all(|member| member.1 == Money::ZERO) {
        return Err(sheet.origin.whole_fault(message!("shares-none")));
    }
    Ok(members)
}

/// The columns of the name and the amount, if these cells are a header.
fn columns_of(cells: &[String]) -> Option<(usize, usize)> {
    let headed = |names: &[&str]| {
        cells.iter().position(|cell| names.contains(&folded(cell.split('(').next().unwrap_or("")).as_str()))
    };
    let other = |known: usize| {
        (cells.len() == 2 && !has_digit(&cells[1 - known]) && !cells[1 - known].is_empty()).then(|| 1 - known)
    };
    match (headed(&NAMES), headed(&AMOUNTS)) {
        (Some(name), Some(amount)) => Some((name, amount)),
        (Some(name), None) => Some((name, other(name)?)),
        _ => None,
    }
}

fn member(row: &Row, header: Option<((usize, usize), usize)>) -> Result<(String, Money), Message> {
    let cells: Vec<&str> = row.filled().collect();
    let (name, written) = match (header, &cells[..]) {
        (Some(((name, amount), width)), _) if row.width() <= width => {
            (row.cell(name).to_owned(), row.cell(amount))
        }
        (_, &[only]) if only.contains(':') => {
            only.rsplit_once(':').map(|(name, amount)| (name.to_owned(), amount)).unwrap_or_default()
        }
        // Spaces may have cut the name apart; a second figure would be half of 1,000 or 2,50.
        (_, [name @ .., last]) if name.iter().skip(1).all(|part| amount::read(part).is_none()) => {
            (name.join(" "), *last)
        }
        _ => {
            return Err(message!("shares-two-figures"));
        }
    };
    let name = name.trim_end_matches([':', ' ']);
    let ends_in_figure = header.is_none()
        && Delimiter::SPACES.split(name).is_some_and(|words| {
            words.len() > 1 && written.len() == 3 && amount::read(&words[words.len() - 1]).is_some()
        });
    match amount::read(written) {
        Some(contribution) if !name.is_empty() && !ends_in_figure => Ok((name.to_owned(), contribution)),
        _ => Err(message!("shares-unreadable", text = excerpt(&cells.join(" ")))),
    }
}
