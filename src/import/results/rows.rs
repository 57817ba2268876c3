//! Reads the rows of a table of results, once its columns are known.

use super::drawing::Drawing;
use super::name::{self, Name};
use super::{prizes, remarks};
use crate::check::{Doubt, Drawn, Listing, State};
use crate::import::amount::{self, Published};
use crate::import::cell::yes_or_no;
use crate::import::codes;
use crate::import::dates::Dates;
use crate::import::roles::Role;
use crate::import::sheet::Row;
use crate::import::table::Table;
use crate::lottery::{Draw, Lottery, Rules};
use crate::text::{digit_runs, excerpt, whole_number};
use crate::{Fault, Message, Money};

struct Reader<'t> {
    table: &'t Table<'t>,
    lottery: &'t Lottery,
    /// The first, and then each later one.
    drawings: Vec<Drawing>,
    multiplier: Option<usize>,
    /// The count of cells that every row must have, or it has slipped sideways.
    exact_width: Option<usize>,
}

/// `title` names the draw of a table that doesn't.
pub(super) fn read<'a>(
    table: &Table<'_>,
    lottery: &'a Lottery,
    dates: &mut Dates<'_>,
    title: Name,
    is_by_place: bool,
) -> Result<Vec<Listing<'a>>, Fault> {
    let rules = lottery.rules_with_drawings();
    let multiplying = lottery.current_rules().known_options().filter(|option| !option.multipliers.is_empty());
    let mut widths = Vec::from_iter(table.sample().map(|row| row.cells.len()));
    widths.sort_unstable();
    let reader = Reader {
        table,
        lottery,
        drawings: (0..rules.drawings.len().max(1))
            .map(|index| Drawing::of(&table.roles, index, rules))
            .collect(),
        multiplier: [Role::Multiplier]
            .into_iter()
            .chain(multiplying.map(|own| Role::Option(own.slot)))
            .find_map(|role| table.first(role)),
        exact_width: is_by_place.then(|| widths[widths.len() / 2]),
    };
    let [issues, days] = [Role::Issue, Role::Date].map(|role| table.first(role));
    dates.learn(days.into_iter().flat_map(|column| table.cells(column)));
    let mut listing = |row: &Row| {
        let [issue, date] = [issues, days].map(|column| Some(row.cell(column?)));
        let name =
            if issue.or(date).is_some() { name::in_cells(lottery, dates, issue, date)? } else { title };
        let state = match lottery.rules_at(name.issue, name.date) {
            Some(rules) => reader.state(rules, row).unwrap_or_else(State::Faulty),
            None if lottery.can_place(name.issue, name.date) => State::TooOld,
            None => refuse!("results-unplaced"),
        };
        Ok(name.listing(&table.origin, row.line, state))
    };
    let listings =
        table.rows.iter().map(|row| listing(row).map_err(|cause: Message| table.at(row.line).fault(cause)));
    let listings: Vec<Listing<'a>> = listings.collect::<Result<_, _>>()?;
    let draws = listings.iter().filter(|listing| !matches!(listing.state, State::Later(..)));
    if issues.or(days).is_none() && draws.count() > 1 {
        return Err(table.origin.whole_fault(message!("results-unnamed")));
    }
    Ok(listings)
}

