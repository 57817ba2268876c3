//! The one grammar of dates and times, for cells, titles and sentences alike.

use super::cursor::Cursor;
use crate::Date;

/// In English and French, and as a Spanish slip shortens those that differ.
const MONTHS: [&[&str]; 12] = [
    &["january", "janvier", "ene"],
    &["february", "février", "fevrier"],
    &["march", "mars"],
    &["april", "avril", "abr"],
    &["may", "mai"],
    &["june", "juin"],
    &["july", "juillet"],
    &["august", "août", "aout", "ago"],
    &["september", "septembre"],
    &["october", "octobre"],
    &["november", "novembre"],
    &["december", "décembre", "decembre", "dic"],
];
/// In English, which may be cut short, in French and in Chinese.
const WEEKDAYS: [(&str, &str, &str); 7] = [
    ("mondays", "lundi", "一"),
    ("tuesdays", "mardi", "二"),
    ("wednesdays", "mercredi", "三"),
    ("thursdays", "jeudi", "四"),
    ("fridays", "vendredi", "五"),
    ("saturdays", "samedi", "六"),
    ("sundays", "dimanche", "日天"),
];

/// How readily figures are taken for a date. A line of tickets is tried with each until its bet reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::import) enum Boldness {
    /// Only what has a whole year.
    Sure,
    Usual,
    /// The text is known to name a day, so even `7-8` does.
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Day {
    Whole(Date),
    /// The year is last, and at least one of these is a date.
    Ordered {
        day_first: Option<Date>,
        month_first: Option<Date>,
    },
    /// Three pairs of digits whose year may be the first, as a slip's printer has it.
    Unclear {
        year_first: Option<Date>,
    },
    /// Without a year. In figures, the two may be either way round.
    InYear {
        month: u8,
        day: u8,
        is_in_figures: bool,
    },
    Month {
        year: u16,
        month: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) struct When {
    pub(in crate::import) day: Day,
    /// From 0 for Monday.
    pub(in crate::import) weekday: Option<u8>,
    pub(in crate::import) has_time: bool,
}

pub(super) fn names<'n>() -> impl Iterator<Item = &'n str> {
    let months = MONTHS.iter().flat_map(|names| names.iter().copied());
    months
        .chain(WEEKDAYS.iter().flat_map(|names| [names.0, names.1]))
        .chain(["星期", "礼拜", "周一", "周二", "周三", "周四", "周五", "周六", "周日"])
}

fn shortens(word: &str, name: &str) -> bool {
    let mut letters = name.chars();
    word.len() >= 3 && word.chars().all(|c| letters.next().is_some_and(|own| c.to_lowercase().eq([own])))
}

/// From 1 for January.
pub(super) fn month(cursor: &mut Cursor<'_>) -> Option<u8> {
    cursor.attempt(|own| {
        let word = own.word();
        MONTHS.iter().position(|names| names.iter().any(|name| shortens(word, name))).map(|at| at as u8 + 1)
    })
}

fn chinese_weekday(cursor: &mut Cursor<'_>) -> Option<u8> {
    let numeral = cursor.rest().chars().next()?;
    cursor.at += numeral.len_utf8();
    WEEKDAYS.iter().position(|names| names.2.contains(numeral)).map(|day| day as u8)
}

pub(super) fn weekday(cursor: &mut Cursor<'_>) -> Option<u8> {
    cursor.attempt(|own| {
        if own.eat(&["星期", "周", "礼拜"]).is_some() {
            return chinese_weekday(own);
        }
        let word =
            Some(own.word()).map(|word| if word.eq_ignore_ascii_case("weds") { "wed" } else { word })?;
        let is_it =
            |names: &(&str, &str, &str)| shortens(word, names.0) || word.eq_ignore_ascii_case(names.1);
        WEEKDAYS.iter().position(is_it).map(|day| day as u8)
    })
}

/// `10:21`, `10:21:07.000Z` or `9.15 pm`. It says whether that could be nothing else.
pub(super) fn time(cursor: &mut Cursor<'_>) -> Option<bool> {
    cursor.attempt(|own| {
        own.eat(&["上午", "下午"]);
        own.digits(1..=2).filter(|&hour| hour < 24)?;
        let mut part = |mark| own.attempt(|own| own.eat(&[mark]).and(own.digits(2..=3))).is_some();
        let (has_minutes, has_seconds, _) = (part(":"), part(":"), part("."));
        own.eat(&["z", " gmt", " utc", "+00:00", "+08:00"]);
        let has_half = own.attempt(|own| (own.skip(" "), own.eat(&["am", "pm", "a.m.", "p.m."])).1).is_some();
        (has_minutes || has_half).then_some(has_seconds || has_half)
    })
}

fn date(year: u32, month: u32, day: u32) -> Option<Date> {
    let year = if year < 100 { 2000 + year } else { year };
    Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?)
        .filter(|_| (1900..2200).contains(&year))
}

