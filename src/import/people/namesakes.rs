//! Two people of one name.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::import::roles::Role;
use crate::import::table::Table;
use crate::night::raffle::NAMESAKE_MARK;
use crate::text::name_key;

/// For each value, its place among the different ones, from 1.
fn ranks(values: impl Iterator<Item = String>) -> Vec<usize> {
    let mut seen = FxHashMap::default();
    let rank = |value: String| {
        let next = seen.len() + 1;
        *seen.entry(value.to_lowercase()).or_insert(next)
    };
    values.map(rank).collect()
}

/// Each gets the detail that tells most of them apart, if any does. In place of a private one, they are
/// numbered.
pub(super) fn tell_apart(table: &mut Table<'_>, name: usize, is_private: impl Fn(usize) -> bool) {
    let details = Vec::from_iter(table.all(Role::Detail));
    let mut places = FxHashMap::<String, Vec<usize>>::default();
    for (place, row) in table.rows.iter().enumerate().filter(|_| !details.is_empty()) {
        places.entry(name_key(row.cell(name))).or_default().push(place);
    }
    for namesakes in places.into_values().filter(|places| places.len() > 1) {
        let cells =
            |column| Vec::from_iter(namesakes.iter().map(|&place| table.rows[place].cell(column).to_owned()));
        let filled = details.iter().map(|&column| (cells(column), is_private(column)));
        let telling = filled.filter(|(cells, _)| cells.iter().all(|cell| !cell.is_empty()));
        let ranked = telling.map(|(cells, is_private)| (ranks(cells.iter().cloned()), cells, is_private));
        let best = ranked
            .filter(|(ranks, ..)| ranks.contains(&2))
            .min_by_key(|(ranks, _, is_private)| (Reverse(ranks.iter().max().copied()), *is_private));
        let Some((order, mut marks, is_private)) = best else { continue };
        if is_private {
            marks = order.iter().map(usize::to_string).collect();
        }
        for (place, mark) in namesakes.into_iter().zip(marks) {
            table.rows[place].cells[name] += &format!("{NAMESAKE_MARK}{mark}");
        }
    }
}
