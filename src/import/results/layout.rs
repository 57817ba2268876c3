//! Which columns of a results table hold what.

use std::collections::BTreeMap;

use crate::import::amount::is_unknown;
use crate::import::headings::{self, Role};
use crate::import::sheet::Row;
use crate::lottery::{Lottery, Rules};
use crate::text::digit_runs;

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub(super) issue: Option<usize>,
    pub(super) date: Option<usize>,
    /// The columns of each group of balls. A lone group holds the whole draw.
    pub(super) balls: Vec<Vec<usize>>,
    /// The same for each later drawing that has columns of its own, with its number.
    pub(super) later: Vec<(usize, Vec<Vec<usize>>)>,
    /// The prizes that are headed with a later drawing's name, after its number.
    pub(super) later_prizes: Vec<(usize, Vec<(String, usize)>)>,
    /// Says which drawing a row is.
    pub(super) drawing: Option<usize>,
    pub(super) codes: Option<usize>,
    pub(super) opening_pool: Option<usize>,
    pub(super) closing_pool: Option<usize>,
    pub(super) multiplier: Option<usize>,
    pub(super) prizes: Vec<(String, usize)>,
    pub(super) special_flag: Option<usize>,
    pub(super) promotions: Vec<usize>,
    /// Columns of amounts whose tier isn't clear.
    pub(super) unclear_prizes: Vec<usize>,
    /// Columns that the user has said to skip.
    pub(super) skipped: Vec<usize>,
    /// The most cells that a row may have, and the least; any other has slipped sideways.
    pub(super) widest: Option<usize>,
    pub(super) narrowest: usize,
}

/// The heading that `--columns` gives a column which is to be skipped.
pub(super) const SKIPPED: &str = "(skipped)";

/// How many numbers a draw has in each group: the pools, then any bonus ball.
pub(super) fn group_sizes(rules: &Rules) -> Vec<usize> {
    rules.pools().iter().map(|pool| pool.pick().into()).chain(rules.has_bonus().then_some(1)).collect()
}

impl Layout {
    /// The layout that the headings give, so far as they go.
    pub(super) fn from_headings(lottery: &Lottery, names: &[String]) -> Self {
        let rules = lottery.rules_with_drawings();
        let named = Vec::from_iter(names.iter().map(|name| rules.find_drawing(name)));
        let of_drawing = |index: usize| {
            let own = |(name, named): (&String, &Option<(usize, String)>)| match named {
                Some((own, rest)) if *own == index && rest.bytes().all(|byte| byte.is_ascii_digit()) => {
                    format!("balls {rest}")
                }
                Some((own, rest)) if *own == index => rest.clone(),
                None if index == 0 => name.clone(),
                _ => String::new(),
            };
            Self::of_one_drawing(lottery, &Vec::from_iter(names.iter().zip(&named).map(own)))
        };
        let mut layout = of_drawing(0);
        for index in
            (1..rules.drawings.len()).filter(|&index| named.iter().flatten().any(|named| named.0 == index))
        {
            let later = of_drawing(index);
            layout.later.extend((!later.balls[0].is_empty()).then_some((index, later.balls)));
            layout.later_prizes.extend((!later.prizes.is_empty()).then_some((index, later.prizes)));
        }
        layout
    }

    fn of_one_drawing(lottery: &Lottery, names: &[String]) -> Self {
        let roles: Vec<Role> = names.iter().map(|name| headings::role(lottery, name)).collect();
        let columns = |wanted: &dyn Fn(&Role) -> bool| -> Vec<usize> {
            (0..roles.len()).filter(|&column| wanted(&roles[column])).collect()
        };
        let first = |wanted: Role| roles.iter().position(|role| *role == wanted);

        let sizes = group_sizes(lottery.current_rules());
        let named_pool =
            |group| first_set(names, columns(&|role| *role == Role::Pool { group, bankers: false }));
        let mut balls: Vec<Vec<usize>> = (0..sizes.len()).map(named_pool).collect();
        for (columns, &size) in balls.iter_mut().zip(&sizes) {
            // A second blue is a promotion's.
            columns.truncate(if size == 1 { 1 } else { usize::MAX });
        }
        if balls[0].is_empty() {
            balls[0] = first_set(names, columns(&|role| matches!(role, Role::Balls | Role::DrawnBalls)));
        }
        let headed: Vec<_> = roles
            .iter()
            .enumerate()
            .filter_map(
                |(column, role)| if let Role::Prize(heading) = role { Some((heading, column)) } else { None },
            )
            .collect();
        let by_match = headed.iter().any(|(heading, _)| heading.is_by_match);
        let tiers = || {
            headed.iter().filter_map(|&(heading, column)| {
                Some((heading.tier_among(by_match)?, heading.says_amount, column))
            })
        };
        let is_outdone = |tier: &String, says_amount: bool| {
            !says_amount && tiers().any(|other| other.0 == tier && other.1)
        };
        Self {
            issue: first(Role::Issue),
            date: first(Role::Date),
            balls,
            later: Vec::new(),
            later_prizes: Vec::new(),
            drawing: first(Role::Drawing),
            codes: first(Role::Codes),
            opening_pool: first(Role::OpeningPool),
            closing_pool: first(Role::ClosingPool),
            multiplier: first(Role::Multiplier).or_else(|| {
                let mut options =
                    lottery.current_rules().known_options().filter(|option| !option.multipliers.is_empty());
                options.find_map(|option| first(Role::Option(option.slot)))
            }),
            prizes: tiers()
                .filter(|&(tier, says_amount, _)| !is_outdone(tier, says_amount))
                .map(|(tier, _, column)| (tier.clone(), column))
                .collect(),
            unclear_prizes: headed
                .iter()
                .filter(|(heading, _)| heading.tier_among(by_match).is_none())
                .map(|&(_, column)| column)
                .collect(),
            skipped: (0..names.len()).filter(|&column| names[column] == SKIPPED).collect(),
            special_flag: first(Role::SpecialFlag),
            promotions: columns(&|role| *role == Role::Promotion),
            widest: (!names.is_empty()).then_some(names.len()),
            narrowest: 0,
        }
    }