pub(super) fn in_year(month: u32, day: u32, is_in_figures: bool) -> Option<Day> {
    date(2000, month, day).or(date(2000, day, month).filter(|_| is_in_figures))?;
    Some(Day::InYear { month: month as u8, day: day as u8, is_in_figures })
}

fn in_chinese(cursor: &mut Cursor<'_>) -> Option<Day> {
    let mut part = |lengths, units: &[&str]| {
        cursor.attempt(|own| {
            own.skip(" ");
            let number = own.digits(lengths)?;
            own.skip(" ");
            own.eat(units).map(|()| number)
        })
    };
    let (year, month) = (part(2..=4, &["年"]), part(1..=2, &["月"])?);
    match (year, part(1..=2, &["日", "号"]).or_else(|| cursor.digits(1..=2))) {
        (Some(year), Some(day)) => date(year, month, day).map(Day::Whole),
        (Some(year), None) => {
            date(year, month, 1).map(|first| Day::Month { year: first.year(), month: first.month() })
        }
        (None, day) => in_year(month, day?, false),
    }
}

fn in_figures(cursor: &mut Cursor<'_>, boldness: Boldness) -> Option<Day> {
    let start = *cursor;
    if let Some(all) = cursor.digits(8..=8) {
        return date(all / 10_000, all / 100 % 100, all % 100).filter(|_| all >= 19_000_000).map(Day::Whole);
    }
    let first = cursor.digits(4..=4).or_else(|| cursor.digits(1..=2))?;
    let marks = &["/", "-", ".", " "][..if boldness == Boldness::Whole { 4 } else { 3 }];
    let mark = *marks.iter().find(|mark| cursor.eat(&[mark]).is_some())?;
    let second = cursor.digits(1..=2).or_else(|| month(cursor).filter(|_| first > 99).map(u32::from))?;
    let third = cursor.attempt(|own| own.eat(&[mark]).and(own.digits(4..=4).or_else(|| own.digits(1..=2))));
    // A longer chain is a bet's numbers, unless it is two dates with a hyphen between.
    let is_long = first > 99 || third.is_some_and(|year| year > 99);
    if !is_long
        && (start.is_after_number(mark) || cursor.is_before_number(mark) || boldness == Boldness::Sure)
    {
        return None;
    }
    match third {
        Some(day) if first > 99 => date(first, second, day).map(Day::Whole),
        Some(year) if year < 100 && (!["/", "."].contains(&mark) || (first > 12 && year <= 12)) => {
            let year_first = date(first, second, year);
            year_first.or(date(year, first, second)).or(date(year, second, first)).filter(|_| mark != " ")?;
            Some(Day::Unclear { year_first })
        }
        Some(year) => match (date(year, second, first), date(year, first, second)) {
            (day_first, month_first) if day_first == month_first => day_first.map(Day::Whole),
            (day_first, month_first) => Some(Day::Ordered { day_first, month_first }),
        },
        None if boldness == Boldness::Whole || (mark == "/" && !start.is_after_number(" ,\t")) => {
            in_year(first, second, true).filter(|_| mark != " ")
        }
        None => None,
    }
}

