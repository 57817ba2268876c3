//! The columns that hold one of a draw's drawings.

use crate::import::amount::is_unknown;
use crate::import::roles::Role;
use crate::import::sheet::Row;
use crate::import::table::columns_of_pools;
use crate::lottery::Rules;
use crate::text::{digit_runs, whole_number};

/// How many numbers a draw has in each group: the pools, then any bonus ball.
pub(super) fn group_sizes(rules: &Rules) -> Vec<usize> {
    rules.pools().iter().map(|pool| pool.pick().into()).chain(rules.has_bonus().then_some(1)).collect()
}

pub(super) fn balls_in_draw(rules: &Rules) -> usize {
    group_sizes(rules).iter().sum()
}

pub(super) struct Drawing {
    /// Of each group that has any. A lone group holds the whole draw.
    pub(super) balls: Vec<Vec<usize>>,
    /// With each tier's id.
    pub(super) prizes: Vec<(String, usize)>,
}

impl Drawing {
    /// `index` is 0 for the first.
    pub(super) fn of(roles: &[Role], index: usize, rules: &Rules) -> Self {
        let own = |role: &Role| match role {
            Role::Later(later, own) if *later == index => (**own).clone(),
            _ if index == 0 => role.clone(),
            _ => Role::Other,
        };
        let (roles, sizes) = (Vec::from_iter(roles.iter().map(own)), group_sizes(rules));
        let mut balls = columns_of_pools(&roles, sizes.len());
        // A second blue is a promotion's.
        balls
            .iter_mut()
            .zip(sizes)
            .filter(|(_, size)| *size == 1)
            .for_each(|(columns, _)| columns.truncate(1));
        balls.retain(|columns| !columns.is_empty());
        let prize = |(column, role): (usize, &Role)| match role {
            Role::Prize(heading) => Some((heading.tier_among(false)?.clone(), column)),
            _ => None,
        };
        Self { balls, prizes: roles.iter().enumerate().filter_map(prize).collect() }
    }

    /// A row's numbers as a draw is written, or nothing if it has none.
    pub(super) fn text(&self, row: &Row, rules: &Rules) -> String {
        let cell = |&column: &usize| match row.cell(column) {
            // It parts two drawings.
            "/" if !rules.drawings.is_empty() => "/".into(),
            text if is_unknown(text) => String::new(),
            text => text.trim_matches(['-', '[', ']', ' ']).replace('\'', ""),
        };
        let groups = Vec::from_iter(
            self.balls.iter().map(|columns| Vec::from_iter(columns.iter().map(cell)).join(" ")),
        );
        let numbers = |groups: &[String]| {
            Vec::from_iter(groups.iter().flat_map(|own| digit_runs(own).map(whole_number)))
        };
        if numbers(&groups).iter().all(|&number| number == Some(0)) {
            return String::new();
        }
        // The first column may hold the whole draw, with the other pools repeated beside it.
        let first = numbers(&groups[..1]);
        let is_repeated = first.len() == balls_in_draw(rules) && first.ends_with(&numbers(&groups[1..]));
        if is_repeated { groups[0].clone() } else { groups.join("+") }
    }
}