    /// The columns that are spoken for.
    pub(super) fn used(&self) -> Vec<usize> {
        let single = [
            self.issue,
            self.date,
            self.multiplier,
            self.special_flag,
            self.drawing,
            self.codes,
            self.opening_pool,
            self.closing_pool,
        ]
        .into_iter()
        .flatten();
        let prizes = self
            .prizes
            .iter()
            .chain(self.later_prizes.iter().flat_map(|(_, prizes)| prizes))
            .map(|prize| prize.1);
        let lists = self
            .balls
            .iter()
            .chain(self.later.iter().flat_map(|(_, balls)| balls))
            .chain([&self.promotions, &self.unclear_prizes, &self.skipped])
            .flatten()
            .copied();
        single.chain(prizes).chain(lists).collect()
    }

    /// A row's numbers as a draw is written, or nothing if it has none.
    pub(super) fn draw_text(&self, row: &Row, rules: &Rules) -> String {
        balls_text(&self.balls, row, rules)
    }
}

pub(super) fn balls_text(balls: &[Vec<usize>], row: &Row, rules: &Rules) -> String {
    let cell = |&column: &usize| {
        let text = row.cell(column);
        if is_unknown(text) && (text != "/" || rules.drawings.is_empty()) {
            return String::new();
        }
        text.trim_matches(['-', '[', ']', ' ']).replace('\'', "")
    };
    let group = |columns: &Vec<usize>| columns.iter().map(cell).collect::<Vec<_>>().join(" ");
    let groups: Vec<String> = balls.iter().filter(|columns| !columns.is_empty()).map(group).collect();
    if groups.iter().all(|group| digit_runs(group).all(|run| run.bytes().all(|digit| digit == b'0'))) {
        return String::new();
    }
    // The first column may hold the whole draw, with the other pools repeated beside it.
    let (first, later): (Vec<&str>, Vec<&str>) =
        (digit_runs(&groups[0]).collect(), groups[1..].iter().flat_map(|group| digit_runs(group)).collect());
    let same = |(a, b): (&&str, &&str)| a.trim_start_matches('0') == b.trim_start_matches('0');
    let is_repeated = first.len() == group_sizes(rules).iter().sum::<usize>()
        && first.iter().rev().zip(later.iter().rev()).all(same);
    if is_repeated { groups[0].clone() } else { groups.join("+") }
}

/// Of several sets of columns for the same balls, such as sorted and as drawn, the first.
/// A set that starts at 2, such as `blue2` beside `blue`, is something else.
fn first_set(names: &[String], columns: Vec<usize>) -> Vec<usize> {
    let mut sets: BTreeMap<_, Vec<(Option<u32>, usize)>> = BTreeMap::new();
    for column in columns {
        let (stem, number) = headings::stem(&names[column]);
        sets.entry((stem, number.is_some())).or_default().push((number, column));
    }
    let whole_sets = sets.into_values().filter(|set| set.iter().any(|&(number, _)| number <= Some(1)));
    let mut set = whole_sets.min_by_key(|set| set[0].1).unwrap_or_default();
    set.sort_unstable();
    set.into_iter().map(|(_, column)| column).collect()
}

/// The id of a tier as one drawing has it.
pub(super) fn tier_of_drawing(rules: &Rules, index: usize, id: &str) -> String {
    let own = rules.drawings.get(index).filter(|drawing| drawing.own_rules.is_some());
    own.map_or(id.into(), |drawing| format!("{} {id}", drawing.name))
}
