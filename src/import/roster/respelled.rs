//! A name in a sheet that may be a member's, spelled anew.

use rustc_hash::FxHashSet;

use crate::import::roles::Role;
use crate::import::table::Table;
use crate::text::{are_alike, name_key};

/// Of the members whom the sheet lacks.
const MOST_COMPARED: usize = 50;

/// Asks about each new name that is like that of a member whom the sheet lacks, and gives its rows
/// the member's name if they are one person.
pub(super) fn settle(table: &mut Table<'_>, members: &[String]) {
    let Some(column) = table.first(Role::Name) else { return };
    let in_sheet = FxHashSet::from_iter(table.cells(column).map(name_key));
    let (present, lacking): (Vec<&String>, Vec<&String>) =
        members.iter().partition(|name| in_sheet.contains(&name_key(name)));
    // Dated payments may be just this week's, but other sheets list everybody.
    let lists_all = !table.has(Role::Date) && present.len() > lacking.len();
    let known = FxHashSet::from_iter(present.iter().map(|name| name_key(name)));
    table.retain_rows(|row, at| {
        let name = row.cell(column);
        let is_new = !known.contains(&name_key(name));
        let near = lacking.iter().take(MOST_COMPARED).find(|member| is_new && are_alike(member, name));
        if let Some(&member) = near {
            let choices = [message!("choice-same-member", member), message!("choice-new-member")];
            if at.decides(message!("ask-respelled", name, member), choices, lists_all) {
                row.cells[column].clone_from(member);
            }
        }
        true
    });
}