impl Reader<'_> {
    fn state<'a>(&self, rules: &'a Rules, row: &Row) -> Result<State<'a>, Message> {
        let (table, first) = (self.table, &self.drawings[0]);
        let is_value =
            |role: &Role| role.is_balls() || matches!(role, Role::Multiplier | Role::Codes | Role::Prize(_));
        let mut values = (0..table.roles.len()).filter(|&column| is_value(&table.roles[column]));
        values.try_for_each(|column| row.own_value(column).map(drop))?;
        let text = first.text(row, rules);
        if text.is_empty() {
            return Ok(State::Empty);
        }
        let needed = self.exact_width.unwrap_or(table.roles.len());
        if row.width() > needed || self.exact_width > Some(row.cells.len()) {
            refuse!("row-width", found = row.width(), needed);
        }
        // A typed row may start with a later drawing's name.
        let (index, text) = match rules.split_drawing(text.trim_start()) {
            Some((index @ 1.., rest)) => (index, rest.trim_start_matches([':', ' '])),
            _ => (self.drawing_of(rules, row)?, &*text),
        };
        let mut drawn = Drawn::new(rules, self.draw(rules, text, row)?);
        self.price(&mut drawn, index, first, row)?;
        for (index, later) in
            self.drawings.iter().enumerate().skip(1).filter(|(_, own)| !own.prizes.is_empty())
        {
            let mut own = Drawn::new(rules, drawn.draw.clone());
            self.price(&mut own, index, later, row)?;
            drawn.add_payouts(index, &own);
        }
        drawn.codes =
            Some(codes::in_cell(self.lottery, table.cell(row, Role::Codes))?).filter(|own| !own.is_empty());
        self.add_flags(&mut drawn, row);
        Ok(if index == 0 { State::Drawn(drawn) } else { State::Later(index, drawn) })
    }

    /// Which drawing a row is, from 0: by its column of rounds, or by a name in any cell that isn't read.
    fn drawing_of(&self, rules: &Rules, row: &Row) -> Result<usize, Message> {
        let (table, all) = (self.table, self.lottery.rules_with_drawings());
        let unread = table
            .roles
            .iter()
            .zip(&row.cells)
            .filter(|(role, _)| remarks::is_unread(role))
            .map(|own| &**own.1);
        let written = match table.first(Role::Drawing) {
            Some(column) => row.cell(column).to_owned(),
            None if all.drawings.is_empty() => return Ok(0),
            // Spaces may have parted a drawing's name from its number.
            None => Some(Vec::from_iter(unread).join(" "))
                .filter(|words| all.find_drawing(words).is_some())
                .unwrap_or_default(),
        };
        let numbered =
            || whole_number(written.trim_start_matches(|c: char| !c.is_ascii_digit()))?.checked_sub(1);
        let index =
            rules.find_drawing(&written).map(|(index, _)| index).or(numbered().map(|index| index as usize));
        (index
            .or(written.is_empty().then_some(0))
            .filter(|&index| index == 0 || index < rules.drawings.len()))
        .ok_or_else(|| message!("results-no-such-drawing", text = excerpt(&written)))
    }

    fn draw(&self, rules: &Rules, first: &str, row: &Row) -> Result<Draw, Message> {
        let mut draw = Draw::parse(rules, first)?;
        for (index, later) in self.drawings.iter().enumerate().take(rules.drawings.len()).skip(1) {
            let text = later.text(row, rules);
            // Such a column may as well say yes or no.
            if digit_runs(&text).count() > 1 {
                draw = draw.with_drawing(index, Draw::parse_drawing(rules, &text)?);
            }
        }
        let written = self.multiplier.filter(|_| rules.multiplying_option().is_some());
        match written.and_then(|column| whole_number(digit_runs(row.cell(column)).next()?)) {
            None | Some(0) => Ok(draw),
            Some(multiplier) => Ok(draw.with_multiplier(rules, multiplier)?),
        }
    }

    /// A drawing with tiers of its own has its name before their ids.
    fn price(
        &self,
        drawn: &mut Drawn<'_>,
        index: usize,
        columns: &Drawing,
        row: &Row,
    ) -> Result<(), Message> {
        let own = drawn.rules.drawings.get(index).filter(|drawing| drawing.own_rules.is_some());
        let id = |tier: &String| own.map_or(tier.clone(), |drawing| format!("{} {tier}", drawing.name));
        prizes::apply(
            self.lottery,
            drawn,
            columns.prizes.iter().map(|(tier, column)| (id(tier), row.cell(*column))),
        )
    }

    fn add_flags(&self, drawn: &mut Drawn<'_>, row: &Row) {
        let is_amount = |column| {
            !matches!(amount::published(row.cell(column)), Published::Unknown | Published::Unreadable)
        };
        drawn.doubts.extend(self.table.all(Role::Promotion).any(is_amount).then_some(Doubt::Promotion));
        let flag = self.table.first(Role::SpecialFlag).and_then(|column| row.cells.get(column));
        if let Some(applies) =
            flag.and_then(|cell| yes_or_no(cell).or_else(|| Some(amount::read(cell)? > Money::ZERO)))
        {
            drawn.payouts.set_special_period(applies);
        }
        let pool = |role| amount::read(self.table.cell(row, role)).filter(|&pool| pool > Money::ZERO);
        if let Some(pool) = pool(Role::OpeningPool) {
            drawn.meet_opening_pool(pool);
        }
        drawn.closing_pool = pool(Role::ClosingPool);
    }
}
