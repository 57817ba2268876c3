//! Gives roles to the columns that no heading explains, by what is in them.

use super::columns::Table;
use super::shape::{Shape, are_serials, counts_up};
use crate::import::headings::is_own_number;
use crate::import::roles::{Role, roles_in};
use crate::text::excerpt;

impl Table<'_> {
    /// A word within a heading decides where the column's shape bears it out, and then the shapes alone.
    pub(in crate::import) fn fill_by_shape(&mut self) {
        self.widen();
        // "From" may be over a day or over a person.
        for column in Vec::from_iter(self.all(Role::Joined)) {
            if Shape::of_column(self.cells(column)) == Shape::Text && !self.has(Role::Name) {
                self.roles[column] = Role::Other;
            }
        }
        let open = Vec::from_iter(
            self.all(Role::Other).map(|column| (column, Shape::of_column(self.cells(column)))),
        );
        for &(column, shape) in &open {
            // Nearly any heading of dates says "date", whatever they are of.
            let offered = self.open_roles(shape).iter().filter(|role| **role != Role::Date).cloned();
            let hinted = roles_in(self.heading(column), &Vec::from_iter(offered.chain([Role::Detail])));
            self.roles[column] = hinted.last().cloned().unwrap_or(Role::Other);
        }
        for (column, shape) in open {
            if self.roles[column] == Role::Other {
                self.roles[column] = self.role_by_shape(column, shape);
            }
        }
    }

    /// Those that the form offers for a shape, unless a column has that job already.
    fn open_roles(&self, shape: Shape) -> &'static [Role] {
        let roles =
            self.form.by_shape.iter().find(|(own, _)| *own == shape).map_or(&[][..], |(_, roles)| roles);
        let has_job = |own: &Role| match roles.first() {
            Some(Role::Date) => {
                matches!(own, Role::Date | Role::Issue | Role::FirstDraw | Role::Year | Role::Week)
            }
            Some(Role::Amount) => matches!(own, Role::Amount | Role::Week),
            first => first == Some(own),
        };
        if self.roles.iter().any(has_job) { &[] } else { roles }
    }

    fn role_by_shape(&self, column: usize, shape: Shape) -> Role {
        let is_first = (0..column).all(|earlier| self.cells(earlier).all(str::is_empty));
        match self.open_roles(shape) {
            _ if is_first && column + 1 < self.roles.len() && counts_up(self.cells(column)) => Role::Index,
            _ if shape == Shape::Count && is_own_number(self.heading(column)) => Role::Detail,
            [Role::Name, ..]
                if self.has_header()
                    && self.rows.len() > 1
                    && self.cells(column).all(|cell| cell == self.rows[0].cell(column)) =>
            {
                Role::Other
            }
            [] if shape == Shape::Detail => Role::Detail,
            [] => Role::Other,
            roles if are_serials(self.cells(column)) => {
                self.ask_role(column, &[&[Role::Detail], roles].concat())
            }
            [only] if shape == Shape::Text || self.heading(column).is_empty() => only.clone(),
            roles => self.ask_role(column, roles),
        }
    }

    /// The first of the `roles` is proposed, and the column may also be of no use.
    pub(in crate::import) fn ask_role(&self, column: usize, roles: &[Role]) -> Role {
        let text = excerpt(self.cells(column).find(|cell| !cell.is_empty()).unwrap_or_default());
        let (title, mut choices) = (self.title(column), Vec::new());
        for role in roles.iter().chain([&Role::Skip]) {
            let label = message!("role", role = self.form.vocabulary.name_of(role));
            if choices.iter().all(|(known, _)| *known != label) {
                choices.push((label, role.clone()));
            }
        }
        let line = self.rows.first().filter(|_| !self.has_header()).map_or(self.line, |row| row.line);
        self.at(line).once_for(&title).choose(message!("ask-role", column = title, text), choices)
    }
}
