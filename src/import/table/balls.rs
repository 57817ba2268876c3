//! Which columns hold the balls of a bet or a draw. Headings narrow the choice, and the rows confirm it.

use std::ops::Range;

use super::columns::Table;
use crate::import::headings::{Vocabulary, stem};
use crate::import::roles::{Role, is_role};
use crate::text::{digit_runs, has_digit};

const MOST_CHOICES: usize = 4;

/// The columns of each of so many groups of balls. The first group's may hold the others too.
pub(in crate::import) fn columns_of_pools(roles: &[Role], groups: usize) -> Vec<Vec<usize>> {
    let of_group = |group| {
        let is_own = |role: &Role| role.is_balls() && role.claim() == Some(Role::pool(group));
        (0..roles.len()).filter(|&column| is_own(&roles[column])).collect()
    };
    (0..groups).map(of_group).collect()
}

/// Of several sets of columns for the same balls, such as sorted and as drawn, just one keeps its role.
pub(super) fn keep_first_sets(vocabulary: Vocabulary<'_>, headings: &[String], roles: &mut [Role]) {
    let rank = |column: usize| {
        // Beside `N1`, a lone `Num` counts the rows, and beside `blue`, `blue2` is something else.
        let is_odd = is_role(&headings[column], &Role::Index) || stem(&headings[column]).1 > Some(1);
        (is_odd, vocabulary.used.iter().chain(vocabulary.known).position(|own| *own == roles[column]), column)
    };
    let set = |column: usize| (stem(&headings[column]).0, has_digit(&headings[column]));
    let mut ranked = Vec::from_iter((0..roles.len()).filter(|&column| roles[column].is_balls()).map(rank));
    ranked.sort_unstable();
    let mut firsts = Vec::new();
    for (.., column) in ranked {
        match firsts.iter().find(|(claim, _)| *claim == roles[column].claim()) {
            Some((_, first)) if *first != set(column) => {
                roles[column] =
                    if is_role(&headings[column], &Role::Index) { Role::Index } else { Role::Other }
            }
            Some(_) => {}
            None => firsts.push((roles[column].claim(), set(column))),
        }
    }
}

impl Table<'_> {
    /// Whether a column has no role yet, and holds small numbers.
    pub(in crate::import) fn may_hold_balls(&self, column: usize) -> bool {
        let is_balls = |cell: &str| {
            !cell.contains(char::is_alphabetic)
                && cell != "0"
                && digit_runs(cell).map(str::len).max() <= Some(2)
                && has_digit(cell)
        };
        self.roles.get(column) == Some(&Role::Other) && self.mostly_in(column, is_balls)
    }

    /// The balls of some columns, in order of size, in each row of the sample.
    pub(in crate::import) fn balls_in(&self, columns: &[usize]) -> Vec<Vec<u32>> {
        let of_row = |row: &crate::import::sheet::Row| {
            let runs = columns.iter().flat_map(|&column| digit_runs(row.cell(column)));
            let mut balls = Vec::from_iter(runs.filter_map(|run| run.parse().ok()));
            balls.sort_unstable();
            balls
        };
        self.sample().map(of_row).collect()
    }

    /// How many numbers a column usually has in each cell.
    fn numbers_in(&self, column: usize) -> usize {
        let mut counts = Vec::from_iter(self.sample().map(|row| digit_runs(row.cell(column)).count()));
        counts.retain(|&count| count > 0);
        counts.sort_unstable();
        counts.get(counts.len() / 2).copied().unwrap_or(0)
    }

    /// Gives the balls that the headings lack to a run of open columns with which the table `fits`, and
    /// returns that run. `sizes` has each group's count of balls.
    pub(in crate::import) fn find_balls(
        &mut self,
        sizes: &[usize],
        fits: impl Fn(&Self, &[Role]) -> bool,
    ) -> Option<Range<usize>> {
        let (width, headed) = (self.roles.len(), columns_of_pools(&self.roles, sizes.len()));
        let is_open = Vec::from_iter((0..width).map(|column| self.may_hold_balls(column)));
        let counts = Vec::from_iter((0..width).map(|column| self.numbers_in(column)));
        let held =
            Vec::from_iter(headed.iter().map(|own| own.iter().map(|&column| counts[column]).sum::<usize>()));
        let with_run_from = |start: usize| {
            let (mut roles, mut held, mut end) = (self.roles.clone(), held.clone(), start);
            while held.iter().sum::<usize>() < sizes.iter().sum() {
                let group = (0..sizes.len()).find(|&group| held[group] < sizes[group])?;
                is_open.get(end).filter(|&&is_open| is_open)?;
                (roles[end], held[group], end) = (Role::pool(group), held[group] + counts[end], end + 1);
            }
            (end > start && fits(self, &roles)).then_some((start..end, roles))
        };
        // Small numbers before a whole draw could be its first balls, so it must start with them.
        let may_start = |&start: &usize| !headed[0].is_empty() || start == 0 || !is_open[start - 1];
        let mut readings = Vec::from_iter((0..width).filter(may_start).filter_map(with_run_from));
        let distance = |run: &Range<usize>| {
            headed
                .iter()
                .flatten()
                .map(|column| column.abs_diff(run.start).min(column.abs_diff(run.end - 1)))
                .min()
        };
        readings.sort_by_key(|(run, _)| distance(run));
        readings.dedup_by_key(|(run, _)| self.balls_in(&Vec::from_iter(run.clone())));
        let (run, roles) = match &readings[..] {
            [] => return None,
            [(run, _)] if distance(run) <= Some(1) => readings.swap_remove(0),
            _ => {
                let choices =
                    readings.into_iter().take(MOST_CHOICES).map(|own| (self.spelled(&own.1, sizes), own));
                self.at(self.line).choose(message!("ask-which-balls"), choices)
            }
        };
        self.roles = roles;
        Some(run)
    }

    /// Like `n1 n2 n3 + extra`.
    fn spelled(&self, roles: &[Role], sizes: &[usize]) -> crate::Message {
        let titles = |columns: Vec<usize>| {
            Vec::from_iter(columns.into_iter().map(|column| self.title(column).replace('"', ""))).join(" ")
        };
        let groups = columns_of_pools(roles, sizes.len()).into_iter().filter(|columns| !columns.is_empty());
        message!("quoted", text = Vec::from_iter(groups.map(titles)).join(" + "))
    }
}
