//! Calls in a table with a header.

use super::entry::{Entry, could_count};
use crate::Fault;
use crate::import::headings::Vocabulary;
use crate::import::roles::Role;
use crate::import::sheet::Row;
use crate::import::table::{Form, Table};
use crate::text::{digit_runs, excerpt, whole_number};

pub(super) const FORM: Form<'static> = Form {
    vocabulary: Vocabulary {
        used: &[Role::Call, Role::Index, Role::Letter],
        known: &[Role::Game, Role::Drawing, Role::Stamp, Role::Note, Role::Detail],
        lottery: None,
    },
    is_header: |roles| roles.contains(&Role::Call) || roles.contains(&Role::Index),
    by_shape: &[],
};

fn count_in(cell: &str) -> Option<u32> {
    whole_number(cell.trim_matches(['#', '.']))
}

pub(super) fn entries(table: &mut Table<'_>) -> Result<Vec<Entry>, Fault> {
    let counts = |&column: &usize| {
        let all: Option<Vec<u32>> = table.cells(column).map(count_in).collect();
        all.is_some_and(|all| table.has(Role::Call) || could_count(all))
    };
    // A heading such as "Call" or "Number" may be over the balls or over their count.
    let (counting, others): (Vec<usize>, Vec<usize>) = table.all(Role::Index).partition(counts);
    let balls = table.first(Role::Call).or(others.first().copied()).or(counting.get(1).copied());
    let balls = balls.ok_or_else(|| table.at(table.line).fault(message!("calls-columns-unclear")))?;
    let (count, letter) = (counting.first().copied(), table.first(Role::Letter));
    table.roles[balls] = Role::Call;
    table.show();
    if count.is_none() {
        check_times(table)?;
    }
    let mut spares = table.spares(|column| column == balls || Some(column) == letter);
    let entry = |row: &Row| {
        let at = table.at(row.line);
        let ball = match row.own_value(balls).map_err(|cause| at.fault(cause))? {
            // A call that is left out keeps its place in the count.
            _ if !spares.iter_mut().all(|spare| spare.keeps(row.cell(spare.column), at)) => String::new(),
            "" => return Err(at.fault(message!("calls-no-ball"))),
            ball if ball.starts_with(char::is_alphabetic) => ball.to_owned(),
            ball => table.cell(row, Role::Letter).to_owned() + ball,
        };
        Ok(Entry { line: row.line, count: count.and_then(|column| count_in(row.cell(column))), balls: ball })
    };
    table.rows.iter().map(entry).collect()
}

/// Refuses calls whose times run backwards, other than at midnight.
fn check_times(table: &Table<'_>) -> Result<(), Fault> {
    let is_times = |&column: &usize| table.cells(column).all(|cell| cell.contains(':'));
    let Some(column) = (0..table.roles.len()).find(is_times) else { return Ok(()) };
    let time = |row: &Row| Vec::from_iter(digit_runs(row.cell(column)).filter_map(whole_number));
    let is_backward = |pair: &&[Row]| time(&pair[1]) < time(&pair[0]) && time(&pair[0]).first() != Some(&23);
    table.rows.windows(2).find(is_backward).map_or(Ok(()), |pair| {
        Err(table.at(pair[1].line).fault(message!("calls-order-unclear", text = excerpt(&pair[1].text(" ")))))
    })
}
