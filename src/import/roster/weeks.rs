//! The day that each week's or month's column stands for.

use crate::check::Clue;
use crate::import::dates::{DateFault, Dates, is_date};
use crate::import::headings::stem;
use crate::import::roles::Role;
use crate::import::scan;
use crate::import::table::Table;
use crate::import::wanted::date_complaint;
use crate::text::excerpt;
use crate::{Date, Message};

pub(super) struct Weeks {
    /// Each column and its day.
    pub(super) days: Vec<(usize, Date)>,
    /// Their headings only count them, as `Week 3` does.
    pub(super) are_counted: bool,
}

pub(super) fn dates(table: &Table<'_>, dates: &mut Dates<'_>, start: Option<Date>) -> Result<Weeks, Message> {
    let mut weeks = Weeks { days: Vec::new(), are_counted: false };
    for (place, column) in (1..).zip(table.all(Role::Week)) {
        let (heading, previous) = (table.heading(column), weeks.days.last().map(|week| week.1));
        let start = || start.ok_or_else(|| message!("pool-import-needs-year", text = excerpt(heading)));
        // The weeks run on from December into January.
        let in_year = |month: u8, day: u8| {
            let from = previous.map_or_else(start, Ok)?;
            Ok::<_, Message>(Date::new(from.year() + u16::from(from.month() > month + 6), month, day))
        };
        let clue = scan::day_of(heading).and_then(|when| dates.clue(when));
        let date = match (clue, scan::month_of(heading)) {
            _ if is_date(heading) => {
                Some(dates.read(heading).map_err(|fault| date_complaint(fault, heading))?)
            }
            (Some(Clue::Day { may_be_swapped: true, month, day, .. }), _) if month != day => {
                return Err(date_complaint(DateFault::Order, heading));
            }
            (Some(Clue::Day { month, day, .. }), _) => in_year(month, day)?,
            (Some(Clue::Month { year, month }), _) => Date::new(year, month, 1),
            (_, Some(month)) => in_year(month, 1)?,
            _ => {
                weeks.are_counted = true;
                start()?.plus_days(7 * (stem(heading).1.unwrap_or(place).min(1000) as i32 - 1))
            }
        };
        let date = date.ok_or_else(|| message!("bad-date", text = excerpt(heading)))?;
        if weeks.days.iter().any(|week| week.1 == date) {
            refuse!("pool-import-column-twice", text = excerpt(heading));
        }
        weeks.days.push((column, date));
    }
    Ok(weeks)
}
