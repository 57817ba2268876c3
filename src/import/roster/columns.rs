//! What each column of an organiser's sheet holds. One that can't be placed is refused by name.

use super::people::RosterOptions;
use crate::import::dates::{Dates, is_date};
use crate::import::headings::is_total_label;
use crate::import::sheet::Row;
use crate::import::wanted::date_complaint;
use crate::import::{amount, currency};
use crate::text::{digit_runs, excerpt, folded, is_among, whole_number};
use crate::{Date, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    Shares,
    Joined,
    Left,
    Date,
    Amount,
    Payout,
    /// What each member paid on this day.
    Week(Date),
    /// The sum of a row's payments.
    Total,
    Note,
    /// A telephone number or the like, which can change nothing.
    Personal,
    Empty,
}

const HEADINGS: [(Column, &str); 9] = [
    (
        Column::Name,
        "name names member members membername fullname who player players person payer paidby \
        participant 姓名 名字 成员 人员 会员 参与人 昵称 付款人 缴费人",
    ),
    (Column::Shares, "shares share units 份数 份额 股数 股份"),
    (Column::Joined, "joined joindate datejoined joinedon since start startdate from 加入 加入日期 加入时间"),
    (Column::Left, "left leavedate dateleft lefton 退出 退出日期 退出时间"),
    (Column::Date, "date day when paidon datepaid paymentdate 日期 时间 付款日期 缴费日期 交款日期 缴款日期"),
    (
        Column::Amount,
        "amount paid payment paidin amountpaid contribution 金额 付款 缴费 交款 缴款 已付 已交 已缴 实付 \
        实缴 付款金额 缴费金额 交款金额",
    ),
    (Column::Payout, "payout payouts paidout 支取 已支取 领取 提现"),
    (Column::Note, "note notes remark remarks comment comments memo method 备注 说明 方式 付款方式 支付方式"),
    (
        Column::Personal,
        "no id phone mobile tel telephone email department dept team desk room address 序号 编号 电话 \
        手机 手机号 邮箱 部门 工号 工位 微信 微信号 地址",
    ),
];

/// The heading without a currency in brackets after it.
fn known(heading: &str) -> Option<Column> {
    let (words, unit) = heading.split_once('(').unwrap_or((heading, ""));
    let is_bare = unit.is_empty()
        || (currency::code_in(unit).is_some()
            && amount::read(&format!("1{}", unit.trim_end_matches(')'))).is_some());
    let word = folded(if is_bare { words } else { heading });
    match HEADINGS.iter().find(|(_, words)| is_among(words, &word)) {
        Some((column, _)) => Some(*column),
        None if heading == "#" => Some(Column::Personal),
        None => (is_total_label(&word) || word == "totalpaid").then_some(Column::Total),
    }
}

/// 3 for `Week 3` or `第3周`.
fn week_number(heading: &str) -> Option<u32> {
    let is_week = regex!(r"^(?:(?:week|wk|w)\d{1,3}|第?\d{1,3}周)$").is_match(&folded(heading));
    digit_runs(heading).next().filter(|_| is_week).and_then(whole_number).filter(|number| *number > 0)
}

/// A date without its year, in this one.
fn in_year(heading: &str, year: u16) -> Option<String> {
    let whole =
        if heading.contains('月') { format!("{year}年{heading}") } else { format!("{heading} {year}") };
    (!is_date(heading) && is_date(&whole)).then_some(whole)
}

fn is_week(heading: &str) -> bool {
    is_date(heading) || week_number(heading).is_some() || in_year(heading, 2024).is_some()
}

pub(super) fn is_heading(word: &str) -> bool {
    known(word).is_some() || is_week(word)
}

/// Over a column for each week, the names often have no heading.
pub(super) fn is_header(cells: &[String]) -> bool {
    cells.iter().any(|cell| known(cell) == Some(Column::Name))
        || matches!(cells, [corner, first, rest @ ..] if corner.is_empty() && is_week(first)
            && rest.iter().all(|cell| cell.is_empty() || is_heading(cell)))
}

pub(super) fn headed(
    header: &Row,
    rows: &[&Row],
    dates: &mut Dates<'_>,
    code: &str,
    options: &RosterOptions,
) -> Result<Vec<Column>, Message> {
    let year = options.date.map_or(2024, Date::year);
    let whole = Vec::from_iter(header.cells.iter().map(|cell| in_year(cell, year).unwrap_or(cell.clone())));
    dates.learn(whole.iter().map(String::as_str));
    let has_name = header.cells.iter().any(|cell| known(cell) == Some(Column::Name));
    let (mut columns, mut previous) = (Vec::new(), None);
    for index in 0..rows.iter().map(|row| row.width()).max().unwrap_or(0).max(header.width()) {
        let (heading, is_filled) = (header.cell(index), rows.iter().any(|row| !row.cell(index).is_empty()));
        if currency::is_foreign(heading, code) {
            refuse!("pool-other-currency", text = excerpt(heading), currency = code);
        }
        let start =
            || options.date.ok_or_else(|| message!("pool-import-needs-year", text = excerpt(heading)));
        let mut read = |text: &str| dates.read(text).map_err(|fault| date_complaint(fault, heading));
        let column = match (known(heading), week_number(heading)) {
            _ if index == 0 && !has_name => Column::Name,
            (Some(column), _) if is_filled || column == Column::Name => column,
            _ if !is_filled && !is_week(heading) => Column::Empty,
            (_, Some(week)) => start()?.plus_days(7 * (week as i32 - 1)).map_or(Column::Empty, Column::Week),
            _ if is_date(heading) => Column::Week(read(heading)?),
            _ if is_week(heading) => {
                // The weeks run on from December into January.
                let year = previous.unwrap_or(start()?).year();
                let mut in_year = |year| read(&in_year(heading, year).unwrap_or_default());
                let date = in_year(year)?;
                let is_new_year = previous.is_some_and(|previous| previous.month() > date.month() + 6);
                Column::Week(if is_new_year { in_year(year + 1)? } else { date })
            }
            _ => refuse!("pool-import-column", number = index + 1, text = excerpt(heading)),
        };
        if columns.contains(&column) && !matches!(column, Column::Empty | Column::Personal | Column::Note) {
            refuse!("pool-import-column-twice", text = excerpt(heading));
        }
        if let Column::Week(date) = column {
            previous = Some(date);
        }
        columns.push(column);
    }
    let has = |column| columns.contains(&column);
    let has_payments = has(Column::Amount) || has(Column::Payout);
    // Beside weeks, an amount may be their sum or what is due, and a date alone may be anything.
    if (previous.is_some() && has_payments) || (has(Column::Date) && !has_payments) {
        refuse!("pool-import-unclear");
    }
    Ok(columns)
}

/// Without headings, a sheet is names alone, or a name, a date and an amount in any order.
pub(super) fn unheaded(rows: &[&Row]) -> Result<Vec<Column>, Message> {
    let kind = |cell: &str| match () {
        () if is_date(cell) => Column::Date,
        () if amount::read(cell).is_some() => Column::Amount,
        () => Column::Name,
    };
    let columns = Vec::from_iter((0..rows[0].width()).map(|index| kind(rows[0].cell(index))));
    let is_payments = [Column::Name, Column::Date, Column::Amount].iter().all(|own| columns.contains(own));
    let fits = columns == [Column::Name] || (columns.len() == 3 && is_payments);
    if !fits || rows.iter().any(|row| row.width() > columns.len()) {
        refuse!("pool-import-unclear");
    }
    Ok(columns)
}
