//! Reads bets from a table with a header, a row at a time.

use super::context::Context;
use super::{slip, slip_lines};
use crate::Message;
use crate::check::{Aside, Item, Ticket, Wanted};
use crate::import::cell::{UNCALCULATED, digit_runs, yes_or_no};
use crate::import::dates::is_date;
use crate::import::headings::{self, Role};
use crate::import::sheet::Row;
use crate::import::{amount, wanted};
use crate::lottery::{Lottery, Numbering, Pool};
use crate::message::Arg;
use crate::text::{excerpt, folded, has_digit, whole_number};

/// A header such as `Name,1,2,3,4,5,Powerball`.
fn has_numbered_balls(lottery: &Lottery, cells: &[String]) -> bool {
    let (pools, roles) =
        (lottery.current_rules().pools(), || cells.iter().map(|cell| headings::role(lottery, cell)));
    cells.iter().filter_map(|cell| whole_number(cell)).eq(1..=pools[0].pick().into())
        && roles().any(|role| matches!(role, Role::Owner | Role::Issue | Role::Date))
        && (pools.len() == 1 || roles().any(|role| role == Role::Pool { group: 1, bankers: false }))
}

fn roles(lottery: &Lottery, cells: &[String]) -> Vec<Role> {
    let is_numbered = has_numbered_balls(lottery, cells);
    cells
        .iter()
        .map(|cell| {
            if is_numbered && whole_number(cell).is_some() {
                Role::Balls
            } else {
                headings::role(lottery, cell)
            }
        })
        .collect()
}

/// How many headings are known, if they give a place for every pool.
pub(super) fn header_score(lottery: &Lottery, cells: &[String]) -> Option<usize> {
    let roles = roles(lottery, cells);
    let has_pool = |group| roles.contains(&Role::Pool { group, bankers: false });
    let has_balls = roles.iter().any(|role| matches!(role, Role::Balls | Role::BetBalls))
        || (0..lottery.current_rules().pools().len()).all(has_pool);
    let is_data = |cell: &String| {
        (whole_number(cell).is_some() && !has_numbered_balls(lottery, cells))
            || (cell.contains(':') && has_digit(cell))
            || digit_runs(cell).count() > 2
    };
    (has_balls && !cells.iter().any(is_data))
        .then(|| roles.iter().filter(|role| **role != Role::Other).count())
}

pub(super) struct Columns {
    header: Row,
    roles: Vec<Role>,
    /// The draws that a title above the header names.
    titled: Wanted,
    /// CSV can't say that a cell was merged, so there a blank name continues the one above.
    owner_runs_on: bool,
    last_owner: Option<String>,
}

impl Columns {
    /// Reads the header at `index` of the first `rows`, and returns the index of the first row of bets.
    pub(super) fn new(rows: &[Row], index: usize, is_text: bool, context: &mut Context<'_>) -> (Self, usize) {
        let (names, has_second_row) = headings::names(context.lottery, &rows[index], rows.get(index + 1));
        let mut roles = roles(context.lottery, &names);
        keep_one_of_each(&mut roles, &names);
        let is_unread = |&column: &usize| {
            !names[column].is_empty()
                && matches!(roles[column], Role::Other | Role::DrawnBalls | Role::Prize(_))
        };
        let unread: Vec<String> =
            (0..names.len()).filter(is_unread).map(|column| excerpt(&names[column])).collect();
        if !unread.is_empty() {
            context.note(message!("note-columns", names = unread.join(", ")));
        }
        let mut columns = Self {
            header: rows[index].clone(),
            roles,
            titled: Wanted::default(),
            owner_runs_on: is_text,
            last_owner: None,
        };
        for row in &rows[..index] {
            let title = row.filled().collect::<Vec<_>>().join(" ");
            let named = slip_lines::heading(&title)
                .filter(|_| !slip_lines::is_earlier_draw(&title))
                .and_then(|heading| slip::named_draws(&heading, context).ok());
            columns.titled = named.filter(|named| !named.is_none()).unwrap_or(columns.titled);
        }
        context.dates.learn(rows[index + 1..].iter().filter_map(|row| columns.cell(row, &Role::Date)));
        (columns, index + 1 + usize::from(has_second_row))
    }

    /// A sheet named after an issue holds that issue's bets, unless it says otherwise.
    pub(super) fn take_sheet_name(&mut self, name: &str, context: &Context<'_>) {
        let issue = wanted::issue(context.lottery, name)
            .filter(|_| context.lottery.numbering == Numbering::Yearly && name.len() >= 7);
        if self.titled.is_none() {
            self.titled.issues = issue.map(|issue| (issue, issue));
        }
    }

