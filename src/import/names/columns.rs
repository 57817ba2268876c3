//! A table of a raffle's entrants that has headings.

use crate::Message;
use crate::import::cards::check_field;
use crate::import::screen::Screen;
use crate::import::sheet::Row;
use crate::import::topic::{Topic, topic};
use crate::text::{excerpt, folded, is_among, plain, whole_number};

const NAMES: &str = "name names fullname yourname entrant entrants person member player pupil student buyer \
    guest participant participants 姓名 名字 名单 成员 昵称";
const FIRST_NAMES: &str = "firstname first forename givenname";
const SURNAMES: &str = "lastname last surname familyname";
const COUNTS: &str = "entries entry tickets count quantity qty chances howmany numberofentries \
    numberoftickets nooftickets noofentries ticketsbought 张数 份数 数量 票数 次数";

pub(super) struct Columns<'s> {
    header: &'s Row,
    /// Those that together give the name.
    names: Vec<usize>,
    count: Option<usize>,
}

fn headed(row: &Row, words: &str) -> Vec<usize> {
    (0..row.width()).filter(|&column| is_among(words, &folded(row.cell(column)))).collect()
}

pub(super) fn is_header(row: &Row) -> bool {
    let is_list_of_entries = row.filled().count() == 1 && !headed(row, COUNTS).is_empty();
    is_list_of_entries || !headed(row, NAMES).is_empty() || !headed(row, FIRST_NAMES).is_empty()
}

impl<'s> Columns<'s> {
    pub(super) fn of(header: &'s Row, rows: &[Row]) -> Result<Self, Message> {
        let given = headed(header, NAMES).into_iter().chain(headed(header, FIRST_NAMES)).take(1);
        let (names, counts) = (Vec::from_iter(given.chain(headed(header, SURNAMES))), headed(header, COUNTS));
        let could_count = |&column: &usize| {
            let is_row_number = |(count, row): (u32, &Row)| row.cell(column) == count.to_string();
            let is_figure = |row: &Row| crate::import::amount::read(row.cell(column)).is_some();
            !names.contains(&column)
                && topic(Screen::FOR_BINGO, header.cell(column)) != Topic::Personal
                && !is_among("class year grade table 班级 桌号", &folded(header.cell(column)))
                && rows.iter().filter(|row| is_figure(row)).count() * 2 > rows.len()
                && !(1..).zip(rows).all(is_row_number)
        };
        let doubt =
            if counts.is_empty() { (0..header.width()).find(could_count) } else { counts.get(1).copied() };
        match doubt {
            Some(column) => refuse!("names-which-count", column = excerpt(header.cell(column))),
            None => Ok(Self { header, names, count: counts.first().copied() }),
        }
    }

    pub(super) fn read(&self, row: &Row) -> Result<(String, u32), Message> {
        if row.width() > self.header.width() {
            refuse!("names-unreadable", text = excerpt(&row.text(", ")));
        }
        let name =
            Vec::from_iter(self.names.iter().map(|&column| row.cell(column))).join(" ").trim().to_owned();
        for column in (0..self.header.width())
            .filter(|column| !self.names.contains(column) && Some(*column) != self.count)
        {
            check_field(self.header.cell(column), &plain(row.cell(column)))?;
        }
        let count = self.count.map_or(Ok("1"), |column| row.own_value(column))?;
        if name.is_empty() {
            refuse!("names-unreadable", text = excerpt(&row.text(", ")));
        }
        let count = whole_number(plain(count).trim_end_matches(".0"));
        let count = count.ok_or_else(|| message!("names-no-count", name = excerpt(&name)))?;
        Ok((name, count))
    }
}
