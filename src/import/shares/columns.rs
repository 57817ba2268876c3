//! Which columns of a list of members give the name and the contribution.

use crate::import::amount;
use crate::import::delimiter::Delimiter;
use crate::import::screen::Screen;
use crate::import::sheet::{Row, Sheet};
use crate::import::table::HEADER_DEPTH;
use crate::import::topic::{Topic, topic};
use crate::text::{excerpt, folded, has_digit, is_among};
use crate::{Message, Money};

const NAMES: &str = "name names firstname yourname \
    owner member members player person who fullname membername 姓名 名字 成员 昵称 nom";

const AMOUNTS: &str = "contribution contributed contributions 出资 出资额 出资金额 share shares 份数 份额 \
    amount amountpaid paid paidin 金额 已付 实付 stake mise";

pub(super) struct Header {
    /// Its place among the sheet's rows.
    pub(super) index: usize,
    pub(super) name: usize,
    pub(super) surname: Option<usize>,
    pub(super) amount: usize,
    pub(super) width: usize,
}

fn word(heading: &str) -> String {
    folded(heading.split('(').next().unwrap_or_default())
}

/// The column of the name and those that may be the amount's, if these cells are a header.
pub(super) fn headed(cells: &[String]) -> Option<(usize, Vec<usize>)> {
    let name = cells.iter().position(|cell| is_among(NAMES, &word(cell)))?;
    let mut amounts: Vec<usize> = (0..cells.len())
        .filter(|&column| is_among(AMOUNTS, &word(&cells[column])) && !cells[column].starts_with('#'))
        .collect();
    if amounts.is_empty()
        && cells.len() == 2
        && topic(Screen::FOR_BINGO, &cells[1 - name]) != Topic::Personal
        && !has_digit(&cells[1 - name])
        && !cells[1 - name].is_empty()
    {
        amounts.push(1 - name);
    }
    (!amounts.is_empty()).then_some((name, amounts))
}

impl Header {
    /// Of several columns that are headed as amounts, those with figures must all give the same split.
    pub(super) fn find(sheet: &Sheet) -> Result<Option<Self>, (usize, Message)> {
        let found = sheet
            .rows
            .iter()
            .take(HEADER_DEPTH)
            .enumerate()
            .find_map(|(index, row)| Some((index, row, headed(&row.cells)?)));
        let Some((index, row, (name, headed))) = found else { return Ok(None) };
        let figures = |column: usize| {
            Vec::from_iter(
                sheet.rows[index + 1..].iter().map(|row| amount::read(row.cell(column)).unwrap_or_default()),
            )
        };
        let is_ticks = |column: usize| {
            word(row.cell(column)) == "paid"
                && figures(column).iter().all(|figure| [0, 100].contains(&figure.cents()))
        };
        let filled: Vec<usize> = headed
            .iter()
            .copied()
            .filter(|&column| {
                figures(column).iter().any(|&figure| figure > Money::ZERO)
                    && !(headed.len() > 1 && is_ticks(column))
            })
            .collect();
        let amount = filled.first().copied().unwrap_or(headed[0]);
        let shares = |column: usize| Money::from_cents(1 << 40).split(&figures(column));
        if let Some(&other) = filled.iter().find(|&&other| shares(other) != shares(amount)) {
            return Err((
                row.line,
                message!(
                    "shares-two-amounts",
                    first = excerpt(row.cell(amount)),
                    second = excerpt(row.cell(other))
                ),
            ));
        }
        let surname = row.cells.iter().position(|cell| is_among("lastname surname", &word(cell)));
        Ok(Some(Self { index, name, surname, amount, width: row.width() }))
    }
}

/// A row's name, its contribution, and that as it is written.
pub(super) fn member<'r>(row: &'r Row, header: Option<&Header>) -> Result<(String, Money, &'r str), Message> {
    let cells: Vec<&str> = row.filled().collect();
    if header.is_none() {
        (0..row.cells.len()).try_for_each(|column| row.own_value(column).map(drop))?;
    }
    let (name, written) = match (header, &cells[..]) {
        (Some(header), _) if row.width() <= header.width => {
            let surname = header.surname.map_or("", |column| row.cell(column));
            (format!("{} {surname}", row.own_value(header.name)?), row.own_value(header.amount)?)
        }
        (_, &[only]) if only.contains(':') => {
            only.rsplit_once(':').map(|(name, amount)| (name.to_owned(), amount)).unwrap_or_default()
        }
        (_, &[only]) if let Some(glued) = regex!(r"^([一-鿿]+)([¥0-9.]+[元块]?)$").captures(only) => {
            (glued[1].to_owned(), &only[glued[1].len()..])
        }
        // Spaces may have cut the name apart; a second figure would be half of 1,000 or 2,50.
        (_, [name @ .., last]) if name.iter().skip(1).all(|part| amount::read(part).is_none()) => {
            (name.join(" "), *last)
        }
        _ => {
            return Err(message!("shares-two-figures"));
        }
    };
    // A list numbers its members, and sets their amounts off with a mark.
    let name = &*regex!(r"^\d+[.)、] *([^0-9])").replace(name.trim_end_matches([':', ' ', '-', '=']), "$1");
    let ends_in_figure = header.is_none()
        && Delimiter::SPACES.split(name).is_some_and(|words| {
            words.len() > 1 && written.len() == 3 && amount::read(&words[words.len() - 1]).is_some()
        });
    match amount::read(written) {
        Some(contribution) if !name.is_empty() && !ends_in_figure => {
            Ok((name.to_owned(), contribution, written))
        }
        _ => Err(message!("shares-unreadable", text = excerpt(&cells.join(" ")))),
    }
}
