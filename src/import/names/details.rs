//! What a list says about each entrant, and which of that a room may be shown.

use rustc_hash::FxHashMap;

use crate::import::headings::is_own_number;
use crate::import::roles::Role;
use crate::import::sheet::{Row, Sheet};
use crate::import::table::Table;
use crate::night::raffle::{Entry, Heading, Roster, labels};
use crate::text::{folded, harmless, is_among};

const MOST_DETAILS: usize = 12;
const LONGEST_DETAIL: usize = 100;
/// A column with more values doesn't part the list.
const MOST_GROUPS: usize = 100;

/// Whole headings, folded, that say where somebody belongs. Any other detail is kept from the room.
const PLACES: &str = "department departmentname dept team division unit businessunit office branch site \
    location section group class form grade year table tablenumber tableno desk company jobtitle position \
    identity 部门 所在部门 所属部门 部门名称 科室 团队 小组 组别 班级 年级 桌号 分公司 公司 单位 事业部 \
    门店 岗位 职位 身份";
/// These may be an identity card's, so their values must be short.
const BARE_NUMBERS: &str = "id uid 编号";

/// The labels of each typed line that has some, by its number.
pub(super) type Labels = FxHashMap<usize, Vec<(String, String)>>;

pub(super) fn has_labels(line: &str) -> bool {
    let (rest, labels) = labels::split(line);
    !labels.is_empty() && !rest.is_empty() && !rest.contains('|')
}

pub(super) fn take_labels(sheet: &mut Sheet) -> Labels {
    let take = |row: &mut Row| {
        let line = std::mem::take(&mut row.cells[0]);
        let (rest, labels) = labels::split(&line);
        row.cells[0] = rest.into();
        (row.line, labels.into_iter().map(|(heading, value)| (heading.into(), value.into())).collect())
    };
    sheet.rows.iter_mut().filter(|row| row.width() == 1 && has_labels(row.cell(0))).map(take).collect()
}

fn is_for_the_room<'c>(heading: &str, mut cells: impl Iterator<Item = &'c str>) -> bool {
    let heading = folded(heading);
    let is_known = is_own_number(&heading) || PLACES.split_whitespace().any(|own| own == heading);
    let longest = if is_known { usize::MAX } else { 10 };
    (is_known || is_among(BARE_NUMBERS, &heading))
        && cells.all(|cell| !cell.contains('@') && cell.len() <= longest)
}

fn tidied(cell: &str) -> String {
    let value = harmless(&labels::as_value(cell));
    match value.char_indices().nth(LONGEST_DETAIL) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value,
    }
}

/// Each column of details, with its heading.
pub(super) struct Details {
    columns: Vec<(usize, Heading)>,
    /// Columns without a heading, whose values are too short to be a phone's number or an address.
    harmless: Vec<usize>,
}

impl Details {
    /// The labels become columns of the table.
    pub(super) fn of(table: &mut Table<'_>, labels: Labels) -> Self {
        table.widen();
        let mut names =
            Vec::from_iter((0..table.roles.len()).map(|own| labels::as_heading(table.heading(own))));
        let first = names.len();
        for row in &mut table.rows {
            for (heading, value) in labels.get(&row.line).into_iter().flatten() {
                let known = names[first..].iter().position(|own| own.eq_ignore_ascii_case(heading));
                let column = first + known.unwrap_or(names.len() - first);
                if column < first + MOST_DETAILS {
                    names.extend(known.is_none().then(|| heading.clone()));
                    row.cells.resize(row.cells.len().max(column + 1), String::new());
                    row.cells[column].clone_from(value);
                }
            }
        }
        table.roles.resize(names.len(), Role::Detail);
        let mut details = Self { columns: Vec::new(), harmless: Vec::new() };
        names.into_iter().enumerate().for_each(|(column, name)| details.consider(table, column, name));
        let shown = details.columns.iter().filter(|(_, heading)| heading.is_shown).count();
        let (mut room, mut hidden_room) = (0..MOST_DETAILS, 0..MOST_DETAILS.saturating_sub(shown));
        details
            .columns
            .retain(|(_, own)| (own.is_shown || hidden_room.next().is_some()) && room.next().is_some());
        details
    }

    fn consider(&mut self, table: &mut Table<'_>, column: usize, name: String) {
        let is_shown = is_for_the_room(&name, table.cells(column));
        let is_spare = matches!(table.roles[column], Role::Detail | Role::Other | Role::Note);
        if table.cells(column).all(str::is_empty)
            || !(is_spare || (is_shown && table.roles[column] == Role::Index))
        {
            return;
        }
        if is_shown {
            table.roles[column] = Role::Detail;
        }
        let is_short = |cell: &str| !cell.contains('@') && cell.matches(char::is_numeric).count() < 7;
        self.harmless.extend(Some(column).filter(|_| name.is_empty() && table.cells(column).all(is_short)));
        let is_taken =
            name.is_empty() || self.columns.iter().any(|(_, own)| folded(&own.name) == folded(&name));
        let name = tidied(&if is_taken { format!("{name} #{}", column + 1) } else { name });
        self.columns
            .push((column, Heading { identifies: is_own_number(&name), name, is_shown, groups: Vec::new() }));
    }

    pub(super) fn is_private(&self, column: usize) -> bool {
        let is_shown = self.columns.iter().any(|(own, heading)| *own == column && heading.is_shown);
        !is_shown && !self.harmless.contains(&column)
    }

    pub(super) fn has_own_numbers(&self) -> bool {
        self.columns.iter().any(|(_, heading)| heading.identifies)
    }

    pub(super) fn in_row(&self, row: &Row) -> Vec<String> {
        self.columns.iter().map(|&(column, _)| tidied(row.cell(column))).collect()
    }

    pub(super) fn into_roster(self, people: Vec<Entry>) -> Roster {
        let with_groups = |(place, (_, heading)): (usize, (usize, Heading))| {
            let values = people.iter().map(|entry| &entry.details[place]).filter(|value| !value.is_empty());
            let mut groups = Vec::<String>::new();
            for value in values {
                if groups.len() <= MOST_GROUPS && groups.iter().all(|own| !own.eq_ignore_ascii_case(value)) {
                    groups.push(value.clone());
                }
            }
            let is_each_their_own = groups.len() == people.len() && people.len() > 8;
            groups.truncate(if groups.len() > MOST_GROUPS || is_each_their_own { 0 } else { MOST_GROUPS });
            groups.sort();
            Heading { groups, ..heading }
        };
        Roster { headings: self.columns.into_iter().enumerate().map(with_groups).collect(), people }
    }
}
