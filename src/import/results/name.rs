//! What some results call a draw: its issue and its date, or else a part of one.

use std::ops::Range;

use crate::check::{Clue, Listing, State};
use crate::fault::Origin;
use crate::import::cell::sound;
use crate::import::dates::Dates;
use crate::import::roles::{Role, roles_in};
use crate::import::scan::{self, Day, Found, Mention, Scanned, Sense, When};
use crate::import::{amount, wanted};
use crate::lottery::{Issue, Lottery};
use crate::text::excerpt;
use crate::{Date, Message};

#[derive(Clone, Copy, Default)]
pub(super) struct Name {
    pub(super) issue: Option<Issue>,
    pub(super) date: Option<Date>,
    /// A date and an issue without their year.
    day: Option<Clue>,
    number: Option<u32>,
}

impl Name {
    /// An issue gives a date its year, and a date an issue.
    fn completed(self, lottery: &Lottery) -> Result<Self, Message> {
        let Self { mut issue, mut date, day, number } = self;
        let year = issue.filter(|_| lottery.numbering.is_yearly()).map(Issue::year);
        if let (Some(year), Some(Clue::Day { month, day, may_be_swapped: false, .. })) = (year, day) {
            date = date.or(Date::new(year as u16, month, day));
        }
        issue =
            issue.or(date.zip(number).map(|(date, own)| lottery.numbering.in_year(date.year().into(), own)));
        match issue.zip(date) {
            Some((issue, date)) if year.is_some_and(|year| year != u32::from(date.year())) => {
                refuse!("results-issue-and-date", issue, date)
            }
            _ => Ok(Self { issue, date, ..self }),
        }
    }

    pub(super) fn listing<'a>(self, origin: &Origin, line: usize, state: State<'a>) -> Listing<'a> {
        let Self { issue, date, day, number } = self;
        let clue = day.or(number.map(Clue::IssueInYear)).filter(|_| issue.is_none() && date.is_none());
        Listing { issue, date, clue, origin: origin.clone(), line, state }
    }
}

/// From the cells of those columns that the table has.
pub(super) fn in_cells(
    lottery: &Lottery,
    dates: &mut Dates<'_>,
    issue: Option<&str>,
    date: Option<&str>,
) -> Result<Name, Message> {
    let read_issue = |cell| {
        wanted::issue(lottery, sound(cell)?).ok_or_else(|| message!("bad-issue", text = excerpt(cell)))
    };
    let mut name = Name { issue: issue.map(read_issue).transpose()?, ..Name::default() };
    if let Some(cell) =
        date.map(sound).transpose()?.filter(|cell| issue.is_none() || !amount::is_unknown(cell))
    {
        match dates.read_cell(cell) {
            Ok(date) => name.date = Some(date),
            Err(_)
                if let Some(when) = issue.and(scan::day_of(cell))
                    && let Some(day) = dates.clue(when) =>
            {
                name.day = Some(day)
            }
            Err(fault) => return Err(wanted::date_complaint(fault, cell)),
        }
    }
    name.completed(lottery)
}

/// A result's date may well have its time beside it.
pub(super) fn names_draw(scanned: &Scanned<'_>, found: &Found) -> bool {
    let is_the_only_one = || {
        let all =
            scanned.found.iter().filter(|own| matches!(own.mention, Mention::Date(_) | Mention::Issue(_)));
        all.count() == 1 && roles_in(scanned.label(found), &[Role::Stamp]).is_empty()
    };
    match found.mention {
        Mention::Date(When { day: Day::Month { .. } | Day::Unclear { .. }, .. }) => false,
        Mention::Date(_) if scanned.sense(found) == Sense::Stamp => is_the_only_one(),
        Mention::Date(_) | Mention::Issue(Some(_)) | Mention::IssueInYear(_) => {
            scanned.sense(found) == Sense::Draw
        }
        _ => false,
    }
}

/// The one issue and the one date that a stretch of some text gives.
pub(super) fn in_words(
    lottery: &Lottery,
    dates: &mut Dates<'_>,
    scanned: &Scanned<'_>,
    span: Range<usize>,
) -> Result<Name, Message> {
    fn agrees<T: PartialEq + Copy>(known: &mut Option<T>, found: T) -> bool {
        *known.get_or_insert(found) == found
    }
    let (mut name, mut first_words) = (Name::default(), None);
    for found in scanned.within(span).filter(|found| names_draw(scanned, found)) {
        let words = scanned.words(found);
        let agrees = match found.mention {
            Mention::Issue(Some(issue)) => agrees(&mut name.issue, issue),
            Mention::IssueInYear(number) => agrees(&mut name.number, number),
            Mention::Date(when) if let Some(day) = dates.clue(When { weekday: None, ..when }) => {
                agrees(&mut name.day, day)
            }
            _ => agrees(&mut name.date, wanted::dates(dates, words)?.0),
        };
        let first = *first_words.get_or_insert(words);
        if !agrees || name.date.zip(name.day).is_some_and(|(date, day)| !day.fits_date(date)) {
            refuse!("prose-two-names", first = excerpt(first), second = excerpt(words));
        }
    }
    // A title such as `Results for May 2026` gives the days below it their year.
    let in_month = |found: &Found| match (found.mention, name.day?) {
        (Mention::Date(When { day: Day::Month { year, month }, .. }), Clue::Day { month: own, day, .. }) => {
            Date::new(year, month, day).filter(|_| own == month)
        }
        _ => None,
    };
    name.date = name.date.or(scanned.found.iter().find_map(in_month));
    name.completed(lottery)
}