fn day_number(cursor: &mut Cursor<'_>) -> Option<u32> {
    let day = cursor.digits(1..=2)?;
    cursor.eat(&["st", "nd", "rd", "th", "er"]);
    Some(day)
}

fn in_words(cursor: &mut Cursor<'_>, boldness: Boldness) -> Option<Day> {
    let is_after_bet = crate::text::digit_runs(cursor.before().rsplit('\n').next()?).nth(2).is_some();
    let day_before = cursor.attempt(|own| {
        let day = day_number(own)?;
        own.eat(&[" of"]);
        own.skip(" /-");
        Some(day)
    });
    // Spain's August follows its day, and the English word no figure.
    let mut start = *cursor;
    let month = month(cursor).filter(|_| day_before.is_some() || !start.word().eq_ignore_ascii_case("ago"));
    let month = month?.into();
    let day_after = |own: &mut Cursor<'_>| (own.skip(". /-"), day_number(own)).1;
    // In `… PB 5 Jul 8`, the 5 is a ball.
    if day_before.is_some()
        && is_after_bet
        && day_after(&mut cursor.clone()).is_some()
        && cursor.rest().starts_with(' ')
    {
        return None;
    }
    let day = day_before.or_else(|| cursor.attempt(day_after));
    let year = cursor.attempt(|own| {
        own.skip(" ,./-'");
        let short = |own: &mut Cursor<'_>| {
            let year = own.digits(2..=2).filter(|_| boldness > Boldness::Sure && day.is_some())?;
            let is_before_time =
                time(&mut Cursor { at: own.at + usize::from(own.rest().starts_with(' ')), ..*own });
            // Before a ball it may be a ball too, and before a year, the day.
            let is_serial = |run: &str| {
                (3..10).contains(&run.len()) && !(run.len() == 4 && ("1900".."2200").contains(&run))
            };
            let is_before_serial = crate::text::digit_runs(own.rest()).next().is_some_and(is_serial);
            (!own.is_before_number(" ,:") || is_before_time.is_some() || is_before_serial).then_some(year)
        };
        own.digits(4..=4).filter(|year| (1900..2200).contains(year)).or_else(|| short(own))
    });
    match (year, day) {
        (Some(year), Some(day)) => date(year, month, day).map(Day::Whole),
        (Some(year), None) => Some(Day::Month { year: year as u16, month: month as u8 }),
        (None, day) => in_year(month, day.filter(|_| boldness > Boldness::Sure)?, false),
    }
}

/// A date that starts here, with any weekday and time beside it.
pub(super) fn read(cursor: &mut Cursor<'_>, boldness: Boldness) -> Option<When> {
    let weekday_before = weekday(cursor);
    if weekday_before.is_some() {
        cursor.skip(" ,.");
        cursor.eat(&["the "]);
    }
    let day = (cursor.attempt(in_chinese))
        .or_else(|| cursor.attempt(|own| in_figures(own, boldness)))
        .or_else(|| cursor.attempt(|own| in_words(own, boldness)))?;
    let weekday_after = cursor.attempt(|own| {
        own.skip(" ,");
        let (is_bracketed, is_chinese) =
            (own.eat(&["("]).is_some(), !own.rest().starts_with(|c: char| c.is_ascii()));
        let day = weekday(own).or_else(|| chinese_weekday(own).filter(|_| is_bracketed))?;
        // Otherwise it may be the start of a name, such as Sun Li.
        (own.eat(&[")"]).is_some() || is_chinese || own.rest().is_empty()).then_some(day)
    });
    let has_time = cursor.attempt(|own| {
        own.skip(" ,/-Tt");
        own.eat(&["at "]);
        time(own)
    });
    Some(When { day, weekday: weekday_before.or(weekday_after), has_time: has_time.is_some() })
}