    fn cell<'r>(&self, row: &'r Row, role: &Role) -> Option<&'r str> {
        self.roles.iter().position(|each| each == role).map(|column| row.cell(column))
    }

    fn joined(&self, row: &Row, wanted: impl Fn(&Role) -> bool, pool: &Pool) -> String {
        let cells = self
            .roles
            .iter()
            .zip(&row.cells)
            .filter(|(role, cell)| wanted(role) && !amount::is_unknown(cell));
        let restored = cells.map(|(_, cell)| {
            // Glued pairs lose their first zero when a spreadsheet takes them for one number.
            let lost_zero = pool.pick() > 2
                && cell.len() >= usize::from(pool.pick()) * 2 - 1
                && cell.len() % 2 == 1
                && cell.bytes().all(|byte| byte.is_ascii_digit());
            if lost_zero { format!("0{cell}") } else { cell.to_owned() }
        });
        restored.collect::<Vec<_>>().join(" ")
    }

    /// The numbers of each pool that has columns of its own, as a bet writes them.
    fn pools(&self, row: &Row, lottery: &Lottery) -> Vec<String> {
        let pools = lottery.current_rules().pools().iter().enumerate();
        let written = pools.filter_map(|(group, pool)| {
            let is_own = |role: &Role| {
                *role == Role::Pool { group, bankers: false }
                    || (group == 0 && matches!(role, Role::Balls | Role::BetBalls))
            };
            let (bankers, others) = (
                self.joined(row, |role| *role == Role::Pool { group, bankers: true }, pool),
                self.joined(row, is_own, pool),
            );
            self.roles
                .iter()
                .any(is_own)
                .then(|| if bankers.is_empty() { others } else { format!("{bankers}#{others}") })
        });
        written.collect()
    }

    pub(super) fn read(&mut self, row: &Row, context: &mut Context<'_>) {
        if row.is_blank() || row.filled().eq(self.header.filled()) {
            self.last_owner = None;
            return;
        }
        let pools = self.pools(row, context.lottery);
        let label = self.cell(row, &Role::Owner).filter(|name| !name.is_empty()).or(row.filled().next());
        let item = if label.is_some_and(slip_lines::is_earlier_draw) {
            Item::Aside(Aside::Passed)
        } else if row.filled().next().is_some_and(headings::is_total_label)
            && !slip_lines::is_bet(context.lottery, &pools.join("+"))
        {
            let amount = self.cell(row, &Role::Cost).and_then(amount::read);
            let Some(amount) = amount else { return };
            Item::Total { amount, is_binding: false }
        } else if row.filled().count() == 1
            && !pools.iter().any(|pool| has_digit(pool))
            && digit_runs(&row.cells.concat()).count() <= 3
        {
            Item::Aside(Aside::Passed)
        } else {
            self.ticket(row, &pools, context).map_or_else(Item::Bad, Item::Ticket)
        };
        context.queue.push_back((row.line, item));
    }

    fn ticket(&mut self, row: &Row, pools: &[String], context: &mut Context<'_>) -> Result<Ticket, Message> {
        let lottery = context.lottery;
        let named = self.cell(row, &Role::Owner).filter(|name| !name.is_empty());
        if named.is_some() || !self.owner_runs_on {
            let surname = self.cell(row, &Role::Surname).unwrap_or_default();
            self.last_owner = named.map(|name| format!("{name} {surname}").trim_end().to_owned());
        }
        if self
            .roles
            .iter()
            .zip(&row.cells)
            .any(|(role, cell)| ![Role::Other, Role::Cost].contains(role) && cell == UNCALCULATED)
        {
            return Err(message!("uncalculated"));
        }
        if let Some(name) = named.filter(|name| slip_lines::names_option(lottery.current_rules(), name)) {
            return Err(message!("stray-option", text = excerpt(name)));
        }
        if row.width() > self.roles.len()
            && row.cells[self.roles.len()..]
                .iter()
                .any(|cell| self.owner_runs_on && !cell.is_empty() || has_digit(cell))
        {
            return Err(message!("row-width", found = row.width(), needed = self.roles.len()));
        }
        let mut text = pools.join("+");
        match pools.iter().position(String::is_empty) {
            Some(1) if pools[0].contains('+') && pools[1..].concat().is_empty() => text.clone_from(&pools[0]),
            Some(empty) => {
                return Err(message!(
                    "empty-cell",
                    pool = Arg::name(lottery.current_rules().pools()[empty].name())
                ));
            }
            None => {}
        }
        for (role, before, after) in [(Role::Stake, " stake ", ""), (Role::Multiplier, " ", "x")] {
            if let Some(cell) = self.cell(row, &role).filter(|cell| !cell.is_empty()) {
                let number = whole_number(cell.trim_matches(['x', 'X', '*', '倍', ' ']));
                text += &format!(
                    "{before}{}{after}",
                    number.ok_or_else(|| message!("bad-multiplier", text = excerpt(cell)))?
                );
            }
        }
        if let (Some(cell), Some(add_on)) = (self.cell(row, &Role::AddOn), &lottery.current_rules().add_on) {
            let has_it = yes_or_no(cell).or((folded(cell) == folded(&add_on.mark)).then_some(true));
            if has_it.ok_or_else(|| message!("bad-tick", text = excerpt(cell), option = add_on.name))? {
                text += &format!(" {}", add_on.mark);
            }
        }
        let wanted = self.wanted(row, context)?;
        if named.is_none() && self.last_owner.is_some() {
            context.queue.push_back((row.line, Item::Aside(Aside::OwnerFromAbove)));
        }
        Ok(Ticket {
            text,
            owner: self.last_owner.clone(),
            wanted,
            stated_cost: self.cell(row, &Role::Cost).and_then(amount::read),
        })
    }

    fn wanted(&self, row: &Row, context: &mut Context<'_>) -> Result<Wanted, Message> {
        let lottery = context.lottery;
        let range = self.cell(row, &Role::FirstDraw).map(|first| match self.cell(row, &Role::LastDraw) {
            None | Some("") => first.to_owned(),
            Some(last) => format!("{first}..{last}"),
        });
        let (issue, date) = (range.as_deref().or(self.cell(row, &Role::Issue)), self.cell(row, &Role::Date));
        let mut read_dates = |cell| wanted::dates(&mut context.dates, cell);
        match (issue, date) {
            (Some(""), _) => Err(message!("blank-issue")),
            (None, Some("")) => Err(message!("blank-date")),
            (Some(cell), _) if is_date(cell.split("..").next().unwrap_or_default()) => {
                Ok(Wanted { issues: None, dates: Some(read_dates(cell)?) })
            }
            // The issue decides, so a date beside it serves only if the results have no issues.
            (Some(cell), _) => Ok(Wanted {
                issues: Some(wanted::issues(lottery, cell)?),
                dates: date.and_then(|cell| read_dates(cell).ok()),
            }),
            (None, Some(cell)) => Ok(Wanted { issues: None, dates: Some(read_dates(cell)?) }),
            (None, None) => Ok(self.titled),
        }
    }
}

