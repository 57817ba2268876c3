//! Where the parts of a bet stand in a table, and the bet that a row gives.

use crate::Message;
use crate::import::amount;
use crate::import::cell::{sound, yes_or_no};
use crate::import::roles::Role;
use crate::import::sheet::Row;
use crate::import::table::columns_of_pools;
use crate::lottery::notation::ordinary;
use crate::lottery::{Bet, Options, Pool, Rules};
use crate::message::Arg;
use crate::text::{excerpt, folded, whole_number};

/// The column of each thing.
pub(super) struct Places {
    /// Each pool's bankers and other numbers. Later pools may be written within the first.
    pools: Vec<(Vec<usize>, Vec<usize>)>,
    pub(super) owner: Option<usize>,
    pub(super) surname: Option<usize>,
    stake: Option<usize>,
    multiplier: Option<usize>,
    /// With each option's slot.
    options: Vec<(usize, u8)>,
    pub(super) cost: Option<usize>,
}

impl Places {
    pub(super) fn of(roles: &[Role], rules: &Rules) -> Self {
        let all = |wanted: Role| (0..roles.len()).filter(move |&column| roles[column] == wanted);
        let bankers = (0..).map(|group| all(Role::Pool { group, bankers: true }).collect());
        Self {
            pools: bankers.zip(columns_of_pools(roles, rules.pools().len())).collect(),
            owner: all(Role::Name).next(),
            surname: all(Role::Surname).next(),
            stake: all(Role::Stake).next(),
            multiplier: all(Role::Multiplier).next(),
            options: rules
                .known_options()
                .filter_map(|own| Some((all(Role::Option(own.slot)).next()?, own.slot)))
                .collect(),
            cost: all(Role::Cost).next(),
        }
    }

    pub(super) fn ball_columns(&self) -> impl Iterator<Item = usize> {
        self.pools.iter().flat_map(|(_, others)| others).copied()
    }

    /// The row's bet, if it has a cell for each ball and nothing unusual. `write_bet` reads any row.
    #[inline]
    pub(super) fn ordinary_bet(&self, row: &Row, rules: &Rules) -> Option<Bet> {
        let optional = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let options = self.options.iter().try_fold(Options::NONE, |options, &(column, slot)| {
            Some(if yes_or_no(row.cell(column))? { options.with(slot) } else { options })
        })?;
        let has_bankers =
            self.pools.iter().flat_map(|(bankers, _)| bankers).any(|&column| !row.cell(column).is_empty());
        if has_bankers || !row.merged.is_empty() || !optional(self.multiplier).is_empty() {
            return None;
        }
        let cells = |pool: usize| self.pools[pool].1.iter().map(|&column| row.cell(column));
        ordinary::of_cells(rules, cells, optional(self.stake), options)
    }

    /// Puts the row's bet into `text`, as it would be written on one line.
    #[inline]
    pub(super) fn write_bet(&self, row: &Row, rules: &Rules, text: &mut String) -> Result<(), Message> {
        text.clear();
        for (pool, (bankers, others)) in
            rules.pools().iter().zip(&self.pools).filter(|(_, (_, others))| !others.is_empty())
        {
            let start = text.len();
            text.push_str(if start > 0 { "+" } else { "" });
            if write_balls(row, bankers, pool, text)? {
                text.push('#');
            }
            if !write_balls(row, others, pool, text)? {
                // The first pool's cell may hold the whole bet.
                if !text[..start].contains('+') {
                    refuse!("empty-cell", pool = Arg::name(pool.name()));
                }
                text.truncate(start);
            }
        }
        if let Some(&column) = self.pools[0].1.first()
            && !row.merged.is_empty()
            && self.ball_columns().all(|column| row.merged.contains(&column))
        {
            row.own_value(column)?;
        }
        for (column, option) in
            self.options.iter().filter_map(|&(column, slot)| Some((column, rules.option(slot)?)))
        {
            let ticked = sound(row.cell(column))?;
            let multiplier =
                whole_number(ticked.trim_matches(['x', 'X'])).filter(|_| option.names_line_multiplier);
            match yes_or_no(ticked).or(option.answers_to(&folded(ticked)).then_some(true)) {
                Some(true) => text.extend([" ", &option.mark]),
                Some(false) => {}
                None if let Some(multiplier) = multiplier => {
                    text.push_str(&format!(" multiplier {multiplier}x"))
                }
                None => refuse!("bad-tick", text = excerpt(ticked), option = option.name),
            }
        }
        for (column, after) in [(self.multiplier, "x"), (self.stake, "倍")] {
            let written = cell(row, column)?;
            let digits = written.trim_matches(['x', 'X', '*', '倍', ' ']);
            if !written.is_empty() {
                whole_number(digits).ok_or_else(|| message!("bad-multiplier", text = excerpt(written)))?;
                text.extend([if after == "x" { " multiplier " } else { " " }, digits, after]);
            }
        }
        Ok(())
    }
}

#[inline]
pub(super) fn cell(row: &Row, column: Option<usize>) -> Result<&str, Message> {
    sound(column.map_or("", |column| row.cell(column)))
}

/// Appends the numbers in some columns, and says whether there were any.
#[inline]
fn write_balls(row: &Row, columns: &[usize], pool: &Pool, text: &mut String) -> Result<bool, Message> {
    let start = text.len();
    for &column in columns {
        let cell = sound(row.cell(column))?;
        if !cell.starts_with(|c: char| c.is_ascii_digit()) && amount::is_unknown(cell) {
            continue;
        }
        text.push_str(if text.len() > start { " " } else { "" });
        // Glued pairs lose their first zero when a spreadsheet takes them for one number.
        let lost_zero = pool.pick() > 2
            && cell.len() >= usize::from(pool.pick()) * 2 - 1
            && cell.len() % 2 == 1
            && cell.bytes().all(|byte| byte.is_ascii_digit());
        text.push_str(if lost_zero { "0" } else { "" });
        text.push_str(cell);
    }
    Ok(text.len() > start)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::lottery::Lottery;

    #[test]
    fn an_ordinary_row_reads_as_its_text_would() {
        let config = Config {
            cases: 5000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        let pool = |group| Role::Pool { group, bankers: false };
        let mut roles = vec![pool(0); 6];
        roles.extend([pool(1), Role::Stake, Role::Option(0)]);
        let lottery = Lottery::built_in("powerball").unwrap();
        let places = Places::of(&roles, lottery.current_rules());
        let (rules, ordinary) = (lottery.current_rules(), ["1", "02", "13", "24", "69", "", "5", "2", "yes"]);
        let row = || Row::new(1, ordinary.map(String::from).into());
        assert!(places.ordinary_bet(&row(), rules).is_some());
        proptest!(config, |(edits in prop::collection::vec((0..9usize, "[0-9]{0,3}|[0-9x -]{2}|no"), 1..3))| {
            let (mut row, mut text) = (row(), String::new());
            edits.into_iter().for_each(|(column, cell)| row.cells[column] = cell);
            if let Some(bet) = places.ordinary_bet(&row, rules) {
                prop_assert!(places.write_bet(&row, rules, &mut text).is_ok());
                prop_assert_eq!(Bet::parse(rules, &text), Ok(bet));
            }
        });
    }
}
