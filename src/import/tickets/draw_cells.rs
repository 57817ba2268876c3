//! The draws that a row of tickets names in its own cells.

use rustc_hash::FxHashMap;

use super::context::Context;
use super::facts::Facts;
use super::places::cell;
use crate::Message;
use crate::check::Wanted;
use crate::import::dates::is_date;
use crate::import::roles::Role;
use crate::import::sheet::Row;
use crate::import::table::Table;
use crate::import::wanted;

const MOST_REMEMBERED: usize = 100_000;

pub(super) struct DrawCells {
    /// The issue, or the first draw of a range.
    first: Option<usize>,
    last: Option<usize>,
    /// One column, or the year, the month and the day.
    date: Vec<usize>,
    /// What each set of cells has named, since most rows are like some other.
    known: FxHashMap<Box<str>, Wanted>,
    key: String,
}

impl DrawCells {
    /// `None` if the table has no such columns.
    pub(super) fn of(table: &Table<'_>) -> Option<Self> {
        let (first, last) =
            (table.first(Role::FirstDraw).or(table.first(Role::Issue)), table.first(Role::LastDraw));
        let date = Vec::from_iter(
            [Role::Date, Role::Year, Role::Month, Role::Day].into_iter().filter_map(|role| table.first(role)),
        );
        (first.is_some() || !date.is_empty()).then(|| Self {
            first,
            last,
            date,
            known: FxHashMap::default(),
            key: String::new(),
        })
    }

    /// The cell that tells one row's draws from another's.
    pub(super) fn main_cell<'r>(&self, row: &'r Row) -> &'r str {
        self.first.or(self.date.last().copied()).map_or("", |column| row.cell(column))
    }

    #[inline]
    pub(super) fn read(&mut self, row: &Row, context: &mut Context<'_>) -> Result<Wanted, Message> {
        self.key.clear();
        for &column in self.first.iter().chain(&self.last).chain(&self.date) {
            self.key.extend([row.cell(column), "\n"]);
        }
        if let Some(&known) = self.known.get(&*self.key) {
            return Ok(known);
        }
        let range = match (cell(row, self.first)?, cell(row, self.last)?) {
            (first, "") => first.to_owned(),
            (first, last) => format!("{first}..{last}"),
        };
        let date =
            self.date.iter().map(|&column| cell(row, Some(column))).collect::<Result<Vec<_>, _>>()?.join("/");
        let wanted = match self.first {
            Some(_) if range.is_empty() => refuse!("blank-issue"),
            None if date.is_empty() => refuse!("blank-date"),
            None => named(&date, false, context)?,
            Some(_) if is_date(row.cell(self.first.unwrap_or(0))) => named(&range, false, context)?,
            // The issue decides, so a date beside it serves only if the results have no issues.
            Some(_) => named(&range, true, context)?.or(named(&date, false, context).unwrap_or_default()),
        };
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(self.key.as_str().into(), wanted);
        Ok(wanted)
    }
}

/// Failing whole issues or dates, it may lack its year, or have words around it.
fn named(text: &str, is_issue: bool, context: &mut Context<'_>) -> Result<Wanted, Message> {
    let whole = match is_issue {
        true => wanted::issues(context.lottery, text).map(Wanted::of_issues),
        false => wanted::dates(&mut context.dates, text).map(Wanted::of_dates),
    };
    whole.or_else(|cause| {
        let facts = Facts::of(
            &if is_issue && text.len() == 3 { format!("第{text}期") } else { text.to_owned() },
            context,
        );
        Some(facts.draws)
            .filter(|draws| !draws.is_none() && facts.run.is_none() && facts.is_all_known())
            .ok_or(cause)
    })
}