/// Where headings compete, the more exact one wins and the report lists the other as unread.
fn keep_one_of_each(roles: &mut [Role], names: &[String]) {
    if roles.contains(&Role::LastDraw) && !roles.contains(&Role::FirstDraw) {
        roles.iter_mut().filter(|role| **role == Role::Issue).for_each(|role| *role = Role::FirstDraw);
    }
    if !(roles.contains(&Role::FirstDraw) && roles.contains(&Role::LastDraw)) {
        // Half a range may well be about something else, such as who sent the money.
        roles
            .iter_mut()
            .filter(|role| matches!(role, Role::FirstDraw | Role::LastDraw))
            .for_each(|role| *role = Role::Other);
    }
    let first_pool = [Role::Pool { group: 0, bankers: false }, Role::BetBalls, Role::Balls];
    let best = first_pool.iter().find(|role| roles.contains(role)).cloned();
    // Beside "numbers" or "n1", a lone "number" counts the rows.
    let has_set = (0..roles.len()).any(|column| {
        roles[column] == Role::Balls
            && (headings::stem(&names[column]).1.is_some() || folded(&names[column]).ends_with('s'))
    });
    for column in 0..roles.len() {
        let is_row_number = has_set
            && roles[column] == Role::Balls
            && ["number", "num", "n", "号"].contains(&folded(&names[column]).as_str());
        let is_second = !matches!(roles[column], Role::Pool { .. } | Role::Balls | Role::BetBalls)
            && roles[..column].contains(&roles[column]);
        if is_row_number
            || is_second
            || (first_pool.contains(&roles[column]) && Some(&roles[column]) != best.as_ref())
        {
            roles[column] = Role::Other;
        }
    }
}
