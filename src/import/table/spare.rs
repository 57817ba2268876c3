//! A column that its reader has no use for. By its shape alone, it may say that some rows don't count.

use super::columns::Table;
use super::shape::{Shape, tick_in};
use crate::Message;
use crate::import::reading::At;
use crate::import::roles::{Role, is_role};
use crate::message::Arg;
use crate::text::excerpt;

const MOST_QUOTED: usize = 4;

/// Which rows count.
enum Keep {
    All,
    Ticked(bool),
    Empty,
    AllBut(String),
}

pub(in crate::import) struct Spare {
    pub(in crate::import) column: usize,
    /// Its heading, or else its number.
    title: String,
    role: Role,
    is_beside_bets: bool,
    /// Until it has been asked about, a cell that is known to raise no doubt.
    usual: String,
    keep: Option<Keep>,
}

impl Spare {
    pub(in crate::import) fn new(column: usize, title: String, role: Role, is_beside_bets: bool) -> Self {
        Self { column, title, role, is_beside_bets, usual: String::new(), keep: None }
    }

    /// Asks about the column, if these cells of it raise a doubt.
    pub(in crate::import) fn consider(&mut self, cells: &[&str], at: At<'_>) {
        let mut values = Vec::new();
        for cell in cells.iter().filter(|cell| !cell.is_empty()) {
            if values.len() < 50 && !values.contains(cell) {
                values.push(*cell);
            }
        }
        let Some((doubt, keeps)) = self.doubt(cells, &values) else {
            self.usual = cells.first().copied().unwrap_or_default().into();
            return;
        };
        // An answer about some remarks is none about others.
        let remarks = values.iter().filter(|_| doubt.code() == "ask-remarks").map(|value| excerpt(value));
        let subject = Vec::from_iter(std::iter::once(self.title.clone()).chain(remarks)).join(" ");
        self.keep =
            Some(at.once_for(&subject).choose(doubt, keeps.into_iter().map(|keep| (label(&keep), keep))));
    }

    fn says_yes(&self, cell: &str) -> Option<bool> {
        let is_payment = || {
            self.role == Role::Paid && matches!(Shape::of(cell), Shape::Date | Shape::Amount | Shape::Count)
        };
        // As in `No - owes £5`.
        let first_word = || {
            cell.split([' ', ','])
                .next()
                .filter(|word| (self.role == Role::Paid && word.len() > 1) || is_role(word, &Role::Paid))
                .and_then(tick_in)
        };
        tick_in(cell).or_else(|| is_payment().then_some(true)).or_else(first_word)
    }

    fn doubt(&self, cells: &[&str], values: &[&str]) -> Option<(Message, Vec<Keep>)> {
        let (column, has_empty) = (&self.title, cells.contains(&""));
        let quoted =
            Arg::list(values.iter().take(MOST_QUOTED).map(|value| format!("\"{}\"", excerpt(value))));
        // What every row has can't set one person apart, though it may change every bet.
        let is_usual = values.len() == 1
            && !has_empty
            && (values[0] == "1" || (cells.len() > 1 && !self.is_beside_bets));
        let ticks: Option<Vec<bool>> = cells.iter().map(|cell| self.says_yes(cell)).collect();
        match (ticks.filter(|_| *values != ["1"] || has_empty), Shape::of_column(values.iter().copied())) {
            (_, Shape::Empty | Shape::Detail) => None,
            (Some(ticks), _) => {
                let yes = ticks.iter().filter(|&&tick| tick).count();
                let is_harmless = match self.role {
                    Role::Paid => yes == ticks.len(),
                    _ => {
                        yes == 0
                            || (yes == ticks.len()
                                && (!self.is_beside_bets || is_role(values[0], &Role::Paid)))
                    }
                };
                let is_yes_likelier =
                    self.role == Role::Paid || (self.role != Role::Left && yes * 2 >= ticks.len());
                let mut keeps =
                    vec![Keep::Ticked(is_yes_likelier), Keep::Ticked(!is_yes_likelier), Keep::All];
                keeps.rotate_right(usize::from(yes == 0 || yes == ticks.len()));
                (!is_harmless).then(|| (message!("ask-ticks", column), keeps))
            }
            (_, Shape::Date) if !has_empty && self.role != Role::Left => None,
            _ if is_usual => None,
            (_, Shape::Count | Shape::Amount) => {
                Some((message!("ask-figures", column, quoted), vec![Keep::All]))
            }
            _ => {
                let each =
                    values.iter().filter(|_| values.len() <= MOST_QUOTED && (values.len() > 1 || !has_empty));
                let each = each.map(|value| Keep::AllBut((*value).into()));
                let has_yes = values.iter().any(|value| self.says_yes(value) == Some(true));
                let by_shape = [has_empty.then_some(Keep::Empty), has_yes.then_some(Keep::Ticked(true))];
                let mut keeps =
                    Vec::from_iter([Keep::All].into_iter().chain(by_shape.into_iter().flatten()).chain(each));
                if self.role == Role::Left && has_empty {
                    keeps.swap(0, 1);
                }
                Some((message!("ask-remarks", column, quoted), keeps))
            }
        }
    }

    /// Whether the row with this cell counts. In a long file, a doubt may first arise here.
    #[inline]
    pub(in crate::import) fn keeps(&mut self, cell: &str, at: At<'_>) -> bool {
        if self.keep.is_none() && cell != self.usual {
            self.consider(&[&self.usual.clone(), cell], at);
        }
        let is_kept = match &self.keep {
            None | Some(Keep::All) => true,
            Some(Keep::Ticked(wanted)) => self.says_yes(cell).unwrap_or(!wanted) == *wanted,
            Some(Keep::Empty) => cell.is_empty(),
            Some(Keep::AllBut(value)) => cell != value,
        };
        is_kept || !at.drop_row()
    }
}

impl Table<'_> {
    /// The columns that `is_used` doesn't claim and that could matter, asked about as the rows need.
    pub(in crate::import) fn spares(&self, is_used: impl Fn(usize) -> bool) -> Vec<Spare> {
        use Role::*;
        let could_matter = |&column: &usize| {
            !is_used(column)
                && !matches!(
                    self.roles[column],
                    Detail | Index | Stamp | Outcome | Skip | Prize(_) | DrawnBalls
                )
        };
        let spare = |column: usize| {
            let is_beside_bets = self.form.vocabulary.lottery.is_some();
            let mut spare =
                Spare::new(column, self.title(column), self.roles[column].clone(), is_beside_bets);
            spare.consider(&Vec::from_iter(self.cells(column)), self.at(self.line));
            spare
        };
        (0..self.roles.len()).filter(could_matter).map(spare).collect()
    }

    /// Asks about those columns, and leaves out the rows that don't count.
    pub(in crate::import) fn leave_out_by_spares(&mut self, is_used: impl Fn(usize) -> bool) {
        let mut spares = self.spares(is_used);
        self.retain_rows(|row, at| spares.iter_mut().all(|spare| spare.keeps(row.cell(spare.column), at)));
    }
}

fn label(keep: &Keep) -> Message {
    match keep {
        Keep::All => message!("choice-every-row"),
        Keep::Ticked(true) => message!("choice-only-yes"),
        Keep::Ticked(false) => message!("choice-only-no"),
        Keep::Empty => message!("choice-only-empty"),
        Keep::AllBut(value) => message!("choice-all-but", text = excerpt(value)),
    }
}
